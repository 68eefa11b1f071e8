//! The fight screen: declare, draw and count.

mod cards;
mod choices;
mod combatant;
mod counting;
mod custom;
mod declaring;
mod groups;
mod menu;
mod notices;
mod passed;
mod real_deck;
mod rows;

use henchman::{
    campaign::fight::{CardRules, Fight, Roster, Stage},
    rules::initiative::JokerRule,
};
pub use passed::{passed_cards, passed_draw};

use super::{age, combat, prelude::*};

pub fn fight_page(_route: &Route) -> Page {
    let entry = local(real_deck::Entry::default());
    page(move |campaign: &Campaign| {
        let Some(fight) = &campaign.fight.current else { return no_fight(campaign) };
        let screen = screen(format!("Round {}", fight.round))
            .class("fight")
            .tool(tap("tool").add(icon(icons::DICE)).label("Dice").on(super::dice::open_roller))
            .tool(tap("tool").add(icon(icons::MORE)).label("Fight menu").on(menu::open_menu))
            .add(notices::interruptions(campaign, fight))
            .add(combat::prompts(campaign))
            .add(age::prompt(campaign));
        match fight.stage() {
            Stage::Counting => counting::counting(screen, campaign, fight),
            Stage::Drawing if fight.uses_real_deck() => real_deck::entering(screen, campaign, fight, entry),
            _ => declaring::declaring(screen, campaign, fight),
        }
    })
}

fn no_fight(campaign: &Campaign) -> Screen {
    let no_party = campaign.party.members().is_empty();
    let advice = "Add foes by name and count, or roll an encounter for surprise and distance first.";
    let ways = wrap().add(no_party.then(|| button("Enter the party").goes("party")));
    screen("Fight")
        .add(combat::prompts(campaign))
        .add(
            empty("No fight is running", advice)
                .add(ways.add(button("Start with no foes").quiet().runs(Roster::Start))),
        )
        .add(menu::set_aside(campaign))
        .action(button("Roll an encounter").goes("encounter"))
        .action(button("Add foes").primary().on(groups::open_add))
}

/// Opens a sheet that closes by itself when the fight ends.
fn open_in_fight(draw: impl Fn(&Campaign, &Fight) -> Option<Sheet> + 'static) {
    open(move |campaign| draw(campaign, campaign.fight.current.as_ref()?));
}

/// Its section of the settings screen.
pub fn settings(campaign: &Campaign) -> Part {
    let rules = campaign.fight.rules;
    let any_joker = rules.joker == JokerRule::AnyCard;
    let joker = if any_joker { JokerRule::KeptCard } else { JokerRule::AnyCard };
    section("Card initiative")
        .add(
            toggle("Any joker counts", "Worst of 2 keeps a joker instead of throwing it away.", any_joker)
                .runs(CardRules { joker, ..rules }),
        )
        .add(
            toggle(
                "Full-round casters draw",
                "They take a card like everyone else. It does nothing.",
                rules.casters_draw,
            )
            .runs(CardRules { casters_draw: !rules.casters_draw, ..rules }),
        )
        .into()
}
