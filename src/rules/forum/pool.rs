//! Pools of dice, and the hits that they score.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    check::{self, Flaw},
    roller::Roller,
    text,
};

/// Skills and spells raise a die no further than this.
const MOST_SIDES: i32 = 1999;

/// The hits that one die scores: none below 15, then one more for every five pips.
pub fn hits(face: u32) -> u32 {
    face.saturating_sub(10) / 5
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub dice: u32,
    pub sides: u32,
}

impl Pool {
    pub const fn new(dice: u32, sides: u32) -> Pool {
        Pool { dice, sides }
    }

    /// The limits of a character's own pool.
    pub fn check(self) -> Result<(), Flaw> {
        check::between("Dice", self.dice, 1..=30)?;
        check::between("Sides", self.sides, 1..=999)
    }

    pub(crate) fn with_sides(self, added: i32) -> Pool {
        Pool { sides: (self.sides as i32).saturating_add(added).clamp(1, MOST_SIDES) as u32, ..self }
    }

    pub fn one_die(self) -> Pool {
        Pool { dice: 1, ..self }
    }

    /// The usual trueform of this pool.
    pub fn doubled(self) -> Pool {
        Pool { dice: self.dice * 2, ..self }
    }

    /// A combination attack: the average of the dice and the sum of the sides.
    pub fn combined(pools: &[Pool]) -> Pool {
        let dice: u32 = pools.iter().map(|pool| pool.dice).sum();
        Pool { dice: dice / pools.len().max(1) as u32, sides: pools.iter().map(|pool| pool.sides).sum() }
    }

    /// The one die of a mass spell.
    pub fn spread_over(self, targets: usize) -> Pool {
        Pool::new(1, (self.dice * self.sides / targets.max(1) as u32).max(1))
    }

    pub fn average_hits(self) -> f64 {
        f64::from(self.dice) * (1..=self.sides).map(|face| f64::from(hits(face))).sum::<f64>() / f64::from(self.sides)
    }

    pub fn throw(self, roller: &mut Roller, purpose: &str) -> Throw {
        Throw { sides: self.sides, faces: roller.faces(self.dice, self.sides, purpose) }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.dice, self.sides)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Write the dice and their sides like 4d30, not “{0}”.")]
pub struct NotAPool(String);

impl FromStr for Pool {
    type Err = NotAPool;

    fn from_str(typed: &str) -> Result<Pool, NotAPool> {
        let folded = text::fold(typed);
        let read = || {
            let (dice, sides) = folded.split_once('d')?;
            let dice = if dice.is_empty() { 1 } else { dice.trim().parse().ok()? };
            Some(Pool { dice, sides: sides.trim().parse().ok()? })
        };
        read().ok_or_else(|| NotAPool(text::clip(typed.trim(), 20)))
    }
}

/// A pool as it fell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub sides: u32,
    pub faces: Vec<u32>,
}

impl Throw {
    pub fn pool(&self) -> Pool {
        Pool::new(self.faces.len() as u32, self.sides)
    }

    pub fn hits(&self) -> u32 {
        self.faces.iter().copied().map(hits).sum()
    }

    /// What each target of a split attack or a group heal gets. The remainder is lost.
    pub fn share(&self, targets: usize) -> u32 {
        self.hits() / targets.max(1) as u32
    }

    pub fn highest(&self) -> u32 {
        self.faces.iter().copied().max().unwrap_or(0)
    }

    /// How many dice show this face.
    pub(crate) fn showing(&self, face: u32) -> u32 {
        self.faces.iter().filter(|shown| **shown == face).count() as u32
    }

    pub(crate) fn check(&self) -> Result<(), Flaw> {
        check::at_most("dice in a roll", self.faces.len(), 100)?;
        check::between("Sides", self.sides, 0..=1_000_000)?;
        self.faces.iter().try_for_each(|face| check::between("A face", *face, 1..=self.sides.into()))
    }
}

/// "25, 18, 7 on 3d25".
impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
        write!(f, "{} on {}", faces.join(", "), self.pool())
    }
}
