use henchman::{
    campaign::turning::{Place, Turn, Turner},
    rules::{
        character::{Class, Race},
        foe::HitDice,
        roller::Roller,
        turning::{Band, Cell, Power, Side, cell, chances, paladin_type, turn},
    },
};
use proptest::collection::vec;

use crate::{cleric, common, destroyed, facing, in_force, shrine, table::paper};

#[test]
fn the_table_has_numbers_turns_destroys_and_blanks_with_shared_columns_from_level_9() {
    use Cell::{Destroys, Needs, Never, Turns};
    assert_eq!([1, 4, 6, 8].map(|level| cell(level, 1)), [Needs(10), Turns, Destroys, Destroys]);
    let fiend = [7, 8, 9, 13, 14, 18, 19, 40].map(|level| cell(level, 13));
    assert_eq!(fiend, [Never, Needs(20), Needs(19), Needs(19), Needs(16), Needs(16), Needs(13), Needs(13)]);
}

#[test]
fn a_paladin_turns_from_level_3_two_levels_behind() {
    assert_eq!([2, 3, 9].map(|level| Power::of_paladin(level).map(|power| power.level)), [None, Some(1), Some(7)]);
    assert_eq!(facing(&[(1, 1)]).refused(Turn::new(Place::Alone, Turner::Paladin(2))), "Paladin 2 cannot turn undead.");
}

#[test]
fn the_weakest_go_by_hit_dice_and_then_by_type() {
    let (mut table, turn) = shrine();
    table.add("Giant skeleton: HD 3; hp 20");
    table.roll(turn, &[20, 4, 4, 1, 1, 1]);
    assert_eq!(
        ["Zombies", "Ghoul", "Giant skeleton"].map(|name| table.states(name)),
        ["turned turned turned", "turned", "-"]
    );
}

#[test]
fn fiends_are_1d2_alone_and_never_more_than_two_in_company() {
    let mut table = facing(&[(13, 5)]);
    table.roll(cleric(19), &[13, 1, 1, 1, 1]);
    assert_eq!(in_force(&table, Place::Alone), ["Fiend: 1 turned, 3 rounds left"]);
    let mut table = facing(&[(13, 5), (1, 2)]);
    table.roll(cleric(19), &[13, 6, 6, 1, 1, 1]);
    assert_eq!(
        (destroyed(&table), in_force(&table, Place::Alone)),
        (vec![0, 2], vec!["Fiend: 2 turned, 3 rounds left".into()])
    );
}

#[test]
fn an_evil_cleric_controls_where_others_destroy() {
    let mut table = facing(&[(1, 9)]);
    table.roll(Turn::new(Place::Alone, Turner::Cleric(6, Side::Evil)), &[1, 2]);
    assert_eq!(
        (destroyed(&table), in_force(&table, Place::Alone)),
        (vec![0], vec!["Skeleton: 8 controlled for 24 hours".into()])
    );
}

#[test]
fn only_an_evil_cleric_turns_a_paladin_and_never_destroys_one() {
    assert_eq!([1, 2, 3, 10, 11, 30].map(paladin_type), [8, 8, 9, 12, 13, 13]);
    let mut table = crate::Table::new();
    table.enter(paper("Isolde", Race::Human, &[(Class::Paladin, 2)], [17; 6]));
    let by = |side| Turn::new(Place::Fight, Turner::Cleric(19, side));
    assert_eq!(table.refused(by(Side::Good)), "There is nobody left to turn.");
    table.roll(by(Side::Evil), &[1, 1, 1, 1, 1]);
    assert_eq!(table.states("Isolde"), "turned");
}

#[test]
fn a_success_allows_another_attempt_next_round_and_a_failure_none() {
    let (mut table, turn) = shrine();
    table.roll(turn.clone(), &[4, 1, 1, 4, 4, 4]);
    assert!(table.refused(turn.clone()).contains("must wait for the next"));
    table.rounds(1);
    table.roll(turn.clone(), &[3]);
    table.rounds(1);
    assert_eq!(table.refused(turn), "Bryn has failed once, and cannot try again in this encounter.");
}

#[test]
fn the_chances_equal_rolling_every_face() {
    common::property(40, (1..=20_u8, vec((1..=14_u8, 1..=9_u8, 1..=9_u32), 1..4)), |(level, undead)| {
        let band = |&(kind, dice, count): &(u8, u8, u32)| Band {
            own_type: kind,
            faced_type: kind,
            hit_dice: HitDice::Dice { count: dice, bonus: 0 },
            count,
            paladins: false,
        };
        let (power, bands) = (Power { level, side: Side::Good }, undead.iter().map(band).collect::<Vec<_>>());
        let (mut success, mut each) = (0.0, vec![0.0; bands.len()]);
        for d20 in 1..=20 {
            // Only the scripts that fit the dice asked for are ways in which they can fall.
            let scripts = (0..=6).flat_map(|first| (0..=6).map(move |second| [d20, first, second]));
            let scripts = scripts.filter(|faces| faces[1] > 0 || faces[2] == 0);
            let attempts: Vec<_> = scripts
                .filter_map(|faces| {
                    let mut roller = Roller::scripted(&faces[..faces.iter().filter(|face| **face > 0).count()]);
                    Some(turn(power, &bands, &mut roller)).filter(|_| roller.script_fault().is_none())
                })
                .collect();
            let weight = 0.05 / attempts.len() as f64;
            for attempt in &attempts {
                success += weight * f64::from(attempt.affected.iter().any(|it| it.total() > 0));
                each.iter_mut().zip(&attempt.affected).for_each(|(sum, it)| *sum += weight * f64::from(it.total() > 0));
            }
        }
        let exact = chances(power, &bands);
        let mut pairs = exact.bands.iter().zip(&each).chain([(&exact.success, &success)]);
        assert!(pairs.all(|(exact, counted)| (exact - counted).abs() < 1e-9), "{exact:?} against {success} {each:?}");
    });
}
