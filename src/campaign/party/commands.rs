//! Changes to the party and to its members' sheets.

use super::{PartyError, add, award_xp};
use crate::{
    campaign::{Command, Play, Refusal, age::enter_age},
    rules::{
        Id,
        character::{
            Ability, AbilityCheck, Character, CharacterError, CharacterRules, Edit, MOST_XP, Note, Paper,
            language_months,
        },
        check::between,
        text::{plural, tidy},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum PartyCommand {
    /// Adds a character from a paper sheet, as written: what breaks a rule is noted on the sheet, not refused.
    Enter(Paper),
    Correct(Id, Paper),
    Remove(Id),
    SetAbsent(Id, bool),
    SetLeader(Id, Option<Id>),
    Edit(Id, Edit),
    AwardXp {
        to: Vec<Id>,
        each: u32,
    },
    Check {
        who: Id,
        ability: Ability,
        background: u8,
    },
    /// The campaign's rules for characters, and the name of what changed.
    SetRules(CharacterRules, String),
}

impl Command for PartyCommand {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let party = &mut play.campaign.party;
        let line = match self {
            Self::Enter(paper) => return enter(play, paper).map(drop),
            Self::Correct(id, paper) => return correct(play, *id, paper),
            Self::Edit(id, change) => return edit(play, *id, change),
            Self::AwardXp { to, each } => return award(play, to, *each),
            Self::Check { who, ability, background } => return ability_check(play, *who, *ability, *background),
            Self::Remove(id) => {
                let line = format!("{} leaves the party.", party.member(*id)?.name);
                party.members.retain(|member| member.id != *id);
                for member in &mut party.members {
                    member.henchman_of.take_if(|leader| leader == id);
                }
                line
            }
            Self::SetAbsent(id, absent) => {
                let member = party.member_mut(*id)?;
                member.absent = *absent;
                format!("{} is {}.", member.name, if *absent { "absent" } else { "here" })
            }
            Self::SetLeader(id, leader) => {
                let leader_name = match leader {
                    Some(leader) => party.member(*leader)?.name.clone(),
                    None => "nobody".into(),
                };
                let member = party.member_mut(*id)?;
                member.henchman_of = *leader;
                format!("{} is a henchman of {leader_name}.", member.name)
            }
            Self::SetRules(rules, what) => {
                party.rules = rules.clone();
                format!("Setting changed: {what}.")
            }
        };
        play.log(line);
        Ok(())
    }
}

pub(super) fn enter(play: &mut Play, paper: &Paper) -> Result<Id, Refusal> {
    let mut character = Character::new(Id::default(), 0, &paper.name);
    character.copy_from(paper, &play.campaign.party.rules);
    let line = format!("{} joins the party: {}.", character.name, character.summary());
    let id = add(play, character)?;
    play.log(line);
    enter_age(play, id, paper.age)?;
    Ok(id)
}

fn correct(play: &mut Play, id: Id, paper: &Paper) -> Result<(), Refusal> {
    let rules = play.campaign.party.rules.clone();
    let member = play.campaign.party.member_mut(id)?;
    let old_maximum = member.max_hp;
    member.copy_from(paper, &rules);
    member.check()?;
    let was =
        if member.max_hp == old_maximum { String::new() } else { format!(", where the maximum was {old_maximum}") };
    let line =
        format!("{} is corrected: {}, {} of {} hp{was}.", member.name, member.summary(), member.hp, member.max_hp);
    let step = format!("Edit {}", member.name);
    play.step(step);
    play.log(line);
    enter_age(play, id, paper.age)
}

fn edit(play: &mut Play, id: Id, edit: &Edit) -> Result<(), Refusal> {
    let rules = play.campaign.party.rules.clone();
    let member = play.campaign.party.member_mut(id)?;
    if let Edit::Learn(language) = edit
        && member.speaks(language, &rules)
    {
        return Err(CharacterError::Twice(tidy(language)).into());
    }
    let before = member.clone();
    let mut line = format!("{} {}", before.name, member.edit(edit)?);
    member.check()?;
    if let Edit::Learn(_) = edit {
        line += &format!(", which takes {}", plural(language_months(member.scores()[Ability::Int]), "month"));
    }
    let broken = member.faults_added(&before, edit, &rules);
    play.warn(broken)?;
    match edit {
        Edit::Write(Note::GmNotes, _) => play.log_secret(line + "."),
        _ => play.log(line + "."),
    }
    Ok(())
}

fn award(play: &mut Play, to: &[Id], each: u32) -> Result<(), Refusal> {
    between("An award", each, 1..=MOST_XP.into())?;
    if to.is_empty() {
        return Err(PartyError::NobodyChosen.into());
    }
    play.step(format!("Award {each} XP"));
    to.iter().try_for_each(|&id| award_xp(play, id, each))
}

fn ability_check(play: &mut Play, id: Id, ability: Ability, background: u8) -> Result<(), Refusal> {
    let member = play.campaign.party.member(id)?;
    let check = AbilityCheck::new(&member.scores(), ability, background)?;
    let (face, passed) = check.roll(play.roller);
    let bonus = if background > 0 { format!(" + {background} for background") } else { String::new() };
    let (name, outcome) = (&member.name, if passed { "passes" } else { "fails" });
    let line = format!("{name} {outcome}: {face} on the d20 against {} {}{bonus}.", ability.name(), check.score);
    play.announce(line);
    Ok(())
}
