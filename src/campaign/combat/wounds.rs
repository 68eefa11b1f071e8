//! A character's wounds, and the aid that others give.

use super::{CombatError, character};
use crate::{
    campaign::{Command, Play, Refusal},
    rules::{
        Id,
        character::Character,
        combat::{DEATH_AT, State, time_span},
        text::number,
    },
};

#[derive(Clone, Copy, Debug)]
pub enum Aid {
    BindWounds(Id),
    /// Brings a dead character back.
    Raise(Id),
}

impl Command for Aid {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let (Aid::BindWounds(id) | Aid::Raise(id)) = *self;
        let character = character(play, id)?;
        let name = character.name.clone();
        match (self, character.state()) {
            (Aid::BindWounds(_), State::Dying) => {
                character.health.bound = true;
                play.announce(format!("{name}'s wounds are bound, and the bleeding stops."));
            }
            (Aid::Raise(_), State::Dead) => {
                character.raise();
                play.announce(format!("{name} lives again, with 1 hp, and needs a week of rest."));
            }
            (Aid::BindWounds(_), _) => return Err(CombatError::NotIn(name, "bleeding").into()),
            (Aid::Raise(_), _) => return Err(CombatError::NotIn(name, "dead").into()),
        }
        Ok(())
    }
}

pub(in crate::campaign) fn wound(play: &mut Play, id: Id, amount: u32) -> Result<(), Refusal> {
    change(play, id, &|character| character.hurt(amount))
}

pub(in crate::campaign) fn mend(play: &mut Play, id: Id, amount: u32) -> Result<(), Refusal> {
    let character = play.campaign.party.get_mut(id).ok_or(CombatError::Gone)?;
    let (was_down, name) = (character.hp <= 0, character.name.clone());
    if character.is_dead() {
        return Err(CombatError::Dead(name).into());
    }
    character.heal(amount, play.roller);
    let news = match character.state() {
        State::Coma if was_down => {
            format!("{name} lies in a coma for {}, then needs a week of rest.", time_span(character.health.coma_rounds))
        }
        State::Stable => format!("{name} is unconscious at {} hp, and is not bleeding.", number(character.hp)),
        _ => return Ok(()),
    };
    play.announce(news);
    Ok(())
}

pub(super) fn rounds_pass(play: &mut Play, id: Id, rounds: u32) -> Result<(), Refusal> {
    change(play, id, &|character| character.rounds_pass(rounds))
}

/// Announces a fall, bleeding, a scar, a death or a waking.
fn change(play: &mut Play, id: Id, how: &dyn Fn(&mut Character)) -> Result<(), Refusal> {
    let character = character(play, id)?;
    let (was, had, scarred) = (character.state(), character.hp, character.health.scarred);
    how(character);
    let (name, hp) = (&character.name, number(character.hp));
    let scars = if character.health.scarred == scarred { "" } else { " It will leave scars." };
    let news = match (was, character.state()) {
        (State::Dead, _) => return Ok(()),
        (_, State::Dead) => format!("{name} is dead."),
        (State::Dying, State::Dying) if had != character.hp => format!("{name} bleeds to {hp} hp.{scars}"),
        (_, State::Dying) if had != character.hp => {
            format!("{name} falls at {hp} hp, and bleeds to death at {} unless aided.{scars}", number(DEATH_AT))
        }
        (State::Coma, State::Convalescent | State::Up) => format!("{name} wakes."),
        _ => return Ok(()),
    };
    play.announce(news);
    Ok(())
}

/// Hit points typed on the sheet can put someone back on their feet, and an old bandage must not stop a new wound.
pub(super) fn settle(play: &mut Play) {
    let recovered = play.campaign.party.members().iter().filter(|character| character.health.bound && character.hp > 0);
    for id in recovered.map(|character| character.id).collect::<Vec<Id>>() {
        if let Ok(character) = character(play, id) {
            character.health.bound = false;
        }
    }
}
