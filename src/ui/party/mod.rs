//! The party, and each member's sheet.

mod abilities;
mod fighting;
mod figures;
mod gear;
mod levelling;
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
pub use levelling::{free_spell, level_panel, passed_level_up, roll_button};
pub use settings::{open_blanks, settings};
pub use story::{languages, notes, proficiencies};
pub use weapons::weapons;

use super::prelude::*;

pub fn party_page(route: &Route) -> Page {
    route.id().map_or_else(roster::roster_page, sheet::sheet_page)
}

/// Whether the GM holds the GM's phone.
pub fn is_gm() -> bool {
    passed().is_none() && campaign().share.own.is_none()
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

/// A drop-down list that starts with a choice of nothing.
fn optional_select(
    label: &str,
    none: &str,
    names: &[&str],
    current: Option<usize>,
    chosen: impl Fn(Option<usize>) + 'static,
) -> Part {
    drop_down(label, none, names, current, Box::new(chosen))
}

fn drop_down(
    label: &str,
    none: &str,
    names: &[&str],
    current: Option<usize>,
    chosen: Box<dyn Fn(Option<usize>)>,
) -> Part {
    select(label, [&[none], names].concat(), current.map_or(0, |place| place + 1), move |place| {
        chosen(place.checked_sub(1))
    })
}

/// A section whose heading links to its rule.
pub fn ruled_section(heading: &str, slug: &str) -> Block {
    section(vec![Part::from(heading), rule_link(slug)])
}

/// A quiet button that adds to the list above it.
fn adder(label: &str) -> Button {
    button(icon(icons::PLUS)).add(label).quiet().class("party-adder no-print")
}
