//! Matching a foe's languages with a character's.

use crate::rules::text::fold;

const ENDINGS: [&str; 12] = ["language", "tongue", "people", "folk", "man", "men", "ish", "ic", "en", "es", "s", "e"];

/// Books name one language in several ways: Elf, Elves, Elven and Elvish.
pub fn same_language(one: &str, other: &str) -> bool {
    stem(one) == stem(other)
}

/// Whether a spell lets its subject follow any speech.
pub(crate) fn crosses_languages(spell: &str) -> bool {
    matches!(fold(spell).as_str(), "tongues" | "comprehend languages" | "speak with monsters")
}

fn stem(name: &str) -> String {
    let letters = fold(name).replace(|c: char| !c.is_alphanumeric(), "").replace('v', "f");
    let shorter = |stem: &str| ENDINGS.iter().find_map(|ending| stem.strip_suffix(ending)).map(str::len);
    let mut stem = letters.as_str();
    while let Some(length) = shorter(stem).filter(|&length| length >= 3) {
        stem = &stem[..length];
    }
    stem.to_owned()
}
