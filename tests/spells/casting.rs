use henchman::{
    campaign::spells::{Deed, declarable},
    rules::{
        character::Class,
        spells::{SpellList, caster_level, failure_chance, slots},
    },
};

use crate::{common, table::*};

fn totals(class: Class, level: u8, wisdom: u8, list: SpellList) -> Vec<usize> {
    slots(Table::new(class, level, wisdom).caster(), list).iter().map(|slots| slots.total()).collect()
}

#[test]
fn wisdom_adds_slots_at_unlocked_levels_for_clerics_and_druids_only() {
    assert_eq!(totals(Class::Cleric, 3, 12, SpellList::Cleric), [2, 1]);
    assert_eq!(totals(Class::Cleric, 3, 18, SpellList::Cleric), [4, 3]);
    assert_eq!(totals(Class::Druid, 2, 15, SpellList::Druid), [4, 2]);
    assert_eq!(totals(Class::Paladin, 11, 18, SpellList::Cleric), [2, 1]);
    assert_eq!(totals(Class::Ranger, 8, 18, SpellList::Druid), [1]);
}

#[test]
fn a_paladin_or_a_ranger_casts_below_their_level() {
    let level = |class, level, list| caster_level(Table::new(class, level, 15).caster(), list);
    assert_eq!(level(Class::Paladin, 11, SpellList::Cleric), 3);
    assert_eq!(level(Class::Ranger, 8, SpellList::Scholastic), 0);
    assert_eq!(level(Class::MagicUser, 26, SpellList::Scholastic), 26);
}

#[test]
fn low_wisdom_may_fail_a_prayer_and_the_slot_is_spent() {
    let chance = |class, wisdom| failure_chance(Table::new(class, 9, wisdom).caster(), SpellList::Cleric);
    assert_eq!([7, 9, 12, 13].map(|wisdom| chance(Class::Cleric, wisdom)), [15, 15, 1, 0]);
    assert_eq!(chance(Class::Paladin, 9), 0);

    let (mut table, bless) = (Table::new(Class::Cleric, 2, 10), spell(SpellList::Cleric, "Bless"));
    for (roll, outcome) in [(10, "Bless fails: rolled 10"), (11, "Bless works: rolled 11")] {
        table.run(Deed::Prepare(bless.clone()));
        table.rolling(Deed::Cast(bless.clone()), &[roll]);
        assert!(table.log().contains(outcome) && table.magic().ready().is_empty());
    }
    table.run(Deed::Inscribe(bless.clone()));
    table.run(Deed::CastFromScroll(bless));
}

#[test]
fn a_spent_slot_comes_back_only_with_rest() {
    let (mut table, hands) = (Table::magic_user(1, 17, 3), arcane("Burning hands"));
    assert_eq!(table.refused(Deed::Prepare(arcane("Sleep"))), "Sleep is not in the book.");
    table.run(Deed::Prepare(hands.clone()));
    table.run(Deed::Cast(hands.clone()));
    assert_eq!(table.refused(Deed::Prepare(hands.clone())), "Every slot of spell level 1 is taken.");
    for deed in [Deed::Cast, Deed::Unprepare] {
        assert!(table.refused(deed(hands.clone())).starts_with("Burning hands is not prepared."));
    }
    table.run(Deed::Rest);
    assert!(table.log().ends_with("prepares 1 spell again in 15 minutes."));
    table.run(Deed::Unprepare(hands));
    assert_eq!(table.magic().prepared, []);
}

#[test]
fn prepared_spells_come_first_in_a_declaration_and_then_scrolls() {
    let ledger = common::sample();
    let offers = declarable(ledger.campaign(), ledger.campaign().party.named("Alrik").map(|alrik| alrik.id));
    let first: Vec<_> =
        offers.iter().take(7).map(|offer| (offer.name.as_str(), offer.prepared, offer.scroll)).collect();
    let prepared = ["Magic missile", "Sleep", "Shield", "Web", "Creeping frost"].map(|name| (name, 1, false));
    assert_eq!(first, [&prepared[..], &[("Charm person", 0, true), ("Burning hands", 0, false)]].concat());
    assert_eq!((offers.len(), offers[4].segments), (416, Some(20)));
}
