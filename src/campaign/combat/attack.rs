//! All the attacks made on one card.

use super::{CombatError, Creature, Line, Report, check_modifier, chosen, creature, effects, is_in_play, running};
use crate::{
    campaign::{
        Campaign, Command, Play, Refusal,
        fight::{self, Fight, Target, Who},
        turning,
    },
    rules::{
        character::{Character, Weapon},
        check,
        combat::{D20Test, Defence, Pace, Strike, attacks_in_round},
        dice::Dice,
        foe::Attack,
        text,
    },
};

/// The most attacks that a character can be told to make at once.
pub const MOST_BLOWS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct AttackRoll {
    pub by: Who,
    /// The attacks are shared out among these in turn.
    pub on: Vec<Target>,
    /// In place of the declared weapons.
    pub with: Option<Vec<Attack>>,
    /// In place of a character's own number of attacks, or of every member of a group that can act.
    pub count: Option<u32>,
    pub to_hit: i32,
    pub damage: i32,
    /// Range increments to the target, from 1.
    pub range: u8,
}

/// The attacks about to be rolled.
pub struct Volley {
    /// A character's attacks with the first weapon, or a group's attackers.
    pub count: u32,
    pub why: String,
    /// Each attacker's blows at one target.
    routines: Vec<(Target, Vec<Strike>)>,
    /// The weapon takes the next round to load again.
    reloads: bool,
}

impl Volley {
    /// Among how many targets the attacks can be shared.
    pub fn shares(&self) -> usize {
        self.routines.len()
    }

    pub fn blows(&self) -> usize {
        self.routines.iter().map(|(_, strikes)| strikes.len()).sum()
    }

    /// The first blow's roll against a target, and its damage dice.
    pub fn against(&self, campaign: &Campaign, target: Target) -> Option<(D20Test, Option<Dice>)> {
        let strike = self.routines.iter().find_map(|(_, strikes)| strikes.first())?;
        let defence = defence(campaign, target).ok()?;
        Some((strike.against(&defence, campaign.combat.naturals_decide), strike.dice(&defence).cloned()))
    }
}

impl AttackRoll {
    pub fn new(by: Who, on: &[Target]) -> AttackRoll {
        AttackRoll { by, on: on.to_vec(), with: None, count: None, to_hit: 0, damage: 0, range: 1 }
    }

