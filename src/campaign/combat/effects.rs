//! Conditions and spell effects on characters and foes.

use serde::{Deserialize, Serialize};

use super::{CombatError, chosen, time};
use crate::{
    campaign::{Campaign, Command, Play, Refusal, age::AgeCommand, fight::Target, turning},
    rules::{
        Id,
        check::{self, Flaw},
        combat::{Condition, Duration, LONGEST_EFFECT, Modifiers, Pace, State, time_span},
        text,
    },
};

const MOST_EFFECTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub id: Id,
    pub condition: Condition,
    pub on: Vec<Target>,
    /// The ends of rounds that it has yet to see. With none, it lasts until it is ended.
    pub rounds_left: Option<u32>,
}

impl Effect {
    /// "until round 7 ends", "3 turns left".
    pub fn lasts(&self, campaign: &Campaign) -> String {
        self.rounds_left.map_or("until ended".to_owned(), |left| time::until(campaign.fight.current.as_ref(), left))
    }
}

#[derive(Clone, Debug)]
pub enum Effects {
    /// With no duration it lasts until it is ended.
    Add {
        condition: Condition,
        on: Vec<Target>,
        duration: Option<Duration>,
        caster_level: u32,
    },
    End(Id),
    /// Ends an effect for one of those under it.
    Lift(Id, Target),
}

impl Command for Effects {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let (id, only) = match self {
            Effects::Add { condition, on, duration, caster_level } => {
                let on = chosen(&play.campaign, on)?;
                add(play, condition, on.clone(), duration.as_ref(), *caster_level)?;
                if *condition == Condition::named("Haste") {
                    age_the_hasted(play, &on)?;
                }
                play.step(format!("Add {}", condition.name));
                return Ok(());
            }
            Effects::End(id) => (*id, None),
            Effects::Lift(id, target) => (*id, Some(*target)),
        };
        let effect = play.campaign.combat.effects.iter_mut().find(|effect| effect.id == id);
        let effect = effect.ok_or(CombatError::NoSuchEffect)?;
        let freed: Vec<Target> = effect.on.extract_if(.., |target| only.is_none_or(|only| only == *target)).collect();
        let name = effect.condition.name.clone();
        tell(play, &freed, &format!("{name} ends"));
        Ok(())
    }
}

/// A haste that the party has cast waits to hear whom it ages, and its targets are the answer.
fn age_the_hasted(play: &mut Play, on: &[Target]) -> Result<(), Refusal> {
    let hasted = play.campaign.party.members().iter().filter(|member| on.contains(&Target::Character(member.id)));
    let who: Vec<Id> = hasted.filter(|member| member.life.age().is_some()).map(|member| member.id).collect();
    let ours = on.iter().any(|target| matches!(target, Target::Character(_)));
    if play.campaign.age.hastes > 0 && ours {
        return AgeCommand::Hasted(who).apply(play);
    }
    // The year may have been counted when the spell was cast, which only the GM knows.
    if !who.is_empty() {
        play.tell_gm("Each casting of haste ages its recipients a year. If this one has not, use Magical ageing.");
    }
    Ok(())
}

/// A condition takes the place of an earlier one of the same name.
pub(super) fn add(
    play: &mut Play,
    condition: &Condition,
    on: Vec<Target>,
    duration: Option<&Duration>,
    caster_level: u32,
) -> Result<(), Refusal> {
    let rounds = duration.map(|duration| duration.roll(caster_level, play.roller));
    check::require(rounds <= Some(LONGEST_EFFECT), "A timed effect lasts a year at most. Leave a longer one untimed.")?;
    let lasting = rounds.map(|rounds| format!(" for {}", time_span(rounds))).unwrap_or_default();
    tell(play, &on, &format!("{}{lasting}", condition.name));
    let rounds_left = rounds.map(|rounds| time::round_ends_in(play.campaign.fight.current.as_ref(), rounds));
    let id = play.new_id();
    let effects = &mut play.campaign.combat.effects;
    for earlier in effects.iter_mut().filter(|it| text::alike(&it.condition.name, &condition.name)) {
        earlier.on.retain(|target| !on.contains(target));
    }
    effects.push(Effect { id, condition: condition.clone(), on, rounds_left });
    Ok(())
}

