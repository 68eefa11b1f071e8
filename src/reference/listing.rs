//! A rule table as people read it.

use std::sync::OnceLock;

use super::Query;
use crate::rules::{
    table::{Row, Table},
    text,
};

/// The very file that the rules read, under a title.
pub struct Listing {
    pub title: String,
    table: &'static Table,
    /// Each row as searches compare it.
    folded: OnceLock<Vec<String>>,
}

impl Listing {
    pub(super) fn of(title: &str, file: &str) -> Option<Listing> {
        Some(Listing { title: title.to_owned(), table: super::table(file)?, folded: OnceLock::new() })
    }

    pub fn columns(&self) -> Vec<String> {
        self.name_first(self.table.header().iter().map(|column| in_words(column)).collect())
    }

    /// The rows that hold every word of `query`; with no words, all of them.
    pub fn rows(&self, query: &Query) -> Vec<Row> {
        let folded =
            self.folded.get_or_init(|| self.table.rows().map(|row| text::fold(&row.cells.join(" "))).collect());
        self.table.rows().zip(folded).filter(|(_, text)| query.is_all_in(text)).map(|(row, _)| row).collect()
    }

    /// The cells of a row, with flags and lists in plain English.
    pub fn cells(&self, row: Row) -> Vec<String> {
        let readable = |cell: &String| match cell.as_str() {
            "true" => "yes".to_owned(),
            "false" => "no".to_owned(),
            _ if cell.contains("; ") => cell.clone(),
            _ => cell.replace(';', ", "),
        };
        self.name_first(row.cells.iter().map(readable).collect())
    }

    /// A phone shows few columns at once, and the first stays in view.
    fn name_first(&self, mut line: Vec<String>) -> Vec<String> {
        let name = self.table.header().iter().position(|column| column == "name");
        for column in (0..name.filter(|&name| name < line.len()).unwrap_or(0)).rev() {
            line.swap(column, column + 1);
        }
        line
    }
}

/// A column or file name as words: `max_move_ft` is "Max move (ft)".
pub(super) fn in_words(name: &str) -> String {
    let word = |word: &str| match word {
        "str" | "dex" | "con" | "int" | "wis" | "cha" | "ac" | "hp" | "xp" | "hd" | "ep" | "alrik" => {
            word.to_ascii_uppercase()
        }
        "ft" | "lb" | "cp" | "gp" => format!("({word})"),
        "percent" => "%".to_owned(),
        _ => word.to_owned(),
    };
    capitalised(&name.split('_').map(word).collect::<Vec<_>>().join(" "))
}

/// With a capital first letter, unless that is the d of a die.
pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    let is_word = !matches!(text.as_bytes(), [b'd', b'0'..=b'9' | b'%', ..]);
    if let Some(first) = text.get_mut(..1).filter(|_| is_word) {
        first.make_ascii_uppercase();
    }
    text
}
