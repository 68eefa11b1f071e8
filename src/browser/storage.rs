//! Where campaigns are kept.

use henchman::save::{Store, StoreFault};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

/// localStorage, or nothing where the browser blocks it.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn probe() -> LocalStore {
        LocalStore(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreFault> {
        self.0.as_ref().ok_or(StoreFault::Blocked)?.set_item(key, text).map_err(|_| StoreFault::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}

/// Asks the browser not to clear this site's data when space runs short. It may say no.
pub fn ask_to_persist() {
    if super::navigator_has("storage")
        && let Ok(answer) = window().navigator().storage().persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}
