//! What a combatant declares.

use serde::{Deserialize, Serialize};

use crate::rules::{
    character::MOST_HIT_POINTS,
    check::{self, Flaw},
    foe::{Attack, MOST_ATTACKS},
    initiative::{Draw, LONGEST_CASTING, Pace, is_long},
    text::{alike, list, tidy},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Every attack of the round, all on one card.
    Weapons(Vec<Attack>),
    Spell(Spell),
    /// Turning undead.
    Turn,
    Other {
        name: String,
        draw: Draw,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub name: String,
    pub segments: u32,
    pub scroll: bool,
}

impl Spell {
    pub(super) fn check(&self) -> Result<(), Flaw> {
        check::name(&self.name)?;
        check::between("A casting time in segments", self.segments, 1..=LONGEST_CASTING.into())
    }
}

impl Action {
    /// Anything that is neither weapon nor spell draws one card, unless the GM says otherwise.
    pub fn other(name: &str) -> Action {
        Action::Other { name: tidy(name), draw: Draw::One }
    }

    pub fn arms(&self) -> &[Attack] {
        if let Action::Weapons(arms) = self { arms } else { &[] }
    }

    pub fn spell(&self) -> Option<&Spell> {
        if let Action::Spell(spell) = self { Some(spell) } else { None }
    }

    pub(super) fn long_spell(&self) -> Option<&Spell> {
        self.spell().filter(|spell| is_long(spell.segments))
    }

    pub fn name(&self) -> String {
        match self {
            Action::Weapons(arms) => {
                let name = |arm: &Attack| if arm.name.is_empty() { arm.damage.to_string() } else { arm.name.clone() };
                list(&arms.iter().map(name).collect::<Vec<_>>())
            }
            Action::Spell(spell) if spell.scroll => format!("{} (scroll)", spell.name),
            Action::Spell(Spell { name, .. }) | Action::Other { name, .. } => name.clone(),
            Action::Turn => "Turn undead".to_owned(),
        }
    }

    /// Of several weapons, the heaviest sets the pace.
    pub(crate) fn pace(&self) -> Pace {
        match self {
            Action::Weapons(arms) => {
                Pace::Weapon { max_damage: arms.iter().map(|arm| arm.damage.highest()).max().unwrap_or(0) }
            }
            Action::Spell(spell) => Pace::Spell { segments: spell.segments },
            Action::Turn => Pace::Chosen(Draw::One),
            Action::Other { draw, .. } => Pace::Chosen(*draw),
        }
    }

    /// Whether a joker's second action would repeat its first.
    pub fn repeats(&self, first: &Action) -> bool {
        match (self, first) {
            (Action::Weapons(now), Action::Weapons(before)) => {
                now.iter().any(|arm| before.iter().any(|used| alike(&used.name, &arm.name)))
            }
            (Action::Spell(now), Action::Spell(before)) => alike(&now.name, &before.name),
            _ => alike(&self.name(), &first.name()),
        }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        match self {
            Action::Weapons(arms) => {
                check::between("The number of weapons", arms.len() as i64, 1..=MOST_ATTACKS as i64)?;
                arms.iter().try_for_each(|arm| {
                    check::optional_name(&arm.name)?;
                    check::at_most("points of damage", arm.damage.highest().max(0) as usize, MOST_HIT_POINTS as usize)
                })
            }
            Action::Spell(spell) => spell.check(),
            Action::Turn => Ok(()),
            Action::Other { name, .. } => check::name(name),
        }
    }
}
