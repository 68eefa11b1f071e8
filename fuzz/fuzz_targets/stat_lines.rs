#![no_main]

use henchman::{
    campaign::{Campaign, Ledger, Order, fight::Foes},
    rules::foe::read_stat_lines,
    save,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(lines) = read_stat_lines(text) else { return };
    let mut ledger = Ledger::new(Campaign::new("Fuzz", 1));
    if ledger.run(&Foes::Add(lines.into_iter().map(|line| line.foe).collect()), Order::default()).is_ok() {
        assert_eq!(save::read(&save::write(&ledger)).expect("it loads").campaign(), ledger.campaign());
    }
});
