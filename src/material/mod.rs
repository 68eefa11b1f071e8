//! The GM's own spells and foes as spreadsheet rows.
