//! Whether foes stand and fight.

use super::Modifiers;
use crate::rules::{foe::Foe, table::Table};

static MODIFIERS: Table = Table::new(include_str!("../../../data/morale_modifiers.csv"));

/// Those who pass this many checks in one fight make no more.
pub(crate) const STEADY_AFTER: u8 = 2;

/// How many began on one side of a fight, and how many of them are out of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub standing: u32,
    pub lost: u32,
}

impl Strength {
    /// The losses reached: 0, 25 or 50 percent.
    pub(crate) fn losses(self) -> u8 {
        match self.lost {
            0 => 0,
            lost if lost >= self.standing => 50,
            lost if lost * 3 >= self.standing => 25,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolve {
    Holds,
    Withdraws,
    Flees,
    Surrenders,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morale {
    pub score: i32,
    /// Added to the d100, so a plus is bad for them.
    pub modifiers: Modifiers,
}

impl Morale {
    /// Of two rows that measure the same thing, only the larger applies.
    pub fn of(foe: &Foe, own: Strength, enemy: Strength, leader_down: bool) -> Morale {
        let mut modifiers = Modifiers::default();
        let mut apply = |situation: &str, times: u32| {
            let each = MODIFIERS.row(situation).map_or(0, |row| row.number("roll_modifier"));
            let reason = situation.to_ascii_lowercase();
            modifiers.add(each * times as i32, &if times > 1 { format!("{reason} × {times}") } else { reason });
        };
        apply("Friend lost", own.lost);
        apply(&format!("Own losses {}%", own.losses()), 1);
        apply("Own leader down", leader_down.into());
        apply("Foe lost", enemy.lost);
        apply(&format!("Enemy losses {}%", enemy.losses()), 1);
        match enemy.standing {
            them if them >= 2 * own.standing => apply("Outnumbered 2 to 1", 1),
            them if them > own.standing => apply("Outnumbered", 1),
            them => apply("Outnumbering the enemy", (them < own.standing).into()),
        }
        Morale { score: foe.morale.unwrap_or(50 + 5 * i32::from(foe.hit_dice.whole())), modifiers }
    }

    pub fn resolve(&self, d100: u32) -> Resolve {
        match self.modifiers.total().saturating_add_unsigned(d100).saturating_sub(self.score) {
            ..=0 => Resolve::Holds,
            1..=25 => Resolve::Withdraws,
            26..=50 => Resolve::Flees,
            _ => Resolve::Surrenders,
        }
    }

    pub fn chance(&self, of: Resolve) -> f64 {
        (1..=100).filter(|d100| self.resolve(*d100) == of).count() as f64 / 100.0
    }
}
