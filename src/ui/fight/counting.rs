//! The count: the card called, and the order of play beneath it.

use std::cell::Cell;

use henchman::{
    campaign::fight::{Combatant, Count, Fight, Turn},
    rules::text::number,
};
use leptos::prelude::queue_microtask;

use super::{
    Staged, called, cards, combatant, menu, notices, rows,
    window::{Moment, Window},
};
use crate::{browser::dom, ui::prelude::*};

pub fn counting(campaign: &Campaign, fight: &Fight, window: Window, followed: &Cell<Option<Moment>>) -> Staged {
    if followed.replace(Some((fight.round, fight.turn))) != followed.get() {
        queue_microtask(follow_the_call);
    }
    let order = fight.order();
    let place = order.partition_point(|&turn| Some(turn) <= fight.turn);
    let called = match fight.turn {
        Some(turn) => called::called(campaign, fight, turn, place % 2 == 0),
        None => block("").add(hint("No card has been called.")),
    };
    let mut lines = Vec::new();
    for turn in &order {
        lines.extend(fight.combatant(turn.who).map(|holder| (holder, Some(*turn))));
    }
    let cardless = |c: &&Combatant| c.called_on().is_none() && c.is_here(campaign) && c.owed(campaign).is_none();
    lines.extend(fight.combatants.iter().filter(cardless).map(|combatant| (combatant, None)));
    let list = window.rows(fight, lines.len(), place, &|position| {
        let (combatant, turn) = lines[position];
        let who = combatant.who;
        let row = match turn {
            Some(turn) => call_row(campaign, fight, combatant, turn),
            None => cardless_row(campaign, combatant),
        };
        row.on(move || combatant::open_for(who, None))
    });
    let list = block("stack")
        .add(notices::late_arrivals(campaign, fight))
        .add(block("stack fight-order").add(list).add(menu::shortcuts()));
    let onward = match fight.next_turn(campaign) {
        Some(_) => button("Next card").runs(Count::Next),
        None => button("Next round").runs(Count::NextRound),
    };
    let skippable =
        fight.turn.is_some_and(|turn| fight.combatant(turn.who).is_some_and(|c| c.loss(campaign, turn.call).is_none()));
    Staged {
        subtitle: format!("Card {place} of {}", order.len()),
        body: block("columns fight-count").role("region", "Order of play").add(called).add(list).into(),
        actions: vec![
            button("Back").class("fight-narrow").enabled(fight.previous_turn(campaign).is_some()).runs(Count::Back),
            button("Skip").class("fight-narrow").enabled(skippable).runs(Count::Skip),
            onward.primary(),
        ],
    }
}

/// Scrolls the order so that the card called is its second row, with those still to come beneath.
fn follow_the_call() {
    // Asking to scroll costs the browser a further pass over the page, even when nothing moves.
    if let Some(list) = dom::find(".fight-order").filter(|list| list.scroll_height() > list.client_height()) {
        let above = dom::find(".fight-order > :has(+ .current)");
        list.scroll_to_with_x_and_y(0.0, above.map_or(0, |row| row.offset_top()).into());
    }
}

fn call_row(campaign: &Campaign, fight: &Fight, holder: &Combatant, turn: Turn) -> Row {
    let (who, call) = (turn.who, turn.call);
    let lost_joker = holder.round.hand.as_ref().is_some_and(|hand| hand.wastes_a_joker());
    let doing = match (call.closing, &holder.round.second) {
        (true, Some(second)) => format!("Second action: {}", second.name()),
        (true, None) => "Joker: a different action".to_owned(),
        (false, _) if call.card.is_joker() && !holder.round.demoted => holder.action.name() + " · acts first and last",
        (false, _) if lost_joker => holder.action.name() + " · worst of 2 threw away a joker",
        (false, _) => holder.action.name(),
    };
    let loss = holder.loss(campaign, call);
    let spent = Some(turn) < fight.turn || loss.is_some();
    let trail = match loss {
        Some(loss) => badge(Tone::Bad, loss),
        None if fight.interruptible(holder).is_some() && !call.closing => badge(Tone::Magic, "interruptible"),
        None => {
            let (now, full) = who.hit_points(campaign);
            span("", format!("{}/{full} hp", number(now)))
        }
    };
    rows::combatant_row(campaign, holder)
        .trail(cards::small_card(call.card))
        .detail(doing)
        .trail(trail)
        .class_if(spent, "spent")
        .class_if(Some(turn) == fight.turn, "current")
}

/// Someone with no call this round: casting throughout, or out of action.
fn cardless_row(campaign: &Campaign, combatant: &Combatant) -> Row {
    let row = rows::combatant_row(campaign, combatant);
    let no_card = span("small-card none", icon(icons::HOURGLASS));
    match (combatant.setback(campaign), &combatant.casting) {
        (None, Some(casting)) => row
            .trail(no_card.class("tone-magic"))
            .detail(format!("{}, lands round\u{a0}{}", casting.spell.name, casting.lands()))
            .trail(badge(Tone::Magic, "interruptible")),
        (reason, _) => row
            .trail(no_card.class("tone-plain"))
            .detail("No card this round")
            .trail(reason.map(|reason| badge(Tone::Bad, reason)))
            .class_if(true, "spent"),
    }
}
