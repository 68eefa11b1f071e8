//! The odds shown at declaration, against dealing every possible hand.

use henchman::{
    campaign::fight::Rivals,
    rules::initiative::{Card, Draw, JokerRule, chance_of_joker, chance_to_act_before},
};

use crate::table::Table;

const RULES: [JokerRule; 2] = [JokerRule::KeptCard, JokerRule::AnyCard];

/// Every hand of the deck: its cards as bits, and the place of the one kept.
fn hands(draw: Draw, rule: JokerRule) -> Vec<(u64, usize)> {
    let deck = Card::all(1);
    let mut sets: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..draw.cards() {
        let longer =
            |set: Vec<usize>| (set.last().map_or(0, |last| last + 1)..54).map(move |next| [&set[..], &[next]].concat());
        sets = sets.into_iter().flat_map(longer).collect();
    }
    let hand = |set: Vec<usize>| {
        let kept = draw.keep(&set.iter().map(|&place| deck[place]).collect::<Vec<_>>(), rule).unwrap();
        (set.iter().map(|place| 1 << place).sum(), deck.binary_search(&kept).unwrap())
    };
    sets.into_iter().map(hand).collect()
}

#[test]
fn the_chance_of_a_joker_equals_brute_force() {
    for (rule, draw) in RULES.into_iter().flat_map(|rule| Draw::ALL.map(|draw| (rule, draw))) {
        let hands = hands(draw, rule);
        let jokers = hands.iter().filter(|(_, kept)| *kept < 2).count();
        assert!((chance_of_joker(draw, rule) - jokers as f64 / hands.len() as f64).abs() < 1e-12, "{draw:?} {rule:?}");
    }
}

#[test]
fn the_chance_to_act_first_equals_brute_force_for_hands_of_up_to_two() {
    let small = [Draw::Worst2, Draw::One, Draw::Best2];
    for rule in RULES {
        for (mine, theirs) in small.into_iter().flat_map(|mine| small.map(|theirs| (mine, theirs))) {
            let (mut first, mut deals, their_hands) = (0, 0, hands(theirs, rule));
            for (my_cards, my_card) in hands(mine, rule) {
                for (_, their_card) in their_hands.iter().filter(|(cards, _)| cards & my_cards == 0) {
                    deals += 1;
                    first += u32::from(my_card < *their_card);
                }
            }
            let counted = f64::from(first) / f64::from(deals);
            assert!((chance_to_act_before(mine, theirs, rule) - counted).abs() < 1e-12, "{mine:?} {theirs:?} {rule:?}");
        }
    }
}

/// Best of four loses to a hand exactly when all four cards come from those left that are later than its kept one.
#[test]
fn the_chance_against_best_of_four_equals_a_count_over_every_hand() {
    let fours = |cards: u32| (0..4).map(|taken| f64::from(cards.saturating_sub(taken))).product::<f64>();
    for (rule, draw) in RULES.into_iter().flat_map(|rule| Draw::ALL.map(|draw| (rule, draw))) {
        let hands = hands(draw, rule);
        let later = |(cards, kept): &(u64, usize)| fours(53 - *kept as u32 - (cards >> (kept + 1)).count_ones());
        let counted = hands.iter().map(later).sum::<f64>() / fours(54 - draw.cards() as u32) / hands.len() as f64;
        assert!((chance_to_act_before(draw, Draw::Best4, rule) - counted).abs() < 1e-12, "{draw:?} {rule:?}");
        assert!((chance_to_act_before(Draw::Best4, draw, rule) - (1.0 - counted)).abs() < 1e-12, "{draw:?} {rule:?}");
    }
}

#[test]
fn a_declaration_shows_its_chance_against_each_foe() {
    let table = Table::new();
    let rivals = Rivals::of(table.campaign(), table.who("Hedda"));
    let in_sixths = |mine| {
        let before = rivals.odds(mine).before.into_iter();
        before.map(|(_, who, chance)| (who.to_vec(), (chance * 6.0).round())).collect::<Vec<_>>()
    };
    let (spears, slingers) = (vec![table.who("Goblin spears")], vec![table.who("Goblin slingers")]);
    assert_eq!(in_sixths(Draw::Worst2), [(spears.clone(), 2.0), (slingers.clone(), 1.0)]);
    assert_eq!(in_sixths(Draw::Best2), [(spears, 4.0), (slingers, 3.0)]);
}
