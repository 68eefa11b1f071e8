//! Reading a table as spreadsheets save it, or as its cells are pasted.

use std::fmt;

use super::{Kind, Material, columns, write::unshielded};
use crate::rules::{
    check::{Flaw, NAME_LIMIT},
    text::{clip, fold, list, tidy},
};

/// The largest table that is read, in bytes.
pub const SIZE_LIMIT: usize = 1_000_000;
const MOST_ROWS: usize = 500;
/// How many rows with something in them may come above the headings.
const MOST_TITLE_ROWS: usize = 20;
const MOST_COLUMNS: usize = 200;
const MOST_NAMED: usize = 10;
/// Read as a last row. If it lands in another cell, a quotation mark was left open.
const END_MARK: &str = "\u{3}";

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub material: Material,
    /// The headings of columns that were not read.
    pub ignored: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    pub line: usize,
    pub name: String,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("It is larger than the limit of 1 MB.")]
    TooLarge,
    #[error("It has more than the limit of {MOST_ROWS} rows or {MOST_COLUMNS} columns.")]
    TooManyCells,
    #[error("It is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8”.")]
    NotText,
    #[error("It has no row of headings. Spells need name, list, level and casting_time, and foes need name.")]
    NoHeadings,
    #[error("The headings lack {}.", list(.0))]
    MissingColumns(Vec<String>),
    #[error("Two columns both mean {0}.")]
    RepeatedColumn(&'static str),
    #[error("There is nothing under the headings.")]
    NoRows,
    #[error("Line {0} opens a quotation mark that is never closed.")]
    OpenQuote(usize),
    #[error("{}", named(.0))]
    BadRows(Vec<BadRow>),
}

impl fmt::Display for BadRow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, name, flaw } = self;
        let flaw = flaw.0.strip_prefix(name).and_then(|rest| rest.strip_prefix(": ")).unwrap_or(&flaw.0);
        write!(f, "Line {line}{}{name}: {flaw}", if name.is_empty() { "" } else { ", " })
    }
}

/// A line for each of the first bad rows.
fn named(rows: &[BadRow]) -> String {
    let mut lines: Vec<String> = rows.iter().take(MOST_NAMED).map(BadRow::to_string).collect();
    lines.extend((rows.len() > MOST_NAMED).then(|| format!("And {} more.", rows.len() - MOST_NAMED)));
    lines.join("\n")
}

struct Row {
    /// Where it starts in the text.
    byte: usize,
    cells: Vec<String>,
}

/// One way of reading the text: with this separator, this row holds the headings of this kind of table.
#[derive(Clone, Copy)]
struct Layout {
    separator: u8,
    heading_row: usize,
    kind: Kind,
}

