//! Hit points alone, until the rules for dying and spell slots arrive.

use super::{Fight, FightError, Target};
use crate::campaign::{Campaign, Play, Refusal};
use crate::rules::Id;

pub fn wound(play: &mut Play, id: Id, amount: u32) -> Result<(), Refusal> {
    let character = play.campaign.party.get_mut(id).ok_or(FightError::NotInFight)?;
    character.hp = character.hp.saturating_sub_unsigned(amount).max(-10);
    Ok(())
}

pub fn mend(play: &mut Play, id: Id, amount: u32) -> Result<(), Refusal> {
    let character = play.campaign.party.get_mut(id).ok_or(FightError::NotInFight)?;
    character.hp = character.hp.saturating_add_unsigned(amount).min(character.max_hp);
    Ok(())
}

pub fn hindrance(campaign: &Campaign, target: Target) -> Option<String> {
    (target.hit_points(campaign)?.0 <= 0).then(|| "down".to_owned())
}

pub fn end_of_round(_: &mut Play) -> Result<(), Refusal> {
    Ok(())
}

pub fn fight_ended(_: &mut Play, _: &Fight) -> Result<(), Refusal> {
    Ok(())
}

pub fn cast(_: &mut Play, _: Id, _: &str, _: bool) -> Result<(), Refusal> {
    Ok(())
}

pub use cast as lose;
