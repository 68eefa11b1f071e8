//! The table's own spells and its rules for ink, and the commands of every caster.

mod custom;

use serde::{Deserialize, Serialize};

pub(crate) use custom::add_custom;

use super::{Campaign, Play, Refusal};
use crate::rules::{
    check::Flaw,
    spells::{Catalogue, Spell},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grimoire {
    pub custom: Vec<Spell>,
}

impl Grimoire {
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue { custom: &self.custom }
    }
}

pub(super) fn check(campaign: &Campaign) -> Result<(), Flaw> {
    custom::check(&campaign.spells.custom)
}

pub(super) fn settle(_play: &mut Play, _before: &Campaign) {}

pub(super) fn sample(_play: &mut Play) -> Result<(), Refusal> {
    Ok(())
}
