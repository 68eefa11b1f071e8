//! The age calculator, for the party or for anyone.

mod calculator;
mod changes;
mod lifespan;
mod magic;
mod person;
mod stages;

pub use changes::prompt;
use henchman::{
    campaign::age::AgeCommand,
    rules::{age::OLDEST, character::Character, text::plural},
};
pub use magic::{open_haste, open_magical_ageing};
pub use stages::{life_bar, score_tiles};

use super::prelude::*;

pub fn age_page(route: &Route) -> Page {
    if let Some(id) = route.id() {
        return person::person_page(id);
    }
    let subject = local(calculator::Subject::default());
    page(move |campaign: &Campaign| {
        let members = campaign.party.members();
        let party = section("Party")
            .add(each(members, |member| life_row(&member.name, member)))
            .add(members.is_empty().then(|| {
                row("Nobody in the party yet")
                    .detail("The calculator works without one. Tap to add characters.")
                    .goes("party")
            }))
            .add((!members.is_empty()).then(years_button));
        let left = vec![prompt(campaign), party.into()];
        let screen = screen("Age").tool(rule_link("age-groups"));
        let screen = screen.add(columns(left, calculator::calculator(subject, &campaign.party.rules)));
        if members.is_empty() { screen } else { with_ageing_actions(screen, None) }
    })
}

/// A character's age, for their sheet.
pub fn summary(character: &Character) -> Part {
    life_row("Age", character).into()
}

fn life_row(title: &str, character: &Character) -> Row {
    let life = &character.life;
    let group = life.group(character.race).map(|group| badge(Tone::Plain, group.name()));
    let years = life.age().map_or("No age yet".into(), |years| plural(years, "year"));
    let unnatural = if life.unnatural > 0 { format!(", {} unnatural", life.unnatural) } else { String::new() };
    row(title).detail(years + &unnatural).trail(group).goes(&format!("age/{}", character.id))
}

fn with_ageing_actions(screen: Screen, subject: Option<Id>) -> Screen {
    screen
        .action(button("Magical ageing").on(move || open_magical_ageing(subject)))
        .action(button("A year passes").primary().runs(AgeCommand::YearsPass(1)))
}

fn years_button() -> Button {
    button("Several years pass…").on(|| {
        let years = local(5);
        open(move |_| {
            let pass = move || run_and_close(AgeCommand::YearsPass(years.get() as u32));
            sheet("Years pass")
                .subtitle("For everyone living, absent or not")
                .add(stepper("Years", years.get(), 1..=OLDEST as i32).on_input(move |typed| years.set(typed)))
                .action(button("Age the party").primary().on(pass))
        });
    })
}
