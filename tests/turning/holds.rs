//! How a turning ends.

use henchman::{
    campaign::{
        combat::{Aid, AttackRoll, Camp, Ending},
        fight::{Deal, Foes, Harm, Target},
        turning::{Counter, Holds, Place, Turn, Turner, packs},
    },
    rules::{Id, foe::Foe, turning::Side},
};

use crate::{cleric, common, destroyed, facing, in_force, shrine, table::Table};

const TURNED: [&str; 2] = ["turned turned turned turned", "turned turned -"];
const FREE: [&str; 2] = ["- - - -", "- - -"];

/// On round 1's cards, Bryn turns four skeletons and two zombies for 6 rounds.
fn turned() -> (Table, Id) {
    let (mut table, turn) = shrine();
    table.run(Deal::Everyone);
    table.roll(turn, &[11, 2, 4, 1, 2, 3]);
    let id = Place::Fight.scene(table.campaign()).turnings[0].id;
    (table, id)
}

fn states(table: &Table) -> [String; 2] {
    ["Skeletons", "Zombies"].map(|name| table.states(name))
}

fn asks(table: &Table) -> bool {
    Place::Fight.scene(table.campaign()).turnings.iter().any(|turning| turning.attacked)
}

fn priest(table: &mut Table, level: u8) -> Turner {
    table.run(Foes::Add(vec![Foe { cleric_level: Some(level), ..Foe::named("Priest", 1) }]));
    Turner::Known(table.target("Priest"))
}

#[test]
fn the_turned_flee_for_3d4_whole_rounds() {
    let (mut table, _) = turned();
    assert_eq!(in_force(&table, Place::Fight)[0], "Zombies: 2 turned, until round 7 ends");
    table.rounds(6);
    assert_eq!(states(&table), TURNED);
    table.rounds(1);
    assert_eq!(states(&table), FREE);
}

#[test]
fn even_a_miss_asks_and_breaking_it_frees_all_of_that_attempt() {
    let (mut table, id) = turned();
    table.roll(table.attack("Hedda", &["Zombies 3"]), &[1]);
    assert!(!asks(&table));
    table.roll(table.attack("Hedda", &["Skeletons 1"]), &[1]);
    assert!(asks(&table));
    table.run(Holds::Keep(Place::Fight, id));
    assert_eq!((asks(&table), states(&table)), (false, TURNED.map(String::from)));
    table.hurt("Zombies 1", 1);
    assert!(asks(&table));
    table.run(Holds::Break(Place::Fight, id));
    assert_eq!(states(&table), FREE);
}

#[test]
fn a_blow_that_slays_one_of_the_turned_asks_too() {
    let (mut table, _) = turned();
    table.hurt("Skeletons 1", 8);
    assert!(asks(&table));
}

#[test]
fn spare_blows_never_move_on_to_the_turned() {
    let (mut table, _) = turned();
    table.roll(AttackRoll { count: Some(2), ..table.attack("Hedda", &["Zombies 3"]) }, &[20, 10]);
    assert_eq!((asks(&table), table.hit_points("Zombies")), (false, vec![9, 9, 0]));
}

#[test]
fn only_the_fallen_clerics_turning_ends_and_it_does_not_resume() {
    let (mut table, _) = turned();
    table.roll(Turn::new(Place::Fight, Turner::Cleric(4, Side::Good)), &[20, 1, 1, 4, 4, 4]);
    table.hurt("Bryn", 19);
    assert_eq!(table.times_logged("Bryn has fallen, and the turning ends."), 1);
    table.run(Aid::BindWounds(table.id("Bryn")));
    table.run(Harm::Heal(table.target("Bryn"), 10));
    assert_eq!((states(&table), table.states("Ghoul")), (["- - - -".into(), "- - turned".into()], "turned".into()));
}

