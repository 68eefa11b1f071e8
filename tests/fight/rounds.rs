//! Declaring and counting.

use henchman::{
    campaign::fight::{Action, Count, Deal, Declare, Harm, Roster, Stage},
    rules::initiative::Draw,
};

use crate::{
    common::{overruling, rolling},
    table::{Table, attack, card, spell, weapon},
};

const JOKER_FOR_NORA: &str = "Nora RED, Goblin slingers 4S, Bryn 6H, Goblin spears 7H, Hedda 9S, Alrik KD";

#[test]
fn the_sample_table_is_ready_to_deal() {
    let mut table = Table::new();
    table.run(Deal::Everyone);
    assert_eq!(table.fight().stage(), Stage::Counting);
    assert!(table.fight().order().len() >= 6);
}

#[test]
fn a_surprise_round_with_a_joker_and_two_long_spells() {
    let mut table = Table::new();
    table.run(Declare::SideSurprise { party: true, foes: false });
    table.declare("Bryn", spell("Bless", 10));
    table.declare("Alrik", spell("Slow ward", 20));
    let draws = ["Nora", "Hedda", "Bryn", "Alrik", "Goblin slingers", "Goblin spears"].map(|name| table.owed(name));
    assert_eq!(draws, [Some(Draw::Best4), Some(Draw::One), None, None, Some(Draw::Best2), Some(Draw::One)]);
    table.deal("Nora 9D+RED+KS+4H, Hedda 7S, Goblin slingers 3D+QC, Goblin spears 7H");
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Goblin spears, Hedda, Nora");
}

#[test]
fn surprise_lasts_one_round_and_declarations_carry_over() {
    let mut table = Table::new();
    table.declare("Hedda", weapon("Dagger", "1d4"));
    table.run(Declare::Surprise(table.who("Hedda"), true));
    assert_eq!(table.owed("Hedda"), Some(Draw::Best4));
    table.run(Deal::Everyone);
    table.run(Count::NextRound);
    assert_eq!((table.fight().round, table.owed("Hedda")), (2, Some(Draw::Best2)));
}

#[test]
fn surprise_on_both_sides_cancels() {
    let mut table = Table::new();
    table.run(Declare::SideSurprise { party: true, foes: true });
    assert!(table.fight().combatants.iter().all(|combatant| !combatant.has_surprise));
}

#[test]
fn the_heaviest_of_several_weapons_sets_the_draw_and_its_own_plus_counts() {
    let mut table = Table::new();
    table.declare("Hedda", Action::Weapons(vec![attack("Dagger", "1d4"), attack("Lance", "2d4+1")]));
    assert_eq!(table.owed("Hedda"), Some(Draw::Worst2));
}

#[test]
fn other_actions_draw_one_card_unless_the_gm_picks_a_band() {
    let mut table = Table::new();
    table.declare("Nora", Action::other("Drink a potion"));
    table.declare("Bryn", Action::Turn);
    table.declare("Hedda", Action::Other { name: "Wand".into(), draw: Draw::Best2 });
    assert_eq!(["Nora", "Bryn", "Hedda"].map(|name| table.owed(name)), [Draw::One, Draw::One, Draw::Best2].map(Some));
}

#[test]
fn declarations_lock_at_the_first_draw_and_an_override_is_logged() {
    let mut table = Table::new();
    table.deal("Nora QS");
    for name in ["Hedda", "Nora"] {
        assert!(table.refused(Declare::Action(table.who(name), weapon("Bow", "1d6"))).contains("lock"));
    }
    let change = Declare::Action(table.who("Nora"), weapon("Bow", "1d6"));
    overruling(&mut table.0, change);
    assert_eq!((table.combatant("Nora").card(), table.times_logged("overruled")), (Some(card("QS")), 1));
}

#[test]
fn a_skipped_call_is_lost_and_back_restores_it() {
    let mut table = Table::dealt();
    let call = table.fight().turn.unwrap().call;
    assert!(table.refused(Count::Back).contains("first card"));
    table.run(Count::Skip);
    let loss = |table: &Table| table.combatant("Nora").loss(table.campaign(), call);
    assert_eq!((table.called().as_str(), loss(&table).as_deref()), ("Goblin slingers", Some("skipped")));
    table.run(Count::Back);
    assert_eq!((table.called().as_str(), loss(&table)), ("Nora", None));
    table.count_out();
    assert!(table.refused(Count::Next).contains("last card"));
}

