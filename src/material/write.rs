//! Tables for a spreadsheet to open.

use super::{Kind, Material, columns};

const SPELL_EXAMPLES: &str = "\
Lantern moth,Scholastic,1,2 segments,VS,60 ft,1 turn/level,One moth,None,no\r
Hearth ward,Cleric,2,1 round,VSM,Touch,8 hours,One room,None,yes\r
";
const FOE_EXAMPLES: &str = "\
Marsh raiders,6,1d8+1,,7,Spear 1d6,,90 ft,20 + 2/hp,,Low,\"Lizard, Common\",,3,,\r
Barrow hound,1,4,22,5,\"Claw 1d4, Claw 1d4, Bite 2d4\",large,150 ft,250,5,Semi,,1,,fearless,\r
";

impl Kind {
    /// The headings and two rows to write over.
    pub fn template(self) -> String {
        table(self, Vec::new()) + if self == Self::Spells { SPELL_EXAMPLES } else { FOE_EXAMPLES }
    }
}

impl Material {
    pub fn to_csv(&self) -> String {
        match self {
            Self::Spells(spells) => table(Kind::Spells, spells.iter().map(columns::spell_cells).collect()),
            Self::Foes(foes) => table(Kind::Foes, foes.iter().map(columns::foe_cells).collect()),
        }
    }
}

/// Written here, as the csv crate's writer would add 13 KB of number parsing to the download.
fn table(kind: Kind, rows: Vec<Vec<String>>) -> String {
    // Without a byte order mark, Excel does not take the file for UTF-8.
    let mut text = format!("\u{FEFF}{}\r\n", kind.headings().join(","));
    for row in rows {
        text += &row.into_iter().map(|cell| quoted(shielded(cell))).collect::<Vec<_>>().join(",");
        text += "\r\n";
    }
    text
}

/// Any separator that a spreadsheet might split at needs quotes.
fn quoted(cell: String) -> String {
    if cell.contains([',', ';', '"', '\t', '\r', '\n']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// Whether a spreadsheet would run the cell, with any apostrophes before it taken off.
fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i32>().is_err()
}

/// An apostrophe in front makes a formula plain text.
fn shielded(cell: String) -> String {
    if is_formula(&cell) { format!("'{cell}") } else { cell }
}

pub(super) fn unshielded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|_| is_formula(cell)).unwrap_or(cell)
}