/// A wound wakes a sleeper who is left standing.
pub(in crate::campaign) fn wake(play: &mut Play, target: Target) {
    let standing = target.hit_points(&play.campaign).is_some_and(|(hp, _)| hp > 0);
    let asleep = |effect: &&mut Effect| effect.condition.name == "Asleep" && effect.on.contains(&target);
    if let Some(sleep) = play.campaign.combat.effects.iter_mut().find(asleep).filter(|_| standing) {
        sleep.on.retain(|sleeper| *sleeper != target);
        tell(play, &[target], "Woken by the wound");
    }
}

/// Logs news of some creatures. Players learn only what befalls the party.
pub(super) fn tell(play: &mut Play, about: &[Target], news: &str) {
    let line = |foes_too: bool| {
        let shown = about.iter().filter(|target| foes_too || !target.is_foe());
        let names: Vec<String> = shown.map(|target| target.name(&play.campaign)).collect();
        (!names.is_empty()).then(|| format!("{news}: {}.", text::list(&names)))
    };
    match (line(true), line(false)) {
        (Some(gm), Some(players)) if gm == players => play.log(gm),
        (Some(gm), Some(players)) => play.log_both(gm, players),
        (Some(gm), None) => play.log_secret(gm),
        (None, _) => {}
    }
}

fn conditions(campaign: &Campaign, target: Target) -> impl Iterator<Item = &Condition> {
    campaign.combat.effects.iter().filter(move |effect| effect.on.contains(&target)).map(|effect| &effect.condition)
}

pub(super) fn modifiers(campaign: &Campaign, target: Target, of: &dyn Fn(&Condition) -> i32) -> Modifiers {
    let mut modifiers = Modifiers::default();
    conditions(campaign, target)
        .for_each(|condition| modifiers.add(of(condition), &condition.name.to_ascii_lowercase()));
    modifiers
}

/// Haste and slowness cancel out.
pub(super) fn pace(campaign: &Campaign, target: Target) -> Pace {
    match [Pace::Double, Pace::Half].map(|pace| conditions(campaign, target).any(|condition| condition.pace == pace)) {
        [true, false] => Pace::Double,
        [false, true] => Pace::Half,
        _ => Pace::Normal,
    }
}

fn state(campaign: &Campaign, target: Target) -> State {
    let Target::Character(id) = target else { return State::Up };
    campaign.party.get(id).map_or(State::Up, |character| character.state())
}

/// Why wounds, a condition or a turning keep a creature from acting.
pub(in crate::campaign) fn hindrance(campaign: &Campaign, target: Target) -> Option<String> {
    let state = state(campaign, target);
    if state >= State::Coma {
        return Some(state.name().to_owned());
    }
    let helpless = conditions(campaign, target).find(|condition| condition.helpless || condition.unconscious);
    let turned = || turning::hold_on(campaign, target).filter(|hold| *hold == turning::Hold::Turned);
    helpless
        .map(|condition| condition.name.to_ascii_lowercase())
        .or_else(|| turned().map(|hold| hold.name().to_owned()))
}

/// Dead, unconscious or gone from the campaign.
pub(in crate::campaign) fn is_senseless(campaign: &Campaign, target: Target) -> bool {
    target.hit_points(campaign).is_none_or(|(hp, _)| hp <= 0)
        || state(campaign, target) >= State::Coma
        || conditions(campaign, target).any(|condition| condition.unconscious)
}

/// Everything that a creature is under, a word or two for each.
pub fn notes(campaign: &Campaign, target: Target) -> Vec<String> {
    let state = Some(state(campaign, target)).filter(|state| *state != State::Up).map(State::name);
    let hold = turning::hold_on(campaign, target).map(turning::Hold::name);
    let words =
        state.into_iter().chain(hold).chain(conditions(campaign, target).map(|condition| condition.name.as_str()));
    words.map(str::to_ascii_lowercase).collect()
}

pub(super) fn check(campaign: &Campaign) -> Result<(), Flaw> {
    let effects = &campaign.combat.effects;
    check::at_most("effects", effects.len(), MOST_EFFECTS)?;
    check::distinct_ids("effects", effects.iter().map(|effect| effect.id).collect(), campaign.next_id)?;
    effects.iter().try_for_each(|effect| {
        effect.condition.check()?;
        check::between("An effect's rounds", effect.rounds_left.unwrap_or(1), 1..=i64::from(LONGEST_EFFECT) + 1)?;
        let here = !effect.on.is_empty() && effect.on.iter().all(|target| target.exists(campaign));
        check::require(here, "An effect is on someone who is not in the campaign.")
    })
}
