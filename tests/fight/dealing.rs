//! The ways that cards reach combatants, and what a passed phone shows of them.

use henchman::{
    campaign::{
        Handover, PlayersView,
        fight::{Count, Deal, Drawer, Foes, Seat, Stage},
    },
    rules::{foe::Foe, initiative::Card},
};

use crate::{
    common::overruling,
    table::{Table, card, cards, spell},
};

fn drawer(table: &Table) -> Option<Drawer> {
    let PlayersView::Draw(view) = table.campaign().players_view(Handover::Draw) else { unreachable!() };
    view.drawer
}

#[test]
fn a_passed_phone_goes_round_the_players_who_draw_and_then_starts_the_count() {
    let mut table = Table::new();
    table.declare("Bryn", spell("Bless", 10));
    let mut names = Vec::new();
    while let Some(before) = drawer(&table) {
        assert_eq!(before.hand, None);
        table.run(Deal::TurnOver(before.id));
        let after = drawer(&table).unwrap();
        assert_eq!((&after.name, after.hand.unwrap().cards.len()), (&before.name, before.draw.cards()));
        assert!(table.refused(Deal::TurnOver(before.id)).contains("no card to draw"));
        table.run(Deal::HandOn);
        assert_eq!(drawer(&table).map(|next| next.name), after.next);
        names.push(before.name);
    }
    assert_eq!(names, ["Hedda", "Nora", "Alrik"]);
    assert_eq!((table.fight().stage(), table.owed("Goblin spears")), (Stage::Counting, None));
}

#[test]
fn the_table_sees_only_cards_already_called_and_the_players_log_names_no_foe() {
    let mut table = Table::dealt();
    table.run(Count::Next);
    let PlayersView::Cards(view) = table.campaign().players_view(Handover::Cards) else { unreachable!() };
    let seen: Vec<Card> = view.earlier.iter().chain(&view.called).map(|call| call.card).collect();
    assert_eq!(seen, cards("2C 4S"));
    let heard = table.0.log().players_text();
    assert!(heard.contains("Four of spades") && !heard.contains("Goblin") && !heard.contains("King"), "{heard}");
}

#[test]
fn a_real_card_cannot_be_held_twice_and_a_hand_must_fit_its_draw() {
    let mut table = Table::new();
    table.deal("Hedda RED+5C");
    assert_eq!(table.combatant("Hedda").card(), Some(card("5C")));
    for (hand, reason) in [("5C", "already held"), ("2C 2C", "twice"), ("2C 3C 4C", "best of 2"), ("", "best of 2")] {
        assert!(table.refused(Deal::Enter(table.who("Nora"), cards(hand))).contains(reason), "{hand}");
    }
}

#[test]
fn a_whole_real_round_is_entered_in_one_line() {
    let mut table = Table::new();
    assert!(table.refused(Deal::EnterAll(cards("9S 2C KD 6H 7H 4S 3S"))).contains("more cards"));
    table.run(Deal::EnterAll(cards("9S 2C KD 6H 7H 4S")));
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Bryn, Goblin spears, Hedda, Alrik");
}

#[test]
fn real_cards_and_the_apps_are_not_mixed_in_one_round() {
    let mut table = Table::new();
    table.deal("Nora 2C");
    assert!(table.refused(Deal::Everyone).contains("cannot be mixed"));
    let mut table = Table::new();
    table.run(Deal::To(table.who("Nora")));
    assert!(table.refused(Deal::Enter(table.who("Hedda"), cards("AD"))).contains("cannot be mixed"));
}

#[test]
fn a_real_table_opens_a_second_deck_when_all_54_are_held() {
    let mut table = Table::new();
    table.run(Foes::Add(vec![Foe::named("Rat", 1); 49]));
    table.run(Deal::EnterAll([Card::all(1), cards("7H")].concat()));
    assert_eq!(table.combatant("Rat (49)").card(), Some(card("7H/2")));
}

#[test]
fn undoing_a_deal_gives_the_same_cards_and_dealing_again_is_an_overruling() {
    let mut table = Table::new();
    table.run(Deal::Everyone);
    let order = table.fight().order();
    table.0.undo().unwrap();
    table.run(Deal::Everyone);
    assert_eq!(table.fight().order(), order);
    assert!(table.refused(Deal::Again).contains("stand for the round"));
    overruling(&mut table.0, Deal::Again);
    table.run(Deal::Everyone);
    assert_ne!(table.fight().order(), order);
}

#[test]
fn seats_draw_from_their_own_positions_and_their_spare_cards_are_dealt_last() {
    let mut table = Table::new();
    let seats = vec![
        Seat { character: table.id("Hedda"), positions: [2, 3, 4, 5] },
        Seat { character: table.id("Kass"), positions: [6, 7, 8, 9] },
    ];
    let clash = vec![seats[0], Seat { positions: [5, 6, 7, 8], ..seats[1] }];
    assert!(table.refused(Deal::Stacked { order: Card::all(1), seats: clash }).contains("two seats"));
    assert!(table.refused(Deal::Stacked { order: cards("2C"), seats: Vec::new() }).contains("all 54"));
    table.run(Deal::Stacked { order: Card::all(1), seats });
    assert_eq!(table.combatant("Hedda").round.hand.as_ref().unwrap().cards, cards("2C 2H"));
    let undealt = table.fight().deck.as_ref().unwrap().undealt();
    assert!(undealt.starts_with(&cards("RED BLACK 4C")) && undealt.ends_with(&cards("AD 2S 2D 3C 3H 3S 3D")));
    assert_eq!(table.fight().stage(), Stage::Drawing);
}
