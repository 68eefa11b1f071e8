//! How long a spell takes to cast.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::SpellError;
use crate::rules::text::{fold, tidy};

/// Each unit with its length in segments, longest first.
const UNITS: [(&str, u32); 5] = [("day", 14_400), ("hour", 600), ("turn", 100), ("round", 10), ("segment", 1)];
const LONGEST: u32 = 30 * 14_400;
const LONGEST_TEXT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum CastingTime {
    Segments(u32),
    /// No fixed time, such as "2d12 hours" or "1 round/seed".
    Varies(String),
}

impl FromStr for CastingTime {
    type Err = SpellError;

    /// A number with at most one word after it must be a time; a bare number counts segments.
    fn from_str(text: &str) -> Result<Self, SpellError> {
        let refused = || SpellError::CastingTime(tidy(text));
        let folded = fold(text);
        let after_number = folded.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word = after_number.trim().trim_end_matches('.');
        if !folded.contains(char::is_alphabetic) && !word.is_empty() || folded.starts_with('-') {
            return Err(refused());
        }
        if folded.chars().count() > LONGEST_TEXT {
            return Err(SpellError::TooLong("casting time", LONGEST_TEXT));
        }
        let number = folded.strip_suffix(after_number).unwrap_or_default();
        if folded.is_empty() || folded == "see below" {
            return Ok(Self::Varies("Varies".into()));
        }
        if number.is_empty() || !word.chars().all(char::is_alphabetic) {
            return Ok(Self::Varies(tidy(text)));
        }
        // A round lasts a minute.
        let unit = match word.trim_end_matches('s') {
            "" => "segment",
            "rd" | "rnd" | "min" | "minute" => "round",
            "hr" => "hour",
            other => other,
        };
        let (_, length) = UNITS.iter().find(|(name, _)| name.starts_with(unit)).ok_or_else(refused)?;
        let segments = number.parse::<u32>().ok().and_then(|number| number.checked_mul(*length));
        segments.filter(|segments| (1..=LONGEST).contains(segments)).map(Self::Segments).ok_or_else(refused)
    }
}

impl fmt::Display for CastingTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Varies(text) => f.write_str(text),
            Self::Segments(segments) => {
                // The lists say "6 turns" for a single hour.
                let fits = |&(unit, length): &(&str, u32)| segments % length == 0 && (unit, *segments) != ("hour", 600);
                let (unit, length) = UNITS.into_iter().find(fits).unwrap_or(("segment", 1));
                write!(f, "{} {unit}{}", segments / length, if *segments == length { "" } else { "s" })
            }
        }
    }
}

impl From<CastingTime> for String {
    fn from(time: CastingTime) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for CastingTime {
    type Error = SpellError;

    fn try_from(text: String) -> Result<Self, SpellError> {
        text.parse()
    }
}
