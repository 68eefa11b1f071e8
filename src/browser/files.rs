//! Files in and out.

use std::time::Duration;

use js_sys::{Array, JSON};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// Hands the user a text file. Characters that a file name cannot hold are left out of `name`.
pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(&name.replace(|c: char| "/\\:*?\"<>|".contains(c), ""));
    link.click();
    // Safari asks before it downloads, and needs the address until it is answered.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(120));
    Ok(())
}

/// JSON with one value a line, so that an error in an edited file can name its line. Other text comes back as it is.
pub fn indented(json: &str) -> String {
    let lines = JSON::parse(json)
        .and_then(|value| JSON::stringify_with_replacer_and_space(&value, &JsValue::NULL, &"\t".into()));
    lines.map_or_else(|_| json.to_owned(), String::from)
}

pub async fn text_of(file: &File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}
