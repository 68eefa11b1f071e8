//! Text that is typed but not yet accepted. It is kept here so that no redraw can wipe it.

use std::cell::RefCell;

use henchman::rules::text::checksum;

use crate::ui::app::Local;

#[derive(Clone)]
pub(super) struct Draft {
    pub place: Place,
    pub text: String,
    pub error: Option<String>,
}

/// Tells a field from the others across redraws: by its layer, its label, and how many before it share that label.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    /// 0 is the page, and each sheet is one more.
    layer: usize,
    label: u32,
    twins: usize,
}

thread_local! {
    static DRAFTS: Local<Vec<Draft>> = Local::lasting(Vec::new());
    static DRAWN: RefCell<(usize, Vec<u32>)> = const { RefCell::new((0, Vec::new())) };
}

fn drafts() -> Local<Vec<Draft>> {
    DRAFTS.with(|drafts| *drafts)
}

/// Call before drawing the page or a sheet.
pub fn drawing_layer(layer: usize) {
    DRAWN.set((layer, Vec::new()));
}

/// Drops the drafts of this layer and those over it.
pub fn forget_drafts(layer: usize) {
    if drafts().with(|drafts| drafts.iter().any(|draft| draft.place.layer >= layer)) {
        drafts().update(|drafts| drafts.retain(|draft| draft.place.layer < layer));
    }
}

impl Place {
    pub fn next(label: &str) -> Place {
        let label = checksum(label);
        DRAWN.with_borrow_mut(|(layer, labels)| {
            let twins = labels.iter().filter(|other| **other == label).count();
            labels.push(label);
            Place { layer: *layer, label, twins }
        })
    }

    pub fn id(self) -> String {
        format!("field-{}-{}-{}", self.layer, self.label, self.twins)
    }

    pub fn draft(self) -> Option<Draft> {
        drafts().with(|drafts| drafts.iter().find(|draft| draft.place == self).cloned())
    }

    pub fn keep(self, text: String, error: Option<String>) {
        self.forget();
        drafts().update(|drafts| drafts.push(Draft { place: self, text, error }));
    }

    pub fn forget(self) {
        drafts().update(|drafts| drafts.retain(|draft| draft.place != self));
    }
}
