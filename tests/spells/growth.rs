use henchman::{
    campaign::spells::{Deed, Source},
    rules::{
        character::Class,
        spells::{Method, SpellList, Standing},
    },
};

use crate::table::*;

#[test]
fn each_rise_in_int_reopens_failures_once_and_says_so() {
    let (mut table, friends) = (Table::magic_user(1, 15, 6), arcane("Friends"));
    table.rolling(Deed::Copy(friends.clone(), Source::Book), &[89]);
    table.set_int(16);
    assert!(table.log().ends_with("Alrik: INT 16 reopens 1 failed spell. 65% to understand, up to 11 a level."));
    table.rolling(Deed::Copy(friends.clone(), Source::Book), &[89]);
    assert!(table.refused(Deed::Copy(friends, Source::Book)).starts_with("Failed before."));
}

#[test]
fn a_higher_maximum_frees_blocked_spells_and_a_fall_removes_nothing() {
    let mut table = Table::magic_user(1, 9, 6);
    assert_eq!(table.standing(&arcane("Sleep")), Standing::Blocked);
    table.set_int(10);
    table.rolling(Deed::Copy(arcane("Sleep"), Source::Book), &[45]);
    table.set_int(9);
    assert_eq!(table.magic().written().count(), 7);
}

#[test]
fn a_new_level_gives_one_spell_with_no_roll() {
    let mut table = Table::magic_user(4, 17, 4);
    assert!(table.refused(Deed::TakeFreeSpell(arcane("Web"))).starts_with("There is no free spell"));
    table.set_level(5);
    assert!(table.log().ends_with("Alrik unlocks Scholastic spells of level 3.\nAlrik may choose a free spell."));
    table.run(Deed::TakeFreeSpell(arcane("Haste")));
    assert_eq!((table.magic().books[0].pages_used(), table.magic().free_spells.len()), (7, 0));
}

#[test]
fn the_free_spell_is_unlocked_within_the_maximum_and_not_a_failure() {
    let mut table = Table::magic_user(3, 9, 6);
    table.run(Deed::Mark(arcane("Web"), Standing::Failed));
    table.set_level(4);
    assert_eq!(table.refused(Deed::TakeFreeSpell(arcane("Haste"))), "Spell level 3 unlocks at level 5.");
    assert!(table.refused(Deed::TakeFreeSpell(arcane("Sleep"))).starts_with("The maximum of 6"));
    assert_eq!(table.refused(Deed::TakeFreeSpell(arcane("Web"))), "The free spell cannot be one that was failed.");
}

#[test]
fn under_method_a_the_free_spell_must_be_learnable() {
    let mut table = Table::magic_user(4, 9, 4);
    table.run(Deed::UseMethod(Method::A));
    table.set_level(5);
    assert_eq!(table.refused(Deed::TakeFreeSpell(arcane("Haste"))), "Under Method A, roll for this spell level first.");
    table.rolling(Deed::RollList { list: SpellList::Scholastic, level: 3, wishes: vec![arcane("Haste")] }, &[1; 6]);
    table.run(Deed::TakeFreeSpell(arcane("Haste")));
}

#[test]
fn a_ranger_gets_no_free_spell() {
    let mut table = Table::new(Class::Ranger, 8, 15);
    table.set_level(9);
    assert_eq!(table.magic().free_spells, []);
}

#[test]
fn a_lost_level_takes_its_slot_and_its_unchosen_spell() {
    let mut table = Table::magic_user(1, 17, 4);
    table.set_level(3);
    table.run(Deed::Prepare(arcane("Burning hands")));
    table.run(Deed::Prepare(arcane("Read magic")));
    table.run(Deed::ForgoFreeSpell(SpellList::Scholastic));
    table.set_level(1);
    assert_eq!((table.magic().ready(), table.magic().free_spells.len()), (vec![&arcane("Burning hands")], 0));
}
