//! The shuffle and the check digit, which every version must work out alike.

use henchman::rules::{
    initiative::{Card, Draw, JokerRule, read_cards},
    shared_deck::{CodeError, RoundCode, SEATS, TableKey},
};

const KEY: TableKey = TableKey(1_234_567_890_123_456);

/// The figures come from a separate program, written from the steps in docs/share.md. They can never change.
#[test]
fn the_derivation_gives_the_fixed_example() {
    assert_eq!(KEY.codes().take(4).map(|code| code.0).collect::<Vec<_>>(), [10003, 10016, 10029, 10031]);
    let deck = "JS JH 6H 7C AC QS JC AS 3C 3D BLACK 8S 6S 8D KS QH 6C 10C 10H 3S 3H KH 5S 8H AH 9D 2C \
        4D 9C QC 5H 9H 4C 7H 4S 7D JD 8C 6D 9S 10D 4H KC QD 2D 2S 5C KD 7S 10S 2H AD 5D RED";
    let (code, deck) = (RoundCode(48209), read_cards(deck).unwrap());
    assert_eq!(KEY.deck(code), deck);
    assert_eq!(KEY.hand(code, 1, Draw::Best2).unwrap().cards, deck[4..6]);
    assert_eq!(KEY.hand(code, 7, Draw::Best4).unwrap().cards, deck[28..32]);
    assert_eq!(KEY.hand(code, SEATS, Draw::One), None);
    assert_eq!([48_200, 48_210].map(|code| RoundCode(code).joker_rule()), [JokerRule::KeptCard, JokerRule::AnyCard]);
}

#[test]
fn each_seats_cards_are_uniform_and_disjoint() {
    let all = Card::all(1);
    let (mut counts, mut rounds) = (vec![[0_u32; 54]; 4 * SEATS], 0.0);
    // Every code of one key: all that a table can ever be dealt.
    for code in KEY.codes() {
        let hands = (0..SEATS).flat_map(|seat| KEY.hand(code, seat, Draw::Best4).unwrap().cards);
        let mut held = [false; 54];
        for (position, card) in hands.enumerate() {
            let card = all.binary_search(&card).unwrap();
            assert!(!std::mem::replace(&mut held[card], true), "{code} deals a card twice");
            counts[position][card] += 1;
        }
        rounds += 1.0;
    }
    let expected = rounds / 54.0;
    for (position, counts) in counts.iter().enumerate() {
        let chi_squared: f64 = counts.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum();
        // With 53 degrees of freedom, a fair deck falls outside these bounds about once in 5,000.
        assert!((23.0..100.0).contains(&chi_squared), "position {position}: {chi_squared}");
    }
}

#[test]
fn every_wrong_digit_and_every_swap_is_caught() {
    for key in (0..12).map(TableKey) {
        for code in key.codes().step_by(97) {
            let digits = code.to_string().into_bytes();
            let mut slips = Vec::new();
            for place in 0..5 {
                slips.extend((b'0'..=b'9').map(|digit| [&digits[..place], &[digit], &digits[place + 1..]].concat()));
                for other in 0..place {
                    let mut swapped = digits.clone();
                    swapped.swap(place, other);
                    slips.push(swapped);
                }
            }
            for slip in slips.into_iter().filter(|slip| *slip != digits) {
                assert_eq!(key.read(str::from_utf8(&slip).unwrap()), Err(CodeError::Mismatch), "{code}");
            }
        }
    }
}

#[test]
fn an_outdated_key_refuses_about_ten_codes_in_eleven() {
    let codes: Vec<RoundCode> = KEY.codes().step_by(19).collect();
    let passed: usize = (0..50).map(|old| codes.iter().filter(|code| TableKey(old).accepts(**code)).count()).sum();
    let share = passed as f64 / (50 * codes.len()) as f64;
    assert!((0.08..0.10).contains(&share), "{share}");
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = KEY.codes().next().unwrap();
    let (front, back) = (code.0 / 1000, format!("{:03}", code.0 % 1000));
    for between in ["", " ", "-", "–", ".", ",", "\u{a0}"] {
        assert_eq!(KEY.read(&format!(" {front}{between}{back} ")), Ok(code));
    }
    for typed in ["", "1234", "123456", "+1234", "12e45", "１２３４５"] {
        assert_eq!(KEY.read(typed), Err(CodeError::NotFiveDigits), "{typed}");
    }
}