#[test]
fn sleep_ends_a_turning_and_being_held_does_not() {
    let (mut table, _) = turned();
    table.afflict("Bryn", "Held", "");
    assert_eq!(states(&table), TURNED);
    table.afflict("Bryn", "Asleep", "");
    assert_eq!(states(&table), FREE);
}

#[test]
fn opposed_clerics_counter_back_and_forth_until_one_fails() {
    let (mut table, turning) = turned();
    let [priest, bryn] = [priest(&mut table, 2), Turner::Known(table.target("Bryn"))].map(|by| Counter {
        place: Place::Fight,
        turning,
        by,
    });
    // At level 2, skeletons need 7 and zombies 10.
    table.roll(priest, &[9]);
    assert_eq!(states(&table), [FREE[0], TURNED[1]]);
    assert!(table.refused(bryn).contains("must wait"));
    table.rounds(1);
    table.roll(bryn, &[4]);
    assert_eq!(states(&table), TURNED);
    table.roll(priest, &[6]);
    table.rounds(1);
    assert_eq!(table.refused(priest), "A failed roll has already ended this struggle.");
    assert_eq!(states(&table), TURNED);
    assert!(!table.players_log().contains("Priest"));
}

#[test]
fn a_counter_leaves_the_destroyed_destroyed_and_a_neutral_one_is_the_gms_call() {
    let mut table = facing(&[(1, 3), (3, 2)]);
    table.roll(cleric(6), &[1, 6, 6, 4, 4, 4]);
    let turning = Place::Alone.scene(table.campaign()).turnings[0].id;
    let counter = |side| Counter { place: Place::Alone, turning, by: Turner::Cleric(6, side) };
    assert!(table.refused(counter(Side::Neutral)).contains("the GM's call"));
    table.run(counter(Side::Evil));
    assert_eq!(
        (destroyed(&table), in_force(&table, Place::Alone)),
        (vec![3, 0], vec!["Ghoul: 2 freed by a counter".into()])
    );
}

#[test]
fn a_turning_outlasts_a_split_and_a_reload_but_not_its_fight() {
    let (mut table, _) = turned();
    let Target::Foe(member) = table.target("Zombies 1") else { panic!("not a foe") };
    table.run(Foes::Split { group: table.id("Zombies"), members: vec![member], name: "Straggler".into() });
    assert_eq!(table.states("Straggler"), "turned");
    common::assert_round_trips(&table.0);
    table.run(Ending::EndFight);
    assert_eq!(table.campaign().turning, Default::default());
}

#[test]
fn time_at_the_camp_ends_flight_and_a_day_ends_control() {
    let mut table = facing(&[(1, 1), (3, 1)]);
    table.roll(Turn::new(Place::Alone, Turner::Cleric(6, Side::Evil)), &[1, 1, 1, 4, 4, 4]);
    table.run(Camp::Wait(60));
    assert_eq!(in_force(&table, Place::Alone), ["Skeleton: 1 controlled, 23 hours left"]);
    table.run(Camp::Wait(1379));
    assert_eq!(in_force(&table, Place::Alone), ["Skeleton: 1 controlled, 1 round left"]);
    table.run(Camp::Wait(1));
    assert_eq!(in_force(&table, Place::Alone), [""; 0]);
}

#[test]
fn control_outlasts_its_fight_and_flight_does_not() {
    let (mut table, _) = shrine();
    table.roll(Turn::new(Place::Fight, Turner::Cleric(6, Side::Evil)), &[1, 6, 6, 4, 4, 4]);
    assert_eq!(table.states("Ghoul"), "turned");
    table.run(Ending::EndFight);
    common::assert_round_trips(&table.0);
    assert_eq!(
        in_force(&table, Place::Alone),
        ["Zombies: 3 controlled for 24 hours", "Skeletons: 4 controlled for 24 hours"]
    );
    table.run(Camp::Wait(1440));
    assert_eq!((in_force(&table, Place::Alone).len(), packs(table.campaign(), Place::Alone).len()), (0, 2));
    assert_eq!(table.times_logged("the day of control is over"), 1);
}
