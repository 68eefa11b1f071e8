use serde::{Deserialize, Serialize};

use super::{Campaign, Play, Refusal};
use crate::rules::check::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fights {}

pub(super) fn check(_campaign: &Campaign) -> Result<(), Flaw> {
    Ok(())
}

pub(super) fn settle(_play: &mut Play, _before: &Campaign) {}

pub(super) fn sample(_play: &mut Play) -> Result<(), Refusal> {
    Ok(())
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawView {}

pub(super) fn draw_view(_campaign: &Campaign) -> DrawView {
    DrawView {}
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardsView {}

pub(super) fn cards_view(_campaign: &Campaign) -> CardsView {
    CardsView {}
}
