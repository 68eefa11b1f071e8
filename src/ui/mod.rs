//! The screens. Each is a function from the campaign to a tree of widgets, which Leptos redraws in place.

mod age;
mod app;
mod combat;
mod create;
mod dice;
mod encounter;
mod fight;
mod forum;
mod home;
mod log;
mod material;
mod party;
mod routes;
mod rules;
mod settings;
mod share;
mod shell;
mod spells;
mod turning;
mod widgets;

pub use shell::start;

/// What every screen imports.
mod prelude {
    pub use henchman::{
        campaign::{Campaign, Handover},
        rules::Id,
    };

    pub use super::{app::*, widgets::*};
}
