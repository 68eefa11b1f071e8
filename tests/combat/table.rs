//! The sample table and its goblins, addressed by name.

// The turning tests use their own part of this.
#![allow(dead_code)]

use henchman::{
    campaign::{
        Campaign, Command, Ledger,
        combat::{AttackRoll, Effects, notes},
        fight::{self, Count, Deal, Foes, Harm, Target, Who},
        party::PartyCommand,
    },
    rules::{
        Id,
        character::{Character, CharacterRules, Class, Paper, Race, Scores},
        combat::Condition,
        foe::{Foe, read_stat_lines},
    },
};

use crate::common;

/// Someone of 30 hit points.
pub fn paper(name: &str, race: Race, classes: &[(Class, u8)], scores: [u8; 6]) -> Paper {
    let scores = Scores::new(scores);
    Paper { name: name.into(), race: Some(race), classes: classes.into(), scores, max_hp: Some(30), ..Paper::default() }
}

pub fn character(race: Race, classes: &[(Class, u8)], scores: [u8; 6]) -> Character {
    let mut character = Character::new(Id(1), 1, "");
    character.copy_from(&paper("Wren", race, classes, scores), &CharacterRules::default());
    character
}

pub fn foe(stat_line: &str) -> Foe {
    read_stat_lines(stat_line).unwrap().remove(0).foe
}

pub struct Table(pub Ledger);

impl Table {
    pub fn new() -> Table {
        Table(common::sample())
    }

    pub fn campaign(&self) -> &Campaign {
        self.0.campaign()
    }

    /// Runs a command that rolls exactly these faces.
    #[track_caller]
    pub fn roll(&mut self, command: impl Command, faces: &[u32]) {
        common::rolling(&mut self.0, command, faces);
    }

    #[track_caller]
    pub fn run(&mut self, command: impl Command) {
        common::run(&mut self.0, command);
    }

    #[track_caller]
    pub fn refused(&mut self, command: impl Command) -> String {
        common::refused(&mut self.0, command)
    }

    pub fn enter(&mut self, paper: Paper) {
        self.run(PartyCommand::Enter(paper));
    }

    pub fn add(&mut self, stat_line: &str) {
        self.run(Foes::Add(vec![foe(stat_line)]));
    }

    /// A character or a group.
    #[track_caller]
    pub fn id(&self, name: &str) -> Id {
        let (Who::Character(id) | Who::Group(id)) = self.who(name);
        id
    }

    #[track_caller]
    pub fn who(&self, name: &str) -> Who {
        let groups = self.campaign().fight.current.iter().flat_map(|fight| &fight.groups);
        let group = groups.filter(|group| group.foe.name == name).map(|group| Who::Group(group.id)).next();
        group.unwrap_or_else(|| Who::Character(self.member(name).id))
    }

    #[track_caller]
    pub fn member(&self, name: &str) -> &Character {
        self.campaign().party.named(name).unwrap()
    }

    /// "Hedda" or "Goblin spears 2".
    #[track_caller]
    pub fn target(&self, name: &str) -> Target {
        fight::targets(self.campaign()).into_iter().find(|target| target.name(self.campaign()) == name).unwrap()
    }

    pub fn targets(&self, name: &str) -> Vec<Target> {
        self.who(name).targets(self.campaign())
    }

    pub fn hit_points(&self, name: &str) -> Vec<i32> {
        self.targets(name).iter().map(|target| target.hit_points(self.campaign()).unwrap().0).collect()
    }

    /// For each member, why it cannot act, or "-".
    pub fn states(&self, name: &str) -> String {
        let state = |target: &Target| target.hindrance(self.campaign()).unwrap_or("-".into());
        self.targets(name).iter().map(state).collect::<Vec<_>>().join(" ")
    }

    pub fn notes(&self, name: &str) -> String {
        notes(self.campaign(), self.target(name)).join(", ")
    }

    pub fn attack(&self, by: &str, on: &[&str]) -> AttackRoll {
        AttackRoll::new(self.who(by), &on.iter().map(|name| self.target(name)).collect::<Vec<_>>())
    }

    #[track_caller]
    pub fn hurt(&mut self, name: &str, amount: u32) {
        self.run(Harm::Damage(self.target(name), amount));
    }

    /// Puts a character or a whole group under a condition. An empty duration is none.
    #[track_caller]
    pub fn afflict(&mut self, name: &str, condition: &str, lasts: &str) {
        let duration = (!lasts.is_empty()).then(|| lasts.parse().unwrap());
        let condition = Condition::named(condition);
        self.run(Effects::Add { condition, on: self.targets(name), duration, caster_level: 1 });
    }

    /// Deals each round if need be, and ends it.
    pub fn rounds(&mut self, count: u32) {
        for _ in 0..count {
            self.run(Deal::Everyone);
            self.run(Count::NextRound);
        }
    }

    /// The last report's lines, as "result (working)".
    pub fn report(&self) -> Vec<String> {
        let lines = &self.campaign().combat.report.as_ref().unwrap().lines;
        lines.iter().map(|line| format!("{} ({})", line.result, line.working)).collect()
    }

    pub fn times_logged(&self, text: &str) -> usize {
        self.0.log().gm_text().matches(text).count()
    }

    pub fn players_log(&self) -> String {
        self.0.log().players_text()
    }
}
