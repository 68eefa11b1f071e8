//! The ALRIK wiki's worked examples, and the rulings on leaders and evil areas.

use henchman::campaign::{
    fight::{Foes, Gone, Target},
    turning::{Area, Lineup, Place, Setting, Turn, Turner},
};

use crate::{cleric, destroyed, faced, facing, in_force, pack, shrine, table::Table};

fn area(place: Place, strength: u8) -> Setting {
    Setting::Area(place, Area { strength, cleansed: false })
}

fn crypt() -> Table {
    let mut table = facing(&[(10, 1), (4, 3)]);
    table.run(Setting::Follow(Place::Alone, pack(&table, 1), Some(pack(&table, 0))));
    table
}

#[test]
fn on_the_vampire_hunt_loose_zombies_count_first_and_the_vampire_may_get_away() {
    // A cleric of level 6 destroys zombies, and turns a vampire on 19.
    let hunt = |faces: &[u32]| {
        let mut table = facing(&[(10, 1), (2, 8)]);
        table.roll(cleric(6), faces);
        (destroyed(&table), in_force(&table, Place::Alone).join(""))
    };
    assert_eq!(hunt(&[18, 1]), (vec![0, 7], String::new()));
    assert_eq!(hunt(&[19, 4, 4]), (vec![0, 8], String::new()));
    assert_eq!(hunt(&[19, 4, 5, 1, 2, 3]), (vec![0, 8], "Vampire: 1 turned, 6 rounds left".into()));
}

#[test]
fn in_the_vampires_crypt_the_shadows_are_type_10_until_he_is_destroyed() {
    let mut table = crypt();
    assert_eq!(faced(&table, &cleric(8)), [10, 10]);
    table.roll(cleric(8), &[12]);
    assert_eq!((destroyed(&table), in_force(&table, Place::Alone)), (vec![0, 0], vec![]));
    table.run(Lineup::Slay(pack(&table, 0)));
    assert_eq!(faced(&table, &cleric(8)), [4]);
}

#[test]
fn followers_go_first_and_are_only_turned_where_their_leader_would_be() {
    let mut table = crypt();
    table.roll(cleric(8), &[13, 1, 2, 1, 1, 1]);
    assert_eq!(
        (destroyed(&table), in_force(&table, Place::Alone)),
        (vec![0, 0], vec!["Shadow: 3 turned, 3 rounds left".into()])
    );
}

#[test]
fn a_leader_who_is_turned_or_has_fled_still_shields() {
    let mut table = crypt();
    table.roll(Turn { except: vec![pack(&table, 1)], ..cleric(8) }, &[13, 1, 1, 1, 1, 1]);
    assert_eq!(faced(&table, &cleric(8)), [10]);

    let (mut table, turn) = shrine();
    table.run(Setting::Follow(Place::Fight, table.id("Skeletons"), Some(table.id("Ghoul"))));
    let Target::Foe(ghoul) = table.target("Ghoul") else { panic!("not a foe") };
    table.run(Foes::Leave(ghoul, Some(Gone::Fled)));
    assert_eq!(faced(&table, &turn), [2, 3]);
    table.hurt("Ghoul", 9);
    assert_eq!(faced(&table, &turn), [2, 1]);
}

#[test]
fn a_leader_must_be_of_a_higher_type() {
    let mut table = crypt();
    assert!(
        table.refused(Setting::Follow(Place::Alone, pack(&table, 0), Some(pack(&table, 1)))).contains("higher type")
    );
}

#[test]
fn the_death_gods_shrine_makes_skeletons_type_2_while_they_are_inside_and_it_is_active() {
    let mut table = facing(&[(1, 8)]);
    table.run(area(Place::Alone, 1));
    assert_eq!(faced(&table, &cleric(1)), [2]);
    table.run(Setting::Inside(Place::Alone, pack(&table, 0), 5));
    table.roll(cleric(1), &[12, 6, 6, 1, 1, 1]);
    assert_eq!(in_force(&table, Place::Alone), ["Skeleton: 3 turned, 3 rounds left"]);
    table.run(Setting::Area(Place::Alone, Area { strength: 1, cleansed: true }));
    assert_eq!(faced(&table, &cleric(1)), [1]);
}

#[test]
fn an_area_adds_to_the_leaders_type_and_nothing_past_13_can_be_turned() {
    let mut table = crypt();
    table.run(area(Place::Alone, 4));
    assert_eq!(faced(&table, &cleric(20)), [14, 14]);
    table.roll(cleric(20), &[20]);
    assert_eq!(table.report()[0], "The roll fails (d20 = 20, as a cleric of level 20)");
}

#[test]
fn bryn_turns_four_skeletons_and_two_zombies_and_players_read_only_how_many() {
    let (mut table, turn) = shrine();
    let before = table.players_log().len();
    assert_eq!(Turner::all(table.campaign(), Place::Fight), [turn.by]);
    table.run(area(Place::Fight, 1));
    table.roll(turn, &[11, 2, 4, 1, 2, 3]);
    let states = ["Skeletons", "Zombies", "Ghoul"].map(|name| table.states(name));
    assert_eq!(states, ["turned turned turned turned", "turned turned -", "-"]);
    assert_eq!(&table.players_log()[before..], "\nBryn turns undead: 6 turned.");
}
