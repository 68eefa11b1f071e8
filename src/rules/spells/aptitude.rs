//! The three numbers that intelligence gives a student of magic.

use super::{Attempt, SpellId, Verdict};
use crate::rules::{roller::Roller, table::Table};

static INTELLIGENCE: Table = Table::new(include_str!("../../../data/ability_intelligence.csv"));

/// All three numbers are 0 below INT 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aptitude {
    pub int: u8,
    /// The chance to understand a spell, in percent.
    pub chance: u8,
    /// The fewest and the most spells known at each spell level.
    pub minimum: usize,
    pub maximum: usize,
}

impl Aptitude {
    pub fn of(int: u8) -> Self {
        let row = INTELLIGENCE.rows().rfind(|row| row.number("score") <= int.into());
        let cell = |column| row.and_then(|row| row.text(column).parse::<u8>().ok()).unwrap_or(0);
        Self {
            int,
            chance: cell("understand_spell_percent"),
            minimum: cell("min_spells_per_level").into(),
            maximum: cell("max_spells_per_level").into(),
        }
    }

    /// Rolls d%, which understands the spell at or below the chance.
    pub fn attempt(self, spell: &SpellId, roller: &mut Roller) -> Attempt {
        let roll = roller.die(100, &format!("Understand {spell}: {} or less", self.chance));
        let verdict = if roll <= self.chance.into() { Verdict::Understood } else { Verdict::Failed };
        Attempt { spell: spell.clone(), verdict, roll: roll.try_into().ok(), int: self.int }
    }
}

impl Attempt {
    /// The working as a sentence, with any rise in INT since.
    pub fn account(&self) -> String {
        let since = if self.verdict == Verdict::Reopened { " That failed, but INT has risen since." } else { "" };
        format!("At INT {}, {}.{since}", self.int, self.working())
    }

    /// Such as "rolled 89 against 65%".
    pub(crate) fn working(&self) -> String {
        match self.roll {
            Some(roll) => format!("rolled {roll} against {}%", Aptitude::of(self.int).chance),
            None => "entered without a roll".into(),
        }
    }
}
