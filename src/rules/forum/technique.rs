//! Attacks, spells and other abilities. The rules list none, so each is the table's own.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Id,
    check::{self, Flaw},
    text,
};

/// What a technique does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    #[default]
    Wound,
    Nonlethal,
    /// Fists and feet, sparing the target's HP altogether.
    Unarmed,
    Cripple,
    Heal,
    /// An effect that its targets resist.
    Afflict,
    /// An effect on the willing.
    Aid,
    /// Gives the caster's EP to others.
    Transfer,
    /// Great magic that brings back burned lifeforce.
    Restore,
}

impl Purpose {
    pub const ALL: [Purpose; 9] = [
        Purpose::Wound,
        Purpose::Nonlethal,
        Purpose::Unarmed,
        Purpose::Cripple,
        Purpose::Heal,
        Purpose::Afflict,
        Purpose::Aid,
        Purpose::Transfer,
        Purpose::Restore,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Purpose::Wound => "Wound",
            Purpose::Nonlethal => "Nonlethal",
            Purpose::Unarmed => "Unarmed, EP only",
            Purpose::Cripple => "Cripple",
            Purpose::Heal => "Heal",
            Purpose::Afflict => "Afflict",
            Purpose::Aid => "Aid",
            Purpose::Transfer => "Give energy",
            Purpose::Restore => "Restore lifeforce",
        }
    }

    pub fn is_blow(self) -> bool {
        matches!(self, Purpose::Wound | Purpose::Nonlethal | Purpose::Unarmed | Purpose::Cripple)
    }

    pub fn is_hostile(self) -> bool {
        self.is_blow() || self == Purpose::Afflict
    }

    pub fn is_rolled(self) -> bool {
        self.is_hostile() || self == Purpose::Heal
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resistance {
    Physical,
    Mental,
    Magical,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Technique {
    /// Empty for a plain attack. A skill of the same name adds its sides.
    pub name: String,
    pub purpose: Purpose,
    /// An explosion or the like: it cannot be parried, and is harder to block.
    pub area: bool,
    /// What stands against an affliction. A blow that has one carries a side effect.
    pub resistance: Option<Resistance>,
    pub cost: u32,
    /// EP a turn for each target affected.
    pub upkeep: u32,
    /// Sides added by an effect, EP given, or lifeforce restored.
    pub amount: i32,
    /// How many of the target's turns an effect lasts; 0 until it is dropped.
    pub turns: u32,
    /// Whether its energy may be gathered over time.
    pub gathers: bool,
    /// The sides of skill that it requires, which earn no discount.
    pub needs_skill: u32,
    /// The component that it requires, which supplies no energy.
    pub needs_component: String,
    /// The others in a combination.
    pub partners: Vec<Id>,
}

impl Technique {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { self.purpose.name() } else { &self.name }
    }

    /// Changes what it does, and drops the details that belonged to the old purpose.
    pub fn set_purpose(&mut self, purpose: Purpose) {
        if !(self.purpose.is_blow() && purpose.is_blow()) {
            (self.area, self.resistance, self.amount, self.upkeep, self.turns) = (false, None, 0, 0, 0);
        }
        self.purpose = purpose;
    }

    /// With no stray spaces in what was typed.
    pub(crate) fn tidied(&self) -> Technique {
        Technique { name: text::tidy(&self.name), needs_component: text::tidy(&self.needs_component), ..self.clone() }
    }

    /// Whether its targets roll to resist.
    pub(crate) fn is_resisted(&self) -> bool {
        self.purpose == Purpose::Afflict || (self.purpose.is_blow() && self.resistance.is_some())
    }

    /// Whether it leaves an effect on its targets.
    pub fn lingers(&self) -> bool {
        self.is_resisted() || self.purpose == Purpose::Aid
    }

    /// The going rate for a spell that adds sides.
    pub fn suggested_cost(&self) -> Option<u32> {
        (self.purpose == Purpose::Aid && self.amount > 0).then(|| self.amount.unsigned_abs() * 2)
    }

    pub(crate) fn check(&self) -> Result<(), Flaw> {
        check::name(self.title())?;
        check::at_most("characters in a component", self.needs_component.chars().count(), check::NAME_LIMIT)?;
        check::between("The cost", self.cost, 0..=9999)?;
        check::between("Upkeep", self.upkeep, 0..=999)?;
        let least = if matches!(self.purpose, Purpose::Transfer | Purpose::Restore) { 1 } else { -999 };
        check::between("The amount", self.amount, least..=999)?;
        check::between("Turns", self.turns, 0..=9999)?;
        check::between("The skill required", self.needs_skill, 0..=999)?;
        check::at_most("partners", self.partners.len(), 11)
    }

    /// Whether it is as a rule aimed at several at once.
    pub fn spreads(&self) -> bool {
        self.area || self.purpose == Purpose::Afflict
    }
}
