//! A foe's hit dice: `1/2`, `1-1`, `4+1`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::check::Flaw;
use crate::rules::roller::Roller;
use crate::rules::text::clip;

const MOST_DICE: u8 = 99;
const LARGEST_BONUS: i8 = 99;

/// Ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum HitDice {
    Quarter,
    Half,
    Dice { count: u8, bonus: i8 },
}

impl HitDice {
    pub(crate) const ONE: Self = Self::Dice { count: 1, bonus: 0 };

    /// True for `1-1` and anything weaker.
    pub(crate) fn below_one(self) -> bool {
        self < Self::ONE
    }

    /// The number of dice, ignoring the bonus. Anything below one hit die has none.
    pub fn whole(self) -> u8 {
        match self {
            Self::Dice { count, .. } if !self.below_one() => count,
            _ => 0,
        }
    }

    /// One creature's hit points, at least 1.
    pub(super) fn roll(self, roller: &mut Roller, purpose: &str) -> i32 {
        let (count, sides, bonus) = match self {
            Self::Quarter => (1, 2, 0),
            Self::Half => (1, 4, 0),
            Self::Dice { count, bonus } => (count, 8, bonus),
        };
        (roller.roll(count.into(), sides, purpose).total() as i32 + i32::from(bonus)).max(1)
    }

    pub(super) fn in_range(self) -> bool {
        match self {
            Self::Dice { count, bonus } => {
                (1..=MOST_DICE).contains(&count) && (-LARGEST_BONUS..=LARGEST_BONUS).contains(&bonus)
            }
            _ => true,
        }
    }
}

impl FromStr for HitDice {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        // Asterisks mark special abilities, and some books spell out the d8.
        let plain: String = super::plain_dashes(text).chars().filter(|c| !c.is_whitespace() && *c != '*').collect();
        let plain = plain.to_ascii_lowercase();
        let (count, bonus) = plain.split_at(plain.find(['+', '-']).unwrap_or(plain.len()));
        let read = match plain.as_str() {
            "1/4" | "¼" | "1⁄4" | "0.25" | "0,25" | "1d2" | "1-2hp" | "1/8" | "⅛" => Some(Self::Quarter),
            "1/2" | "½" | "1⁄2" | "0.5" | "0,5" | "1d4" | "1-4hp" => Some(Self::Half),
            _ => {
                let bonus = if bonus.is_empty() { Some(0) } else { bonus.parse().ok() };
                count
                    .strip_suffix("d8")
                    .unwrap_or(count)
                    .parse()
                    .ok()
                    .zip(bonus)
                    .map(|(count, bonus)| Self::Dice { count, bonus })
            }
        };
        read.filter(|hit_dice| hit_dice.in_range()).ok_or_else(|| {
            Flaw(format!("“{}” is not a number of hit dice, such as 2, 4+1, 1-1 or 1/2.", clip(text.trim(), 20)))
        })
    }
}

impl fmt::Display for HitDice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Quarter => f.write_str("1/4"),
            Self::Half => f.write_str("1/2"),
            Self::Dice { count, bonus: 0 } => write!(f, "{count}"),
            Self::Dice { count, bonus } => write!(f, "{count}{bonus:+}"),
        }
    }
}

impl TryFrom<String> for HitDice {
    type Error = Flaw;

    fn try_from(text: String) -> Result<Self, Flaw> {
        text.parse()
    }
}

impl From<HitDice> for String {
    fn from(hit_dice: HitDice) -> Self {
        hit_dice.to_string()
    }
}
