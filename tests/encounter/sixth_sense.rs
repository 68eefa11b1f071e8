use henchman::{
    campaign::encounter::SixthSense,
    rules::{
        character::{Class, Race},
        encounter::{Keenness, Observer},
    },
};

use crate::{common::*, join};

fn monster(hit_dice: &str, intelligence: &str) -> Observer {
    Observer::monster("Monster", hit_dice.parse().unwrap(), intelligence.parse().unwrap())
}

fn chance(hit_dice: &str, intelligence: &str) -> u32 {
    monster(hit_dice, intelligence).chance(Keenness::default())
}

#[test]
fn the_table_is_copied_and_its_last_steps_are_15() {
    assert_eq!(["13", "14", "15", "30"].map(|level| chance(level, "Genius")), [65, 80, 95, 95]);
    assert_eq!([chance("6", "Genius"), chance("7", "Genius"), chance("7", "Exceptional")], [0, 5, 0]);
}

#[test]
fn pluses_are_ignored_and_the_end_columns_are_shared() {
    assert_eq!([chance("6+6", "Genius"), chance("7+3", "Genius"), chance("7+3", "Supra-genius")], [0, 5, 5]);
    assert_eq!([chance("14", "Non-"), chance("14", "Animal"), chance("14", "Semi-")], [5, 5, 15]);
}

#[test]
fn keen_senses_shift_level_or_intelligence() {
    let hound = monster("11", "Animal");
    assert_eq!(hound.chance(Keenness { levels: 3, intelligence: 0 }), 5);
    assert_eq!(hound.chance(Keenness { levels: 0, intelligence: 10 }), 15);
    assert_eq!(hound.chance(Keenness { levels: 4, intelligence: -9 }), 15);
}

#[test]
fn the_party_rolls_once_each_by_highest_level_and_players_learn_nothing() {
    let mut ledger = empty();
    join(&mut ledger, "Ilse", Race::Elf, &[(Class::Fighter, 5), (Class::MagicUser, 9)], 17, 10);
    join(&mut ledger, "Hedda", Race::Human, &[(Class::Fighter, 4)], 18, 10);
    join(&mut ledger, "Orm", Race::Human, &[(Class::Thief, 12)], 12, 10);
    let players_log = ledger.log().players_text();
    rolling(&mut ledger, SixthSense { monster: None, keenness: Keenness::default() }, &[25, 26]);
    let sensed: Vec<_> =
        ledger.campaign().encounter.sensed.iter().map(|one| (one.noticed, one.working.as_str())).collect();
    assert_eq!(
        sensed,
        [
            (true, "Level 9, INT 17: 25%, rolled 25"),
            (false, "Level 4, INT 18: no chance"),
            (false, "Level 12, INT 12: 25%, rolled 26")
        ]
    );
    assert_eq!(ledger.log().players_text(), players_log);
    assert!(ledger.log().gm_text().contains("Ilse senses a presence"));
    assert_round_trips(&ledger);
}
