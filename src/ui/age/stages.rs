//! Pictures of a life.

use std::cmp::Ordering;

use henchman::rules::{
    age::{AgeGroup, Stage},
    character::{Ability, Race, Scores},
    text::signed,
};

use crate::ui::prelude::*;

/// The race's five stages, each as long as it lasts, with a mark at `years`. It shows nothing of a maximum age.
pub fn life_bar(race: Race, years: u32) -> Block {
    let now = AgeGroup::of(race, years);
    let stage = |group: AgeGroup| {
        let (first, last) = group.years(race);
        let through = (years.clamp(first, last) - first) * 100 / (last - first);
        span("", "").class_if(group == now, "now").style(format!("flex:{};--at:{through}%", last - first + 1))
    };
    let (first, last) = (AgeGroup::YoungAdult.years(race).0, AgeGroup::Venerable.years(race).1);
    let ends = block("age-ends").add(span("", first.to_string())).add(span("", last.to_string()));
    let label = format!("{} at {years}, on a scale from {first} to {last}", now.name());
    block("").role("img", &label).add(block("age-bar").add(each(AgeGroup::ADULT, stage))).add(ends)
}

fn trend(before: &Scores, after: &Scores, ability: Ability) -> &'static str {
    let rank = |scores: &Scores| (scores[ability], scores.exceptional().filter(|_| ability == Ability::Str));
    match rank(after).cmp(&rank(before)) {
        Ordering::Less => "age-down",
        Ordering::Equal => "",
        Ordering::Greater => "age-up",
    }
}

/// Six tiles, each with its difference from `before`.
pub fn score_tiles(before: &Scores, after: &Scores) -> Block {
    let tile = |ability: Ability| {
        let trend = trend(before, after, ability);
        let note = match after.rise(before, ability) {
            0 if trend.is_empty() => String::new(),
            0 => format!("was {}", before.text(ability)),
            difference => signed(difference),
        };
        let score = after.text(ability);
        stat(ability.name(), &score).class_if(score.len() > 2, "age-long").add(span(trend, note))
    };
    tiles(6).add(each(Ability::ALL, tile))
}

/// The scores in each stage, with the reason wherever one was held.
pub fn stage_table(race: Race, now: AgeGroup, stages: &[Stage]) -> Block {
    let mut before = stages.first().map(|stage| stage.scores).unwrap_or_default();
    let line = |stage: &Stage| {
        let (first, last) = stage.group.years(race);
        let name = element("TH", "").add(stage.group.name()).add(span("hint", format!("{first}–{last}")));
        let cell = |ability| element("TD", trend(&before, &stage.scores, ability)).add(stage.scores.text(ability));
        let cells = each(Ability::ALL, cell);
        before = stage.scores;
        element("TR", "").class_if(stage.group == now, "now").add(name).add(cells)
    };
    let heads = each(Ability::ALL, |ability| element("TH", "").add(ability.name()));
    let head = element("THEAD", "").add(element("TR", "").add(element("TH", "").add("Stage")).add(heads));
    let table = element("TABLE", "age-stages").add(head).add(element("TBODY", "").add(each(stages, line)));
    let held = |stage: &Stage| {
        (!stage.held.is_empty()).then(|| hint(format!("{}: {}.", stage.group.name(), stage.held.join("; "))))
    };
    ruled_section("Scores at each stage", "age-and-ability-scores")
        .add(block("table").add(table))
        .add(each(stages, held))
        .add((now == AgeGroup::Child).then(|| hint("A child takes no modifier. How to play one is up to the GM.")))
}
