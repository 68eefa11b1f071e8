//! The ledger, the save format and the shelf.

#[path = "../common/mod.rs"]
mod common;
mod file;
mod ledger;
mod real_dice;
mod shelf;
mod typing;
