//! Time passing: the end of a round, a wait, and rest.

use super::{CombatError, Line, Report, character, effects, running, wounds};
use crate::campaign::fight::{Fight, Target};
use crate::campaign::{Command, Play, Refusal, spells, turning};
use crate::rules::combat::{DEATH_AT, ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_TURN, State, time_span};
use crate::rules::{Id, check, text};

/// In days.
pub const LONGEST_REST: u32 = 365;
const SLEEP_FOR_SPELLS: u32 = 4 * ROUNDS_PER_HOUR;

#[derive(Clone, Debug)]
pub enum Camp {
    /// So many rounds go by, and nobody rests.
    Wait(u32),
    /// With 0 days, a sleep: it restores spells and heals nothing.
    Rest { who: Vec<Id>, days: u32 },
}

impl Command for Camp {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let (resting, rounds) = match self {
            Camp::Wait(rounds) => {
                check::between("The number of rounds", *rounds, 1..=(LONGEST_REST * ROUNDS_PER_DAY).into())?;
                (&[][..], *rounds)
            }
            Camp::Rest { who, .. } if who.is_empty() => return Err(CombatError::NobodyChosen.into()),
            Camp::Rest { who, days } => {
                check::between("The number of days", *days, 0..=LONGEST_REST.into())?;
                (&who[..], (days * ROUNDS_PER_DAY).max(SLEEP_FOR_SPELLS))
            }
        };
        let party = &play.campaign.party;
        let doomed = party.present().filter(|it| it.state() == State::Dying && it.hp.abs_diff(DEATH_AT) <= rounds);
        let doomed =
            doomed.filter(|it| !resting.contains(&it.id)).map(|it| format!("{} will bleed to death.", it.name));
        let fighting = play.campaign.fight.current.as_ref().map(|_| "A fight is still running.".to_owned());
        let present: Vec<Id> = party.present().map(|it| it.id).collect();
        play.warn(fighting.into_iter().chain(doomed).collect())?;
        let span = time_span(rounds);
        if resting.is_empty() {
            play.announce(format!("Time passes: {span}."));
        } else {
            play.log(format!("Rest: {span}."));
        }
        for &id in resting {
            let character = character(play, id)?;
            character.health.bound = character.hp <= 0;
        }
        pass(play, &present, &[], rounds)?;
        turning::time_passes(play, rounds);
        let days = rounds / ROUNDS_PER_DAY;
        for &id in present.iter().filter(|id| days > 0 && !resting.contains(id)) {
            character(play, id)?.health.days_rested = 0;
        }
        if !resting.is_empty() {
            let lines = resting.iter().map(|id| rest(play, *id, days)).collect::<Result<_, _>>()?;
            Report::file(play, format!("After {span} of rest"), lines);
        }
        Ok(())
    }
}

fn rest(play: &mut Play, id: Id, days: u32) -> Result<Line, Refusal> {
    let character = character(play, id)?;
    let gained = character.rest(days);
    let (state, name) = (character.state(), &character.name);
    let result = if days == 0 { format!("{name} sleeps") } else { format!("{name} regains {gained} hp") };
    let mut working = format!("{}/{} hp", character.hp, character.max_hp);
    if days > 0 {
        working += &format!(", {} of unbroken rest", text::plural(character.health.days_rested, "day"));
    }
    if state != State::Up {
        working += &format!(", {}", state.name());
    }
    if character.is_conscious() {
        spells::rested(play, id);
    }
    let line = Line { result, working, die: None, success: gained > 0 };
    play.log(line.sentence());
    Ok(line)
}

/// The one point at which the dying bleed and durations run out, whatever the order of the cards.
pub(in crate::campaign) fn end_of_round(play: &mut Play) -> Result<(), Refusal> {
    let foes = running(&play.campaign)?.groups.iter().flat_map(|group| &group.members);
    let foes: Vec<Id> = foes.map(|member| member.id).collect();
    let present: Vec<Id> = play.campaign.party.present().map(|character| character.id).collect();
    turning::end_of_round(play, turning::Place::Fight);
    pass(play, &present, &foes, 1)
}

fn pass(play: &mut Play, characters: &[Id], foes: &[Id], rounds: u32) -> Result<(), Refusal> {
    for &id in characters {
        wounds::rounds_pass(play, id, rounds)?;
    }
    // Time stands still for absent characters and for foes in a fight that is set aside.
    let in_play = |target: &Target| match target {
        Target::Character(id) => characters.contains(id),
        Target::Foe(id) => foes.contains(id),
    };
    let effects = &mut play.campaign.combat.effects;
    for effect in effects.iter_mut().filter(|effect| effect.on.iter().any(in_play)) {
        effect.rounds_left = effect.rounds_left.map(|left| left.saturating_sub(rounds));
    }
    let over: Vec<_> = effects.extract_if(.., |effect| effect.rounds_left == Some(0)).collect();
    for effect in over {
        effects::tell(play, &effect.on, &format!("{} wears off", effect.condition.name));
        play.show();
    }
    Ok(())
}

/// How many ends of rounds a duration that starts now must see. A round whose cards are being called is not a whole one.
pub(in crate::campaign) fn round_ends_in(fight: Option<&Fight>, rounds: u32) -> u32 {
    rounds + u32::from(fight.is_some_and(|fight| fight.turn.is_some()))
}

/// When something with `left` ends of rounds to see will run out.
pub(in crate::campaign) fn until(fight: Option<&Fight>, left: u32) -> String {
    match fight {
        Some(fight) if left <= 3 * ROUNDS_PER_TURN => format!("until round {} ends", fight.round + left - 1),
        _ => format!("{} left", time_span(left)),
    }
}
