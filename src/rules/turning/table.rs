//! The turning table.

use std::fmt;

use crate::rules::table::Table;

static TABLE: Table = Table::new(include_str!("../../../data/turn_undead.csv"));

pub const HIGHEST_TYPE: u8 = 13;

/// What a cleric of some level can do to one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Never,
    Needs(u32),
    Turns,
    Destroys,
}

impl Cell {
    pub fn reached_by(self, d20: u32) -> bool {
        match self {
            Cell::Never => false,
            Cell::Needs(needed) => d20 >= needed,
            Cell::Turns | Cell::Destroys => true,
        }
    }

    pub fn chance(self) -> f64 {
        (1..=20).filter(|d20| self.reached_by(*d20)).count() as f64 / 20.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Never => f.write_str("out of reach"),
            Cell::Needs(needed) => write!(f, "needs {needed}"),
            Cell::Turns => f.write_str("T, no roll needed"),
            Cell::Destroys => f.write_str("D, no roll needed"),
        }
    }
}

/// A type past the last row cannot be turned.
pub fn cell(level: u8, undead_type: u8) -> Cell {
    let column = match level {
        0 => return Cell::Never,
        1..=8 => &format!("level_{level}"),
        9..=13 => "level_9_to_13",
        14..=18 => "level_14_to_18",
        _ => "level_19_up",
    };
    match TABLE.row(&undead_type.to_string()).map_or("", |row| row.text(column)) {
        "T" => Cell::Turns,
        "D" | "D*" => Cell::Destroys,
        number => number.parse().map_or(Cell::Never, Cell::Needs),
    }
}

/// The creature that a type is named after.
pub fn example(undead_type: u8) -> &'static str {
    TABLE.row(&undead_type.to_string()).map_or("", |row| row.text("example"))
}

/// The type that a paladin counts as for an evil cleric.
pub fn paladin_type(level: u8) -> u8 {
    let row = TABLE.rows().rfind(|row| row.maybe("paladin_level_min").is_some_and(|min| min <= level.max(1).into()));
    row.map_or(HIGHEST_TYPE, |row| row.number("type") as u8)
}
