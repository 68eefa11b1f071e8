//! A campaign with one caster in it.

use henchman::{
    campaign::{
        Ledger,
        party::PartyCommand,
        spells::{Deed, GrimoireCommand, Spellwork},
    },
    rules::{
        Id,
        character::{Ability, Character, Class, Edit, Paper, Race, Scores},
        spells::{Catalogue, Magic, SpellDraft, SpellId, SpellList, Standing, Study},
    },
};

use crate::common;

pub struct Table {
    pub ledger: Ledger,
    pub who: Id,
}

pub fn spell(list: SpellList, name: &str) -> SpellId {
    Catalogue::default().named(list, name).unwrap_or_else(|| panic!("no spell {name}")).id.clone()
}

pub fn arcane(name: &str) -> SpellId {
    spell(SpellList::Scholastic, name)
}

pub fn all_at(list: SpellList, level: u8) -> Vec<SpellId> {
    Catalogue::default().at(list, level).into_iter().cloned().collect()
}

pub fn custom(list: &str, level: u8, name: &str) -> GrimoireCommand {
    let draft = SpellDraft { list: list.into(), level: level.to_string(), name: name.into(), ..SpellDraft::default() };
    GrimoireCommand::SaveCustom { old: None, draft: Box::new(draft), reversible: false }
}

impl Table {
    /// A human of 30 whose INT and WIS are both `mind`.
    pub fn new(class: Class, level: u8, mind: u8) -> Self {
        let mut ledger = common::empty();
        let paper = Paper {
            name: "Alrik".into(),
            race: Some(Race::Human),
            classes: vec![(class, level)],
            scores: Scores::new([12, 12, 12, mind, mind, 12]),
            age: Some(30),
            ..Paper::default()
        };
        common::run(&mut ledger, PartyCommand::Enter(paper));
        Self { who: ledger.campaign().party.members()[0].id, ledger }
    }

    /// A magic-user with read magic and further first-level spells, `known` in all, but not charm person or friends.
    pub fn magic_user(level: u8, int: u8, known: usize) -> Self {
        let mut table = Self::new(Class::MagicUser, level, int);
        let mut spells = vec![arcane("Read magic")];
        let kept_back = ["Read magic", "Charm person", "Friends"];
        spells.extend(all_at(SpellList::Scholastic, 1).into_iter().filter(|spell| !kept_back.contains(&spell.name())));
        spells.into_iter().take(known).for_each(|spell| table.run(Deed::Mark(spell, Standing::InBook)));
        table
    }

    pub fn caster(&self) -> &Character {
        self.ledger.campaign().party.get(self.who).unwrap()
    }

    pub fn magic(&self) -> &Magic {
        &self.caster().magic
    }

    pub fn study(&self, list: SpellList, level: u8) -> Study {
        Study::of(self.caster(), self.ledger.campaign().spells.catalogue(), list, level)
    }

    pub fn standing(&self, spell: &SpellId) -> Standing {
        self.study(spell.list(), spell.level()).standing(spell)
    }

    /// Runs a deed that must succeed and roll nothing.
    #[track_caller]
    pub fn run(&mut self, deed: Deed) {
        self.rolling(deed, &[]);
    }

    #[track_caller]
    pub fn rolling(&mut self, deed: Deed, faces: &[u32]) {
        common::rolling(&mut self.ledger, Spellwork(self.who, deed), faces);
        common::assert_round_trips(&self.ledger);
    }

    #[track_caller]
    pub fn overruling(&mut self, deed: Deed) {
        common::overruling(&mut self.ledger, Spellwork(self.who, deed));
    }

    #[track_caller]
    pub fn refused(&mut self, deed: Deed) -> String {
        common::refused(&mut self.ledger, Spellwork(self.who, deed))
    }

    #[track_caller]
    pub fn set(&mut self, command: GrimoireCommand) {
        common::run(&mut self.ledger, command);
    }

    pub fn give_gold(&mut self, gold: u32) {
        common::run(&mut self.ledger, PartyCommand::Edit(self.who, Edit::Money(gold * 100)));
    }

    fn correct(&mut self, change: impl Fn(&mut Paper)) {
        let mut paper = self.caster().on_paper();
        change(&mut paper);
        common::run(&mut self.ledger, PartyCommand::Correct(self.who, paper));
    }

    pub fn set_int(&mut self, int: u8) {
        self.correct(|paper| paper.scores[Ability::Int] = int);
    }

    pub fn set_level(&mut self, level: u8) {
        self.correct(|paper| paper.classes[0].1 = level);
    }

    /// The GM's log.
    pub fn log(&self) -> String {
        self.ledger.log().entries().iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn players_log(&self) -> String {
        self.ledger.log().entries().iter().filter_map(|entry| entry.for_players()).collect::<Vec<_>>().join("\n")
    }
}