#[test]
fn a_jokers_second_action_must_be_another_weapon_or_spell() {
    let mut table = Table::new();
    table.deal(JOKER_FOR_NORA);
    assert!(table.refused(Declare::Second(Action::Turn)).contains("end of the round"));
    table.count_out();
    let first = table.combatant("Nora").action.clone();
    assert!(table.refused(Declare::Second(first.clone())).contains("must differ"));
    table.run(Declare::Second(weapon("Thrown rock", "1d3")));
    assert_eq!(table.fight().action_of(table.who("Nora")), Some(&weapon("Thrown rock", "1d3")));
    table.run(Count::NextRound);
    assert_eq!(table.combatant("Nora").action, first);
    assert!(spell("sleep ", 1).repeats(&spell("Sleep", 1)) && !spell("Shield", 1).repeats(&spell("Sleep", 1)));
}

#[test]
fn the_fallen_lose_their_action_closing_joker_included() {
    let mut table = Table::new();
    table.deal(JOKER_FOR_NORA);
    for name in ["Nora", "Hedda"] {
        table.run(Harm::Damage(table.targets(name)[0], 99));
    }
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Bryn, Goblin spears, Alrik");
    table.run(Count::NextRound);
    assert_eq!(table.owed("Hedda"), None);
}

#[test]
fn a_late_arrival_declares_freely_and_moves_nobody() {
    let mut table = Table::dealt();
    table.run(Count::Next);
    table.run(Roster::Join(table.id("Kass")));
    table.declare("Kass", weapon("Spear", "1d6"));
    table.deal("Kass 8C");
    assert_eq!(table.count_out(), "Goblin slingers, Bryn, Goblin spears, Kass, Hedda, Alrik");
}

#[test]
fn a_late_card_that_has_been_passed_waits_but_a_late_joker_still_closes() {
    for (late, rest) in [("3C", "Alrik"), ("BLACK", "Alrik, Kass")] {
        let mut table = Table::dealt();
        table.run(Count::Next);
        table.run(Roster::Join(table.id("Kass")));
        table.deal(&format!("Kass {late}"));
        assert_eq!(table.count_out(), format!("Goblin slingers, Bryn, Goblin spears, Hedda, {rest}"));
    }
}

#[test]
fn going_back_past_a_late_card_puts_it_in_play() {
    let mut table = Table::dealt();
    table.run(Count::Next);
    table.run(Roster::Join(table.id("Kass")));
    table.deal("Kass 3C");
    table.run(Count::Back);
    assert!(table.count_out().starts_with("Nora, Kass, Goblin slingers"));
}

#[test]
fn leaving_on_ones_own_card_keeps_the_turn_and_returning_gives_no_new_card() {
    let mut table = Table::dealt();
    table.run(Roster::Leave(table.id("Nora")));
    table.run(Roster::Leave(table.id("Bryn")));
    table.run(Roster::Leave(table.id("Hedda")));
    table.run(Roster::Join(table.id("Hedda")));
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Goblin spears, Hedda, Alrik");
}

#[test]
fn a_declared_weapons_damage_is_rolled_with_strength_and_forgotten_at_the_next_card() {
    let mut table = Table::dealt();
    let hedda = table.who("Hedda");
    rolling(&mut table.0, Harm::Roll(hedda, 0), &[7]);
    let rolled = table.fight().rolled.clone().unwrap();
    assert!(rolled.total == 8 && rolled.working.ends_with("+1 STR"), "{rolled:?}");
    assert!(table.refused(Harm::Roll(hedda, 1)).contains("no such weapon"));
    table.run(Count::Next);
    assert_eq!(table.fight().rolled, None);
}

#[test]
fn a_borrowed_bow_gains_nothing_from_strength() {
    let mut table = Table::new();
    table.declare("Hedda", weapon("Long bow", "1d6"));
    let hedda = table.who("Hedda");
    rolling(&mut table.0, Harm::Roll(hedda, 0), &[4]);
    assert_eq!(table.fight().rolled.as_ref().unwrap().total, 4);
}
