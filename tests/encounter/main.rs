#[path = "../common/mod.rs"]
mod common;

mod foes;
mod meeting;
mod preparing;
mod reaction;
mod sixth_sense;
mod stat_lines;

use henchman::{
    campaign::{
        Ledger,
        encounter::{EncounterCommand, Scene},
        party::PartyCommand,
    },
    rules::{
        Id,
        character::{Class, Paper, Race, Scores},
        foe::Foe,
    },
};

/// Adds a character whose other scores are 10.
fn join(ledger: &mut Ledger, name: &str, race: Race, classes: &[(Class, u8)], int: u8, cha: u8) -> Id {
    let scores = Scores::new([10, 10, 10, int, 10, cha]);
    let paper = Paper { name: name.into(), race: Some(race), classes: classes.to_vec(), scores, ..Paper::default() };
    common::run(ledger, PartyCommand::Enter(paper));
    ledger.campaign().party.named(name).unwrap().id
}

/// Bryn, of charisma 16, meets five gnomes.
fn gnomes() -> (Ledger, Id) {
    let mut ledger = common::empty();
    let bryn = join(&mut ledger, "Bryn", Race::Dwarf, &[(Class::Cleric, 3)], 10, 16);
    common::run(&mut ledger, EncounterCommand::AddFoes(1, vec![Foe::named("Gnomes", 5)]));
    (ledger, bryn)
}

fn scene(ledger: &Ledger) -> Scene<'_> {
    Scene::of(ledger.campaign())
}
