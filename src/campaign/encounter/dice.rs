//! The dice of an encounter's three steps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Encounter, EncounterError};
use crate::rules::{
    check::{Flaw, between},
    encounter::{roll_distance, roll_reaction, roll_surprise},
    roller::Roller,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Surprise,
    Distance,
    Reaction,
}

impl Step {
    pub fn name(self) -> &'static str {
        match self {
            Self::Surprise => "Surprise",
            Self::Distance => "Distance",
            Self::Reaction => "Reaction",
        }
    }

    /// What its dice can show.
    pub fn faces(self) -> RangeInclusive<i32> {
        match self {
            Self::Surprise => 1..=6,
            Self::Distance => 6..=24,
            Self::Reaction => 1..=100,
        }
    }

    pub(super) fn check(self, what: &str, face: Option<u8>) -> Result<(), Flaw> {
        let (low, high) = self.faces().into_inner();
        face.map_or(Ok(()), |face| between(what, face, low.into()..=high.into()))
    }
}

/// A roll, by the places of the sides that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    Surprise(usize),
    Distance(usize, usize),
    Reaction(usize),
}

impl Die {
    pub fn step(self) -> Step {
        match self {
            Self::Surprise(_) => Step::Surprise,
            Self::Distance(..) => Step::Distance,
            Self::Reaction(_) => Step::Reaction,
        }
    }
}

impl Encounter {
    /// What a die shows. One of a skipped step shows nothing, and comes back with its step.
    pub fn face(&self, die: Die) -> Option<u8> {
        let face = match die {
            Die::Surprise(side) => self.sides.get(side)?.surprise_die,
            Die::Distance(first, second) => *self.sides.get(second)?.distance_dice.get(first)?,
            Die::Reaction(side) => self.sides.get(side)?.reaction_die,
        };
        face.filter(|_| !self.skipped.contains(&die.step()))
    }

    /// "Party", or "Party to Gnomes".
    pub fn owner(&self, die: Die) -> String {
        match die {
            Die::Surprise(side) | Die::Reaction(side) => self.side_name(side),
            Die::Distance(first, second) => format!("{} to {}", self.side_name(first), self.side_name(second)),
        }
    }

    pub fn is_rolled(&self) -> bool {
        self.dice().into_iter().all(|die| self.face(die).is_some())
    }

    /// The dice of the steps that are not skipped, in the order rolled. Nobody rolls the party's reaction.
    pub(super) fn dice(&self) -> Vec<Die> {
        let mut dice: Vec<Die> = (0..self.sides.len()).map(Die::Surprise).collect();
        dice.extend(self.pairs().into_iter().map(|(first, second)| Die::Distance(first, second)));
        dice.extend((1..self.sides.len()).map(Die::Reaction));
        dice.retain(|die| !self.skipped.contains(&die.step()));
        dice
    }

    pub(super) fn slot(&mut self, die: Die) -> Result<&mut Option<u8>, EncounterError> {
        Ok(match die {
            Die::Surprise(side) => &mut self.side(side)?.surprise_die,
            Die::Distance(first, second) => {
                self.side(second)?.distance_dice.get_mut(first).ok_or(EncounterError::Gone("side"))?
            }
            Die::Reaction(side) => &mut self.other(side)?.reaction_die,
        })
    }

    pub(super) fn roll(&mut self, die: Die, roller: &mut Roller) -> Result<(), EncounterError> {
        let owner = self.owner(die);
        *self.slot(die)? = Some(match die.step() {
            Step::Surprise => roll_surprise(roller, &owner),
            Step::Distance => roll_distance(roller, &owner),
            Step::Reaction => roll_reaction(roller, &owner),
        });
        Ok(())
    }
}
