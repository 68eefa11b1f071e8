//! Groups of like foes: one card for the group, and hit points for each member.

use serde::{Deserialize, Serialize};

use super::{Combatant, Fight, FightError, Target, Who, combatant, report, roster, running};
use crate::{
    campaign::{Command, Play, Refusal, encounter},
    rules::{
        Id,
        check::NAME_LIMIT,
        foe::Foe,
        text::{fold, tidy_or},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: Id,
    /// What its members have in common. Their hit points are their own.
    pub foe: Foe,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    pub number: u16,
    pub hp: i32,
    pub max_hp: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gone: Option<Gone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gone {
    Fled,
    Surrendered,
    Destroyed,
}

impl Gone {
    pub fn name(self) -> &'static str {
        ["fled", "surrendered", "destroyed"][self as usize]
    }
}

impl Member {
    fn new(id: Id, number: u16, hp: i32) -> Member {
        Member { id, number, hp, max_hp: hp, gone: None }
    }

    /// Wounds already taken stay taken.
    fn set_full(&mut self, max_hp: i32) {
        (self.hp, self.max_hp) = (max_hp.saturating_sub(self.max_hp - self.hp).max(0), max_hp);
    }

    /// Why it is out of the fight.
    pub(crate) fn out(&self) -> Option<&'static str> {
        self.gone.map(Gone::name).or((self.hp <= 0).then_some("slain"))
    }
}

impl Group {
    pub fn standing(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.out().is_none())
    }

    /// Whether `member` goes by its number, as all do but a foe that came alone.
    pub fn numbers(&self, member: &Member) -> bool {
        self.members.len() > 1 || member.number > 1
    }

    /// "Goblins 3", or the bare name of a lone foe.
    pub fn name_of(&self, member: &Member) -> String {
        if self.numbers(member) { format!("{} {}", self.foe.name, member.number) } else { self.foe.name.clone() }
    }
}

/// Foes coming into a fight.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub foe: Foe,
    /// The party surprised them.
    pub surprised: bool,
    /// They surprised the party.
    pub surprises: bool,
}

impl From<Foe> for Arrival {
    fn from(foe: Foe) -> Arrival {
        Arrival { foe, surprised: false, surprises: false }
    }
}

#[derive(Clone, Debug)]
pub enum Foes {
    /// Starts a fight if none is running.
    Add(Vec<Foe>),
    /// Replaces what a group's members have in common. A new count adds members, or drops the last ones.
    Edit(Id, Box<Foe>),
    /// Moves these members to a group of their own.
    Split {
        group: Id,
        members: Vec<Id>,
        name: String,
    },
    SetHitPoints(Id, i32),
    /// Takes a member out of the fight, or brings it back.
    Leave(Id, Option<Gone>),
    /// For a group added by mistake: it counts for nothing afterwards.
    Remove(Id),
}

impl Command for Foes {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            Foes::Add(foes) => {
                foes.iter().for_each(|foe| encounter::remember(play, foe));
                add_foes(play, &foes.iter().cloned().map(Arrival::from).collect::<Vec<_>>())
            }
            Foes::Edit(id, foe) => edit(play, *id, foe),
            Foes::Split { group, members, name } => split(play, *group, members, name),
            Foes::SetHitPoints(id, hp) => {
                member(play, *id)?.set_full(*hp);
                play.log_secret(format!("{}: full hit points set to {hp}.", Target::Foe(*id).name(&play.campaign)));
                Ok(())
            }
            Foes::Leave(id, Some(gone)) => leave(play, *id, *gone),
            Foes::Leave(id, None) => {
                member(play, *id)?.gone = None;
                play.log_secret(format!("{}: back in the fight.", Target::Foe(*id).name(&play.campaign)));
                Ok(())
            }
            Foes::Remove(id) => {
                group(play, *id)?;
                report(play, Who::Group(*id), ": removed from the fight");
                let fight = running(play)?;
                fight.groups.retain(|group| group.id != *id);
                fight.combatants.retain(|combatant| combatant.who != Who::Group(*id));
                Ok(())
            }
        }
    }
}

fn group<'a>(play: &'a mut Play, id: Id) -> Result<&'a mut Group, FightError> {
    running(play)?.groups.iter_mut().find(|group| group.id == id).ok_or(FightError::NotInFight)
}

