use henchman::{
    campaign::creation::{DraftCommand, players_view},
    rules::{
        character::Ability,
        creation::{Grid, Line, Reading},
        roller::Roller,
    },
    save,
};

use crate::{
    GRID,
    common::{self, refused, run},
    grid, grid_with,
};

#[test]
fn the_grid_is_36_rolls_of_3d6_filled_by_rows() {
    let mut faces = vec![1; 108];
    faces[3..6].copy_from_slice(&[6, 5, 4]);
    let mut roller = Roller::scripted(&faces);
    let grid = Grid::roll(&mut roller);
    assert_eq!(roller.script_fault(), None);
    assert_eq!(grid.read(Reading { line: Line::Row(0), reversed: false, swap: None }), [3, 15, 3, 3, 3, 3]);
}

#[test]
fn there_are_28_readings_and_each_has_15_swaps() {
    let mut cells: Vec<_> = Reading::all().into_iter().map(Reading::cells).collect();
    cells.sort();
    cells.dedup();
    assert_eq!(cells.len(), 28);
    assert_eq!(Reading::all()[0].with_each_swap().len(), 16);
}

#[test]
fn a_diagonal_has_strength_at_either_end() {
    let read = |line, reversed| grid().read(Reading { line, reversed, swap: None });
    assert_eq!(read(Line::Falling, false), [13, 10, 14, 9, 10, 12]);
    assert_eq!(read(Line::Falling, true), [12, 10, 9, 14, 10, 13]);
    assert_eq!(read(Line::Rising, false), [7, 9, 8, 11, 11, 6]);
    assert_eq!(read(Line::Rising, true), [6, 11, 11, 8, 9, 7]);
}

#[test]
fn the_swap_follows_the_direction() {
    let reading = Reading { line: Line::Column(0), reversed: true, swap: Some((Ability::Str, Ability::Int)) };
    assert_eq!(grid().read(reading), [17, 6, 13, 7, 17, 13]);
    assert_eq!(reading.to_string(), "Column 1 from the bottom, STR and INT swapped");
}

#[test]
fn a_pasted_spreadsheet_equals_clean_input() {
    let rows = grid().to_string();
    let labelled: String = rows.lines().map(|row| format!("Str\t{row}\tCha\r\n\r\n")).collect();
    for typed in [
        rows.clone(),
        rows.replace('\t', "; "),
        rows.replace('\t', " – "),
        rows.replace('\t', "\",\""),
        rows.replace('\t', "\n"),
        format!("\u{FEFF}Bryn 2 (3d6), 12 May\n\tStr\tDex\tCon\tInt\tWis\tCha\n{labelled}"),
    ] {
        assert_eq!(typed.parse(), Ok(grid()), "{typed}");
    }
}

#[test]
fn a_bad_grid_says_what_is_wrong() {
    let error = |typed: &str| typed.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error(""), "The grid needs 36 numbers, and this has 0.");
    assert_eq!(error(&format!("{GRID} 9")), "The grid needs 36 numbers, and this has 37.");
    assert_eq!(error(&GRID.replace("16", "19")), "Row 2 has 19, but 3d6 gives 3 to 18.");
    assert!(error(&GRID.replace("16", &"9".repeat(40))).starts_with("Row 2 has 9999999999…"));
    assert!(error(&" ".repeat(5001)).contains("5000 characters"));
}

#[test]
fn a_re_roll_needs_a_grid_with_no_17_or_18_anywhere() {
    let mut ledger = common::empty();
    run(&mut ledger, DraftCommand::TypeGrid(grid_with([3, 3, 3, 3, 3, 17])));
    assert_eq!(refused(&mut ledger, DraftCommand::RollGrid), "A grid with a 17 or an 18 is not rolled again.");
    run(&mut ledger, DraftCommand::TypeGrid(grid_with([16; 6])));
    run(&mut ledger, DraftCommand::RollGrid);
    assert_ne!(players_view(ledger.campaign()).draft.unwrap().grid, grid_with([16; 6]));
}

#[test]
fn neither_undo_reload_nor_typing_replaces_a_rolled_grid() {
    let mut ledger = common::empty();
    common::rolling(&mut ledger, DraftCommand::RollGrid, &[6; 108]);
    assert!(ledger.undo().is_err());
    let mut loaded = save::read(&save::write(&ledger)).unwrap();
    assert_eq!(players_view(loaded.campaign()).draft.unwrap().grid.cells(), [18; 36]);
    assert!(refused(&mut loaded, DraftCommand::TypeGrid(grid())).contains("not rolled again"));
}
