//! Handing text to other apps.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the text reached the clipboard. The write starts at once, as Safari allows it only during a tap.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let write = super::navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(text));
    async move {
        match write {
            Some(write) => JsFuture::from(write).await.is_ok(),
            None => false,
        }
    }
}
