//! A spell's figures, and the draft from which the GM's own spells are made.

use serde::{Deserialize, Serialize};

use super::{CastingTime, SpellId};
use crate::rules::text::tidy;

const LONGEST_FIGURE: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpellError {
    #[error("A spell needs a name.")]
    NoName,
    #[error("A spell's {0} can have at most {1} characters.")]
    TooLong(&'static str, usize),
    #[error("“{0}” is not a spell list. Use scholastic, phantasmic, heathen, cleric or druid.")]
    List(String),
    #[error("“{0}” is not a spell level. Use 1 to 9.")]
    Level(String),
    #[error("“{0}” is not a casting time. Write it like 3 segments, 1 round, 2 turns or varies, up to a week.")]
    CastingTime(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub id: SpellId,
    pub casting_time: CastingTime,
    pub components: String,
    pub range: String,
    pub duration: String,
    pub area: String,
    pub save: String,
    pub reversible: bool,
}

impl Spell {
    pub fn name(&self) -> &str {
        self.id.name()
    }

    /// The casting time in segments, unless it has no fixed time.
    pub fn segments(&self) -> Option<u32> {
        match self.casting_time {
            CastingTime::Segments(segments) => Some(segments),
            CastingTime::Varies(_) => None,
        }
    }

    /// What the spell shows beside its casting time, each with its label.
    pub fn figures(&self) -> [(&'static str, &str); 5] {
        [
            ("Components", &self.components),
            ("Range", &self.range),
            ("Duration", &self.duration),
            ("Area", &self.area),
            ("Save", &self.save),
        ]
    }

    pub(crate) fn check(&self) -> Result<(), SpellError> {
        match self.figures().iter().find(|(_, text)| text.chars().count() > LONGEST_FIGURE) {
            Some((label, _)) => Err(SpellError::TooLong(label, LONGEST_FIGURE)),
            None => Ok(()),
        }
    }
}

/// A spell as it was typed or imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellDraft {
    pub list: String,
    pub level: String,
    pub name: String,
    pub casting_time: String,
    pub components: String,
    pub range: String,
    pub duration: String,
    pub area: String,
    pub save: String,
}

impl SpellDraft {
    /// The spell, which is not reversible until the caller says so.
    pub(crate) fn checked(&self) -> Result<Spell, SpellError> {
        // "3rd" and "level 3" are both 3.
        let level =
            self.level.trim_matches(|letter: char| letter.is_alphabetic() || letter.is_whitespace() || letter == '.');
        let level = level.parse().map_err(|_| SpellError::Level(tidy(&self.level)))?;
        let spell = Spell {
            id: SpellId::new(self.list.parse()?, level, &self.name)?,
            casting_time: self.casting_time.parse()?,
            components: tidy(&self.components),
            range: tidy(&self.range),
            duration: tidy(&self.duration),
            area: tidy(&self.area),
            save: tidy(&self.save),
            reversible: false,
        };
        spell.check()?;
        Ok(spell)
    }
}

impl From<&Spell> for SpellDraft {
    fn from(spell: &Spell) -> Self {
        Self {
            list: spell.id.list().to_string(),
            level: spell.id.level().to_string(),
            name: spell.name().into(),
            casting_time: spell.casting_time.to_string(),
            components: spell.components.clone(),
            range: spell.range.clone(),
            duration: spell.duration.clone(),
            area: spell.area.clone(),
            save: spell.save.clone(),
        }
    }
}
