//! The words that rate a monster's intelligence.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::check::Flaw;
use crate::rules::text::{clip, fold};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Intelligence {
    Non,
    Animal,
    Semi,
    Low,
    #[default]
    Average,
    Very,
    High,
    Exceptional,
    Genius,
    SupraGenius,
}

impl Intelligence {
    pub const ALL: [Self; 10] = [
        Self::Non,
        Self::Animal,
        Self::Semi,
        Self::Low,
        Self::Average,
        Self::Very,
        Self::High,
        Self::Exceptional,
        Self::Genius,
        Self::SupraGenius,
    ];

    pub fn word(self) -> &'static str {
        self.rating().0
    }

    /// The lowest score that the word stands for.
    pub(crate) fn score(self) -> u8 {
        self.rating().1
    }

    fn rating(self) -> (&'static str, u8) {
        match self {
            Self::Non => ("Non", 0),
            Self::Animal => ("Animal", 1),
            Self::Semi => ("Semi", 2),
            Self::Low => ("Low", 5),
            Self::Average => ("Average", 8),
            Self::Very => ("Very", 11),
            Self::High => ("High", 13),
            Self::Exceptional => ("Exceptional", 15),
            Self::Genius => ("Genius", 17),
            Self::SupraGenius => ("Supra-genius", 19),
        }
    }
}

/// Reads a score, or a word as books print it: `Semi-`, `Highly`, `Avg.`, `Low (5-7)`.
impl FromStr for Intelligence {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let folded = fold(text).replace("avg", "ave");
        let score = folded.parse::<u8>().ok();
        let fits = |rating: &Self| match score {
            Some(score) => rating.score() <= score,
            None => folded.starts_with(&rating.word()[..3].to_ascii_lowercase()),
        };
        Self::ALL.into_iter().rfind(fits).ok_or_else(|| {
            Flaw(format!("“{}” is not an intelligence score, or a word such as Low or Genius.", clip(text.trim(), 20)))
        })
    }
}
