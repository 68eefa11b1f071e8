#![no_main]

use henchman::save;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(ledger) = save::read(text) else { return };
    assert_eq!(save::read(&save::write(&ledger)).expect("it loads again").campaign(), ledger.campaign());
});
