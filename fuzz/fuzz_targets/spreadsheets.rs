#![no_main]

use henchman::material;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(import) = material::read(text) else { return };
    let again = material::read(&import.material.to_csv()).expect("an export can be imported");
    assert_eq!(again.material.amount(), import.material.amount());
});
