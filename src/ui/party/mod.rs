//! The party, and each member's sheet.

mod abilities;
mod award;
mod fighting;
mod figures;
mod gear;
mod levelling;
mod levels;
mod menu;
mod paper;
mod roster;
mod settings;
mod sheet;
mod story;
mod weapons;

pub use gear::gear;
use henchman::{
    campaign::party::PartyCommand,
    rules::character::{Character, CharacterRules, Edit},
};
pub use levelling::{free_spell, level_panel, open_level_up, passed_level_up, roll_button};
pub use roster::hit_point_meter;
pub use settings::{open_blanks, settings};
pub use story::{languages, notes, proficiencies};
pub use weapons::weapons;

use super::prelude::*;

pub fn party_page(route: &Route) -> Page {
    route.id().map_or_else(roster::roster_page, sheet::sheet_page)
}

fn edit(id: Id, edit: Edit) -> PartyCommand {
    PartyCommand::Edit(id, edit)
}

/// Opens one of the GM's sheets about a member, which closes if they leave the party.
fn open_about(id: Id, draw: impl Fn(&Character, &CharacterRules) -> Sheet + 'static) {
    open_member(id, Box::new(draw));
}

type MemberSheet = Box<dyn Fn(&Character, &CharacterRules) -> Sheet>;

fn open_member(id: Id, draw: MemberSheet) {
    open(move |campaign| campaign.party.get(id).map(|member| draw(member, &campaign.party.rules)));
}

/// A quiet button that adds to the list above it.
fn adder(label: &str) -> Button {
    button(icon(icons::PLUS)).add(label).quiet().class("party-adder no-print")
}
