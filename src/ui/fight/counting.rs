//! The count: the card called, and the order of play beneath it.

use henchman::campaign::fight::{Combatant, Count, Fight, Harm, Miss, Turn, Who};

use super::combat;
use super::{cards, choices, combatant, notices, rows};
use crate::ui::prelude::*;

pub fn counting(screen: Screen, campaign: &Campaign, fight: &Fight) -> Screen {
    let order = fight.order();
    let place = order.iter().filter(|&&turn| Some(turn) <= fight.turn).count();
    let called = match fight.turn {
        Some(turn) => called(campaign, fight, turn),
        None => block("").add(hint("No card has been called.")),
    };
    let uncalled = fight.combatants.iter().filter(|c| c.is_here(campaign) && c.owed(campaign).is_none());
    let uncalled = uncalled.filter(|c| order.iter().all(|turn| turn.who != c.who));
    let list = block("stack fight-order")
        .add(notices::late_arrivals(campaign, fight))
        .add(each(&order, |&turn| Some(call_row(campaign, fight, fight.combatant(turn.who)?, turn))))
        .add(each(uncalled, |combatant| cardless_row(campaign, combatant)));
    let onward = match fight.next_turn(campaign) {
        Some(_) => button("Next card").runs(Count::Next),
        None => button("Next round").runs(Count::NextRound),
    };
    let skippable =
        fight.turn.is_some_and(|turn| fight.combatant(turn.who).is_some_and(|c| c.missed(turn.call).is_none()));
    screen
        .subtitle(format!("Card {place} of {}", order.len()))
        .add(columns(called, list).class("fight-count").role("region", "Order of play"))
        .action(button("Back").class("fight-narrow").enabled(fight.previous_turn(campaign).is_some()).runs(Count::Back))
        .action(button("Skip").class("fight-narrow").enabled(skippable).runs(Count::Skip))
        .action(onward.primary())
}

fn called(campaign: &Campaign, fight: &Fight, turn: Turn) -> Block {
    let who = turn.who;
    let holder = fight.combatant(who);
    let choosing = turn.call.closing && holder.is_some_and(|holder| holder.round.second.is_none());
    let action = fight.action_of(who).filter(|_| !choosing);
    let armour = match who {
        Who::Character(id) => campaign.party.get(id).map(|character| character.ac()),
        Who::Group(id) => fight.group(id).map(|group| group.foe.armour_class),
    };
    let doing = match (action, holder.and_then(|holder| holder.casting.as_ref())) {
        (None, _) => "Acts again, differently".to_owned(),
        (Some(action), Some(casting)) => format!("{} lands round {}", action.name(), casting.lands()),
        (Some(action), None) if action.spell().is_some() => action.name() + " takes effect",
        (Some(action), None) => action.name(),
    };
    let words = block("")
        .role("status", "")
        .add(span("unseen", turn.call.card.name() + ". "))
        .add(element("H2", "").add(who.name(campaign)))
        .add(armour.map(|armour| hint(format!("{doing} · AC {armour}"))));
    let members = rows::members(campaign, fight, who, None, &|target| {
        std::rc::Rc::new(move || combatant::open_for(who, Some(target)))
    });
    let arms = action.map_or(&[][..], |action| action.arms());
    let rolls = each(arms.iter().enumerate(), |(position, arm)| {
        let label = format!("Roll {} damage: {}", arm.damage, arm.name);
        button(format!("Roll {}", arm.damage)).label(label).runs(Harm::Roll(who, position))
    });
    let second = (turn.call.closing && holder.is_some()).then(|| {
        let label = if choosing { "Choose second action" } else { "Change second action" };
        button(label).class_if(choosing, "primary").on(move || choices::open_second(who))
    });
    let rolled = fight.rolled.as_ref().map(|rolled| {
        row(format!("{} damage", rolled.total)).detail(format!("{} · tap whoever is hit", rolled.working))
    });
    block("stack")
        .add(block("fight-called").add(cards::playing_card(turn.call.card)).add(block("stack").add(words).add(members)))
        .add(block("fight-deeds").add(second).add(rolls).add(holder.map(|_| combat::actions(campaign, who))))
        .add(block("").role("status", "").add(rolled))
}

fn call_row(campaign: &Campaign, fight: &Fight, holder: &Combatant, turn: Turn) -> Row {
    let (who, call) = (turn.who, turn.call);
    let doing = match (call.closing, &holder.round.second) {
        (true, Some(second)) => format!("Second action: {}", second.name()),
        (true, None) => "Joker: a different action".to_owned(),
        (false, _) if call.card.is_joker() && !holder.round.demoted => holder.action.name() + ", and again last",
        (false, _) => holder.action.name(),
    };
    let lost_joker =
        !call.card.is_joker() && holder.round.hand.iter().flat_map(|hand| &hand.cards).any(|c| c.is_joker());
    let loss = match holder.missed(call) {
        Some(Miss::Skipped) => Some("skipped".to_owned()),
        Some(Miss::Late) => Some("too late".to_owned()),
        None if holder.round.interrupted && !call.closing => Some("interrupted".to_owned()),
        None => holder.hindrance(campaign),
    };
    let spent = Some(turn) < fight.turn || loss.is_some();
    let trail = match loss {
        Some(loss) => Some(badge(Tone::Bad, loss)),
        None if !call.closing && fight.interruptible(holder).is_some() => Some(badge(Tone::Magic, "interruptible")),
        None => rows::hit_points(campaign, who).map(|points| span("detail", points)),
    };
    rows::combatant_row(campaign, who)
        .lead(cards::small_card(call.card))
        .detail(if lost_joker { doing + " · worst of 2 threw away a joker" } else { doing })
        .trail(trail)
        .class_if(spent, "spent")
        .class_if(Some(turn) == fight.turn, "current")
        .on(move || combatant::open_for(who, None))
}

/// Someone with no call this round: casting throughout, or out of action.
fn cardless_row(campaign: &Campaign, combatant: &Combatant) -> Row {
    let who = combatant.who;
    let row = rows::combatant_row(campaign, who).on(move || combatant::open_for(who, None));
    let lead = span("small-card none", icon(icons::HOURGLASS));
    match (combatant.hindrance(campaign), &combatant.casting) {
        (None, Some(casting)) => row
            .lead(lead.class("tone-magic"))
            .detail(format!("{}, lands round {}", casting.spell.name, casting.lands()))
            .trail(badge(Tone::Magic, "interruptible")),
        (reason, _) => row
            .lead(lead.class("tone-plain"))
            .detail("No card this round")
            .trail(badge(Tone::Bad, reason.unwrap_or("interrupted".to_owned())))
            .class_if(true, "spent"),
    }
}