    /// The spell that a character has declared and now rolls to hit with, unless a weapon is chosen instead.
    pub fn spell<'a>(&self, campaign: &'a Campaign) -> Option<&'a str> {
        let spell = campaign.fight.current.as_ref()?.action_of(self.by)?.spell()?;
        (self.with.is_none() && !self.by.is_foe()).then_some(&spell.name)
    }

    /// The weapons chosen, or else those declared, or else the usual ones.
    pub fn arms(&self, campaign: &Campaign) -> Vec<Attack> {
        let declared = campaign.fight.current.as_ref().and_then(|fight| fight.action_of(self.by));
        match (&self.with, declared.map_or(&[][..], |action| action.arms())) {
            (Some(arms), _) => arms.clone(),
            (None, []) if self.spell(campaign).is_some() => Vec::new(),
            (None, []) => self.by.arsenal(campaign).first().map(|usual| usual.arms().to_vec()).unwrap_or_default(),
            (None, arms) => arms.to_vec(),
        }
    }

    /// The range increment in feet of the character's first missile weapon here, or 0 where it is not listed.
    pub fn range_increment(&self, campaign: &Campaign) -> Option<i32> {
        let Who::Character(id) = self.by else { return None };
        let character = campaign.party.get(id)?;
        let missile = self.arms(campaign).iter().map(|arm| wielded(character, arm)).find(|weapon| weapon.missile)?;
        Some(missile.range_increment().unwrap_or(0))
    }

    pub fn volley(&self, campaign: &Campaign) -> Result<Volley, CombatError> {
        let mut volley = match self.by {
            Who::Character(id) => self.by_character(campaign, campaign.party.get(id).ok_or(CombatError::Gone)?)?,
            Who::Group(_) => self.by_group(campaign)?,
        };
        for (attacker, strikes) in &mut volley.routines {
            let conditions = effects::modifiers(campaign, *attacker, &|condition| condition.to_hit);
            for strike in strikes {
                strike.to_hit.0.extend_from_slice(&conditions.0);
                strike.to_hit.add(self.to_hit, "GM");
                strike.extra_damage.add(self.damage, "GM");
            }
        }
        Ok(volley)
    }

    fn by_character(&self, campaign: &Campaign, character: &Character) -> Result<Volley, CombatError> {
        let (fight, me) = (running(campaign)?, Target::Character(character.id));
        if let Some(spell) = self.spell(campaign) {
            let count = self.count.unwrap_or(1).min(MOST_BLOWS);
            let routines = vec![(me, vec![Strike::by_spell(character, spell)]); count as usize];
            return Ok(Volley { count, why: "with a spell".to_owned(), routines, reloads: false });
        }
        let weapons: Vec<Weapon> = self.arms(campaign).iter().map(|arm| wielded(character, arm)).collect();
        let is_rabble = |target: &Target| matches!(creature(campaign, *target), Ok(Creature::Foe(group)) if group.foe.hit_dice.below_one());
        let rabble = !self.on.is_empty() && self.on.iter().all(is_rabble);
        let (mut count, why) = attacks_in_round(character, weapons.first(), fight.round, rabble);
        let mut why = why.to_owned();
        let (pace, single) = (effects::pace(campaign, me), self.has_had_routine(fight));
        if single {
            (count, why) = (1, "a joker gives the full routine only once".to_owned());
        } else if pace == Pace::Double && weapons.first().is_some_and(Weapon::is_slow_to_load) {
            why = "haste lets it shoot every round".to_owned();
        } else if pace != Pace::Normal {
            count = pace.applied_to(count, fight.round);
            why += if pace == Pace::Double { ", doubled" } else { ", halved" };
        }
        if let Some(told) = self.count.filter(|told| *told != count) {
            (count, why) = (told.min(MOST_BLOWS), "set by the GM".to_owned());
        }
        let others = weapons.iter().skip(1).filter(|_| !single).map(Some);
        let blows = (0..count).map(|_| weapons.first()).chain(others);
        let routines = blows.map(|weapon| (me, vec![Strike::by_character(character, weapon, self.range)])).collect();
        let reloads = pace != Pace::Double && weapons.iter().any(Weapon::is_slow_to_load);
        Ok(Volley { count, why, routines, reloads })
    }

    /// Whether this is a joker's closing call, after attacks on its first.
    fn has_had_routine(&self, fight: &Fight) -> bool {
        fight.turn.is_some_and(|turn| turn.who == self.by && turn.call.closing)
            && fight.combatant(self.by).is_some_and(|holder| !holder.action.arms().is_empty())
    }

    fn by_group(&self, campaign: &Campaign) -> Result<Volley, CombatError> {
        let fight = running(campaign)?;
        let foe = &self.by.group(campaign).ok_or(CombatError::Gone)?.foe;
        let mut routine: Vec<Strike> = self.arms(campaign).iter().map(|arm| Strike::by_foe(foe, Some(arm))).collect();
        if routine.is_empty() {
            routine.push(Strike::by_foe(foe, None));
        }
        let mut able = self.by.targets(campaign);
        able.retain(|member| member.can_act(campaign));
        let why = format!("of {} able to act", able.len());
        able.truncate(self.count.map_or(usize::MAX, |count| count as usize));
        let paced = |member: Target| {
            let blows = effects::pace(campaign, member).applied_to(routine.len() as u32, fight.round);
            let blows = if self.has_had_routine(fight) { 1 } else { blows };
            (member, routine.iter().cycle().take(blows as usize).cloned().collect())
        };
        Ok(Volley { count: able.len() as u32, why, routines: able.into_iter().map(paced).collect(), reloads: false })
    }

    /// Who takes a blow meant for `aim`. Nobody strikes one who has just fallen: the blow moves on, or is not made.
    fn next_up(&self, campaign: &Campaign, aim: Target, fallen: &[Target]) -> Option<Target> {
        let comrades = aim.who(campaign).map(|who| who.targets(campaign)).unwrap_or_default();
        let at_hand = |other: &Target| is_up(campaign, *other) && turning::hold_on(campaign, *other).is_none();
        let mut choices = [aim].into_iter().chain(self.on.iter().copied()).chain(comrades.into_iter().filter(at_hand));
        choices.find(|target| !fallen.contains(target))
    }
}

