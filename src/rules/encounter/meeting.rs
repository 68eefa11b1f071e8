//! Surprise and distance between two sides.

use serde::{Deserialize, Serialize};

use super::Ranges;
use crate::rules::roller::Roller;

/// One side of a meeting. Its die is `None` until rolled, and when surprise is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approach {
    pub ranges: Ranges,
    pub die: Option<u8>,
}

impl Approach {
    /// The face that surprised this side, if `other` surprised it.
    pub(crate) fn surprised_by(self, other: Approach) -> Option<u8> {
        self.die.filter(|&die| die <= self.ranges.against(other.ranges))
    }
}

/// Two sides, and the total of the 6d4 between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub first: Approach,
    pub second: Approach,
    pub distance_dice: Option<u8>,
}

impl Meeting {
    pub fn first_surprised(self) -> bool {
        self.first.surprised_by(self.second).is_some()
    }

    pub fn second_surprised(self) -> bool {
        self.second.surprised_by(self.first).is_some()
    }

    /// The surprised side's face, or the higher face if both are surprised.
    fn deduction(self) -> u8 {
        self.first.surprised_by(self.second).max(self.second.surprised_by(self.first)).unwrap_or(0)
    }

    pub fn squares(self) -> Option<u8> {
        self.distance_dice.map(|total| total.saturating_sub(self.deduction()).max(1))
    }

    /// "6d4 = 17, − 2 for surprise".
    pub fn distance_working(self) -> String {
        match (self.distance_dice, self.deduction()) {
            (None, _) => "6d4 squares, less the surprised side's die".into(),
            (Some(total), 0) => format!("6d4 = {total}"),
            (Some(total), less) => {
                format!("6d4 = {total}, − {less} for surprise{}", if total <= less { ", but at least 1" } else { "" })
            }
        }
    }
}

pub fn roll_surprise(roller: &mut Roller, side: &str) -> u8 {
    roller.die(6, &format!("Surprise: {side}")) as u8
}

pub fn roll_distance(roller: &mut Roller, between: &str) -> u8 {
    roller.roll(6, 4, &format!("Distance: {between}")).total() as u8
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    #[default]
    Indoors,
    Outdoors,
}

impl Terrain {
    /// "150 yd", or "135 m".
    pub(crate) fn length(self, squares: u8, metres: bool) -> String {
        let (each, unit) = match (self, metres) {
            (Self::Indoors, false) => (10, "ft"),
            (Self::Indoors, true) => (3, "m"),
            (Self::Outdoors, false) => (10, "yd"),
            (Self::Outdoors, true) => (9, "m"),
        };
        format!("{} {unit}", u32::from(squares) * each)
    }
}