pub(super) fn member<'a>(play: &'a mut Play, id: Id) -> Result<&'a mut Member, FightError> {
    let mut members = running(play)?.groups.iter_mut().flat_map(|group| &mut group.members);
    members.find(|member| member.id == id).ok_or(FightError::NotInFight)
}

/// `name`, or "name (2)" if the fight has such a group already.
fn unused_name(fight: &Fight, name: &str) -> String {
    let stem: String = name.chars().take(NAME_LIMIT - 6).collect();
    let taken: Vec<String> = fight.groups.iter().map(|group| fold(&group.foe.name)).collect();
    let (mut name, mut copy) = (name.to_owned(), 1);
    while taken.contains(&fold(&name)) {
        copy += 1;
        name = format!("{stem} ({copy})");
    }
    name
}

/// Brings foes into the running fight, or starts one. Nobody else's card or turn moves.
pub(crate) fn add_foes(play: &mut Play, arrivals: &[Arrival]) -> Result<(), Refusal> {
    if play.campaign.fight.current.is_none() {
        return roster::start(play, arrivals);
    }
    for arrival in arrivals {
        let mut foe = arrival.foe.clone();
        foe.check()?;
        foe.name = unused_name(running(play)?, &foe.name);
        foe.roll_hit_points(play.roller);
        play.log_secret(format!("{}: joins the fight.", foe.title()));
        let id = play.new_id();
        let members = (1..).zip(std::mem::take(&mut foe.hit_points));
        let members = members.map(|(number, hp)| Member::new(play.new_id(), number, hp));
        let group = Group { id, members: members.collect(), foe };
        running(play)?.groups.push(group);
        let mut joiner = Combatant::new(Who::Group(id), Who::Group(id).usual_action(&play.campaign));
        joiner.has_surprise = arrival.surprises && !arrival.surprised;
        let fight = running(play)?;
        fight.seat(joiner);
        for character in fight.combatants.iter_mut().filter(|c| !c.who.is_foe() && !c.round.locked) {
            character.has_surprise |= arrival.surprised && !arrival.surprises;
        }
    }
    Ok(())
}

pub(crate) fn leave(play: &mut Play, id: Id, gone: Gone) -> Result<(), Refusal> {
    member(play, id)?.gone = Some(gone);
    play.log_secret(format!("{}: {}.", Target::Foe(id).name(&play.campaign), gone.name()));
    Ok(())
}

fn edit(play: &mut Play, id: Id, foe: &Foe) -> Result<(), Refusal> {
    let who = Who::Group(id);
    let was_usual = who.usual_action(&play.campaign);
    foe.check()?;
    let (mut foe, mut members) = (foe.clone(), group(play, id)?.members.clone());
    members.truncate(foe.count.into());
    foe.hit_points.extend(members.iter().skip(foe.hit_points.len()).map(|member| member.max_hp));
    foe.roll_hit_points(play.roller);
    for (position, max_hp) in std::mem::take(&mut foe.hit_points).into_iter().enumerate() {
        match members.get_mut(position) {
            Some(member) => member.set_full(max_hp),
            None => {
                let number = members.last().map_or(1, |last| last.number.saturating_add(1));
                members.push(Member::new(play.new_id(), number, max_hp));
            }
        }
    }
    *group(play, id)? = Group { id, foe, members };
    let usual = who.usual_action(&play.campaign);
    let edited = combatant(play, who)?;
    if edited.action == was_usual && !edited.round.locked {
        edited.action = usual;
    }
    report(play, who, ": edited");
    Ok(())
}

fn split(play: &mut Play, id: Id, leavers: &[Id], name: &str) -> Result<(), Refusal> {
    let new_id = play.new_id();
    let old = group(play, id)?;
    let members: Vec<Member> = old.members.extract_if(.., |member| leavers.contains(&member.id)).collect();
    if members.is_empty() || old.members.is_empty() {
        return Err(FightError::BadSplit.into());
    }
    old.foe.count = old.members.len() as u16;
    let mut foe = Foe { count: members.len() as u16, ..old.foe.clone() };
    let name = tidy_or(name, &foe.name);
    foe.name = unused_name(running(play)?, &name);
    let mut twin = Combatant { who: Who::Group(new_id), ..combatant(play, Who::Group(id))?.clone() };
    twin.round.shares_card = twin.round.hand.is_some();
    report(play, Who::Group(id), &format!(": {} split off", foe.title()));
    let fight = running(play)?;
    fight.groups.push(Group { id: new_id, foe, members });
    fight.seat(twin);
    Ok(())
}
