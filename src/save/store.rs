//! Where campaigns are kept, and under which keys. Other sites may share the store, so every key has a prefix.

use serde::{Deserialize, Serialize};

pub(super) const DEVICE_KEY: &str = "henchman.device";
pub(super) const CAMPAIGN_PREFIX: &str = "henchman.campaign.";
pub(super) const STEPS_PREFIX: &str = "henchman.undo.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreFault {
    Blocked,
    Full,
}

/// Texts under keys. A refused write leaves the old text, and nothing is atomic across keys.
pub trait Store {
    fn is_blocked(&self) -> bool;
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreFault>;
    fn remove(&self, key: &str);
}

/// One campaign's place in the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(String);

impl Slot {
    pub(super) fn new(random: u64) -> Slot {
        Slot(random.to_string())
    }

    pub(super) fn all(store: &dyn Store) -> Vec<Slot> {
        store
            .keys()
            .iter()
            .filter_map(|key| key.strip_prefix(CAMPAIGN_PREFIX))
            .map(|name| Slot(name.to_owned()))
            .collect()
    }

    pub(super) fn key(&self) -> String {
        format!("{CAMPAIGN_PREFIX}{}", self.0)
    }

    pub(super) fn steps_key(&self) -> String {
        format!("{STEPS_PREFIX}{}", self.0)
    }
}

/// Writes a text that matters more than any campaign's undo steps do.
pub(super) fn insist(store: &dyn Store, key: &str, text: &str) -> Result<(), StoreFault> {
    store.set(key, text).or_else(|_| {
        store.keys().iter().filter(|key| key.starts_with(STEPS_PREFIX)).for_each(|key| store.remove(key));
        store.set(key, text)
    })
}
