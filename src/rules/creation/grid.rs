//! The 36 rolls, and the 28 ways to read six scores from them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    character::Ability,
    check::{self, Flaw},
    roller::Roller,
    text,
};

const CELLS: usize = 36;
const TEXT_LIMIT: usize = 5000;

/// Six rows of six rolls of 3d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([u8; CELLS]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("The grid needs 36 numbers, and this has {0}.")]
    Count(usize),
    #[error("Row {row} has {number}, but 3d6 gives 3 to 18.")]
    NoSuchRoll { row: usize, number: String },
    #[error("That is too long for a grid: the limit is {TEXT_LIMIT} characters.")]
    TooLong,
}

impl Grid {
    pub fn roll(roller: &mut Roller) -> Grid {
        Grid([(); CELLS].map(|()| roller.roll(3, 6, "A score for the grid").total() as u8))
    }

    /// Row by row.
    pub fn cells(&self) -> &[u8] {
        &self.0
    }

    pub fn may_reroll(&self) -> bool {
        self.0.iter().all(|roll| *roll < 17)
    }

    /// The six scores of a reading, from strength to charisma.
    pub fn read(&self, reading: Reading) -> [u8; 6] {
        let mut scores = reading.cells().map(|cell| self.0.get(cell).copied().unwrap_or(3));
        if let Some((one, other)) = reading.swap {
            scores.swap(one as usize, other as usize);
        }
        scores
    }
}

fn numbers(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit())).collect()
}

/// Reads numbers with any separators, passing over a spreadsheet's labels and title.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(typed: &str) -> Result<Grid, GridError> {
        if typed.chars().count() > TEXT_LIMIT {
            return Err(GridError::TooLong);
        }
        let mut found = numbers(typed);
        if found.len() != CELLS {
            // A title or a date has numbers too, but not six on a line.
            let rows: Vec<&str> = typed.lines().map(numbers).filter(|row| row.len() >= 6).flatten().collect();
            if rows.len() != CELLS {
                return Err(GridError::Count(found.len()));
            }
            found = rows;
        }
        let mut cells = [0; CELLS];
        for (index, number) in found.into_iter().enumerate() {
            let roll = number.parse().ok().filter(|roll| (3..=18).contains(roll));
            cells[index] =
                roll.ok_or_else(|| GridError::NoSuchRoll { row: index / 6 + 1, number: text::clip(number, 10) })?;
        }
        Ok(Grid(cells))
    }
}

/// Rows of tab-separated cells, as a spreadsheet pastes them.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(cell, roll)| write!(f, "{roll}{}", if cell % 6 == 5 { "\n" } else { "\t" }))
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> String {
        text::tidy(&grid.to_string())
    }
}

impl TryFrom<String> for Grid {
    type Error = GridError;

    fn try_from(stored: String) -> Result<Grid, GridError> {
        stored.parse()
    }
}

/// A straight line of six cells. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    /// From the left.
    Row(u8),
    /// From the top.
    Column(u8),
    /// From the top left corner.
    Falling,
    /// From the bottom left corner.
    Rising,
}

/// A line, the end that holds strength, and the one swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub line: Line,
    pub reversed: bool,
    pub swap: Option<(Ability, Ability)>,
}

impl Reading {
    /// All 28, with no swap.
    pub fn all() -> Vec<Reading> {
        let lines = (0..6).map(Line::Row).chain((0..6).map(Line::Column)).chain([Line::Falling, Line::Rising]);
        lines.flat_map(|line| [false, true].map(|reversed| Reading { line, reversed, swap: None })).collect()
    }

    /// Of the readings that pass through a cell, the one after `current`.
    pub fn next_through(cell: usize, current: Option<Reading>) -> Option<Reading> {
        let mut through = Reading::all();
        through.retain(|reading| reading.cells().contains(&cell));
        let after = through.iter().skip_while(|reading| Some(**reading) != current).nth(1);
        after.or(through.first()).copied()
    }

    /// This reading as it stands, and then with each of the 15 swaps.
    pub fn with_each_swap(self) -> Vec<Reading> {
        let mut readings = vec![Reading { swap: None, ..self }];
        for (index, one) in Ability::ALL.into_iter().enumerate() {
            readings
                .extend(Ability::ALL[index + 1..].iter().map(|other| Reading { swap: Some((one, *other)), ..self }));
        }
        readings
    }

    /// The positions in the grid from strength to charisma, before the swap.
    pub fn cells(self) -> [usize; 6] {
        [0, 1, 2, 3, 4, 5].map(|step| {
            let step = if self.reversed { 5 - step } else { step };
            match self.line {
                Line::Row(row) => usize::from(row) * 6 + step,
                Line::Column(column) => step * 6 + usize::from(column),
                Line::Falling => step * 7,
                Line::Rising => 30 - step * 5,
            }
        })
    }

    pub(crate) fn check(self) -> Result<(), Flaw> {
        check::require(
            !matches!(self.line, Line::Row(6..) | Line::Column(6..)),
            "The grid has six rows and six columns.",
        )?;
        check::require(self.swap.is_none_or(|(one, other)| one != other), "A swap takes two different scores.")
    }
}

/// "Row 3 from the left, STR and WIS swapped".
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |forward, back| if self.reversed { back } else { forward };
        match self.line {
            Line::Row(row) => write!(f, "Row {} from the {}", u32::from(row) + 1, end("left", "right")),
            Line::Column(column) => write!(f, "Column {} from the {}", u32::from(column) + 1, end("top", "bottom")),
            Line::Falling => write!(f, "Diagonal from the {}", end("top left", "bottom right")),
            Line::Rising => write!(f, "Diagonal from the {}", end("bottom left", "top right")),
        }?;
        self.swap.map_or(Ok(()), |(one, other)| write!(f, ", {} and {} swapped", one.name(), other.name()))
    }
}
