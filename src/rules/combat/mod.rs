//! Attacks, saves, morale and wounds.

use serde::{Deserialize, Serialize};

use super::check::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Health {}

impl Health {
    pub fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }
}
