//! Casting times, and the round in which a long spell lands.

use crate::rules::{
    combat::{ROUNDS_PER_HOUR, ROUNDS_PER_TURN, SEGMENTS_PER_ROUND},
    text::fold,
};

const SEGMENTS_PER_TURN: u32 = ROUNDS_PER_TURN * SEGMENTS_PER_ROUND;
const SEGMENTS_PER_HOUR: u32 = ROUNDS_PER_HOUR * SEGMENTS_PER_ROUND;

/// A week, in segments.
pub(crate) const LONGEST_CASTING: u32 = 7 * 24 * SEGMENTS_PER_HOUR;

/// A spell of a round or more needs no card.
pub fn is_long(segments: u32) -> bool {
    segments >= SEGMENTS_PER_ROUND
}

/// The round in which a spell begun in `round` takes effect.
pub fn lands_in(round: u32, segments: u32) -> u32 {
    round.saturating_add(segments / SEGMENTS_PER_ROUND)
}

const UNITS: [(&str, u32); 5] = [
    ("day", 24 * SEGMENTS_PER_HOUR),
    ("hour", SEGMENTS_PER_HOUR),
    ("turn", SEGMENTS_PER_TURN),
    ("round", SEGMENTS_PER_ROUND),
    ("segment", 1),
];

/// The time in its largest whole unit: "5 rounds", "15 segments".
pub fn casting_time(segments: u32) -> String {
    let (unit, size) =
        UNITS.into_iter().find(|(_, size)| segments >= *size && segments.is_multiple_of(*size)).unwrap_or(UNITS[4]);
    format!("{} {unit}{}", segments / size, if segments == size { "" } else { "s" })
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CastingTimeError {
    #[error("Write the casting time as a number and a unit, like 3 segments, 2 rounds or 1 turn.")]
    Unreadable,
    #[error("A casting time is from 1 segment to a week.")]
    OutOfRange,
}

/// Reads "3", "3 seg." or "2 Rounds" as segments.
pub fn read_casting_time(text: &str) -> Result<u32, CastingTimeError> {
    let text = fold(text);
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let amount = text.strip_suffix(unit).filter(|digits| !digits.is_empty()).ok_or(CastingTimeError::Unreadable)?;
    let size = match unit.trim().trim_end_matches(['.', 's']) {
        "" => 1,
        "rd" | "rnd" => SEGMENTS_PER_ROUND,
        "hr" => SEGMENTS_PER_HOUR,
        unit => UNITS.iter().find(|(name, _)| name.starts_with(unit)).ok_or(CastingTimeError::Unreadable)?.1,
    };
    let segments = amount.parse().ok().and_then(|amount: u32| amount.checked_mul(size));
    segments.filter(|segments| (1..=LONGEST_CASTING).contains(segments)).ok_or(CastingTimeError::OutOfRange)
}
