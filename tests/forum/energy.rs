use henchman::{
    campaign::forum::{Action, Change, ConditionCommand, ExchangeCommand, RosterCommand, TurnCommand},
    rules::forum::{
        BoonKind, Defence, Pool, Purpose, Side, State, Technique,
        energy::{self, Bill, Component, Payment},
    },
};

use crate::{
    common,
    table::{Table, declare, spell},
};

fn component(value: &str, destroyed: bool) -> Component {
    Component { value: value.into(), destroyed }
}

fn ritual(cost: u32) -> Technique {
    Technique { gathers: true, ..spell("Ritual", Purpose::Aid, cost) }
}

fn gather(spell: &Technique, seconds: u32) -> Change {
    Change::Gather { spell: Box::new(spell.clone()), seconds }
}

#[test]
fn aura_of_comfort_adds_five_sides_for_ten_ep_and_no_hp_until_it_wears_off() {
    let mut table = Table::fighting();
    let aura = Technique { amount: 5, turns: 2, ..spell("Aura of Comfort", Purpose::Aid, 10) };
    assert_eq!(aura.suggested_cost(), Some(10));
    table.cast("Mage", &aura, &["Knight"], &[]);
    assert_eq!((table.get("Mage").ep, table.get("Knight").max_hp()), (38, 24));
    table.run(ExchangeCommand::Repeat(table.id("Mage")), &[]);
    for sides in [35, 35, 30] {
        assert_eq!(table.get("Knight").pool(), Pool::new(2, sides));
        table.round(&[]);
    }
    assert_eq!(table.get("Mage").techniques, [aura]);
}

fn eight_muddled_drakes() -> Table {
    let mut table = Table::of(&["Kamek 5d54"], &[]);
    table.run(RosterCommand::Add { name: "Drake".into(), side: Side::Foes, pool: Pool::new(2, 20), count: 12 }, &[]);
    table.run(TurnCommand::Start(Some(Side::Party)), &[]);
    let targets = table.forum().on(Side::Foes).map(|drake| drake.id).collect();
    let muddle = Technique { upkeep: 1, ..spell("Muddle", Purpose::Afflict, 0) };
    table.run(declare(Action { targets, ..table.action("Kamek", &muddle, &[]) }), &[15]);
    table.answer(Defence::Resist, &[1, 2, 3, 4, 5, 6, 7, 14, 15, 16, 17, 20]);
    table
}

#[test]
fn eight_muddled_drakes_cost_eight_a_turn_and_can_be_let_go_one_by_one() {
    let mut table = eight_muddled_drakes();
    table.round(&[]);
    assert_eq!(table.get("Kamek").ep, 62 - 8);
    table.change("Drake 3", Change::DropEffect("Muddle".into()), &[]);
    table.round(&[]);
    assert_eq!(table.get("Kamek").ep, 62 - 8 - 7);
}

#[test]
fn skill_lowers_upkeep_once_for_the_spell() {
    let mut table = eight_muddled_drakes();
    table.give("Kamek", "muddle", BoonKind::Skill, 14);
    table.round(&[]);
    assert_eq!(table.get("Kamek").ep, 62 - 6);
}

#[test]
fn a_spell_ends_when_its_keeper_cannot_pay_or_falls() {
    for (ep, left) in [(7, 7), (8, 0)] {
        let mut table = eight_muddled_drakes();
        table.change("Kamek", Change::Ep(ep), &[]);
        table.round(&[]);
        assert_eq!(table.get("Kamek").ep, left);
        assert!(table.forum().characters.iter().all(|character| character.effects.is_empty()));
    }
}

#[test]
fn the_last_ep_is_warned_of_and_the_spell_works_before_its_caster_drops() {
    let mut table = Table::fighting();
    let cast = declare(table.action("Mage", &Technique { amount: 5, ..ritual(48) }, &["Knight"]));
    assert!(table.refused(cast.clone()).contains("last EP"));
    common::overruling(&mut table.0, cast);
    assert_eq!((table.get("Knight").pool().sides, table.get("Mage").state), (35, State::Unconscious));
}

#[test]
fn gathering_gives_the_last_row_reached_and_one_more_every_four_hours_past_a_day() {
    let hours = |hours: u32| hours * 3600;
    let seconds = [0, 1, 4, 5, 60, 5399, 5400, hours(24), hours(28) - 1, hours(28)];
    assert_eq!(seconds.map(energy::gathered), [0, 1, 2, 3, 7, 16, 17, 30, 30, 31]);
}

#[test]
fn a_turn_of_combat_gathers_for_a_second_for_that_spell_alone() {
    let mut table = Table::fighting();
    let bolt = ConditionCommand(table.id("Mage"), gather(&spell("Bolt", Purpose::Wound, 4), 0));
    assert!(table.refused(bolt).contains("not marked"));
    let at_once = ConditionCommand(table.id("Mage"), gather(&ritual(10), 60));
    assert_eq!(table.refused(at_once), "In a fight, energy gathers for one second a turn.");
    table.change("Mage", gather(&ritual(10), 0), &[]);
    table.round(&[]);
    table.round(&[]);
    assert_eq!(["ritual", "Bolt"].map(|spell| table.get("Mage").gathered_for(spell)), [2, 0]);
    let attack = declare(Action::attack(table.id("Mage"), table.id("Ogre")));
    assert_eq!(table.refused(attack), "Mage is gathering for Ritual, and loses that energy by acting.");
    table.cast("Mage", &ritual(10), &["Knight"], &[]);
    assert_eq!((table.get("Mage").ep, &table.get("Mage").gathering), (40, &None));
}

