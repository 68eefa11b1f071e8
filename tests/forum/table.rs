//! A forum table to test on, with characters known by name.

use henchman::{
    campaign::{
        Command, Ledger,
        forum::{Action, Change, ConditionCommand, ExchangeCommand, Forum, RosterCommand, TurnCommand},
    },
    rules::{
        Id,
        forum::{Boon, BoonKind, Character, Defence, Form, Purpose, Side, Technique},
    },
};

use crate::common;

#[derive(Clone)]
pub struct Table(pub Ledger);

pub fn spell(name: &str, purpose: Purpose, cost: u32) -> Technique {
    Technique { name: name.to_owned(), purpose, cost, ..Technique::default() }
}

pub fn declare(action: Action) -> ExchangeCommand {
    ExchangeCommand::Declare { action: Box::new(action), pasted: String::new() }
}

pub fn defend(place: usize, defence: Defence) -> ExchangeCommand {
    ExchangeCommand::Defend { place, defence, pasted: String::new() }
}

impl Table {
    /// Each character is written like "Knight 2d30".
    pub fn of(party: &[&str], foes: &[&str]) -> Table {
        let mut table = Table(common::empty());
        for (side, members) in [(Side::Party, party), (Side::Foes, foes)] {
            for member in members {
                let (name, pool) = member.rsplit_once(' ').unwrap();
                table.run(RosterCommand::Add { name: name.into(), side, pool: pool.parse().unwrap(), count: 1 }, &[]);
            }
        }
        table
    }

    /// A knight, a mage and an ogre, on the party's turn.
    pub fn fighting() -> Table {
        let mut table = Table::of(&["Knight 2d30", "Mage 4d40"], &["Ogre 3d25"]);
        table.run(TurnCommand::Start(Some(Side::Party)), &[]);
        table
    }

    pub fn forum(&self) -> &Forum {
        &self.0.campaign().forum
    }

    #[track_caller]
    pub fn get(&self, name: &str) -> &Character {
        self.forum().characters.iter().find(|character| character.name == name).unwrap()
    }

    pub fn id(&self, name: &str) -> Id {
        self.get(name).id
    }

    pub fn ids(&self, names: &[&str]) -> Vec<Id> {
        names.iter().map(|name| self.id(name)).collect()
    }

    pub fn vitals(&self, name: &str) -> (i32, u32) {
        (self.get(name).hp, self.get(name).ep)
    }

    pub fn said(&self) -> &str {
        &self.forum().lines.last().unwrap().text
    }

    #[track_caller]
    pub fn run(&mut self, command: impl Command, faces: &[u32]) {
        common::rolling(&mut self.0, command, faces);
        common::assert_round_trips(&self.0);
    }

    #[track_caller]
    pub fn refused(&self, command: impl Command) -> String {
        common::refused(&mut self.0.clone(), command)
    }

    #[track_caller]
    pub fn change(&mut self, name: &str, change: Change, faces: &[u32]) {
        self.run(ConditionCommand(self.id(name), change), faces);
    }

    #[track_caller]
    pub fn give(&mut self, name: &str, boon: &str, kind: BoonKind, amount: u32) {
        let boon = Some(Boon { name: boon.into(), kind, amount, stowed: false });
        self.run(RosterCommand::SetBoon { who: self.id(name), place: usize::MAX, boon }, &[]);
    }

    #[track_caller]
    pub fn teach(&mut self, name: &str, technique: &Technique) {
        let technique = Some(Box::new(technique.clone()));
        self.run(RosterCommand::SetTechnique { who: self.id(name), place: usize::MAX, technique }, &[]);
    }

    #[track_caller]
    pub fn set_xp(&mut self, name: &str, xp: u32) {
        let Character { id, side, normal, cripple_at, .. } = *self.get(name);
        self.run(RosterCommand::Describe { who: id, name: name.into(), side, pool: normal, xp, cripple_at }, &[]);
    }

    #[track_caller]
    pub fn take_trueform(&mut self, name: &str) {
        self.run(RosterCommand::SetForm(self.id(name), Some(Form::trueform(self.get(name).normal.doubled()))), &[]);
        self.change(name, Change::Transform(true), &[]);
    }

    pub fn action(&self, actor: &str, technique: &Technique, targets: &[&str]) -> Action {
        Action { actor: self.id(actor), technique: technique.clone(), targets: self.ids(targets), ..Action::default() }
    }

    #[track_caller]
    pub fn cast(&mut self, actor: &str, technique: &Technique, targets: &[&str], faces: &[u32]) {
        self.run(declare(self.action(actor, technique, targets)), faces);
    }

    #[track_caller]
    pub fn attack(&mut self, actor: &str, target: &str, faces: &[u32]) {
        self.run(declare(Action::attack(self.id(actor), self.id(target))), faces);
    }

    /// Every target answers alike, and the action is applied.
    #[track_caller]
    pub fn answer(&mut self, defence: Defence, faces: &[u32]) {
        self.run(ExchangeCommand::DefendAll(defence), faces);
        self.run(ExchangeCommand::Apply, &[]);
    }

    pub fn defences(&self) -> Vec<Defence> {
        self.forum().pending().unwrap().defences(self.forum(), 0)
    }

    /// Ends both sides' turns. The faces are rolled at the end of the first.
    #[track_caller]
    pub fn round(&mut self, faces: &[u32]) {
        self.run(TurnCommand::EndTurn, faces);
        self.run(TurnCommand::EndTurn, &[]);
    }
}
