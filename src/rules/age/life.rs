//! The part of a character's record that holds their years.

use serde::{Deserialize, Serialize};

use super::{AgeGroup, Ager, Bounds, MaximumAge};
use crate::rules::{
    character::{CharacterRules, Class, Race, Scores},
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
    /// Kept only for a race or class whose bounds the GM fills in, so that the record alone gives the scores.
    pub(crate) bounds: Option<Bounds>,
    /// The GM's secret.
    pub maximum: Option<MaximumAge>,
}

/// The scores of one character in one age group.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub group: AgeGroup,
    pub scores: Scores,
    /// Why a score did not take the whole of this group's modifier.
    pub held: Vec<String>,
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
    pub(crate) fn rebase(&mut self) {
        self.entered_at = self.years;
    }

    /// The scores today, replayed from the base so that reversal is exact.
    pub fn scores(&self, base: Scores, race: Option<Race>, classes: &[Class]) -> Scores {
        let Some((race, group)) = race.zip(self.group(race)) else { return base };
        let from = self.base_group(race);
        if from == group { base } else { self.ager(race, classes).between(base, from, group) }
    }

    /// The scores in each adult stage of this life.
    pub fn stages(&self, base: Scores, race: Race, classes: &[Class]) -> Vec<Stage> {
        let (ager, from) = (self.ager(race, classes), self.base_group(race));
        let mut before = ager.between(base, from, AgeGroup::Child);
        let mut stages = Vec::new();
        for group in AgeGroup::ADULT {
            let scores = ager.between(base, from, group);
            stages.push(Stage {
                group,
                scores,
                held: if group > from { ager.held(before, group) } else { Vec::new() },
            });
            before = scores;
        }
        stages
    }

    fn base_group(&self, race: Race) -> AgeGroup {
        self.entered_at.map_or(AgeGroup::Child, |years| AgeGroup::of(race, years))
    }

    fn ager(&self, race: Race, classes: &[Class]) -> Ager {
        let bounds = self.bounds.unwrap_or_else(|| Bounds::of(race, classes, &CharacterRules::default()));
        Ager { bounds, strength_roll: self.strength_roll.filter(|_| classes.iter().any(|class| class.is_warrior())) }
    }

    /// Takes note of any bounds that the GM has filled in.
    pub fn follow(&mut self, race: Option<Race>, classes: &[Class], rules: &CharacterRules) {
        let unprinted = |race: &Race| !race.has_table() || classes.iter().any(|class| !class.has_table());
        self.bounds = race.filter(unprinted).map(|race| Bounds::of(race, classes, rules));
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
    pub(crate) fn keep_secrets(&mut self, gm_copy: &Life) {
        self.maximum.clone_from(&gm_copy.maximum);
    }

    pub(crate) fn check(&self) -> Result<(), Flaw> {
        let years = self.years.unwrap_or(0);
        check::between("Age", years, 0..=OLDEST.into())?;
        check::between("Unnatural years", self.unnatural, 0..=years.into())?;
        check::between("The age when entered", self.entered_at.unwrap_or(0), 0..=OLDEST.into())?;
        check::between("The strength roll", self.strength_roll.unwrap_or(1), 1..=100)?;
        if let Some(Bounds { lowest, highest }) = self.bounds {
            Scores::new(lowest).check().and(Scores::new(highest).check())?;
        }
        let Some(maximum) = &self.maximum else { return Ok(()) };
        check::between("Maximum age", maximum.years, 1..=OLDEST.into())?;
        check::note(&maximum.working)
    }
}
