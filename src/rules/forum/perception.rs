//! Noticing things.

use serde::{Deserialize, Serialize};

use super::{BoonKind, Character};
use crate::rules::{roller::Roller, table::Table};

static BY_DICE: Table = Table::new(include_str!("../../../data/forum_perception.csv"));
static BANDS: Table = Table::new(include_str!("../../../data/forum_perception_bands.csv"));

/// Each band of difficulty with its usual modifier, easiest first.
pub fn bands() -> Vec<(&'static str, i32)> {
    BANDS.rows().map(|row| (row.text("band"), row.number("usual"))).collect()
}

pub fn band(modifier: i32) -> &'static str {
    BANDS.rows().find(|row| row.spans("from", "to", modifier)).map_or("", |row| row.text("band"))
}

/// One character's Perception roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glance {
    pub name: String,
    /// The highest face that notices.
    pub target: i32,
    pub face: u32,
}

impl Glance {
    /// A 1 always notices, and a 20 never does.
    pub fn noticed(&self) -> bool {
        self.face == 1 || (self.face < 20 && self.face as i32 <= self.target)
    }

    pub fn reason(&self) -> String {
        match self.face {
            1 => "A 1 always notices".to_owned(),
            20 => "A 20 never notices".to_owned(),
            _ if self.target < 1 => "Needed a 1".to_owned(),
            _ => format!("Needed {} or less", self.target),
        }
    }
}

impl Character {
    /// The highest face of a d20 that notices something of average difficulty.
    pub fn perception(&self) -> i32 {
        let dice = self.pool().dice as i32;
        let by_dice = BY_DICE.rows().rfind(|row| row.number("dice") <= dice).map_or(0, |row| row.number("notices_on"));
        by_dice + self.total(BoonKind::Perception) as i32
    }

    pub fn glance(&self, modifier: i32, roller: &mut Roller) -> Glance {
        let face = roller.secretly(|roller| roller.die(20, &format!("{}’s Perception", self.name)));
        Glance { name: self.name.clone(), target: self.perception().saturating_add(modifier), face }
    }
}
