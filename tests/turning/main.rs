//! Turning undead.

#[path = "../common/mod.rs"]
mod common;
#[path = "../combat/table.rs"]
mod table;

mod attempts;
mod examples;
mod holds;

use henchman::{
    campaign::turning::{Lineup, Place, Turn, Turner, packs},
    rules::{Id, turning::Side},
};
use table::Table;

/// Undead faced outside a fight, each a type and a count.
fn facing(undead: &[(u8, u16)]) -> Table {
    let mut table = Table(common::empty());
    for &(undead_type, count) in undead {
        table.run(Lineup::Add { name: String::new(), undead_type, count, hit_dice: None, paladins: false });
    }
    table
}

fn cleric(level: u8) -> Turn {
    Turn::new(Place::Alone, Turner::Cleric(level, Side::Good))
}

fn pack(table: &Table, place: usize) -> Id {
    packs(table.campaign(), Place::Alone)[place].id
}

/// The type that each band of undead is turned as.
fn faced(table: &Table, turn: &Turn) -> Vec<u8> {
    turn.prospects(table.campaign()).iter().map(|prospect| prospect.band.faced_type).collect()
}

fn in_force(table: &Table, place: Place) -> Vec<String> {
    place.scene(table.campaign()).turnings.iter().flat_map(|it| it.describe(table.campaign(), place)).collect()
}

fn destroyed(table: &Table) -> Vec<u32> {
    packs(table.campaign(), Place::Alone).iter().map(|pack| pack.destroyed).collect()
}

/// The sample fight, joined by the shrine's undead.
fn shrine() -> (Table, Turn) {
    let mut table = Table::new();
    for undead in
        ["Ghoul: AC 6; HD 2; hp 9", "3 zombies: AC 8; HD 2; hp 9, 9, 9", "4 skeletons: AC 7; HD 1; hp 8, 8, 8, 8"]
    {
        table.add(undead);
    }
    let turn = Turn::new(Place::Fight, Turner::Known(table.target("Bryn")));
    (table, turn)
}
