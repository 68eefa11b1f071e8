//! The frame round every screen: navigation, undo, banners, notices and the sheet on top.

mod banners;
mod nav;
mod passed;
mod sheet;

use henchman::save::Theme;
use leptos::{
    html,
    prelude::{AnyView, ClassAttribute, CustomAttribute, Effect, ElementChild, IntoAny, document, untrack, window},
};
use send_wrapper::SendWrapper;

use super::{prelude::*, routes};
use crate::browser::{dom, offline, wake_lock};

pub fn start() {
    // boot.js offers the saved campaigns for download when it hears this, as wasm cannot go on after a panic.
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        web_sys::console::error_1(&text.as_str().into());
        dom::set_on_root("data-stopped", &text);
    }));
    dom::find("#loading").inspect(|shell| shell.remove());
    // Before anything is mounted, or the app's signals would belong to the first view that asked for them.
    app();
    leptos::mount::mount_to_body(root);

    dom::listen(&window(), "hashchange", Box::new(address_changed));
    dom::listen(&window(), "storage", Box::new(refresh));
    dom::listen(&document(), "visibilitychange", Box::new(visibility_changed));
    offline::start(|state| app().offline.set(state));
}

fn address_changed() {
    let from = app().route.get();
    follow_address();
    super::create::follow_back(&from, &app().route.get());
}

fn refresh() {
    change_shelf(&mut |shelf| shelf.refresh());
}

fn visibility_changed() {
    if document().hidden() {
        // A hidden tab may be ended without another event.
        dom::finish_typing();
    } else {
        refresh();
        keep_awake();
        offline::look_for_update();
    }
}

fn keep_awake() {
    let fighting = app().route.with(|route| matches!(route.part(0), "fight" | "forum"));
    wake_lock::keep_awake(fighting || untrack(passed).is_some());
}

/// A part that is drawn again whenever a signal that it read changes.
fn live(draw: impl Fn() -> Part + 'static) -> AnyView {
    redrawn(SendWrapper::new(Box::new(draw)))
}

fn redrawn(draw: SendWrapper<Box<dyn Fn() -> Part>>) -> AnyView {
    (move || draw().into_view()).into_any()
}

fn root() -> AnyView {
    Effect::new(|| {
        let theme = match app().shelf.with(|shelf| shelf.device().theme) {
            Theme::System => "system",
            Theme::Dark => "dark",
            Theme::Light => "light",
        };
        dom::set_on_root("data-theme", theme);
    });
    let main = html::main().attr("data-ready", "").child((live(banners::alerts), live(current_page)));
    html::div().class("app").child((main, live(nav::bar), live(|| notice(false)), sheet::dialog())).into_any()
}

/// Sets a page up once for each visit. The part that it gives is then redrawn on its own.
fn current_page() -> Part {
    let route = app().route.get();
    turn_page();
    keep_awake();
    let draw: Box<dyn Fn() -> Part> = untrack(|| match passed() {
        Some(handover) => passed::frame(handover),
        None => {
            let page = routes::page_for(&route);
            // A page that is about to be replaced must not draw the GM's secrets once more.
            Box::new(move || passed().is_none().then(|| gm_frame(&page, &route)).into())
        }
    });
    Part::of_view(live(move || {
        drawing_layer(0);
        draw()
    }))
}

fn gm_frame(page: &Page, route: &Route) -> Block {
    let campaign = campaign();
    let screen = page(&campaign);
    let title =
        if route.part(0).is_empty() { "Henchman".to_owned() } else { format!("{} · Henchman", screen.title()) };
    if document().title() != title {
        document().set_title(&title);
    }
    screen.framed("H1", nav::steps(), banners::for_gm(&campaign, route))
}

/// An open sheet makes the page inert, so each of the two has a place for the notice.
fn notice(in_sheet: bool) -> Part {
    let here = app().sheets.with(Vec::is_empty) != in_sheet;
    let notice = app().notice.get().filter(|_| here);
    block("notices")
        .role("status", "")
        .add(notice.map(|notice| block("notice").class_if(notice.fault, "fault").add(notice.text)))
        .into()
}