#[test]
fn concentration_allows_no_defence_and_needs_a_strictly_higher_die() {
    for (attack, own, kept) in [(24, 25, 7), (24, 24, 0), (30, 30, 0)] {
        let mut table = Table::of(&["Witch 2d30"], &["Wolf 1d30"]);
        table.change("Witch", gather(&ritual(10), 60), &[]);
        table.attack("Wolf", "Witch", &[14]);
        table.run(ExchangeCommand::Apply, &[]);
        table.attack("Wolf", "Witch", &[attack]);
        assert_eq!(table.defences(), [Defence::Take]);
        table.run(ExchangeCommand::DefendAll(Defence::Dodge), &[]);
        table.run(ExchangeCommand::Apply, &[own]);
        assert_eq!(table.get("Witch").gathered_for("Ritual"), kept);
    }
}

#[test]
fn burning_takes_an_hp_for_four_ep_rounded_up_from_both_current_and_maximum() {
    let mut table = Table::fighting();
    let payment = Payment { lifeforce: 9, ..Payment::default() };
    table.run(declare(Action { payment, ..table.action("Mage", &ritual(9), &["Knight"]) }), &[]);
    let mage = table.get("Mage");
    assert_eq!((mage.hp, mage.max_hp(), mage.ep, mage.max_ep()), (45, 45, 48, 48));
    table.cast("Knight", &Technique { amount: 2, ..spell("Miracle", Purpose::Restore, 0) }, &["Mage"], &[]);
    assert_eq!((table.get("Mage").hp, table.get("Mage").max_hp()), (47, 47));
}

#[test]
fn components_double_when_destroyed_and_give_two_thirds_at_most() {
    let worth: Vec<u32> = Component::values().iter().map(|value| component(value, false).ep()).collect();
    assert_eq!(worth, [1, 2, 3, 4, 5, 6, 8]);
    let both = [component("Rare", true), component("Common", false)];
    assert_eq!([30, 10, 1].map(|cost| energy::from_components(cost, &both)), [13, 6, 0]);
}

#[test]
fn all_six_ways_mix_in_one_payment() {
    let mut table = Table::of(&["Knight 2d30", "Mage 4d40"], &[]);
    table.give("Mage", "Ritual", BoonKind::Skill, 7);
    table.give("Mage", "Garnet", BoonKind::Powerstone, 3);
    table.give("Mage", "Opal", BoonKind::Powerstone, 10);
    table.change("Mage", gather(&ritual(40), 60), &[]);
    let payment = Payment { components: vec![component("Rare", true)], stone: 5, lifeforce: 8, has_requisite: false };
    let bill = Bill { skill: 3, components: 10, gathered: 7, stone: 5, lifeforce: 8, ep: 7 };
    assert_eq!(table.get("Mage").bill(&ritual(40), &payment), Ok(bill));
    table.run(declare(Action { payment, ..table.action("Mage", &ritual(40), &["Knight"]) }), &[]);
    assert_eq!((table.vitals("Mage"), table.get("Mage").total(BoonKind::Powerstone)), ((46, 41), 8));
}

#[test]
fn the_cap_on_components_is_taken_after_skill() {
    let mut table = Table::fighting();
    table.give("Mage", "Ritual", BoonKind::Skill, 6);
    let payment = Payment { components: vec![component("Unique", true)], ..Payment::default() };
    assert_eq!(
        table.get("Mage").bill(&ritual(12), &payment),
        Ok(Bill { skill: 3, components: 6, ep: 3, ..Bill::default() })
    );
}

#[test]
fn requisites_are_demanded_and_give_no_discount() {
    let mut table = Table::fighting();
    let gate = Technique { needs_skill: 10, needs_component: "a silver key".into(), ..spell("Gate", Purpose::Aid, 20) };
    let action = table.action("Mage", &gate, &["Knight"]);
    assert_eq!(
        table.refused(declare(action.clone())),
        "Gate needs a skill of +10, and Mage has +0. Gate needs a silver key."
    );
    table.give("Mage", "Gate", BoonKind::Skill, 14);
    table.run(declare(Action { payment: Payment { has_requisite: true, ..Payment::default() }, ..action }), &[]);
    assert_eq!(table.get("Mage").ep, 30);
    assert_eq!(table.get("Mage").upkeep_after_skill("Gate", 3), 3);
}

#[test]
fn a_transfer_moves_only_the_energy_that_fits_and_wakes_the_spent() {
    let mut table = Table::fighting();
    table.change("Knight", Change::Ep(0), &[]);
    table.cast("Mage", &Technique { amount: 30, ..spell("Lend", Purpose::Transfer, 2) }, &["Knight"], &[]);
    assert_eq!((table.get("Knight").ep, table.get("Knight").state, table.get("Mage").ep), (24, State::Awake, 22));
}
