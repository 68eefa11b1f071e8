use henchman::{
    campaign::forum::{Change, ExchangeCommand, RosterCommand, TurnCommand},
    rules::forum::{Defence, Purpose, Side},
};

use crate::table::{Table, spell};

fn offered(table: &Table) -> Option<&str> {
    table.forum().next_repeat().map(|action| table.forum().name(action.actor))
}

fn repeat(table: &mut Table, actor: &str, faces: &[u32]) {
    table.run(ExchangeCommand::Repeat(table.id(actor)), faces);
}

#[test]
fn a_second_round_is_one_tap_for_each_blow_in_the_order_of_the_first() {
    let mut table = Table::fighting();
    table.attack("Mage", "Ogre", &[15, 1, 1, 1]);
    table.answer(Defence::Take, &[]);
    assert_eq!(offered(&table), Some("Mage"));
    table.attack("Knight", "Ogre", &[15, 1]);
    table.answer(Defence::Take, &[]);
    table.run(TurnCommand::EndTurn, &[]);
    assert_eq!(offered(&table), None);
    table.attack("Ogre", "Knight", &[15, 1, 1]);
    table.answer(Defence::Dodge, &[16]);
    table.run(TurnCommand::EndTurn, &[]);
    for (actor, faces) in [("Mage", &[20, 1, 1, 1][..]), ("Knight", &[20, 1])] {
        assert_eq!(offered(&table), Some(actor));
        repeat(&mut table, actor, faces);
    }
    table.run(TurnCommand::EndTurn, &[]);
    assert_eq!((offered(&table), table.get("Ogre").hp), (Some("Ogre"), 26));
    table.run(TurnCommand::EndFight, &[]);
    assert_eq!(offered(&table), None);
}

#[test]
fn a_repeat_asks_a_target_who_has_never_chosen_a_defence() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Knight", &[1, 1, 1]);
    table.run(ExchangeCommand::Apply, &[]);
    repeat(&mut table, "Ogre", &[24, 1, 1]);
    assert_eq!((table.forum().pending().unwrap().unanswered(), table.get("Knight").hp), (vec![0], 24));
}

#[test]
fn a_blow_taken_while_unconscious_does_not_change_the_defence_that_is_repeated() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Knight", &[15, 1, 1]);
    table.answer(Defence::Parry, &[15]);
    table.change("Knight", Change::Ep(0), &[]);
    table.attack("Ogre", "Knight", &[15, 1, 1]);
    table.answer(Defence::Take, &[]);
    table.change("Knight", Change::Ep(5), &[]);
    repeat(&mut table, "Ogre", &[15, 1, 1, 15]);
    assert!(table.said().contains("Knight parries"));
}

#[test]
fn a_repeat_leaves_out_the_fallen_the_reserves_and_the_removed() {
    let mut table = Table::of(&["Mage 4d40"], &["A 2d20", "B 2d20", "C 2d20", "D 2d20"]);
    table.run(TurnCommand::Start(Some(Side::Party)), &[]);
    table.cast("Mage", &spell("Fireball", Purpose::Wound, 6), &["A", "B", "C", "D"], &[38, 31, 16, 9]);
    table.answer(Defence::Take, &[]);
    table.change("A", Change::Ep(0), &[]);
    table.run(TurnCommand::Reserve(table.id("B"), true), &[]);
    table.run(RosterCommand::Remove(table.id("C")), &[]);
    repeat(&mut table, "Mage", &[38, 31, 16, 9]);
    assert_eq!([table.get("A").hp, table.get("B").hp, table.get("D").hp], [18, 18, 8]);
    table.run(RosterCommand::Remove(table.id("Mage")), &[]);
    assert_eq!(offered(&table), None);
}

#[test]
fn a_spell_that_was_rewritten_is_not_repeated_as_it_was() {
    let mut table = Table::fighting();
    table.cast("Mage", &spell("Ward", Purpose::Aid, 6), &["Knight"], &[]);
    let technique = Some(Box::new(spell("Ward", Purpose::Aid, 9)));
    table.run(RosterCommand::SetTechnique { who: table.id("Mage"), place: 0, technique }, &[]);
    assert_eq!(offered(&table), None);
}
