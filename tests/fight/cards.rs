//! The rules of the cards themselves, with no campaign.

use henchman::rules::{
    initiative::{
        Card, CastingTimeError, Deck, Draw, JokerRule, Pace, Working, call_order, casting_time, read_cards,
        read_casting_time,
    },
    roller::Roller,
};

use crate::table::{card, cards};

fn weapon(max_damage: i32, dex_bonus: i32, has_surprise: bool) -> Working {
    Working { pace: Pace::Weapon { max_damage }, dex_bonus, has_surprise }
}

fn spell(segments: u32, dex_bonus: i32, has_surprise: bool) -> Option<Draw> {
    Working { pace: Pace::Spell { segments }, dex_bonus, has_surprise }.draw()
}

fn called(text: &str) -> String {
    call_order(&cards(text)).iter().map(|(_, call)| call.card.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_best_card_is_the_earliest_and_the_ace_is_worst() {
    assert_eq!(Draw::Best2.keep(&cards("AC 2D"), JokerRule::KeptCard), Some(card("2D")));
    assert_eq!(Draw::Worst2.keep(&cards("AC KD"), JokerRule::KeptCard), Some(card("AC")));
    assert_eq!(called("AC 10C JC 2C KC QC"), "2C 10C JC QC KC AC");
}

#[test]
fn clubs_beat_hearts_beat_spades_beat_diamonds() {
    assert_eq!(called("7D 7S 7H 7C"), "7C 7H 7S 7D");
    assert_eq!(Draw::Best2.keep(&cards("7S 7H"), JokerRule::KeptCard), Some(card("7H")));
}

#[test]
fn worst_of_two_throws_a_joker_away_unless_any_joker_counts() {
    assert_eq!(Draw::Worst2.keep(&cards("RED 5C"), JokerRule::KeptCard), Some(card("5C")));
    assert_eq!(Draw::Worst2.keep(&cards("RED 5C"), JokerRule::AnyCard), Some(card("RED")));
    assert_eq!(Draw::Worst2.keep(&cards("RED BLACK"), JokerRule::KeptCard), Some(card("BLACK")));
}

#[test]
fn the_red_joker_leads_the_black_at_both_ends() {
    assert_eq!(called("BLACK AD RED"), "RED BLACK AD RED BLACK");
}

#[test]
fn the_first_band_that_fits_sets_the_draw() {
    let draws = [5, 6, 8, 9].map(|damage| weapon(damage, 0, false).draw());
    assert_eq!(draws, [Draw::Best2, Draw::One, Draw::One, Draw::Worst2].map(Some));
    assert_eq!([2, 3, 5, 6].map(|segments| spell(segments, 0, false)), draws);
    assert_eq!([9, 10].map(|segments| spell(segments, 0, false)), [Some(Draw::Worst2), None]);
}

#[test]
fn dexterity_lightens_a_weapon_and_never_a_spell() {
    assert_eq!(weapon(8, 3, false).draw(), Some(Draw::Best2));
    assert_eq!(weapon(8, -1, false).draw(), Some(Draw::Worst2));
    assert_eq!(spell(3, 3, false), Some(Draw::One));
    assert_eq!(weapon(8, -1, false).figures(), "8 + 1 DEX = 9");
}

#[test]
fn surprise_improves_a_draw_by_one_step_up_to_best_of_four() {
    let improved = [Draw::One, Draw::Best2, Draw::Best4].map(Some);
    assert_eq!([10, 8, 4].map(|damage| weapon(damage, 0, true).draw()), improved);
    assert_eq!([6, 3, 1].map(|segments| spell(segments, 0, true)), improved);
    assert_eq!(
        weapon(6, 2, true).reason(),
        "Top damage 6 − 2 DEX = 4, with surprise, so you draw four and keep the earliest."
    );
}

fn deal_out(hands: usize, draw: Draw) -> Deck {
    let mut roller = Roller::seeded(7);
    let mut deck = Deck::shuffled(&mut roller);
    for _ in 0..hands {
        let hand = deck.deal(draw, JokerRule::KeptCard, &mut roller).unwrap();
        assert_eq!(hand.cards.len(), draw.cards());
        assert!(hand.cards.iter().all(|card| hand.cards.iter().filter(|other| *other == card).count() == 1));
        assert!(deck.is_whole());
    }
    deck
}

#[test]
fn fourteen_hands_of_four_reshuffle_the_unkept_cards_and_need_no_second_deck() {
    let deck = deal_out(14, Draw::Best4);
    assert_eq!((deck.decks(), deck.held().len()), (1, 14));
}

#[test]
fn a_second_deck_opens_only_when_nothing_is_left_and_loses_ties() {
    assert_eq!(deal_out(54, Draw::One).decks(), 1);
    assert_eq!(deal_out(55, Draw::One).decks(), 2);
    assert_eq!(deal_out(120, Draw::Best4).decks(), 3);
    assert_eq!(called("7S 7H/2 7H"), "7H 7H/2 7S");
}

#[test]
fn every_card_is_as_likely_in_every_position() {
    const SHUFFLES: usize = 5400;
    let (all, mut roller) = (Card::all(1), Roller::seeded(1));
    let mut seen = [[0.0_f64; 54]; 54];
    for _ in 0..SHUFFLES {
        for (position, card) in Deck::shuffled(&mut roller).undealt().iter().enumerate() {
            seen[position][all.binary_search(card).unwrap()] += 1.0;
        }
    }
    let expected = SHUFFLES as f64 / 54.0;
    let chi_squared: f64 = seen.iter().flatten().map(|count| (count - expected).powi(2) / expected).sum();
    // A fair shuffle averages 54 × 53 = 2862, with a standard deviation near 76.
    assert!((2550.0..3170.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn cards_are_read_as_people_jot_them() {
    assert_eq!(read_cards(" 7h,10♣\u{fe0f}; Red Joker  td\nblack").unwrap(), cards("7H 10C RED 10D BLACK"));
    for card in Card::all(2) {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for wrong in ["1H", "7", "H", "11C", "joker", "7H/0", "7H/999", "é"] {
        assert!(read_cards(wrong).unwrap_err().to_string().contains(wrong));
    }
}

#[test]
fn casting_times_are_read_in_any_unit() {
    let times = ["3", " 3 Seg. ", "2 rounds", "2rds", "1 Turn", "1 hr", "15 segments"];
    assert_eq!(times.map(|time| read_casting_time(time).unwrap()), [3, 3, 20, 20, 100, 600, 15]);
    assert_eq!([1, 15, 20, 14_400].map(casting_time), ["1 segment", "15 segments", "2 rounds", "1 day"]);
    for unreadable in ["", "special", "-1", "1.5 rounds", "2 fortnights"] {
        assert_eq!(read_casting_time(unreadable), Err(CastingTimeError::Unreadable));
    }
    for out_of_range in ["0", "169 hours", "99999999999", "4000000000 turns"] {
        assert_eq!(read_casting_time(out_of_range), Err(CastingTimeError::OutOfRange));
    }
}
