//! The service worker that keeps the app for offline use, and its updates.

use std::cell::RefCell;

use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::dom::listen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    /// Plain HTTP, or a browser mode without service workers.
    Unavailable,
    NotYet,
    Ready,
    UpdateWaiting,
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

/// Registers the worker, and reports each change of state.
pub fn start(report: fn(Offline)) {
    if !super::navigator_has("serviceWorker") {
        return report(Offline::Unavailable);
    }
    spawn_local(async move {
        let Ok(registration) = JsFuture::from(window().navigator().service_worker().register("sw.js")).await else {
            return;
        };
        let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return };
        listen(&registration, "updatefound", Box::new(move || follow(report)));
        REGISTRATION.set(Some(registration));
        follow(report);
    });
}

fn follow(report: fn(Offline)) {
    if let Some(worker) = registration().and_then(|registration| registration.installing().or(registration.waiting())) {
        listen(&worker, "statechange", Box::new(move || report(state())));
    }
    report(state());
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

fn state() -> Offline {
    match registration().map(|registration| (registration.active(), registration.waiting())) {
        Some((Some(_), Some(_))) => Offline::UpdateWaiting,
        Some((Some(_), None)) => Offline::Ready,
        _ => Offline::NotYet,
    }
}

/// An installed app may stay open for weeks, and only a page load looks for updates unasked.
pub fn look_for_update() {
    if let Some(Ok(done)) = registration().map(|registration| registration.update()) {
        spawn_local(async { _ = JsFuture::from(done).await });
    }
}

/// Lets the waiting version take over, then reloads this tab alone.
pub fn update() {
    let reload = || _ = window().location().reload();
    match registration().and_then(|registration| registration.waiting()) {
        Some(worker) => {
            listen(&window().navigator().service_worker(), "controllerchange", Box::new(reload));
            _ = worker.post_message(&"update".into());
        }
        None => reload(),
    }
}
