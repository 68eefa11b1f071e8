#![no_main]

use henchman::rules::{dice::Dice, roller::Roller};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let dice = match text.parse::<Dice>() {
        Ok(dice) => dice,
        Err(refusal) => return assert!(!refusal.to_string().is_empty()),
    };
    assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice));
    let range = dice.lowest()..=dice.highest();
    assert!(range.contains(&dice.roll(&mut Roller::seeded(1), "").total));
    if let Ok(odds) = dice.distribution() {
        assert_eq!(odds.lowest()..=odds.highest(), range);
        assert!((odds.at_least(odds.lowest()) - 1.0).abs() < 1e-6);
    }
});
