//! Dice that have fallen: the last roll on the felt, and the history.

use henchman::{
    campaign::dice::{DiceCommand, Measure, Throw, Tray},
    rules::{
        dice::{Distribution, Histogram, Rolled},
        text,
    },
};

use super::form::rolling;
use crate::ui::prelude::*;

/// More faces than this are listed as text, which draws far faster.
const DICE_DRAWN: usize = 40;
const LUCK_BARS: u8 = 26;

pub fn latest(tray: &Tray, tumble: bool) -> Part {
    let felt = block("dice-tray").class_if(tumble, "again").role("status", "Last roll");
    let Some((throw, rolled)) = tray.history.first().and_then(|throw| Some((throw, throw.rolled()?))) else {
        return felt.add(paragraph("Tap a die, or type any dice.")).into();
    };
    let is_plain = throw.recipe.dice.as_pool().is_some() && !rolled.total_only;
    felt.add(paragraph(throw.recipe.title()).add(secret_badge(throw)))
        .add(block("dice-total").add(throw.result()))
        .add((!rolled.total_only).then(|| faces(throw, &rolled)))
        .add((!is_plain).then(|| paragraph(rolled.working).class("dice-working")))
        .add(throw.small_odds().map(|odds| luck(&odds, throw.score())))
        .into()
}

/// Where a result lies among all that could have come up.
fn luck(odds: &Distribution, score: i32) -> Block {
    let Histogram { starts, chances, .. } = Histogram::of(odds, None, LUCK_BARS);
    let tallest = chances[0].iter().fold(0.0, |tallest: f64, &chance| tallest.max(chance));
    let rolled = starts.iter().rposition(|&start| start <= score).unwrap_or(0);
    let bars = each(chances[0].iter().enumerate(), |(place, chance)| {
        span("", "").class_if(place == rolled, "lit").style(format!("height:{}%", (chance / tallest * 100.0) as i32))
    });
    block("dice-luck").add(block("").add(bars)).add(format!("{} reach this", text::percent(odds.at_least(score))))
}

fn faces(throw: &Throw, rolled: &Rolled) -> Block {
    if rolled.faces.len() > DICE_DRAWN {
        return block("dice-many").role("group", "Faces").scrolls().add(rolled.listed());
    }
    let hits = if throw.recipe.measure == Measure::Hits { throw.hits() } else { Vec::new() };
    let mut hits = hits.into_iter();
    let dice = each(&rolled.faces, |face| {
        let note = match hits.next() {
            Some(hits) => text::plural(hits, "hit"),
            None if face.kept => format!("d{}", face.sides),
            None => "dropped".to_owned(),
        };
        block("dice-face").class_if(!face.kept, "dropped").add(die(face.value.to_string())).add(span("", note))
    });
    wrap().class_if(rolled.faces.len() > 6, "small").add(dice)
}

fn secret_badge(throw: &Throw) -> Option<Block> {
    throw.recipe.secret.then(|| badge(Tone::Magic, "secret"))
}

pub fn history(tray: &Tray) -> Part {
    let line = |throw: &Throw| {
        let title = throw.recipe.title();
        let again = tool(icons::REDO, format!("Again: {title}"));
        row(title)
            .detail(throw.rolled().map(|rolled| rolled.working))
            .trail(secret_badge(throw))
            .trail(span("figure", throw.result()))
            .control(rolling(again, throw.recipe.clone()))
    };
    let ending: Part = if tray.history.is_empty() {
        hint("Your rolls will be listed here, newest first.").into()
    } else {
        button("Clear history").quiet().runs(DiceCommand::ClearHistory).into()
    };
    section("History").role("region", "History").add(each(&tray.history, line)).add(ending).into()
}
