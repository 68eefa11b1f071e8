#![no_main]

use henchman::rules::{
    creation::Grid,
    forum::{Pool, chat::read_roll},
    initiative::read_cards,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(throw) = read_roll(text, Pool { dice: 5, sides: 32 }) {
        assert!(throw.highest() <= throw.pool().sides);
    }
    if let Ok(grid) = text.parse::<Grid>() {
        assert!(grid.cells().len() == 36 && grid.cells().iter().all(|roll| (3..=18).contains(roll)));
    }
    for card in read_cards(text).unwrap_or_default() {
        assert_eq!(card.to_string().parse().ok(), Some(card));
    }
});
