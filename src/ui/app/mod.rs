//! What a screen can do: keep local state, run commands, open sheets, go elsewhere and pass the phone.

mod commands;
mod local;
mod navigation;
mod notices;
mod sheets;

use std::sync::Arc;

pub use commands::{catching_refusal, redo, run, run_and_close, run_then, running, running_and_closing, undo};
use henchman::{
    campaign::{Campaign, Handover, PlayersView},
    save::{Device, Shelf},
};
pub use local::{Local, flip, local, turn_page};
pub use navigation::{Page, Route, follow_address, go, go_instead, page, restart_page, scroll_to_top};
pub use notices::{Notice, copy, download, notify, notify_of_fault};
pub use sheets::{OpenSheet, close, close_all, open, open_for_players};

use crate::browser::{self, offline::Offline, storage::LocalStore};

/// The signals that the whole app is drawn from.
#[derive(Clone, Copy)]
pub struct App {
    pub shelf: Local<Shelf>,
    pub route: Local<Route>,
    pub sheets: Local<Vec<OpenSheet>>,
    pub notice: Local<Option<Notice>>,
    pub offline: Local<Offline>,
}

thread_local! {
    static APP: App = App {
        shelf: Local::lasting(Shelf::new(Box::new(LocalStore::probe()), browser::entropy)),
        route: Local::lasting(Route::of_address()),
        sheets: Local::lasting(Vec::new()),
        notice: Local::lasting(None),
        offline: Local::lasting(Offline::NotYet),
    };
}

pub fn app() -> App {
    APP.with(|app| *app)
}

/// The campaign as it is now, for a GM's tap that must look before it acts.
pub fn campaign() -> Arc<Campaign> {
    app().shelf.with(|shelf| shelf.ledger().campaign().clone())
}

/// The only way in which a passed phone's screens and sheets may read the campaign.
pub fn players_view(handover: Handover) -> PlayersView {
    campaign().players_view(handover)
}

/// What the phone was passed for, while a player holds it.
pub fn passed() -> Option<Handover> {
    app().shelf.with(|shelf| shelf.device().passed)
}

/// Shows only the players' view, until the GM takes the phone back.
pub fn pass_phone(handover: Handover) {
    change_device(&|device| device.passed = Some(handover));
}

pub fn change_device(change: &dyn Fn(&mut Device)) {
    change_shelf(&mut |shelf| shelf.change_device(change));
}

/// Every change to the shelf comes through here, as any of them may bring news from another tab.
pub fn change_shelf(change: &mut dyn FnMut(&mut Shelf)) {
    let setting = |shelf: &Shelf| (shelf.slot().clone(), shelf.device().passed);
    let before = app().shelf.with(setting);
    app().shelf.update(change);
    // Sheets and local state belong to one campaign and one holder of the phone.
    if app().shelf.with(setting) != before {
        app().notice.set(None);
        restart_page();
    }
}

/// Whether the GM holds the GM's phone.
pub fn is_gm() -> bool {
    passed().is_none() && campaign().share.own.is_none()
}
