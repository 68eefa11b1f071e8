//! Keeps the screen on, where the browser allows.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// web-sys has these only behind an unstable flag.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<WakeLockSentinel>> = const { RefCell::new(None) };
}

fn hold(lock: Option<WakeLockSentinel>) {
    if let Some(previous) = HELD.replace(lock) {
        previous.release();
    }
}

/// The browser drops the lock whenever the page is hidden, so call this again when it returns.
pub fn keep_awake(wanted: bool) {
    WANTED.set(wanted);
    if !wanted {
        hold(None);
    } else if super::navigator_has("wakeLock") {
        spawn_local(async {
            hold(JsFuture::from(request("screen")).await.ok().map(JsCast::unchecked_into));
            if !WANTED.get() {
                hold(None);
            }
        });
    }
}
