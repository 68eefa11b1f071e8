//! Who has turned whom, and the ways to undo it.

use henchman::{
    campaign::turning::{Counter, Holds, Place, Turn, Turner, Turning},
    rules::text::percent,
};

use super::{holder, open_in_fight};
use crate::ui::{
    combat::{prompt, roll_for},
    prelude::*,
};

pub fn list(campaign: &Campaign, turn: &Turn) -> Option<Block> {
    let turnings = turn.place.scene(campaign).turnings;
    let mut turners = Turner::all(campaign, turn.place);
    if !turners.contains(&turn.by) {
        turners.push(turn.by);
    }
    let rows = each(&turnings, |turning| {
        let hostile = button("Hostile act: break it").runs(Holds::Break(turn.place, turning.id));
        let answers = block("combat-actions").add(counters(campaign, turn.place, turning, &turners)).add(hostile);
        summary(campaign, turn.place, turning).below(answers)
    });
    let how = hint("To counter with a cleric who is not listed, choose Someone else, of the opposite alignment.");
    (!turnings.is_empty()).then(|| section("In force").add(rows).add(how))
}

fn summary(campaign: &Campaign, place: Place, turning: &Turning) -> Row {
    let row = row(format!("By {}", turning.by.name(campaign))).lead(icon(icons::SUN));
    let row = turning.describe(campaign, place).into_iter().fold(row, Row::detail);
    row.detail(turning.duel_over.then_some("A counter has failed, so there are no more"))
}

fn counters(campaign: &Campaign, place: Place, turning: &Turning, turners: &[Turner]) -> Part {
    let rivals = turners.iter().copied().filter(|turner| *turner != turning.by);
    each(rivals.chain([turning.by]).filter(|by| turning.invites(campaign, *by)), |by| {
        let chance = percent(turning.counter_cell(campaign, by)?.chance());
        let counter = Counter { place, turning: turning.id, by };
        let who = holder(campaign, place, by);
        Some(button(format!("Counter: {} · {chance}", by.name(campaign))).on(move || roll_for(who, counter)))
    })
}

/// The turnings of the running fight, with the question that an attack has raised.
pub fn prompts(campaign: &Campaign) -> Part {
    each(Place::Fight.scene(campaign).turnings, |turning| -> Part {
        let (id, by) = (turning.id, turning.by);
        if turning.attacked {
            let question = format!("One of those turned by {} was attacked. Break the turning?", by.name(campaign));
            let answers = [("Break it", Holds::Break(Place::Fight, id)), ("It holds", Holds::Keep(Place::Fight, id))];
            return prompt(Tone::Gold, question)
                .add(each(answers, |(label, answer)| button(label).runs(answer)))
                .into();
        }
        // The cleric on whose card it is may counter from here.
        let called = campaign.fight.current.as_ref().and_then(|fight| fight.called());
        let mut turners = Turner::all(campaign, Place::Fight);
        turners.retain(|turner| matches!(turner, Turner::Known(target) if target.who(campaign) == called));
        summary(campaign, Place::Fight, &turning)
            .on(move || open_in_fight(Turn::new(Place::Fight, by)))
            .below(block("combat-actions").add(counters(campaign, Place::Fight, &turning, &turners)))
            .into()
    })
}
