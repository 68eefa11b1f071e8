//! Prints a campaign of ten times the usual size for `scripts/bench`: 60 characters, 200 foes, 10,000 commands played.

use std::error::Error;

use henchman::{
    campaign::{
        Campaign, Command, Ledger, Order, SampleTable,
        fight::{Count, Deal, Foes, Harm, Stage, targets},
        party::PartyCommand,
    },
    rules::{character::Paper, foe::Foe},
    save,
};

const CHARACTERS: usize = 60;
const COMMANDS: usize = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut ledger = Ledger::new(Campaign::new("Large table", 1));
    ledger.run(&SampleTable, Order::default())?;
    let models: Vec<Paper> = ledger.campaign().party.members().iter().map(|member| member.on_paper()).collect();
    for (number, model) in (models.len()..CHARACTERS).zip(models.iter().cycle()) {
        let paper = Paper { name: format!("{} {number}", model.name), ..model.clone() };
        ledger.run(&PartyCommand::Enter(paper), Order::default())?;
    }
    // With the sample's eight goblins, these make 200.
    let bands = (1..=24).map(|band| Foe { hit_points: vec![8; 8], ..Foe::named(&format!("Band {band} orcs"), 8) });
    ledger.run(&Foes::Add(bands.collect()), Order::default())?;

    for turn in 0..COMMANDS {
        let command = next_command(ledger.campaign(), turn).ok_or("the fight has ended")?;
        ledger.run(&*command, Order::default())?;
    }
    println!("{}", save::write(&ledger));
    Ok(())
}

/// Plays round after round. Each wound is healed at once, so that nobody falls and the table stays large.
fn next_command(campaign: &Campaign, turn: usize) -> Option<Box<dyn Command>> {
    let fight = campaign.fight.current.as_ref()?;
    let targets = targets(campaign);
    let target = targets[turn / 5 % targets.len()];
    Some(match turn % 5 {
        0 => Box::new(Harm::Damage(target, 1)),
        1 => Box::new(Harm::Heal(target, 1)),
        _ if fight.stage() != Stage::Counting => Box::new(Deal::Everyone),
        _ if fight.next_turn(campaign).is_some() => Box::new(Count::Next),
        _ => Box::new(Count::NextRound),
    })
}
