//! The forum system: a separate game in which a character is a pool of dice such as 4d30.

/// The hits that one die scores: none below 15, then one more for every five pips.
pub fn hits(face: u32) -> u32 {
    face.saturating_sub(10) / 5
}