impl Command for AttackRoll {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let aims = chosen(&play.campaign, &self.on)?;
        check_modifier(self.to_hit).and(check_modifier(self.damage))?;
        check::between("The number of attacks", self.count.unwrap_or(1), 1..=MOST_BLOWS.into())?;
        let (volley, name) = (self.volley(&play.campaign)?, self.by.name(&play.campaign));
        if volley.blows() == 0 {
            return Err(CombatError::NoAttackers(name).into());
        }
        if let Who::Character(id) = self.by {
            let hindrance = Target::Character(id).hindrance(&play.campaign);
            play.warn(hindrance.iter().map(|why| format!("{name} cannot act: {why}.")).collect())?;
        }
        if volley.reloads {
            shoot_and_reload(play, self.by, &name)?;
        }
        play.step(format!("Attack by {name}"));
        let (mut lines, mut fallen, mut dealt) = (Vec::new(), Vec::new(), 0_u32);
        for ((attacker, strikes), aim) in volley.routines.iter().zip(aims.iter().cycle()) {
            for strike in strikes {
                let Some(target) = self.next_up(&play.campaign, *aim, &fallen) else { break };
                let (line, damage) = blow(play, *attacker, strike, target)?;
                if damage > 0 && !is_up(&play.campaign, target) {
                    fallen.push(target);
                }
                dealt = dealt.saturating_add(damage);
                lines.push(line);
            }
        }
        let hits = lines.iter().filter(|line| line.success).count();
        let title = match (hits, lines.len()) {
            (0, 1) => "A miss".to_owned(),
            (1, 1) => format!("A hit for {dealt}"),
            (_, attacks) => {
                format!("{} in {}, {dealt} damage", text::plural(hits, "hit"), text::plural(attacks, "attack"))
            }
        };
        Report::file(play, title, lines);
        Ok(())
    }
}

fn shoot_and_reload(play: &mut Play, by: Who, name: &str) -> Result<(), Refusal> {
    let fight = play.campaign.fight.current.as_mut().ok_or(CombatError::NoFight)?;
    let shooter = fight.combatants.iter_mut().find(|combatant| combatant.who == by).ok_or(CombatError::Gone)?;
    let loading = shooter.reloads_in.replace(fight.round + 1) == Some(fight.round);
    play.warn(loading.then(|| format!("{name} shot last round, and needs this one to reload.")).into_iter().collect())
}

/// The character's own weapon of that name, or else one with only the declared damage.
fn wielded(character: &Character, arm: &Attack) -> Weapon {
    let owned = character.weapons.iter().find(|weapon| Attack::from(*weapon) == *arm).cloned();
    let listed = || Weapon::named(&arm.name).filter(|weapon| weapon.damage == arm.damage);
    owned.or_else(listed).unwrap_or_else(|| Weapon::custom(&arm.name, arm.damage.clone()))
}

fn is_up(campaign: &Campaign, target: Target) -> bool {
    is_in_play(campaign, target) && target.hit_points(campaign).is_some_and(|(hp, _)| hp > 0)
}

fn defence(campaign: &Campaign, target: Target) -> Result<Defence, CombatError> {
    let (armour_class, large) = match creature(campaign, target)? {
        Creature::Character(character) => (character.ac(), false),
        Creature::Foe(group) => (group.foe.armour_class, group.foe.large),
    };
    let mut openings = effects::modifiers(campaign, target, &|condition| condition.to_be_hit);
    openings.0.iter_mut().for_each(|opening| opening.reason.insert_str(0, "target "));
    Ok(Defence { armour_class, large, openings })
}

/// Rolls one attack, and gives the damage that it did.
fn blow(play: &mut Play, attacker: Target, strike: &Strike, target: Target) -> Result<(Line, u32), Refusal> {
    let defence = defence(&play.campaign, target)?;
    let test = strike.against(&defence, play.campaign.combat.naturals_decide);
    let (by, on) = (attacker.name(&play.campaign), target.name(&play.campaign));
    let d20 = play.roller.die(20, &format!("{by} attacks {on}"));
    let success = test.passes(d20);
    let rolled = if success { strike.roll_damage(&defence, play.roller, &format!("Damage to {on}")) } else { None };
    let (verb, mut working) =
        (if success { "hits" } else { "misses" }, format!("{}: {}", strike.weapon, test.working(d20)));
    let mut amount = String::new();
    match &rolled {
        Some((damage, how)) => (amount, working) = (format!(" for {damage}"), format!("{working}; damage {how}")),
        None if success => working += "; type the damage",
        None => {}
    }
    let mut line = Line { result: format!("{by} {verb} {on}{amount}"), working, die: Some(d20), success };
    let seen =
        |creature: Target, name: &str, foe: &str| if let Target::Foe(_) = creature { foe } else { name }.to_owned();
    let damage = rolled.map_or(0, |(damage, _)| damage);
    let felled = target.hit_points(&play.campaign).is_some_and(|(hp, _)| hp > 0 && hp.unsigned_abs() <= damage);
    let fall = if felled && target.is_foe() { ", and it falls" } else { "" };
    play.log_both(
        line.sentence(),
        format!("{} {verb} {}{amount}{fall}.", seen(attacker, &by, "A foe"), seen(target, &on, "a foe")),
    );
    turning::attacked(&mut play.campaign, target);
    fight::damage(play, target, damage)?;
    if damage > 0 && !is_up(&play.campaign, target) {
        line.result += &format!(": {}", target.hindrance(&play.campaign).unwrap_or_default());
    }
    Ok((line, damage))
}
