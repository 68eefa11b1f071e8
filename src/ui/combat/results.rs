//! Odds before a roll, and what came of it.

use henchman::{campaign::Command, rules::text::percent};

use crate::ui::prelude::*;

/// A chance, tinted by how good it is.
pub fn chance(chance: f64) -> Block {
    let tone = match chance {
        ..0.25 => Tone::Bad,
        0.6.. => Tone::Good,
        _ => Tone::Plain,
    };
    badge(tone, percent(chance)).class("combat-chance")
}

/// Runs a command that files a report, then shows the report in place of any sheets.
pub fn roll_and_show(command: impl Command + 'static) {
    run_then(command, show);
}

fn show() {
    close_all();
    let shown = campaign().combat.report.clone();
    open(move |campaign| {
        // An undo takes the report away, and this sheet with it.
        let report = campaign.combat.report.as_ref().filter(|report| shown.as_ref() == Some(report))?;
        let lines = each(&report.lines, |line| {
            row(&line.result)
                .detail(&line.working)
                .lead(line.die.map(|face| die(face.to_string())))
                .class_if(true, if line.success { "combat-success" } else { "spent" })
        });
        let take_back = || {
            close();
            undo();
        };
        let sheet = sheet(&report.title).add(block("stack").role("status", "").add(lines));
        Some(sheet.action(button("Undo").on(take_back)).action(button("Done").primary().on(close)))
    });
}
