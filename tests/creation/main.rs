#[path = "../common/mod.rs"]
mod common;

mod best;
mod grid;
mod wizard;

use henchman::rules::creation::Grid;

const GRID: &str = "13 14 9 15 7 6  17 10 16 13 11 3  17 9 14 11 13 8  13 12 8 9 7 8  6 9 7 14 10 14  7 7 7 9 6 12";

fn grid() -> Grid {
    GRID.parse().unwrap()
}

/// A grid of tens but for its first row.
fn grid_with(row: [u8; 6]) -> Grid {
    format!("{row:?}{}", " 10".repeat(30)).parse().unwrap()
}
