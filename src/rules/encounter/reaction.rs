//! How another side takes to the party.

use crate::rules::{
    character::{Bonus, Character},
    roller::Roller,
    table::{Row, Table},
    text::number,
};

static REACTIONS: Table = Table::new(include_str!("../../../data/reactions.csv"));

/// One of the eleven results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub name: &'static str,
    /// What the players see.
    pub behaviour: &'static str,
}

impl Reaction {
    fn read(row: Row) -> Self {
        Self { name: row.text("reaction"), behaviour: row.text("behaviour") }
    }
}

/// Everything that is added to the reaction die.
#[derive(Clone, Copy, Debug)]
pub struct Parley<'a> {
    /// The character who speaks first, if one does.
    pub speaker: Option<&'a Character>,
    pub modifier: i32,
}

impl Parley<'_> {
    fn charisma(self) -> i32 {
        self.speaker.map_or(0, |speaker| speaker.bonus(Bonus::Reaction))
    }

    pub fn total(self, die: u8) -> i32 {
        (i32::from(die) + self.charisma()).saturating_add(self.modifier)
    }

    pub fn reaction(self, die: u8) -> Reaction {
        let total = self.total(die);
        let row = REACTIONS.rows().find(|row| row.spans("total_min", "total_max", total));
        Reaction::read(row.expect("the end rows are open, so every total has a row"))
    }

    /// Every reaction from worst to best, with how many of the d100's faces give it.
    pub fn chances(self) -> Vec<(Reaction, u8)> {
        let faces = |row: Row| {
            let shift = self.total(0);
            let low = row.maybe("total_min").map_or(1, |low| low.saturating_sub(shift).max(1));
            let high = row.maybe("total_max").map_or(100, |high| high.saturating_sub(shift).min(100));
            if low > high { 0 } else { (high - low + 1) as u8 }
        };
        REACTIONS.rows().map(|row| (Reaction::read(row), faces(row))).collect()
    }

    /// "9 + 25 Bryn's CHA + 10 GM = 44".
    pub fn working(self, die: Option<u8>) -> String {
        let term = |amount: i32, source: &str| {
            format!(" {} {} {source}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
        };
        let mut terms = String::new();
        if let Some(speaker) = self.speaker {
            terms += &term(self.charisma(), &format!("{}'s CHA", speaker.name));
        }
        if self.modifier != 0 {
            terms += &term(self.modifier, "GM");
        }
        match die {
            None => format!("d100{terms}"),
            Some(die) if terms.is_empty() => format!("d100 = {die}"),
            Some(die) => format!("{die}{terms} = {}", number(self.total(die))),
        }
    }
}

pub fn roll_reaction(roller: &mut Roller, side: &str) -> u8 {
    roller.secretly(|roller| roller.die(100, &format!("Reaction: {side}"))) as u8
}
