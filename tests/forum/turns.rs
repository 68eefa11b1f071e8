use henchman::{
    campaign::forum::{Action, Change, Fight, TurnCommand},
    rules::forum::{Purpose, Side, Technique},
};

use crate::table::{Table, declare, spell};

#[test]
fn a_tie_for_the_first_move_is_rolled_again_and_the_order_holds_for_the_fight() {
    let mut table = Table::of(&["Knight 2d30"], &["Ogre 3d25"]);
    table.run(TurnCommand::Start(None), &[4, 4, 3, 8]);
    assert_eq!(table.said(), "Party 4, foes 4: a tie. Party 3, foes 8. Round 1: the foes’ turn.");
    table.round(&[]);
    assert_eq!(table.forum().fight, Some(Fight { round: 2, first: Side::Foes, turn: Side::Foes }));
}

#[test]
fn one_tap_ends_a_turn_with_its_bleeding_upkeep_and_drain() {
    let mut table = Table::fighting();
    table.take_trueform("Mage");
    table.cast("Mage", &Technique { upkeep: 2, ..spell("Ward", Purpose::Aid, 0) }, &["Knight"], &[]);
    table.change("Knight", Change::Bleeding(true), &[]);
    table.run(TurnCommand::EndTurn, &[]);
    assert_eq!(
        table.said(),
        "Knight bleeds to 23 HP. Mage pays 2 EP to keep up Ward. Mage pays 1 EP to hold the form. Round 1: the foes’ turn."
    );
    table.run(TurnCommand::EndTurn, &[]);
    assert_eq!((table.get("Knight").hp, table.get("Mage").ep), (23, 45));
}

#[test]
fn a_turn_cannot_end_on_an_action_half_done() {
    let mut table = Table::fighting();
    table.attack("Knight", "Ogre", &[30, 30]);
    assert_eq!(table.refused(TurnCommand::EndTurn), "Apply the action under way, or call it off, first.");
}

fn seven() -> Table {
    let mut table = Table::of(&["A 2d30", "B 2d30", "C 2d30", "D 2d30", "E 2d30", "F 2d30", "G 2d30"], &["Ogre 3d25"]);
    table.run(TurnCommand::Start(Some(Side::Party)), &[]);
    table
}

#[test]
fn four_to_six_are_active_and_reserves_neither_act_nor_are_targets() {
    let mut table = seven();
    assert!(table.get("G").reserve && !table.get("F").reserve);
    assert_eq!(
        table.refused(TurnCommand::Reserve(table.id("G"), false)),
        "An active party is four to six, and this one is 7."
    );
    for (actor, target) in [("G", "Ogre"), ("Ogre", "G")] {
        assert!(
            table.refused(declare(Action::attack(table.id(actor), table.id(target)))).starts_with("G is in reserve")
        );
    }
    table.run(TurnCommand::Reserve(table.id("F"), true), &[]);
    table.run(TurnCommand::Reserve(table.id("E"), true), &[]);
    assert!(table.refused(TurnCommand::Reserve(table.id("D"), true)).ends_with("this one is 3."));
}

#[test]
fn a_willing_swap_takes_the_turn_and_replacing_the_fallen_is_free() {
    let mut table = seven();
    table.run(TurnCommand::Swap { leaving: table.id("A"), entering: table.id("G") }, &[]);
    assert_eq!((table.get("A").reserve, table.get("G").reserve, table.get("G").acted), (true, false, true));
    table.change("B", Change::Ep(0), &[]);
    table.run(TurnCommand::Swap { leaving: table.id("B"), entering: table.id("A") }, &[]);
    assert_eq!((table.get("B").reserve, table.get("A").reserve, table.get("A").acted), (true, false, false));
}

#[test]
fn a_side_is_beaten_once_nobody_on_it_stands() {
    let mut table = Table::fighting();
    table.change("Knight", Change::Ep(0), &[]);
    assert_eq!(table.forum().beaten(), None);
    table.change("Ogre", Change::Ep(0), &[]);
    assert_eq!(table.forum().beaten(), Some(Side::Foes));
}

#[test]
fn acting_twice_or_out_of_turn_is_pointed_out() {
    let mut table = Table::fighting();
    let note = |table: &Table, name| table.forum().out_of_turn(table.get(name));
    assert_eq!([note(&table, "Mage"), note(&table, "Ogre")], [None, Some("It is the party’s turn.".into())]);
    table.cast("Mage", &spell("Ward", Purpose::Aid, 0), &["Knight"], &[]);
    assert_eq!(note(&table, "Mage").unwrap(), "Mage has used this turn.");
    table.round(&[]);
    assert_eq!(note(&table, "Mage"), None);
}
