//! Turning undead.

mod attempt;
mod table;

pub use attempt::{Affected, Attempt, Band, Chances, Count, chances, turn};
pub use table::{Cell, HIGHEST_TYPE, cell, example, paladin_type};

use serde::{Deserialize, Serialize};

use super::character::{Character, Class};
use super::roller::Roller;

/// Paladins turn as clerics this many levels lower.
const PALADIN_LAG: u8 = 2;
pub const LOWEST_PALADIN: u8 = PALADIN_LAG + 1;
/// The most that an evil area adds to a type.
pub(crate) const DARKEST_AREA: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Good,
    Neutral,
    Evil,
}

impl Side {
    pub const ALL: [Side; 3] = [Side::Good, Side::Neutral, Side::Evil];

    pub fn name(self) -> &'static str {
        match self {
            Side::Good => "Good",
            Side::Neutral => "Neutral",
            Side::Evil => "Evil",
        }
    }

    pub(crate) fn opposes(self, other: Side) -> bool {
        matches!((self, other), (Side::Good, Side::Evil) | (Side::Evil, Side::Good))
    }
}

/// What someone brings to a turning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    /// The cleric level whose column is used.
    pub level: u8,
    pub side: Side,
}

impl Power {
    /// `None` below level 3.
    pub fn of_paladin(level: u8) -> Option<Power> {
        (level >= LOWEST_PALADIN).then(|| Power { level: level - PALADIN_LAG, side: Side::Good })
    }

    /// `None` for someone who cannot turn. A cleric with no alignment written down counts as good.
    pub(crate) fn of(character: &Character) -> Option<Power> {
        let side = match character.alignment {
            Some(alignment) if alignment.is_evil() => Side::Evil,
            Some(alignment) if !alignment.is_good() => Side::Neutral,
            _ => Side::Good,
        };
        let cleric = character.level_in(Class::Cleric).map(|level| Power { level, side });
        cleric.or_else(|| Power::of_paladin(character.level_in(Class::Paladin)?))
    }
}

/// The type that a creature is turned as: its leader's if it has one, made harder by an evil area.
pub fn faced_type(own: u8, leader: Option<u8>, shift: u8) -> u8 {
    leader.unwrap_or(own).saturating_add(shift)
}

/// For how many rounds turned creatures flee.
pub(crate) fn roll_flight(roller: &mut Roller) -> u32 {
    roller.roll(3, 4, "Rounds of flight").total()
}
