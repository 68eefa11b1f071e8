//! The round before the count: what everyone will do, and what that draws.

use henchman::campaign::fight::{Combatant, Deal, Declare, Fight, Roster, Stage, Who};

use super::{cards, choices, combatant, groups, notices, rows};
use crate::ui::prelude::*;

pub fn declaring(screen: Screen, campaign: &Campaign, fight: &Fight) -> Screen {
    let open = fight.stage() == Stage::Declaring;
    let side = |foes: bool| {
        let here = fight.combatants.iter().filter(|c| c.who.is_foe() == foes && c.is_here(campaign));
        each(here, |combatant| declaration(campaign, fight, combatant))
    };
    let party = section("Party")
        .add(side(false))
        .add(campaign.party.members().is_empty().then(|| button("Enter the party").goes("party")))
        .add(absentees(campaign, fight));
    let foes = section("Foes").add(side(true)).add(
        wrap()
            .add(button("Add foes").on(groups::open_add))
            .add(open.then(|| button("Use a real deck").quiet().runs(Deal::UseRealDeck))),
    );
    let players_wait = fight.waiting(campaign).iter().any(|(who, _)| !who.is_foe());
    screen
        .subtitle(match (open, fight.round) {
            (false, _) => "Declarations are locked.",
            (true, 1) => "Declare. Tap a name to change.",
            (true, _) => "Declare. Actions carry over.",
        })
        .add(notices::landed(campaign, fight))
        .add(columns(party, block("stack loose").add(foes).add((open && fight.round == 1).then(|| surprise(fight)))))
        .action(button("Pass the phone").enabled(players_wait).on(|| pass_phone(Handover::Draw)))
        .action(
            button(if open { "Deal everyone" } else { "Deal the rest" })
                .primary()
                .enabled(!fight.combatants.is_empty())
                .runs(Deal::Everyone),
        )
}

fn declaration(campaign: &Campaign, fight: &Fight, combatant: &Combatant) -> Row {
    let (who, hindrance) = (combatant.who, combatant.hindrance(campaign));
    let badge: Part = match (&hindrance, combatant.card(), combatant.lands(fight.round)) {
        (Some(reason), ..) => badge(Tone::Plain, reason).into(),
        (_, _, Some(round)) => rows::landing_badge(round).into(),
        (_, Some(card), _) => cards::small_card(card).into(),
        _ => rows::draw_badge(campaign, combatant, &combatant.action, fight.round).into(),
    };
    let total: i32 = who.targets(campaign).iter().filter_map(|target| Some(target.hit_points(campaign)?.0)).sum();
    let wounds = tap("fight-wounds").add(span("figure", total.to_string())).add(span("number", "hp"));
    let free = hindrance.is_none() && combatant.casting.is_none();
    rows::combatant_row(campaign, who)
        .detail(rows::declared(campaign, combatant))
        .trail(badge)
        .class_if(hindrance.is_some(), "spent")
        .on(move || if free { choices::open_declare(who) } else { combatant::open_for(who, None) })
        .control(wounds.label(format!("{total} hp: {}", who.name(campaign))).on(move || combatant::open_for(who, None)))
}

/// A button to bring in each character who is not in the fight.
pub fn absentees(campaign: &Campaign, fight: &Fight) -> Option<Block> {
    let away = |id| fight.combatant(Who::Character(id)).is_none_or(|combatant| !combatant.is_here(campaign));
    let absent: Vec<_> = campaign.party.members().iter().filter(|character| away(character.id)).collect();
    (!absent.is_empty()).then(|| {
        wrap().add(each(absent, |character| {
            let join = Roster::Join(character.id);
            button(format!("{} joins", character.name)).quiet().on(move || run_then(join, close_all))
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
