//! Damage and healing.

use serde::{Deserialize, Serialize};

use super::{FightError, Target, Who, combatant, foes::member, report, running};
use crate::{
    campaign::{Command, Play, Refusal, combat},
    rules::{
        character::{MOST_HIT_POINTS, Weapon},
        check,
        combat::Strike,
        text::tidy,
    },
};

#[derive(Clone, Copy, Debug)]
pub enum Harm {
    Damage(Target, u32),
    Heal(Target, u32),
    /// Rolls the damage of one of a combatant's declared weapons, counted from 0.
    Roll(Who, usize),
}

/// A declared weapon's damage, ready to be given to someone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DamageRoll {
    pub total: u32,
    /// "Long sword 1d8: [5] +1 STR".
    pub working: String,
}

impl Command for Harm {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        if let Harm::Damage(_, amount) | Harm::Heal(_, amount) = *self {
            check::between("The number of hit points", amount, 1..=MOST_HIT_POINTS.into())?;
        }
        match *self {
            Harm::Damage(target, amount) => damage(play, target, amount)?,
            Harm::Heal(target, amount) => heal(play, target, amount)?,
            Harm::Roll(who, weapon) => roll(play, who, weapon)?,
        }
        // The order of play shows a group's total only, so say what became of the one.
        if let Harm::Damage(Target::Foe(_), _) = self {
            play.show();
        }
        Ok(())
    }
}

/// The one way in which anyone in a fight loses hit points. A character's wounds outlast the fight.
pub(crate) fn damage(play: &mut Play, target: Target, amount: u32) -> Result<(), Refusal> {
    if amount == 0 {
        return Ok(());
    }
    let name = target.name(&play.campaign);
    match target {
        Target::Character(id) => {
            play.log(format!("{name} takes {amount}."));
            combat::wound(play, id, amount)?;
        }
        Target::Foe(id) => {
            let member = member(play, id)?;
            member.hp = member.hp.saturating_sub_unsigned(amount).max(0);
            let outcome = if member.hp == 0 { "slain".to_owned() } else { format!("{} left", member.hp) };
            play.log_secret(format!("{name} takes {amount}: {outcome}."));
        }
    }
    combat::wake(play, target);
    disturb(play, target)
}

pub(crate) fn heal(play: &mut Play, target: Target, amount: u32) -> Result<(), Refusal> {
    let line = format!("{} is healed by {amount}.", target.name(&play.campaign));
    match target {
        Target::Character(id) => {
            play.log(line);
            combat::mend(play, id, amount)
        }
        Target::Foe(id) => {
            let member = member(play, id)?;
            member.hp = member.hp.saturating_add_unsigned(amount).min(member.max_hp);
            play.log_secret(line);
            Ok(())
        }
    }
}

/// Puts the question of interruption to the GM. It lapses at once if the target has no spell to lose.
pub(crate) fn disturb(play: &mut Play, target: Target) -> Result<(), Refusal> {
    if let Some(caster) = target.who(&play.campaign).and_then(|who| combatant(play, who).ok()) {
        caster.disturbed = true;
    }
    Ok(())
}

fn roll(play: &mut Play, who: Who, weapon: usize) -> Result<(), Refusal> {
    let name = who.name(&play.campaign);
    let arm = running(play)?.action_of(who).and_then(|action| action.arms().get(weapon)).cloned();
    let arm = arm.ok_or_else(|| FightError::NoWeapon(name.clone()))?;
    let purpose = format!("{name}: damage with {}", arm.name);
    let rolled = match who {
        Who::Character(_) => arm.damage.roll(play.roller, &purpose),
        Who::Group(_) => play.roller.secretly(|roller| arm.damage.roll(roller, &purpose)),
    };
    let (mut total, mut working) = (rolled.total, format!("{} {}: {}", arm.name, arm.damage, rolled.working));
    if let Who::Character(id) = who
        && let Some(character) = play.campaign.party.get(id)
    {
        let owned = character.weapons.iter().find(|weapon| weapon.title() == arm.name).cloned();
        let extra =
            Strike::by_character(character, owned.or_else(|| Weapon::named(&arm.name)).as_ref(), 1).extra_damage;
        total = total.saturating_add(extra.total());
        working = tidy(&format!("{working} {}", extra.listed()));
    }
    let total = total.clamp(1, MOST_HIT_POINTS).unsigned_abs();
    report(play, who, &format!(": {working} = {total} damage"));
    running(play)?.rolled = Some(DamageRoll { total, working });
    Ok(())
}
