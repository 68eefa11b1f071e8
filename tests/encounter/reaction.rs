use henchman::{
    campaign::{
        Ledger,
        combat::Effects,
        encounter::{Die, EncounterCommand::*},
        fight::Target,
        party::PartyCommand,
    },
    rules::{
        character::{Class, Race},
        combat::Condition,
        encounter::{Parley, same_language},
        foe::Foe,
    },
};

use crate::{common::*, gnomes, join, scene};

fn result(ledger: &Ledger) -> (&'static str, String) {
    let (parley, die) = (scene(ledger).parley(1), scene(ledger).encounter.face(Die::Reaction(1)));
    (parley.reaction(die.unwrap()).name, parley.working(die))
}

#[test]
fn bryn_leaves_the_tipsy_gnomes_irritable() {
    let (mut ledger, bryn) = gnomes();
    rolling(&mut ledger, Set(Die::Reaction(1), None), &[9]);
    rolling(&mut ledger, Speaker(1, Some(bryn)), &[]);
    assert_eq!(result(&ledger), ("Insults", "9 + 25 Bryn's CHA = 34".into()));
    rolling(&mut ledger, Modifier(1, 10), &[]);
    assert_eq!(result(&ledger), ("Irritable", "9 + 25 Bryn's CHA + 10 GM = 44".into()));
}

#[test]
fn a_total_of_25_is_threats_and_only_the_first_speaker_counts() {
    let (mut ledger, _) = gnomes();
    let nora = join(&mut ledger, "Nora", Race::Halfling, &[(Class::Thief, 4)], 12, 13);
    run(&mut ledger, Set(Die::Reaction(1), Some(20)));
    run(&mut ledger, Speaker(1, Some(nora)));
    assert_eq!(result(&ledger), ("Threats", "20 + 5 Nora's CHA = 25".into()));
    run(&mut ledger, PartyCommand::Remove(nora));
    assert_eq!(result(&ledger), ("Threats", "d100 = 20".into()));
}

#[test]
fn totals_past_the_table_take_its_end_rows() {
    assert_eq!(Parley { speaker: None, modifier: -50 }.reaction(1).name, "Violent");
    assert_eq!(Parley { speaker: None, modifier: 50 }.reaction(100).name, "Enthusiastic");
}

#[test]
fn the_chance_of_each_reaction_equals_counting_the_faces() {
    for modifier in -200..=200 {
        let parley = Parley { speaker: None, modifier };
        assert_eq!(parley.chances().len(), 11);
        for (reaction, chance) in parley.chances() {
            let faces = (1..=100).filter(|&die| parley.reaction(die) == reaction).count();
            assert_eq!(usize::from(chance), faces, "{} at {modifier}", reaction.name);
        }
    }
}

#[test]
fn it_shows_who_shares_a_language_or_has_it_by_magic() {
    let (mut ledger, _) = gnomes();
    let hedda = join(&mut ledger, "Hedda", Race::Human, &[(Class::Fighter, 4)], 10, 10);
    let languages = vec!["orc".into(), "Giant".into()];
    run(&mut ledger, ChangeFoe(1, 0, Foe { languages, ..Foe::named("Orcs", 4) }));
    let talkers = |ledger: &Ledger| -> Vec<_> {
        scene(ledger).talkers(1).into_iter().map(|talker| (talker.shared.join(","), talker.by_magic)).collect()
    };
    assert_eq!(talkers(&ledger), [("orc".into(), false), (String::new(), false)]);
    let mut enchanted = ledger.clone();
    let condition = Condition { name: "Tongues".into(), ..Condition::default() };
    run(
        &mut enchanted,
        Effects::Add { condition, on: vec![Target::Character(hedda)], duration: None, caster_level: 5 },
    );
    assert_eq!(talkers(&enchanted), [("orc".into(), false), (String::new(), true)]);
    run(&mut ledger, ByMagic(hedda, true));
    assert_eq!(talkers(&ledger)[1], (String::new(), true));
}

#[test]
fn a_language_matches_under_any_of_its_usual_names() {
    for (one, other) in [
        ("Elves", "Elvish"),
        ("elf", "Elven"),
        ("Gnome", "Gnomish"),
        ("Lizard people", "Lizardman"),
        ("common tongue", "Common"),
    ] {
        assert!(same_language(one, other), "{one}");
    }
    for (one, other) in [("Goblin", "Hobgoblin"), ("Gnoll", "Gnome"), ("Lawful good", "Lawful evil")] {
        assert!(!same_language(one, other), "{one}");
    }
}
