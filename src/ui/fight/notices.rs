//! What the GM must see or answer before going on.

use henchman::campaign::fight::{Deal, Fight, Interruption};

use super::{choices, real_deck, rows};
use crate::ui::prelude::*;

pub fn interruptions(campaign: &Campaign, fight: &Fight) -> Option<Block> {
    let caster = fight.combatants.iter().find(|combatant| combatant.disturbed)?;
    let casting = format!("{} is casting {}.", caster.who.name(campaign), fight.interruptible(caster)?.name);
    let answers = wrap()
        .add(button("Spell holds").runs(Interruption::SpellHolds(caster.who)))
        .add(button("Spell lost").primary().runs(Interruption::SpellLost(caster.who)));
    let question = block("").add(element("H2", "").add("Spell interrupted?")).add(paragraph(casting));
    Some(callout(Tone::Magic, question).class("fight-question").role("status", "").add(answers))
}

pub fn landed(campaign: &Campaign, fight: &Fight) -> Part {
    each(&fight.landed, |(who, spell)| {
        callout(Tone::Magic, format!("{}’s {} takes effect, before any card.", who.name(campaign), spell.name))
    })
}

/// Those who came, or came round, after the deal.
pub fn late_arrivals(campaign: &Campaign, fight: &Fight) -> Part {
    each(fight.waiting(campaign), |(who, draw)| {
        let deal = button("Deal in").primary().label(format!("Deal in {}", who.name(campaign)));
        let deal =
            if fight.uses_real_deck() { deal.on(move || real_deck::open_for(who)) } else { deal.runs(Deal::To(who)) };
        let declared = format!("{} · {}", rows::declared(campaign, fight.combatant(who)?), draw.name());
        Some(row(who.title(campaign)).detail(declared).on(move || choices::open_declare(who)).control(deal))
    })
}
