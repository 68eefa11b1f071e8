#![no_main]

#[path = "../../tests/save/player/mod.rs"]
mod player;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(ledger) = henchman::save::read(text) {
        player::play_on(&ledger, henchman::rules::text::checksum(text).into());
    }
});
