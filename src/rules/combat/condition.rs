//! Conditions and spell effects.

use serde::{Deserialize, Serialize};

use crate::rules::check::{self, Flaw};
use crate::rules::{table::Table, text};

static CONDITIONS: Table = Table::new(include_str!("../../../data/conditions.csv"));

/// The largest bonus or penalty that a condition may give.
pub const LARGEST_EFFECT: i32 = 20;

/// A change to the number of attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Normal,
    Double,
    Half,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    pub name: String,
    pub helpless: bool,
    pub unconscious: bool,
    pub to_hit: i32,
    /// Added to every attack on its bearer.
    pub to_be_hit: i32,
    pub saves: i32,
    pub pace: Pace,
}

impl Condition {
    pub fn listed() -> Vec<Condition> {
        let conditions = CONDITIONS.rows().map(|row| Condition {
            name: row.text("condition").to_owned(),
            helpless: row.flag("cannot_act"),
            unconscious: row.flag("unconscious"),
            to_hit: row.number("to_hit"),
            to_be_hit: row.number("to_be_hit"),
            saves: row.number("saves"),
            pace: match row.text("attacks") {
                "double" => Pace::Double,
                "half" => Pace::Half,
                _ => Pace::Normal,
            },
        });
        conditions.collect()
    }

    /// The listed condition that has this name or comes from this spell, or else one that is only a name.
    pub fn named(name: &str) -> Condition {
        let folded = text::fold(name);
        let fits = |names: &str| !folded.is_empty() && names.split(';').any(|name| text::fold(name) == folded);
        let found = CONDITIONS.rows().position(|row| fits(row.text("condition")) || fits(row.text("spells")));
        let listed = found.and_then(|at| Condition::listed().into_iter().nth(at));
        listed.unwrap_or_else(|| Condition { name: text::tidy(name), ..Condition::default() })
    }

    pub(crate) fn check(&self) -> Result<(), Flaw> {
        check::name(&self.name)?;
        [self.to_hit, self.to_be_hit, self.saves]
            .into_iter()
            .try_for_each(|it| check::between("A modifier", it, (-LARGEST_EFFECT).into()..=LARGEST_EFFECT.into()))
    }
}

impl Pace {
    /// Halving rounds up on odd rounds and down on even ones.
    pub(crate) fn applied_to(self, attacks: u32, round: u32) -> u32 {
        match self {
            Pace::Normal => attacks,
            Pace::Double => attacks * 2,
            Pace::Half => (attacks + round % 2) / 2,
        }
    }
}
