//! Handing text to other apps.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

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

/// Whether there is a system share sheet. Plain HTTP and some desktop browsers have none.
pub fn can_share() -> bool {
    super::navigator_has("share")
}

/// Opens the system share sheet, during a tap. Gives false if it failed, which closing it is not.
pub fn share(title: &str, url: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    let shared = JsFuture::from(window().navigator().share_with_data(&data));
    async move {
        let closed = |error| js_sys::Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
        shared.await.err().is_none_or(closed)
    }
}

/// Where this app is served from, for links to it.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Whether that address means something else on every other device.
pub fn address_is_local() -> bool {
    matches!(window().location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]"))
}
