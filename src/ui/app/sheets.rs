//! Sheets slide over the page. They stack, and the top one is shown.

use std::rc::Rc;

use henchman::campaign::Campaign;

use super::{app, campaign, passed};
use crate::ui::widgets::{Sheet, forget_drafts};

/// Draws a sheet, or nothing once its subject is gone.
pub type OpenSheet = Rc<dyn Fn() -> Option<Sheet>>;

/// Opens one of the GM's sheets. `draw` gives a `Sheet`, or an `Option` whose `None` closes it.
pub fn open<S: Into<Option<Sheet>>>(draw: impl Fn(&Campaign) -> S + 'static) {
    open_for_gm(Box::new(move |campaign| draw(campaign).into()));
}

type GmSheet = Box<dyn Fn(&Campaign) -> Option<Sheet>>;

fn open_for_gm(draw: GmSheet) {
    push(Rc::new(move || if passed().is_some() { None } else { draw(&campaign()) }));
}

/// Opens a sheet that also works on a passed phone, and so is not given the campaign.
pub fn open_for_players<S: Into<Option<Sheet>>>(draw: impl Fn() -> S + 'static) {
    push(Rc::new(move || draw().into()));
}

fn push(sheet: OpenSheet) {
    app().sheets.update(|sheets| sheets.push(sheet));
    // Old news would push the new sheet's keys down, and let them jump back when it went.
    app().notice.set(None);
}

/// Closes the top sheet.
pub fn close() {
    close_from(app().sheets.with(Vec::len).saturating_sub(1));
}

pub fn close_all() {
    close_from(0);
}

fn close_from(depth: usize) {
    if app().sheets.with(Vec::len) > depth {
        app().sheets.update(|sheets| sheets.truncate(depth));
        forget_drafts(depth + 1);
    }
}
