//! Step 4: hit points up to the starting level, then gear, training and spells.

use henchman::{
    campaign::creation::{JoinCommand, Newcomer, Outfitting},
    rules::character::{CharacterRules, coins},
};

use crate::ui::{age::score_tiles, party, prelude::*, spells};

pub fn step(outfitting: &Outfitting, rules: &CharacterRules) -> Screen {
    let Outfitting { newcomer, character, level_up } = outfitting;
    let levelling = level_up.choice.is_some() || !level_up.next.is_empty();
    let scores = character.scores();
    let settled = section(character.summary())
        .add(score_tiles(&scores, &scores))
        .add(each(&newcomer.results, |(result, working)| row(result).detail(working)));
    let hit_points = (newcomer.level > 1).then(|| section("Hit points").add(party::level_panel(level_up)));
    let (left, right): (Vec<Part>, Vec<Part>) = if levelling {
        (vec![hit_points.into()], vec![settled.into()])
    } else {
        let book =
            newcomer.book.as_ref().map(|book| spells::starting_book(book, |spell| run(JoinCommand::PickSpell(spell))));
        let (bill, purse) = (Newcomer::bill(character), character.copper);
        let cost = format!("Weapons and armour cost {} of {}, paid on finishing.", coins(bill), coins(purse));
        let cost = callout(if bill > purse { Tone::Bad } else { Tone::Plain }, cost);
        (
            vec![
                hit_points.into(),
                settled.into(),
                book.into(),
                party::free_spell(level_up).into(),
                party::weapons(character),
                cost.into(),
                party::gear(character),
            ],
            vec![
                party::proficiencies(character, rules),
                party::languages(character, rules),
                party::notes(character, false),
            ],
        )
    };
    let id = character.id;
    let show_sheet = move || if passed().is_none() { go(&format!("party/{id}")) } else { restart_page() };
    let finish = button("Finish").on(move || run_then(JoinCommand::Finish, show_sheet));
    screen(&character.name)
        .subtitle(format!("Step 4 of 4: {}", if levelling { "hit points" } else { "gear and training" }))
        .add(columns(left, right))
        .action(if levelling { finish } else { finish.primary() })
}
