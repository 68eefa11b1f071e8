//! Saying what each combatant will do, and who has the advantage of surprise.

use super::{Action, Casting, FightError, Stage, Who, casting, combatant, report, running};
use crate::campaign::{Campaign, Command, Play, Refusal};
use crate::rules::initiative::is_long;

#[derive(Clone, Debug)]
pub enum Declare {
    Action(Who, Action),
    /// What a joker's holder does at the end of the round.
    Second(Action),
    Surprise(Who, bool),
    /// Gives surprise to a whole side. When both have it, neither does.
    SideSurprise {
        party: bool,
        foes: bool,
    },
}

const LOCKED: &str = "Declarations lock at the first draw, and a card already drawn stays.";

impl Command for Declare {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            Declare::Action(who, action) => declare(play, *who, action),
            Declare::Second(action) => declare_second(play, action),
            Declare::Surprise(who, has_it) => {
                warn_if_locked(play, *who)?;
                combatant(play, *who)?.has_surprise = *has_it;
                report(play, *who, if *has_it { ": has surprise" } else { ": no surprise" });
                Ok(())
            }
            Declare::SideSurprise { party, foes } => {
                if running(play)?.stage() != Stage::Declaring {
                    play.warn(vec![LOCKED.to_owned()])?;
                }
                for combatant in &mut running(play)?.combatants {
                    combatant.has_surprise = party != foes && *foes == combatant.who.is_foe();
                }
                play.log_secret(match (party, foes) {
                    (true, false) => "The party has surprise.",
                    (false, true) => "The foes have surprise.",
                    _ => "Neither side has surprise.",
                });
                Ok(())
            }
        }
    }
}

fn warn_if_locked(play: &mut Play, who: Who) -> Result<(), Refusal> {
    if combatant(play, who)?.round.locked { play.warn(vec![LOCKED.to_owned()]) } else { Ok(()) }
}

/// A scroll is never questioned, as it may be one that the app has not heard of.
fn spent_slot(campaign: &Campaign, who: Who, action: &Action) -> Option<String> {
    let spell = action.spell().filter(|spell| !spell.scroll && spell.is_used_up(campaign, who))?;
    Some(format!("{} has no {} left until after a rest.", who.name(campaign), spell.name))
}

fn declare(play: &mut Play, who: Who, action: &Action) -> Result<(), Refusal> {
    let (name, round) = (who.name(&play.campaign), running(play)?.round);
    let declarer = combatant(play, who)?;
    if declarer.action == *action && !declarer.round.interrupted {
        return Ok(());
    }
    if let Some(casting) = declarer.casting.as_ref().filter(|casting| casting.begun != round) {
        return Err(FightError::StillCasting(name, casting.spell.name.clone()).into());
    }
    let mut broken = Vec::new();
    if declarer.round.interrupted {
        broken.push("An interrupted caster gets no other action this round.".to_owned());
    } else if declarer.round.locked {
        broken.push(LOCKED.to_owned());
    }
    broken.extend(spent_slot(&play.campaign, who, action));
    play.warn(broken)?;
    // A late arrival is locked in by drawing, but a long spell takes no card.
    let begins_now = running(play)?.stage() != Stage::Declaring && action.long_spell().is_some();
    let declarer = combatant(play, who)?;
    declarer.action = action.clone();
    (declarer.casting, declarer.round.spent, declarer.round.interrupted) = (None, false, false);
    let locked = declarer.round.locked;
    report(play, who, &format!(": declares {}", action.name()));
    if locked || begins_now {
        casting::commit(play, who)?;
    }
    if running(play)?.turn.is_some_and(|turn| turn.who == who && !turn.call.closing) {
        casting::release(play, who)?;
    }
    Ok(())
}

fn declare_second(play: &mut Play, action: &Action) -> Result<(), Refusal> {
    let fight = running(play)?;
    let (who, round) =
        (fight.turn.filter(|turn| turn.call.closing).ok_or(FightError::NoSecondAction)?.who, fight.round);
    let holder = combatant(play, who)?;
    let mut broken = Vec::new();
    if action.repeats(&holder.action) {
        broken.push(format!("A joker's second action must differ from the first, which was {}.", holder.action.name()));
    }
    if holder.round.second.as_ref().is_some_and(|second| second.spell().is_some()) {
        broken.push("The second action was a spell, and it is already cast or begun.".to_owned());
    }
    holder.round.second = Some(action.clone());
    // The round is all but over, so a long spell counts from the next one.
    holder.casting = action.long_spell().map(|spell| Casting { spell: spell.clone(), begun: round + 1 });
    broken.extend(spent_slot(&play.campaign, who, action));
    play.warn(broken)?;
    running(play)?.rolled = None;
    report(play, who, &format!(": second action, {}", action.name()));
    match action.spell() {
        Some(spell) if !is_long(spell.segments) => casting::take_effect(play, who, spell),
        _ => Ok(()),
    }
}
