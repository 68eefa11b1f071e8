//! The fight: tap who acts, tap the target, choose the defence, apply.

use henchman::{
    campaign::forum::{ExchangeCommand, Forum, TurnCommand},
    rules::forum::Side,
};

use super::{answer, composer::Plan, dice_difference, forms, roster, stage, tabbed};
use crate::ui::prelude::*;

pub fn fight_page() -> Page<Forum> {
    let plan = Plan::new();
    let one_by_one = local(false);
    page(move |forum: &Forum| {
        let title = forum.fight.map_or_else(|| "Forum".to_owned(), |fight| format!("Round {}", fight.round));
        let rule = if forum.pending().is_some() { "blocking-and-parrying" } else { "forum-hits" };
        let screen = tabbed(&title, "", rule);
        let action = plan.action.get();
        if let Some(exchange) = forum.pending() {
            let sides = roster::linked(forum);
            return screen
                .subtitle(answer::prompt(forum, exchange))
                .add(columns(sides, answer::panel(forum, exchange, plan.pasted, one_by_one)).class("forum-answering"))
                .action(button("Call it off").runs(ExchangeCommand::CallOff))
                .action(
                    button("Apply").primary().enabled(exchange.unanswered().is_empty()).runs(ExchangeCommand::Apply),
                );
        }
        let sides = roster::sides(forum, &|character, tile| {
            let (id, side) = (character.id, character.side);
            let allied = forum.get(action.actor).is_some_and(|actor| actor.side == side);
            if character.is_dead() {
                return tile.goes(&format!("forum/{id}"));
            }
            let aimed_at = action.targets.contains(&id);
            tile.class_if(aimed_at, "aimed").pressed(aimed_at || id == action.actor).on(move || plan.tapped(id, allied))
        });
        let left = vec![sides, housekeeping(forum)];
        match forum.get(action.actor).filter(|actor| !actor.is_dead()) {
            Some(actor) => plan.finish(screen.add(columns(left, plan.panel(forum, actor)).class("forum-table")), forum),
            None => {
                let right = vec![stage::latest(forum), Some(stage::transcript(forum, 1, 5))];
                waiting(screen.add(columns(left, right).class("forum-table")), forum)
            }
        }
    })
}

fn housekeeping(forum: &Forum) -> Block {
    let may_end = forum.fight.is_some() && forum.beaten().is_none();
    wrap()
        .class("forum-housekeeping")
        .add(button("Add").label("Add a character").quiet().on(forms::add))
        .add(stage::copy_turn(forum).quiet())
        .add(may_end.then(|| button("End the fight").quiet().runs(TurnCommand::EndFight)))
}

/// The subtitle and the bottom bar while nobody is chosen to act.
fn waiting(screen: Screen, forum: &Forum) -> Screen {
    let repeat = forum.repeatable().map(|action| {
        let who = format!("{} on {}", forum.name(action.actor), forum.names(&action.targets));
        button("Repeat").class("forum-repeat").add(span("hint", who)).runs(ExchangeCommand::Repeat)
    });
    let (subtitle, onward) = match (forum.fight, forum.beaten()) {
        (None, _) => ("No fight is on", button("Start a fight").on(|| open(first_move))),
        (_, Some(side)) => {
            let news = if side == Side::Foes { "The foes are down" } else { "The party is down" };
            (news, button("End the fight").runs(TurnCommand::EndFight))
        }
        (Some(fight), _) => ("Tap who acts", button(format!("End {}", fight.turn.turn())).runs(TurnCommand::EndTurn)),
    };
    // The beaten still bleed, and may yet be healed, so their turns can go on.
    let lingering = forum.fight.filter(|_| repeat.is_none() && forum.beaten().is_some());
    screen
        .subtitle(subtitle)
        .action(repeat.or(lingering.map(|_| button("End the turn").runs(TurnCommand::EndTurn))))
        .action(onward.primary())
}

fn first_move(campaign: &Campaign) -> Sheet {
    let choices = [
        ("The party", "They have the range, or the surprise", Some(Side::Party)),
        ("The foes", "The party, or its players, are caught off guard", Some(Side::Foes)),
    ];
    let start = |first| move || run_and_close(TurnCommand::Start(first));
    sheet("Who moves first?")
        .tool(rule_link("the-first-move"))
        .add(block("stack").add(each(choices, |(name, reason, first)| row(name).detail(reason).on(start(first)))))
        .add(dice_difference(&campaign.forum))
        .action(button("Roll a d10 each").primary().on(start(None)))
}
