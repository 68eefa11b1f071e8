//! Starting, shelving and ending fights, and keeping their combatants in step with the party.

use super::{Action, Arrival, Combatant, Fight, FightError, Who, add_foes, combatant, report, running};
use crate::{
    campaign::{Campaign, Command, Play, Refusal, combat},
    rules::Id,
};

#[derive(Clone, Copy, Debug)]
pub enum Roster {
    /// Starts a fight that has no foes yet.
    Start,
    /// Takes up a fight that was set aside, and sets aside the running one.
    Resume(Id),
    Discard(Id),
    /// A character comes in, even one who was absent from the table.
    Join(Id),
    Leave(Id),
}

impl Command for Roster {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match *self {
            Roster::Start => start(play, &[])?,
            Roster::Resume(id) => {
                let fight = take_aside(play, id)?;
                play.log_both(format!("Back to the fight with {}.", fight.title()), "Back to an earlier fight.");
                take_up(play, fight);
            }
            Roster::Discard(id) => {
                let fight = take_aside(play, id)?;
                play.log_secret(format!("The fight with {} is discarded.", fight.title()));
            }
            Roster::Join(id) => {
                play.campaign.party.get_mut(id).ok_or(FightError::NotInFight)?.absent = false;
                enlist(&mut play.campaign);
                combatant(play, Who::Character(id))?.away = false;
                report(play, Who::Character(id), " joins the fight");
            }
            Roster::Leave(id) => {
                combatant(play, Who::Character(id))?.away = true;
                report(play, Who::Character(id), " leaves the fight");
            }
        }
        Ok(())
    }
}

fn take_aside(play: &mut Play, id: Id) -> Result<Fight, FightError> {
    let shelf = &mut play.campaign.fight.set_aside;
    let position = shelf.iter().position(|fight| fight.id == id).ok_or(FightError::NotSetAside)?;
    Ok(shelf.remove(position))
}

/// Makes `fight` the running one. Its predecessor is set aside, unless nothing had happened in it.
fn take_up(play: &mut Play, fight: Fight) {
    let old = play.campaign.fight.current.replace(fight);
    if let Some(old) = old.filter(|old| !old.groups.is_empty() || old.has_begun()) {
        play.log_secret(format!("The fight with {} is set aside in round {}.", old.title(), old.round));
        play.campaign.fight.set_aside.push(old);
    }
    enlist(&mut play.campaign);
}

pub(crate) fn start(play: &mut Play, arrivals: &[Arrival]) -> Result<(), Refusal> {
    play.log("A fight begins.");
    let fight = Fight { id: play.new_id(), round: 1, ..Fight::default() };
    take_up(play, fight);
    add_foes(play, arrivals)
}

pub(crate) fn end(play: &mut Play) -> Result<(), Refusal> {
    let fight = running(play)?.clone();
    combat::fight_ended(play, &fight)?;
    play.campaign.fight.current = None;
    Ok(())
}

/// Everyone at the table is in the running fight.
fn enlist(campaign: &mut Campaign) {
    let Some(fight) = &campaign.fight.current else { return };
    let present = campaign.party.present().map(|character| Who::Character(character.id));
    let missing = present.filter(|&who| fight.combatant(who).is_none());
    let joiners: Vec<Combatant> = missing.map(|who| Combatant::new(who, who.usual_action(campaign))).collect();
    if let Some(fight) = &mut campaign.fight.current {
        joiners.into_iter().for_each(|joiner| fight.seat(joiner));
    }
}

pub(in crate::campaign) fn settle(play: &mut Play, before: &Campaign) {
    let campaign = &mut play.campaign;
    enlist(campaign);
    for fight in campaign.fight.current.iter_mut().chain(&mut campaign.fight.set_aside) {
        fight.combatants.retain(|c| !matches!(c.who, Who::Character(id) if campaign.party.get(id).is_none()));
    }
    let Some(fight) = &campaign.fight.current else { return };
    let changes: Vec<(bool, Option<Action>)> = fight
        .combatants
        .iter()
        .map(|c| {
            let fell = || !c.can_act(campaign) && could_act(before, c.who);
            (fight.interruptible(c).is_some() && (c.disturbed || fell()), rearmed(c, before, campaign))
        })
        .collect();
    let combatants = campaign.fight.current.iter_mut().flat_map(|fight| &mut fight.combatants);
    for (combatant, (disturbed, action)) in combatants.zip(changes) {
        combatant.disturbed = disturbed;
        if let Some(action) = action {
            combatant.action = action;
        }
    }
}

fn could_act(campaign: &Campaign, who: Who) -> bool {
    campaign.fight.current.as_ref().and_then(|fight| fight.combatant(who)).is_some_and(|c| c.can_act(campaign))
}

/// A declaration follows an edit to the character's weapons, so that it never names one that is gone or changed.
fn rearmed(combatant: &Combatant, before: &Campaign, now: &Campaign) -> Option<Action> {
    let who @ Who::Character(id) = combatant.who else { return None };
    let (old, new) = (&before.party.get(id)?.weapons, &now.party.get(id)?.weapons);
    if old == new {
        return None;
    }
    let mut arms = combatant.action.arms().to_vec();
    if arms.is_empty() {
        let unchosen = combatant.action == who.usual_action(before) && !combatant.round.locked;
        return unchosen.then(|| who.usual_action(now));
    }
    arms.retain_mut(|arm| match new.iter().find(|weapon| weapon.title() == arm.name) {
        Some(weapon) => {
            *arm = weapon.into();
            true
        }
        None => old.iter().all(|weapon| weapon.title() != arm.name),
    });
    Some(if arms.is_empty() { who.usual_action(now) } else { Action::Weapons(arms) })
}
