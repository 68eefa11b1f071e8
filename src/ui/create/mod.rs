//! The wizard that makes a character. It is drawn from the players' view, whoever holds the phone.

mod best;
mod calling;
mod grid;
mod line;
mod outfit;
mod person;

use henchman::{
    campaign::{
        PlayersView,
        creation::{self, CreationView, DraftCommand},
    },
    rules::creation::{Choices, Step},
};

use super::prelude::*;

pub fn create_page() -> Page {
    let wizard = passed_creation();
    page(move |campaign| {
        let pass = tool(icons::PHONE, "Pass the phone").on(|| pass_phone(Handover::Creation));
        wizard(&creation::players_view(campaign)).tool(is_gm().then_some(pass))
    })
}

pub fn passed_creation() -> Page<CreationView> {
    // The first of two scores to swap.
    let held = local(None);
    page(move |view: &CreationView| match (&view.draft, &view.outfitting) {
        (_, Some(outfitting)) => outfit::step(outfitting, &view.rules),
        (None, None) => grid::start(),
        (Some(draft), None) => match draft.choices.step {
            Step::Line => line::step(draft, &view.rules, held),
            Step::Calling => calling::step(draft, &view.rules),
            Step::Person => person::step(draft, &view.rules),
        },
    })
}

fn step_screen(number: u8, task: &str) -> Screen {
    screen("New character").subtitle(format!("Step {number} of 4: {task}"))
}

/// The wizard as it is now, for its sheets and taps.
fn current() -> Option<CreationView> {
    let PlayersView::Creation(view) = players_view(Handover::Creation) else { return None };
    Some(*view)
}

/// Changes the choices as they stand at the tap, which a field left a moment before may have changed too.
fn choose(change: &dyn Fn(&mut Choices)) {
    let Some(mut choices) = current().and_then(|view| view.draft).map(|draft| draft.choices) else { return };
    change(&mut choices);
    run(DraftCommand::Choose(choices));
}

fn to_step(label: &str, step: Step) -> Button {
    button(label).on(move || {
        choose(&|choices| choices.step = step);
        restart_page();
    })
}
