//! The round before the count: what everyone will do, and what that draws.

use henchman::{
    campaign::fight::{Combatant, Deal, Declare, Fight, Roster, Stage, Who},
    rules::text::number,
};

use super::{Staged, cards, choices, combatant, groups, menu, rows, window::Window};
use crate::ui::prelude::*;

pub fn declaring(campaign: &Campaign, fight: &Fight, window: Window) -> Staged {
    let open = fight.stage() == Stage::Declaring;
    let side = |foes: bool| {
        let here = fight.combatants.iter().filter(|c| c.who.is_foe() == foes && c.is_here(campaign));
        let here: Vec<&Combatant> = here.collect();
        window.rows(fight, here.len(), 0, &|position| declaration(campaign, fight, here[position]))
    };
    let party = section("Party")
        .add(side(false))
        .add(campaign.party.members().is_empty().then(|| button("Enter the party").goes("party")))
        .add(absentees(campaign, fight));
    let add = tool(icons::PLUS, "Add foes").on(groups::open_add);
    let foes = section(vec![Part::from("Foes"), add.into()])
        .add(side(true))
        .add(fight.groups.is_empty().then(|| button("Add foes").on(groups::open_add)));
    let players_wait = fight.combatants.iter().any(|c| !c.who.is_foe() && c.owed(campaign).is_some());
    let anyone = !fight.combatants.is_empty();
    let subtitle = match (open, fight.round) {
        (false, _) => "Declarations are locked.",
        (true, 1) => "Tap to declare.",
        (true, _) => "Actions carry over.",
    };
    let real = button("Real deck").label("Use a real deck").class("fight-narrow");
    Staged {
        subtitle: subtitle.to_owned(),
        body: columns(
            party,
            vec![Some(foes), (open && fight.round == 1).then(|| surprise(fight)), Some(menu::shortcuts())],
        )
        .into(),
        actions: vec![
            real.enabled(open && anyone).runs(Deal::UseRealDeck),
            button("Pass the phone").class("fight-middling").enabled(players_wait).on(|| pass_phone(Handover::Draw)),
            button(if open { "Deal everyone" } else { "Deal the rest" }).primary().enabled(anyone).runs(Deal::Everyone),
        ],
    }
}

fn declaration(campaign: &Campaign, fight: &Fight, combatant: &Combatant) -> Row {
    let (who, setback) = (combatant.who, combatant.setback(campaign));
    let badge = match (&setback, combatant.card(), combatant.lands(fight.round)) {
        (Some(reason), ..) => badge(Tone::Plain, reason),
        (_, _, Some(round)) => rows::landing_badge(round),
        (_, Some(card), _) => cards::small_card(card),
        _ => rows::draw_badge(campaign, combatant, &combatant.action, fight.round),
    };
    let (now, full) = who.hit_points(campaign);
    let wounds =
        tap("fight-wounds").add(span("figure", number(now))).add(span("number", " hp")).add(rows::health(now, full));
    let free = setback.is_none() && combatant.casting.is_none();
    rows::combatant_row(campaign, combatant)
        .detail(rows::declared(campaign, combatant))
        .trail(badge)
        .class_if(setback.is_some(), "spent")
        .on(move || if free { choices::open_declare(who) } else { combatant::open_for(who, None) })
        .control(
            wounds
                .label(format!("{} hp: {}", number(now), who.name(campaign)))
                .on(move || combatant::open_for(who, None)),
        )
}

/// A button to bring in each character who is not in the fight.
pub fn absentees(campaign: &Campaign, fight: &Fight) -> Option<Block> {
    let away = |id| fight.combatant(Who::Character(id)).is_none_or(|combatant| !combatant.is_here(campaign));
    let absent: Vec<_> = campaign.party.members().iter().filter(|character| away(character.id)).collect();
    (!absent.is_empty()).then(|| {
        wrap().add(each(absent, |character| {
            let join = Roster::Join(character.id);
            button(icon(icons::PLUS))
                .add(format!("{} joins", character.name))
                .quiet()
                .on(move || run_then(join, close_all))
        }))
    })
}

fn surprise(fight: &Fight) -> Block {
    let has_it = |foes: bool| fight.combatants.iter().any(|c| c.who.is_foe() == foes && c.has_surprise);
    let current = usize::from(has_it(false)) + 2 * usize::from(has_it(true));
    section("Who has surprise").add(tabs("Who has surprise", &["Nobody", "The party", "The foes"], current, |side| {
        run(Declare::SideSurprise { party: side == 1, foes: side == 2 });
    }))
}
