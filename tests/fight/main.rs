#[path = "../common/mod.rs"]
mod common;

mod cards;
mod casting;
mod dealing;
mod foes;
mod odds;
mod properties;
mod rounds;
mod table;