/// Tells spells from foes by the headings. Either every row is good, or nothing is given.
pub fn read(text: &str) -> Result<Import, Unreadable> {
    if text.len() > SIZE_LIMIT {
        return Err(Unreadable::TooLarge);
    }
    if text.contains(['\u{FFFD}', '\0']) {
        return Err(Unreadable::NotText);
    }
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n") + "\n" + END_MARK;
    let Layout { separator, heading_row, kind } = layout(&text).ok_or(Unreadable::NoHeadings)?;
    let mut rows = rows(&text, separator, heading_row + MOST_ROWS + 3).split_off(heading_row);
    if rows.len() > MOST_ROWS + 2 || rows[0].cells.len() > MOST_COLUMNS {
        return Err(Unreadable::TooManyCells);
    }
    if let Some(last) = rows.pop().filter(|last| last.cells != [END_MARK]) {
        return Err(Unreadable::OpenQuote(line(&text, &last)));
    }
    let (Row { cells: headings, .. }, rows) = rows.split_first().ok_or(Unreadable::NoHeadings)?;
    let places = places(kind, headings)?;

    let (mut spells, mut foes, mut bad) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen: Vec<(String, &Row)> = Vec::new();
    for row in rows.iter().filter(|row| is_entry(row, headings)) {
        let cell = |column: usize| {
            let text = places[column].and_then(|place| row.cells.get(place));
            text.map_or(String::new(), |text| tidy(without_decimals(unshielded(text))))
        };
        let identity = match kind {
            _ if row.cells.len() > headings.len() => Err(Flaw(
                "It has more cells than there are headings. Put quotes round a cell that holds the separator.".into(),
            )),
            Kind::Spells => columns::spell(&cell).map(|spell| {
                let identity = columns::key(&format!("{}{}", spell.id.list(), spell.name()));
                spells.push(spell);
                identity
            }),
            Kind::Foes => columns::foe(&cell).map(|foe| {
                foes.push(foe);
                fold(&cell(0))
            }),
        };
        let flaw = match identity {
            Err(flaw) => flaw,
            Ok(identity) => match seen.iter().find(|(earlier, _)| *earlier == identity) {
                Some((_, earlier)) => Flaw(format!("Line {} has the same name.", line(&text, earlier))),
                None => {
                    seen.push((identity, row));
                    continue;
                }
            },
        };
        bad.push(BadRow { line: line(&text, row), name: clip(&cell(0), NAME_LIMIT), flaw });
    }
    let material = if kind == Kind::Spells { Material::Spells(spells) } else { Material::Foes(foes) };
    let unused =
        headings.iter().enumerate().filter(|(place, heading)| !heading.is_empty() && !places.contains(&Some(*place)));
    match () {
        () if !bad.is_empty() => Err(Unreadable::BadRows(bad)),
        () if material.is_empty() => Err(Unreadable::NoRows),
        () => Ok(Import { material, ignored: unused.map(|(_, heading)| clip(heading, 30)).collect() }),
    }
}

/// Not the headings again, a ruled line or a row of totals.
fn is_entry(row: &Row, headings: &[String]) -> bool {
    let first_word = row.cells.iter().map(|cell| columns::key(cell)).find(|key| !key.is_empty());
    row.cells != headings && first_word.is_some_and(|word| word != "total" && word != "totals")
}

/// A number format can show 3 as 3.0 or 3.00.
fn without_decimals(cell: &str) -> &str {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00"));
    whole.filter(|whole| whole.parse::<i32>().is_ok()).unwrap_or(cell)
}

/// The reading under which most headings are known. A title such as "Monster" has fewer than the row below it.
fn layout(text: &str) -> Option<Layout> {
    let (mut best, mut most) = (None, 0);
    for separator in *b",;\t" {
        for (heading_row, row) in rows(text, separator, MOST_TITLE_ROWS + 1).iter().enumerate() {
            for kind in [Kind::Foes, Kind::Spells] {
                let known: Vec<usize> =
                    row.cells.iter().take(MOST_COLUMNS).filter_map(|cell| kind.column(cell)).collect();
                if known.len() > most && (known.len() > 1 || known == [0]) {
                    (best, most) = (Some(Layout { separator, heading_row, kind }), known.len());
                }
            }
        }
    }
    best
}

/// The first `most` rows that have something in them, without the empty cells at their ends.
fn rows(text: &str, separator: u8, most: usize) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().filter_map(|record| {
        let mut cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { byte: record.position()?.byte() as usize, cells })
    });
    rows.take(most).collect()
}

/// The reader's position comes before any empty lines that it skipped.
fn line(text: &str, row: &Row) -> usize {
    let (before, after) = text.as_bytes().split_at(row.byte.min(text.len()));
    1 + before.iter().filter(|&&byte| byte == b'\n').count() + after.iter().take_while(|&&byte| byte == b'\n').count()
}

/// Where each of the kind's columns is among the headings.
fn places(kind: Kind, headings: &[String]) -> Result<Vec<Option<usize>>, Unreadable> {
    let names = kind.headings();
    let mut places = vec![None; names.len()];
    for (place, heading) in headings.iter().enumerate() {
        if let Some(column) = kind.column(heading)
            && places[column].replace(place).is_some()
        {
            return Err(Unreadable::RepeatedColumn(names[column]));
        }
    }
    let missing = names.iter().zip(&places).take(kind.required()).filter(|(_, place)| place.is_none());
    let missing: Vec<String> = missing.map(|(name, _)| (*name).to_owned()).collect();
    if missing.is_empty() { Ok(places) } else { Err(Unreadable::MissingColumns(missing)) }
}
