//! The part of a character's record that holds their years.

use serde::{Deserialize, Serialize};

use super::{AgeGroup, Ager, MaximumAge};
use crate::rules::{
    character::{Class, Race, Scores},
    check::{self, Flaw},
};

/// The highest age that can be recorded.
pub const OLDEST: u32 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    /// Unnatural years included.
    pub(crate) years: Option<u32>,
    /// The years that magic added, which are all that magic can take away.
    pub unnatural: u32,
    /// The age at which the base scores were true. `None` when they come before every age modifier.
    pub(crate) entered_at: Option<u32>,
    /// The d% of a warrior whom age brought to strength 18.
    pub strength_roll: Option<u8>,
    /// The GM's secret.
    pub maximum: Option<MaximumAge>,
}

impl Life {
    /// A new character, whose scores have yet to take any age modifier.
    pub fn starting(years: u32) -> Life {
        Life { years: Some(years), ..Life::default() }
    }

    /// A character from paper, whose scores already hold the modifiers for this age.
    pub fn entered(years: u32) -> Life {
        Life { entered_at: Some(years), ..Life::starting(years) }
    }

    pub fn age(&self) -> Option<u32> {
        self.years
    }

    pub fn group(&self, race: Option<Race>) -> Option<AgeGroup> {
        Some(AgeGroup::of(race?, self.years?))
    }

    /// The base scores have just been typed as they are today, so only later years may change them.
    pub fn rebase(&mut self) {
        self.entered_at = self.years;
    }

    /// The scores today.
    pub fn scores(&self, base: Scores, race: Option<Race>, classes: &[Class]) -> Scores {
        match (race, self.group(race)) {
            (Some(race), Some(group)) => self.scores_in(group, base, race, classes),
            _ => base,
        }
    }

    /// The scores in any stage of this life, replayed from the base so that reversal is exact.
    pub fn scores_in(&self, group: AgeGroup, base: Scores, race: Race, classes: &[Class]) -> Scores {
        let from = self.entered_at.map_or(AgeGroup::Child, |years| AgeGroup::of(race, years));
        if from == group { base } else { Ager::new(race, classes, self.strength_roll).between(base, from, group) }
    }

    /// Whether age has brought a warrior to strength 18, and the percentage is still to be rolled.
    pub fn lacks_strength_roll(&self, base: Scores, race: Option<Race>, classes: &[Class]) -> bool {
        let rolled = Life { strength_roll: Some(100), ..self.for_player() };
        self.strength_roll.is_none() && rolled.scores(base, race, classes) != self.scores(base, race, classes)
    }

    /// Whether the maximum age has been reached.
    pub fn is_spent(&self) -> bool {
        self.maximum.as_ref().zip(self.years).is_some_and(|(maximum, years)| years >= maximum.years)
    }

    pub fn for_player(&self) -> Life {
        Life { maximum: None, ..*self }
    }

    /// Puts back what a player's copy never held.
    pub fn keep_secrets(&mut self, gm_copy: &Life) {
        self.maximum.clone_from(&gm_copy.maximum);
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let years = self.years.unwrap_or(0);
        check::between("Age", years, 0..=OLDEST.into())?;
        check::between("Unnatural years", self.unnatural, 0..=years.into())?;
        check::between("The age when entered", self.entered_at.unwrap_or(0), 0..=OLDEST.into())?;
        check::between("The strength roll", self.strength_roll.unwrap_or(1), 1..=100)?;
        let Some(maximum) = &self.maximum else { return Ok(()) };
        check::between("Maximum age", maximum.years, 1..=OLDEST.into())?;
        check::note(&maximum.working)
    }
}
