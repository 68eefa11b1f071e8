//! What every list of combatants shows of one.

use henchman::{
    campaign::{
        combat::notes,
        fight::{Action, Combatant, Fight, Target, Who},
    },
    rules::{
        initiative::{Draw, lands_in},
        text::number,
    },
};

use crate::ui::prelude::*;

pub fn draw_tone(draw: Draw) -> Tone {
    match draw {
        Draw::Worst2 => Tone::Bad,
        Draw::One => Tone::Plain,
        Draw::Best2 | Draw::Best4 => Tone::Good,
    }
}

/// What `action` draws, or when it lands if it is begun in `round`.
pub fn draw_badge(campaign: &Campaign, combatant: &Combatant, action: &Action, round: u32) -> Block {
    match combatant.working(campaign, action).draw() {
        Some(draw) => badge(draw_tone(draw), draw.name()),
        None => landing_badge(lands_in(round, action.spell().map_or(0, |spell| spell.segments))),
    }
}

pub fn landing_badge(round: u32) -> Block {
    badge(Tone::Magic, format!("lands round {round}"))
}

/// "Short sword: 6 − 2 DEX = 4".
pub fn declared(campaign: &Campaign, combatant: &Combatant) -> String {
    match combatant.working(campaign, &combatant.action).figures() {
        figures if figures.is_empty() => combatant.action.name(),
        figures => format!("{}: {figures}", combatant.action.name()),
    }
}

pub fn health(now: i32, full: i32) -> Block {
    meter(if now * 2 > full { Tone::Good } else { Tone::Bad }, now, full)
}

/// A row headed by the combatant's name and conditions. What stops it from acting is left for the row's end.
pub fn combatant_row(campaign: &Campaign, combatant: &Combatant) -> Row {
    let (who, hindrance) = (combatant.who, combatant.hindrance(campaign));
    let mut conditions: Vec<String> = Vec::new();
    for note in who.targets(campaign).into_iter().flat_map(|target| notes(campaign, target)) {
        if !conditions.contains(&note) && hindrance.as_ref() != Some(&note) {
            conditions.push(note);
        }
    }
    row(vec![
        who.title(campaign).replace(" × ", "\u{a0}×\u{a0}").into(),
        each(conditions, |note| badge(Tone::Gold, note).class("fight-note")),
    ])
}

/// A tile for each creature, with its hit points.
pub fn members(
    campaign: &Campaign,
    fight: &Fight,
    who: Who,
    chosen: Option<&[Target]>,
    pick: &dyn Fn(Target) -> crate::ui::widgets::Action,
) -> Block {
    block("fight-members").add(each(who.targets(campaign), |target| {
        let (now, full) = target.hit_points(campaign)?;
        let member = if let Target::Foe(id) = target { fight.member(id) } else { None };
        let numeral = member.filter(|(group, member)| group.numbers(member)).map(|(_, member)| member.number);
        let (hindrance, figure) = (target.hindrance(campaign), number(now));
        let label =
            format!("{}: {figure} of {full} hp {}", target.name(campaign), hindrance.as_deref().unwrap_or_default());
        let tile = tap("fight-member")
            .class_if(hindrance.is_some(), "out")
            .class_if(numeral.is_none(), "alone")
            .add(numeral.map(|number| span("number", format!("#{number} "))))
            .add(span("figure", figure))
            .add(numeral.is_none().then(|| span("number", format!(" of {full} hp"))))
            .add(health(now, full))
            .label(label)
            .does(pick(target));
        Some(if let Some(chosen) = chosen { tile.pressed(chosen.contains(&target)) } else { tile })
    }))
}
