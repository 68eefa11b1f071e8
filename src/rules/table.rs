//! The rule tables in `data/`, read on first use.

use std::sync::OnceLock;

/// A CSV file with a header row.
pub struct Table {
    text: &'static str,
    lines: OnceLock<Vec<Vec<String>>>,
}

/// One line of a table.
#[derive(Clone, Copy)]
pub struct Row {
    header: &'static [String],
    pub cells: &'static [String],
}

impl Table {
    pub const fn new(text: &'static str) -> Table {
        Table { text, lines: OnceLock::new() }
    }

    fn lines(&'static self) -> &'static [Vec<String>] {
        self.lines.get_or_init(|| cells(self.text, b','))
    }

    pub(crate) fn header(&'static self) -> &'static [String] {
        self.lines().first().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn rows(&'static self) -> impl DoubleEndedIterator<Item = Row> {
        let header = self.header();
        self.lines().iter().skip(1).map(move |cells| Row { header, cells })
    }

    /// The first row whose first cell is `key`.
    pub(crate) fn row(&'static self, key: &str) -> Option<Row> {
        self.rows().find(|row| row.cells.first().is_some_and(|cell| cell == key))
    }
}

impl Row {
    /// The cell under a heading.
    pub fn text(self, column: &str) -> &'static str {
        let position = self.header.iter().position(|heading| heading == column);
        debug_assert!(position.is_some(), "no column {column}");
        position.and_then(|position| self.cells.get(position)).map_or("", String::as_str)
    }

    /// The cell as a number; `None` when it is empty.
    pub(crate) fn maybe(self, column: &str) -> Option<i32> {
        self.text(column).parse().ok()
    }

    /// The cell as a number; 0 when it is empty.
    pub(crate) fn number(self, column: &str) -> i32 {
        self.maybe(column).unwrap_or(0)
    }

    pub(crate) fn flag(self, column: &str) -> bool {
        self.text(column) == "true"
    }

    /// Whether `value` lies between two columns, where an empty cell is no limit.
    pub(crate) fn spans(self, low: &str, high: &str, value: i32) -> bool {
        self.maybe(low).is_none_or(|low| low <= value) && self.maybe(high).is_none_or(|high| value <= high)
    }
}

/// Delimited text as lines of cells. Lines may differ in length.
pub(crate) fn cells(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    // Reading a `str` with flexible lengths has no way to fail.
    reader.into_records().flatten().map(|record| record.iter().map(str::to_owned).collect()).collect()
}
