//! Whether a follower stays true.

use serde::{Deserialize, Serialize};

use super::Modifiers;
use crate::rules::character::{Bonus, Character};
use crate::rules::check::{self, Flaw};
use crate::rules::table::Table;

static MODIFIERS: Table = Table::new(include_str!("../../../data/loyalty_modifiers.csv"));
static BANDS: Table = Table::new(include_str!("../../../data/loyalty_bands.csv"));

pub const LARGEST_ADJUSTMENT: i32 = 100;
const BASE: i32 = 50;
const LEADER_ALIGNMENT: &str = "Leader alignment";
const FOR_ALLIES: &str = ", allies";

/// One thing that bears on loyalty, and the modifier for each of its options.
pub struct Factor {
    pub name: String,
    pub options: Vec<(&'static str, i32)>,
}

/// The factors that the GM picks. Those that also count for the leader's allies come twice.
pub fn factors() -> Vec<Factor> {
    let mut factors: Vec<Factor> = Vec::new();
    for row in MODIFIERS.rows().filter(|row| row.text("factor") != LEADER_ALIGNMENT) {
        for (suffix, column) in [("", "modifier"), (FOR_ALLIES, "modifier_for_allies")] {
            let Some(value) = row.maybe(column) else { continue };
            let (name, option) = (format!("{}{suffix}", row.text("factor")), (row.text("option"), value));
            match factors.iter_mut().find(|factor| factor.name == name) {
                Some(factor) => factor.options.push(option),
                None => factors.push(Factor { name, options: vec![option] }),
            }
        }
    }
    factors
}

/// How things stand between a follower and a leader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Each is a factor and its option. A factor left out adds nothing.
    picks: Vec<(String, String)>,
    /// The follower fears the leader, and thinks that disloyalty would come to light.
    pub afraid: bool,
    pub adjustment: i32,
}

impl Terms {
    pub fn pick(&mut self, factor: &str, option: &str) {
        self.picks.retain(|(picked, _)| picked != factor);
        self.picks.push((factor.to_owned(), option.to_owned()));
    }

    /// The option picked, or else the one that adds nothing.
    pub fn option(&self, factor: &Factor) -> (&'static str, i32) {
        let picked = self.picks.iter().find(|(name, _)| *name == factor.name);
        let fits = |(option, value): &&(&str, i32)| picked.map_or(*value == 0, |(_, picked)| picked == option);
        factor.options.iter().find(fits).copied().unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let factors = factors();
        let listed = |(name, picked): &(String, String)| {
            factors
                .iter()
                .any(|factor| factor.name == *name && factor.options.iter().any(|(option, _)| option == picked))
        };
        check::at_most("loyalty factors", self.picks.len(), factors.len())?;
        check::require(self.picks.iter().all(listed), "A loyalty modifier is not in the table.")?;
        check::between(
            "The loyalty adjustment",
            self.adjustment,
            (-LARGEST_ADJUSTMENT).into()..=LARGEST_ADJUSTMENT.into(),
        )
    }
}

pub struct Loyalty {
    pub score: i32,
    pub working: String,
}

impl Loyalty {
    pub fn to(leader: &Character, terms: &Terms) -> Loyalty {
        let mut modifiers = Modifiers::default();
        modifiers.add(leader.bonus(Bonus::Loyalty), "CHA");
        let alignment = leader.alignment.map_or("", |alignment| alignment.name()).to_ascii_lowercase();
        for row in MODIFIERS.rows().filter(|row| row.text("factor") == LEADER_ALIGNMENT) {
            let word = row.text("option").to_ascii_lowercase();
            if alignment.contains(&word) {
                modifiers.add(row.number("modifier"), &word);
            }
        }
        for factor in factors() {
            let (option, value) = terms.option(&factor);
            let cowed = terms.afraid && matches!(factor.name.as_str(), "Treatment" | "Discipline");
            modifiers.add(if cowed { value.abs() } else { value }, &option.to_ascii_lowercase());
        }
        modifiers.add(terms.adjustment, "GM");
        Loyalty { score: BASE.saturating_add(modifiers.total()), working: modifiers.working(&BASE.to_string(), BASE) }
    }

    pub fn band(&self) -> &'static str {
        BANDS.rows().find(|row| row.spans("score_min", "score_max", self.score)).map_or("", |row| row.text("name"))
    }

    pub fn holds(&self, d100: u32) -> bool {
        d100 as i32 <= self.score
    }

    pub fn chance(&self) -> f64 {
        f64::from(self.score.clamp(0, 100)) / 100.0
    }
}
