//! Spells: when they land, and when they can be lost.

use henchman::campaign::fight::{Action, CardRules, Count, Deal, Declare, Harm, Interruption, Roster};

use crate::table::{Table, spell};

fn next_round(table: &mut Table) {
    table.run(Deal::Everyone);
    table.run(Count::NextRound);
}

fn landed(table: &Table) -> Vec<&str> {
    table.fight().landed.iter().map(|(_, spell)| spell.name.as_str()).collect()
}

fn hurt(table: &mut Table, name: &str, amount: u32) {
    table.run(Harm::Damage(table.targets(name)[0], amount));
}

#[test]
fn a_spell_of_n_rounds_lands_n_rounds_later_before_any_card() {
    let mut table = Table::new();
    table.declare("Bryn", spell("Bless", 10));
    table.declare("Alrik", spell("Slow ward", 25));
    next_round(&mut table);
    assert_eq!(landed(&table), ["Bless"]);
    assert!(table.owed("Bryn").is_some() && table.owed("Alrik").is_none());
    assert!(table.refused(Interruption::SpellLost(table.who("Bryn"))).contains("no spell"));
    assert!(table.refused(Declare::Action(table.who("Alrik"), Action::Turn)).contains("still casting"));
    next_round(&mut table);
    assert_eq!(landed(&table), ["Slow ward"]);
    next_round(&mut table);
    assert!(landed(&table).is_empty());
}

#[test]
fn a_full_round_caster_gains_nothing_from_a_joker() {
    let mut table = Table::new();
    table.run(CardRules { casters_draw: true, ..CardRules::default() });
    table.declare("Bryn", spell("Bless", 10));
    table.declare("Alrik", spell("Slow blast", 9));
    table.deal("Nora 2C, Goblin slingers 4S, Bryn RED, Goblin spears 7H, Hedda 9S, Alrik BLACK");
    assert_eq!(table.count_out(), "Alrik, Nora, Goblin slingers, Goblin spears, Hedda, Alrik");
}

#[test]
fn damage_to_a_caster_asks_and_a_lost_spell_has_no_substitute() {
    let mut table = Table::dealt();
    hurt(&mut table, "Hedda", 1);
    hurt(&mut table, "Alrik", 1);
    assert!(table.combatant("Alrik").disturbed && !table.combatant("Hedda").disturbed);
    table.run(Interruption::SpellLost(table.who("Alrik")));
    assert!(table.refused(Declare::Action(table.who("Alrik"), Action::Turn)).contains("no other action"));
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Bryn, Goblin spears, Hedda");
    assert_eq!(table.times_logged("Sleep takes effect"), 0);
}

#[test]
fn a_spell_that_holds_takes_effect_once_and_is_safe_from_its_call() {
    let mut table = Table::dealt();
    hurt(&mut table, "Alrik", 1);
    table.run(Interruption::SpellHolds(table.who("Alrik")));
    table.count_out();
    table.run(Count::Back);
    table.run(Count::Next);
    hurt(&mut table, "Alrik", 1);
    assert!(!table.combatant("Alrik").disturbed);
    assert!(table.refused(Interruption::SpellLost(table.who("Alrik"))).contains("no spell"));
    assert_eq!(table.times_logged("Sleep takes effect"), 1);
}

#[test]
fn an_interrupted_long_spell_never_lands_and_earns_no_card() {
    let mut table = Table::new();
    table.declare("Alrik", spell("Slow ward", 20));
    next_round(&mut table);
    table.run(Deal::Everyone);
    hurt(&mut table, "Alrik", 1);
    table.run(Interruption::SpellLost(table.who("Alrik")));
    assert_eq!(table.owed("Alrik"), None);
    table.run(Count::NextRound);
    assert!(landed(&table).is_empty() && table.owed("Alrik").is_some());
}

#[test]
fn a_fallen_casters_spell_is_lost_even_if_the_gm_never_answers() {
    let mut table = Table::new();
    table.declare("Bryn", spell("Bless", 10));
    table.run(Deal::Everyone);
    hurt(&mut table, "Bryn", 99);
    table.run(Count::NextRound);
    assert_eq!((landed(&table).len(), table.times_logged("Bless is interrupted")), (0, 1));
}

#[test]
fn a_short_spell_is_lost_when_the_count_passes_its_fallen_caster() {
    let mut table = Table::new();
    table.deal("Nora 2C, Goblin slingers 4S, Bryn 6H, Goblin spears 7H, Hedda 9S, Alrik 3D");
    hurt(&mut table, "Alrik", 99);
    table.count_out();
    table.run(Count::NextRound);
    assert_eq!((table.times_logged("Sleep takes effect"), table.times_logged("Sleep is interrupted")), (0, 1));
}

#[test]
fn a_spell_carries_over_only_while_it_has_a_slot() {
    let mut table = Table::dealt();
    table.count_out();
    table.run(Count::NextRound);
    assert_eq!(table.combatant("Alrik").action.name(), "Staff");
    assert!(table.refused(Declare::Action(table.who("Alrik"), spell("Sleep", 1))).contains("no Sleep left"));
    table.declare("Alrik", spell("Uncounted", 1));
    table.run(Deal::Everyone);
    table.count_out();
    table.run(Count::NextRound);
    assert_eq!(table.combatant("Alrik").action.name(), "Uncounted");
}

#[test]
fn a_late_arrivals_long_spell_begins_without_a_card() {
    let mut table = Table::dealt();
    table.run(Roster::Join(table.id("Kass")));
    table.declare("Kass", spell("Slow ward", 10));
    table.run(Count::NextRound);
    assert_eq!(landed(&table), ["Slow ward"]);
}

fn closing_joker_for_alrik() -> Table {
    let mut table = Table::new();
    table.deal("Nora 2C, Goblin slingers 4S, Bryn 6H, Goblin spears 7H, Hedda 9S, Alrik RED");
    table.count_out();
    table
}

#[test]
fn a_short_spell_as_second_action_resolves_at_once() {
    let mut table = closing_joker_for_alrik();
    table.run(Declare::Second(spell("Shield", 1)));
    assert_eq!(table.times_logged("Shield takes effect"), 1);
    assert!(table.refused(Declare::Second(spell("Light", 1))).contains("already cast"));
}

#[test]
fn a_long_spell_as_second_action_counts_from_the_next_round() {
    let mut table = closing_joker_for_alrik();
    table.run(Declare::Second(spell("Slow ward", 10)));
    table.run(Count::NextRound);
    assert!(landed(&table).is_empty() && table.owed("Alrik").is_none());
    next_round(&mut table);
    assert_eq!((table.fight().round, landed(&table)), (3, vec!["Slow ward"]));
}
