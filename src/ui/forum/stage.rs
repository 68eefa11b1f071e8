//! Dice on the felt, and what the narrator has said.

use henchman::{
    campaign::{
        SettingsCommand,
        forum::{Exchange, Forum},
    },
    rules::{
        forum::{Throw, chat::bracketed, hits},
        text,
    },
};

use super::tabbed;
use crate::ui::prelude::*;

pub const COPY: &str = "M9 9h11v11H9zM15 6V4H4v11h2";

pub fn copy_button(label: &str, line: &str) -> Button {
    let line = bracketed(line);
    tool(COPY, label).on(move || copy(line.clone()))
}

/// Each die, over the hits that it scores where those count.
pub fn dice(throw: &Throw, scored: bool) -> Block {
    block("forum-dice").add(each(&throw.faces, |&face| {
        let score = if hits(face) == 0 { "miss".to_owned() } else { text::plural(hits(face), "hit") };
        span("forum-die", die(face.to_string()))
            .class_if(scored && hits(face) == 0, "miss")
            .class_if(face == throw.sides, "top")
            .add(scored.then(|| span("forum-hits", score)))
    }))
}

fn felt(words: Block, copied: &str) -> Block {
    block("forum-felt").add(words.role("status", "")).add(copy_button("Copy this result", copied))
}

/// An action that waits for its defences.
pub fn rolled(forum: &Forum, exchange: &Exchange) -> Block {
    let score = exchange.score();
    let sum = match score.as_str() {
        "" if exchange.action.die_each && exchange.action.may_roll_a_die_each(forum) => "A die for each".to_owned(),
        "" => format!("{} to resist", exchange.roll.highest()),
        _ => score.clone(),
    };
    let words = block("stack")
        .add(paragraph(exchange.headline(forum)))
        .add(dice(&exchange.roll, !score.is_empty()))
        .add(paragraph(sum).class("forum-score"));
    felt(words, &exchange.opening(forum)).class("rolled")
}

/// The latest result, with its dice if it was an action.
pub fn latest(forum: &Forum) -> Option<Block> {
    let line = &forum.lines.last()?.text;
    let action =
        forum.exchange.as_ref().and_then(|exchange| Some((exchange, line.strip_prefix(&exchange.opening(forum))?)));
    let words = match action {
        Some((exchange, rest)) => block("stack")
            .add(paragraph(exchange.headline(forum)).class("serif"))
            .add(dice(&exchange.roll, !exchange.score().is_empty()))
            .add(paragraph(rest)),
        None => block("stack").add(paragraph(line).class("serif")),
    };
    Some(felt(words, line).class("forum-dock"))
}

/// The lines before the newest `skipped`, newest first.
pub fn transcript(forum: &Forum, skipped: usize, count: usize) -> Block {
    block("stack forum-lines").add(each(forum.lines.iter().rev().skip(skipped).take(count), |line| {
        row(&line.text).class_if(line.opens_turn, "spent").control(copy_button("Copy this line", &line.text))
    }))
}

fn copy_turn(forum: &Forum) -> Button {
    let turn = forum.turn_for_chat();
    button("Copy this turn").enabled(!turn.is_empty()).on(move || copy(turn.clone()))
}

pub fn chat(forum: &Forum) -> Screen {
    let advice = "Every result is kept here, ready to paste into chat in the narrator’s brackets.";
    let real = campaign().real_dice;
    let ask = toggle("Ask for every roll", "Paste each from chat, checks and first moves too", real);
    tabbed("Chat", "chat", "the-first-move")
        .subtitle("Copied as -=[ … ]=-, newest first")
        .add(ask.runs(SettingsCommand::UseRealDice(!real)))
        .add(forum.lines.is_empty().then(|| empty("Nothing said yet", advice)))
        .add(transcript(forum, 0, usize::MAX))
        .action(copy_turn(forum).primary())
}
