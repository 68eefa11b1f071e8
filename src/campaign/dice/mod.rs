use serde::{Deserialize, Serialize};

use super::{Campaign, Play, Refusal};
use crate::rules::check::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tray {}

pub(super) fn check(_campaign: &Campaign) -> Result<(), Flaw> {
    Ok(())
}

pub(super) fn settle(_play: &mut Play, _before: &Campaign) {}

pub(super) fn sample(_play: &mut Play) -> Result<(), Refusal> {
    Ok(())
}
