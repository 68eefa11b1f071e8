//! Spells that the GM adds to a list.

use crate::{
    campaign::{Play, Refusal},
    rules::{
        check::{Flaw, at_most},
        spells::{Catalogue, Spell, distinct},
    },
};

const MOST_CUSTOM: usize = 500;

fn check_one(spell: &Spell) -> Result<(), Flaw> {
    spell.check().map_err(|error| Flaw(error.to_string()).within(spell.name()))?;
    match Catalogue::default().get(&spell.id) {
        Some(listed) => Err(Flaw(format!("{} is already listed, as {}.", listed.id, listed.id.place()))),
        None => Ok(()),
    }
}

pub(super) fn check(spells: &[Spell]) -> Result<(), Flaw> {
    at_most("custom spells", spells.len(), MOST_CUSTOM)?;
    spells.iter().try_for_each(check_one)?;
    distinct(&spells.iter().map(|spell| &spell.id).collect::<Vec<_>>())
}

/// Adds a spell, or replaces the custom spell of that list and name.
pub(crate) fn add_custom(play: &mut Play, spell: Spell) -> Result<(), Refusal> {
    check_one(&spell)?;
    let custom = &mut play.campaign.spells.custom;
    match custom.iter_mut().find(|old| old.id == spell.id) {
        Some(old) => *old = spell,
        None => custom.push(spell),
    }
    Ok(at_most("custom spells", custom.len(), MOST_CUSTOM)?)
}
