//! What every list of combatants shows of one.

use henchman::{
    campaign::{
        combat::notes,
        fight::{Action, Combatant, Fight, Target, Who},
    },
    rules::initiative::{Draw, lands_in},
};

use crate::ui::prelude::*;

/// What `action` draws, or when it lands if it is begun in `round`.
pub fn draw_badge(campaign: &Campaign, combatant: &Combatant, action: &Action, round: u32) -> Block {
    match combatant.working(campaign, action).draw() {
        Some(draw @ Draw::Worst2) => badge(Tone::Bad, draw.name()),
        Some(draw @ Draw::One) => badge(Tone::Plain, draw.name()),
        Some(draw) => badge(Tone::Good, draw.name()),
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

/// "21/28 hp" for a character or a lone foe.
pub fn hit_points(campaign: &Campaign, who: Who) -> Option<String> {
    let [only] = who.targets(campaign)[..] else { return None };
    only.hit_points(campaign).map(|(now, full)| format!("{now}/{full} hp"))
}

/// A row headed by the combatant's name and conditions.
pub fn combatant_row(campaign: &Campaign, who: Who) -> Row {
    let mut conditions: Vec<String> = Vec::new();
    for note in who.targets(campaign).into_iter().flat_map(|target| notes(campaign, target)) {
        if !conditions.contains(&note) {
            conditions.push(note);
        }
    }
    let row = row(who.title(campaign));
    if conditions.is_empty() { row } else { row.below(wrap().add(each(conditions, |note| badge(Tone::Gold, note)))) }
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
        let number =
            if let Target::Foe(id) = target { fight.member(id).map(|(_, member)| member.number) } else { None };
        let hindrance = target.hindrance(campaign);
        let label =
            format!("{}: {now} of {full} hp {}", target.name(campaign), hindrance.as_deref().unwrap_or_default());
        let tile = tap("fight-member")
            .class_if(hindrance.is_some(), "out")
            .add(span("number", number.map_or("hp".to_owned(), |number| format!("#{number}"))))
            .add(span("figure", now.to_string()))
            .add(meter(if now * 2 > full { Tone::Good } else { Tone::Bad }, now, full))
            .label(label)
            .does(pick(target));
        Some(if let Some(chosen) = chosen { tile.pressed(chosen.contains(&target)) } else { tile })
    }))
}
