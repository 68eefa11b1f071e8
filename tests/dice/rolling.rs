use henchman::rules::{
    dice::Rolled,
    roller::{Asks, Roll, Roller},
};

use crate::dice;

#[track_caller]
fn rolled(text: &str, faces: &[u32]) -> Rolled {
    let mut roller = Roller::scripted(faces);
    let rolled = dice(text).roll(&mut roller, "test");
    assert_eq!(roller.script_fault(), None);
    rolled
}

#[test]
fn the_working_shows_each_face_in_its_place() {
    let roll = rolled("(2d4+1)x10-1d6", &[3, 4, 5]);
    assert_eq!((roll.total, roll.working.as_str()), (75, "([3, 4] + 1) × 10 - [5]"));
}

#[test]
fn dropped_dice_are_marked_and_keep_their_order() {
    let highest = rolled("4d6kh3", &[2, 6, 2, 5]);
    assert_eq!((highest.total, highest.working.as_str()), (13, "[2, 6, drop 2, 5]"));
    let lowest = rolled("2d20kl1", &[17, 4]);
    assert_eq!((lowest.total, lowest.faces[0].kept, lowest.faces[1].kept), (4, false, true));
}

#[test]
fn a_thousand_dice_of_a_thousand_sides_can_be_rolled() {
    let roll = rolled("1000d1000", &[700; 1000]);
    assert_eq!((roll.total, roll.faces.len(), roll.working.as_str()), (700_000, 1000, "[700000 on 1000d1000]"));
}

#[test]
fn a_typed_total_is_shown_without_made_up_faces() {
    let typed = vec![Roll { faces: vec![5, 4], total_only: true }];
    let roll = dice("2d6+1").roll(&mut Roller::with_real_dice(0, Asks::EveryRoll, typed), "test");
    assert_eq!((roll.total, roll.working.as_str(), roll.total_only), (10, "[9 on 2d6] + 1", true));
}

#[test]
fn real_dice_must_give_each_face_when_some_are_dropped() {
    for (text, total_will_do) in [("4d6", true), ("4d6kh3", false)] {
        let mut roller = Roller::with_real_dice(0, Asks::EveryRoll, Vec::new());
        dice(text).roll(&mut roller, "test");
        assert_eq!(roller.wanted().unwrap().total_will_do, total_will_do);
    }
}

#[test]
fn stored_faces_must_fit_their_dice() {
    assert_eq!(dice("2d6+1").showing(&[6, 1], false).unwrap().total, 8);
    for faces in [&[6][..], &[6, 1, 1], &[7, 1], &[0, 1], &[u32::MAX, u32::MAX]] {
        assert_eq!(dice("2d6+1").showing(faces, false), None);
    }
}
