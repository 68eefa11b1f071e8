//! A spell from its declaration until it takes effect or is lost.

use super::{Casting, FightError, Spell, Who, combatant, report, running};
use crate::campaign::spells;
use crate::campaign::{Campaign, Command, Play, Refusal};

/// The GM's word on a caster who was hurt or stopped.
#[derive(Clone, Copy, Debug)]
pub enum Interruption {
    SpellLost(Who),
    SpellHolds(Who),
}

impl Command for Interruption {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let (Interruption::SpellLost(who) | Interruption::SpellHolds(who)) = *self;
        let name = who.name(&play.campaign);
        let fight = running(play)?;
        let spell = fight.combatant(who).and_then(|caster| fight.interruptible(caster)).cloned();
        let spell = spell.ok_or(FightError::NotCasting(name))?;
        combatant(play, who)?.disturbed = false;
        if let Interruption::SpellHolds(_) = self {
            report(play, who, &format!(": keeps casting {}", spell.name));
            return Ok(());
        }
        lose(play, who, &spell)
    }
}

fn lose(play: &mut Play, who: Who, spell: &Spell) -> Result<(), Refusal> {
    let (usual, round) = (who.usual_action(&play.campaign), running(play)?.round);
    let caster = combatant(play, who)?;
    let casting = caster.casting.take();
    let paid = casting.is_none() && caster.round.spent;
    if !caster.round.locked {
        caster.action = usual;
    } else if casting.is_none_or(|casting| casting.begun <= round) {
        caster.round.interrupted = true;
    }
    report(play, who, &format!(": {} is interrupted and lost", spell.name));
    match who {
        Who::Character(id) if !paid => spells::lose(play, id, &spell.name, spell.scroll),
        _ => Ok(()),
    }
}

/// Locks a declaration. A long spell starts now.
pub(super) fn commit(play: &mut Play, who: Who) -> Result<(), Refusal> {
    let round = running(play)?.round;
    let caster = combatant(play, who)?;
    caster.round.locked = true;
    if let (Some(spell), None, false) = (caster.action.long_spell(), &caster.casting, caster.round.interrupted) {
        let casting = Casting { spell: spell.clone(), begun: round };
        let deed = format!(": begins {}, which lands in round {}", spell.name, casting.lands());
        caster.casting = Some(casting);
        report(play, who, &deed);
    }
    Ok(())
}

/// The card is called, so a short spell declared on it takes effect.
pub(super) fn release(play: &mut Play, who: Who) -> Result<(), Refusal> {
    let caster = combatant(play, who)?;
    match caster.action.spell().cloned() {
        Some(spell) if !caster.round.spent && caster.casting.is_none() => {
            caster.round.spent = true;
            take_effect(play, who, &spell)
        }
        _ => Ok(()),
    }
}

pub(super) fn take_effect(play: &mut Play, who: Who, spell: &Spell) -> Result<(), Refusal> {
    report(play, who, &format!(": {} takes effect", spell.name));
    match who {
        Who::Character(id) => spells::cast(play, id, &spell.name, spell.scroll),
        Who::Group(_) => Ok(()),
    }
}

/// As a round ends, a caster who is out of action loses the spell, whether or not the GM was asked.
pub(super) fn drop_fallen(play: &mut Play) -> Result<(), Refusal> {
    let fight = running(play)?.clone();
    for caster in &fight.combatants {
        let uncast = caster.round.locked && !caster.round.spent && !caster.round.interrupted;
        let spell = fight.interruptible(caster).or(caster.action.spell().filter(|_| uncast));
        if let Some(spell) = spell.filter(|_| !caster.can_act(&play.campaign)) {
            lose(play, caster.who, spell)?;
        }
    }
    Ok(())
}

impl Spell {
    /// Whether its last slot is spent, or no scroll has it. Never true of a spell that was not prepared, as not every
    /// table counts slots.
    pub fn is_used_up(&self, campaign: &Campaign, caster: Who) -> bool {
        let Who::Character(id) = caster else { return false };
        let Some(magic) = campaign.party.get(id).map(|caster| &caster.magic) else { return false };
        if self.scroll {
            return !magic.on_scrolls().iter().any(|spell| spell.is_named(&self.name));
        }
        let mut slots = magic.prepared.iter().filter(|slot| slot.spell.is_named(&self.name)).peekable();
        slots.peek().is_some() && slots.all(|slot| slot.spent)
    }
}

/// As a round begins, long spells that are due take effect and their casters are free to declare. A spell with no slot
/// or scroll left does not carry over.
pub(super) fn land(play: &mut Play) -> Result<(), Refusal> {
    let fight = running(play)?;
    fight.landed.clear();
    let round = fight.round;
    for before in fight.combatants.clone() {
        let usual = before.who.usual_action(&play.campaign);
        let used_up = before.action.spell().is_some_and(|spell| spell.is_used_up(&play.campaign, before.who));
        let caster = combatant(play, before.who)?;
        let due = caster.casting.take_if(|casting| casting.lands() <= round);
        match &caster.casting {
            Some(casting) => caster.action = super::Action::Spell(casting.spell.clone()),
            // Carried over, a long spell would start again unasked.
            None if caster.action.long_spell().is_some() || used_up => caster.action = usual,
            None => {}
        }
        if let Some(Casting { spell, .. }) = due {
            take_effect(play, before.who, &spell)?;
            running(play)?.landed.push((before.who, spell));
        }
    }
    Ok(())
}
