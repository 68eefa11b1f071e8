use henchman::{
    campaign::{
        party::PartyCommand,
        spells::{Deed, GrimoireCommand, Source},
    },
    rules::{
        character::{Class, Paper},
        spells::{Grant, Method, SpellId, SpellList, Standing},
    },
};

use crate::{common, table::*};

fn by_list(mut table: Table) -> Table {
    table.run(Deed::UseMethod(Method::A));
    table
}

fn roll(list: SpellList, wishes: &[&str]) -> Deed {
    Deed::RollList { list, level: 1, wishes: wishes.iter().map(|name| spell(list, name)).collect() }
}

#[test]
fn wishes_come_first_and_the_maximum_blocks_the_rest() {
    let mut table = by_list(Table::magic_user(1, 9, 4));
    table.rolling(roll(SpellList::Scholastic, &["Write", "Sleep", "Write", "Read magic"]), &[35, 36, 1]);
    let standings = ["Write", "Sleep", "Charm person", "Shield"].map(|name| table.standing(&arcane(name)));
    assert_eq!(standings, [Standing::Learnable, Standing::Failed, Standing::Learnable, Standing::Blocked]);
    assert_eq!(
        table.refused(roll(SpellList::Scholastic, &[])),
        "Method A has nothing left to roll at this spell level."
    );
}

#[test]
fn a_learnable_spell_counts_toward_the_limits_but_is_not_in_the_book() {
    let mut table = by_list(Table::magic_user(1, 9, 4));
    table.rolling(roll(SpellList::Scholastic, &["Sleep", "Shield"]), &[1, 1]);
    assert_eq!((table.study(SpellList::Scholastic, 1).known(), table.magic().written().count()), (6, 4));
    assert!(table.refused(Deed::Copy(arcane("Write"), Source::Book)).starts_with("The maximum of 6"));
    table.run(Deed::UseMethod(Method::B));
    assert_eq!(table.study(SpellList::Scholastic, 1).known(), 4);
}

#[test]
fn a_learnable_spell_is_copied_with_no_second_roll() {
    let mut table = by_list(Table::magic_user(1, 9, 5));
    table.rolling(roll(SpellList::Scholastic, &["Sleep"]), &[1]);
    table.run(Deed::Copy(arcane("Sleep"), Source::NewScroll));
    assert_eq!(table.standing(&arcane("Sleep")), Standing::InBook);
}

#[test]
fn a_campaign_may_start_new_casters_on_method_a() {
    let mut table = Table::magic_user(1, 12, 1);
    table.set(GrimoireCommand::StartOn(Method::A));
    let paper = table.caster().on_paper();
    common::run(&mut table.ledger, PartyCommand::Enter(Paper { name: "Rosella".into(), ..paper }));
    let methods: Vec<_> = table.ledger.campaign().party.members().iter().map(|member| member.magic.method).collect();
    assert_eq!(methods, [Method::B, Method::A]);
}

#[test]
fn with_both_methods_a_learnable_spell_is_rolled_for_again() {
    let mut table = by_list(Table::magic_user(1, 9, 5));
    table.set(GrimoireCommand::RollTwice(true));
    table.rolling(roll(SpellList::Scholastic, &["Sleep"]), &[1]);
    table.rolling(Deed::Copy(arcane("Sleep"), Source::NewScroll), &[36]);
    assert_eq!(table.standing(&arcane("Sleep")), Standing::Failed);
}

#[test]
fn only_failures_are_repeated_and_only_up_to_the_minimum() {
    let mut table = by_list(Table::new(Class::Illusionist, 1, 9));
    let first_pass = [1, 99, 1, 99, 1, 99, 99, 99, 99, 99, 99, 99];
    table.rolling(roll(SpellList::Phantasmic, &[]), &[&first_pass[..], &[99, 1]].concat());
    let study = table.study(SpellList::Phantasmic, 1);
    let learnable: Vec<_> =
        (1..).zip(&study.spells).filter(|(_, entry)| entry.1 == Standing::Learnable).map(|(n, _)| n).collect();
    assert_eq!((learnable, study.count(Standing::Failed)), (vec![1, 3, 4, 5], 8));
}

#[test]
fn a_list_shorter_than_the_minimum_ends_when_all_of_it_is_known() {
    let mut table = by_list(Table::new(Class::Witch, 1, 18));
    table.set(custom("heathen", 1, "Hex"));
    table.run(Deed::Grant(Grant { list: SpellList::Heathen, level: 1, slots: 1 }));
    table.rolling(roll(SpellList::Heathen, &[]), &[100, 100, 85]);
    assert_eq!(table.standing(&SpellId::new(SpellList::Heathen, 1, "Hex").unwrap()), Standing::Learnable);
    assert!(!table.study(SpellList::Heathen, 1).awaits_rolls());
}

#[test]
fn a_locked_level_is_not_rolled_and_method_b_rolls_no_list() {
    let second = || Deed::RollList { list: SpellList::Scholastic, level: 2, wishes: Vec::new() };
    assert_eq!(by_list(Table::magic_user(2, 17, 4)).refused(second()), "Spell level 2 unlocks at level 3.");
    assert!(Table::magic_user(3, 17, 4).refused(second()).contains("nothing left to roll"));
}
