//! Spells.

use serde::{Deserialize, Serialize};

use super::check::Flaw;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Magic {}

impl Magic {
    pub fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }
}
