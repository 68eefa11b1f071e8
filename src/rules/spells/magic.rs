//! What one character has written, tried, carries and holds in mind.

use serde::{Deserialize, Serialize};

use super::{HIGHEST_LEVEL, SpellId, SpellList};
use crate::rules::{
    check::{self, Flaw, at_most, between, require},
    text,
};

pub const BOOK_PAGES: usize = 100;
const MOST_BOOKS: usize = 30;
const MOST_SCROLLS: usize = 100;
const MOST_ON_A_SCROLL: usize = 20;
const MOST_RECORDS: usize = 1000;
pub const MOST_SLOTS: u8 = 20;

/// When a caster rolls to understand a spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// For the whole list, when a spell level unlocks.
    A,
    /// For one spell, when it is at hand.
    #[default]
    B,
}

impl Method {
    pub(crate) fn letter(self) -> &'static str {
        if self == Self::A { "A" } else { "B" }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Book {
    pub spells: Vec<SpellId>,
}

impl Book {
    pub fn pages_used(&self) -> usize {
        self.spells.iter().map(SpellId::pages).sum()
    }

    pub(crate) fn pages_free(&self) -> usize {
        BOOK_PAGES.saturating_sub(self.pages_used())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scroll {
    /// The GM's secret until the scroll is read, and so empty in a player's copy.
    pub spells: Vec<SpellId>,
    pub read: bool,
}

impl Scroll {
    /// Such as "Sleep and Web".
    pub fn contents(&self) -> String {
        if self.spells.is_empty() {
            return "unknown spells".into();
        }
        text::list(&self.spells.iter().map(SpellId::to_string).collect::<Vec<_>>())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Understood,
    Failed,
    /// Failed, but INT has risen since.
    Reopened,
}

/// The latest try at understanding a spell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub spell: SpellId,
    pub verdict: Verdict,
    /// None when the verdict was copied from a paper sheet.
    pub roll: Option<u8>,
    pub int: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    pub spell: SpellId,
    pub spent: bool,
}

/// Text about one spell: a player's notes, or the GM's recipe for its ink.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub spell: SpellId,
    pub text: String,
}

impl Note {
    pub fn find<'a>(notes: &'a [Self], spell: &SpellId) -> &'a str {
        notes.iter().find(|note| note.spell == *spell).map_or("", |note| &note.text)
    }

    /// Replaces the spell's note. Blank text removes it.
    pub(crate) fn set(notes: &mut Vec<Self>, spell: &SpellId, text: &str) {
        notes.retain(|note| note.spell != *spell);
        if !text.trim().is_empty() {
            notes.push(Self { spell: spell.clone(), text: text.trim().into() });
        }
    }

    pub(crate) fn check(notes: &[Self]) -> Result<(), Flaw> {
        at_most("notes on spells", notes.len(), MOST_RECORDS)?;
        notes.iter().try_for_each(|note| check::note(&note.text))?;
        distinct(&notes.iter().map(|note| &note.spell).collect::<Vec<_>>())
    }
}

/// Slots that the GM gave to a class with no table, by spell level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub list: SpellList,
    pub level: u8,
    pub slots: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Magic {
    pub method: Method,
    pub books: Vec<Book>,
    pub scrolls: Vec<Scroll>,
    pub attempts: Vec<Attempt>,
    pub prepared: Vec<Prepared>,
    pub notes: Vec<Note>,
    pub grants: Vec<Grant>,
    /// One entry for each spell that a new level gave and that is still to be chosen.
    pub free_spells: Vec<SpellList>,
    pub ink_doses: u16,
    /// Spells whose own ink has been brewed from the GM's recipe.
    pub brewed: Vec<SpellId>,
}

impl Magic {
    pub fn written(&self) -> impl Iterator<Item = &SpellId> {
        self.books.iter().flat_map(|book| &book.spells)
    }

    pub fn has_written(&self, spell: &SpellId) -> bool {
        self.written().any(|written| written == spell)
    }

    pub fn attempt(&self, spell: &SpellId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.spell == *spell)
    }

    /// The position of the first book with room for the whole spell.
    pub(crate) fn book_for(&self, spell: &SpellId) -> Option<usize> {
        self.books.iter().position(|book| book.pages_free() >= spell.pages())
    }

    /// Prepared spells that are not yet spent, once for each slot.
    pub fn ready(&self) -> Vec<&SpellId> {
        self.prepared.iter().filter(|slot| !slot.spent).map(|slot| &slot.spell).collect()
    }

    pub fn prepared_at(&self, list: SpellList, level: u8) -> Vec<&Prepared> {
        self.prepared.iter().filter(|slot| slot.spell.is_at(list, level)).collect()
    }

    pub fn granted(&self, list: SpellList, level: u8) -> u8 {
        self.grants.iter().find(|grant| (grant.list, grant.level) == (list, level)).map_or(0, |grant| grant.slots)
    }

    /// The spells on scrolls that have been read.
    pub fn on_scrolls(&self) -> Vec<&SpellId> {
        self.scrolls.iter().filter(|scroll| scroll.read).flat_map(|scroll| &scroll.spells).collect()
    }

    /// Writes the spell in the first book with room. With no room, which takes a waiver, the last book is overfilled.
    pub(crate) fn write(&mut self, spell: &SpellId) {
        if self.has_written(spell) {
            return;
        }
        self.attempts.retain(|attempt| attempt.spell != *spell || attempt.verdict == Verdict::Understood);
        let position = self.book_for(spell).unwrap_or(self.books.len().saturating_sub(1));
        match self.books.get_mut(position) {
            Some(book) => book.spells.push(spell.clone()),
            None => self.books.push(Book { spells: vec![spell.clone()] }),
        }
    }

    pub(crate) fn record(&mut self, attempt: Attempt) {
        self.attempts.retain(|earlier| earlier.spell != attempt.spell);
        self.attempts.push(attempt);
    }

    /// Takes the spell out of the books and forgets any attempt at it.
    pub(crate) fn forget(&mut self, spell: &SpellId) {
        for book in &mut self.books {
            book.spells.retain(|written| written != spell);
        }
        self.attempts.retain(|attempt| attempt.spell != *spell);
    }

    /// Spends one slot that holds the spell, if there is one.
    pub(crate) fn spend(&mut self, spell: &SpellId) -> bool {
        let slot = self.prepared.iter_mut().find(|slot| slot.spell == *spell && !slot.spent);
        slot.map(|slot| slot.spent = true).is_some()
    }

    /// Takes the spell off one read scroll, if there is one. The scroll goes with its last spell.
    pub(crate) fn use_scroll(&mut self, spell: &SpellId) -> bool {
        for (position, scroll) in self.scrolls.iter_mut().enumerate().filter(|(_, scroll)| scroll.read) {
            if let Some(line) = scroll.spells.iter().position(|written| written == spell) {
                scroll.spells.remove(line);
                if scroll.spells.is_empty() {
                    self.scrolls.remove(position);
                }
                return true;
            }
        }
        false
    }

    /// The spells in books, on scrolls and in slots.
    pub(crate) fn in_use(&self) -> Vec<&SpellId> {
        let on_scrolls = self.scrolls.iter().flat_map(|scroll| &scroll.spells);
        self.written().chain(on_scrolls).chain(self.prepared.iter().map(|slot| &slot.spell)).collect()
    }

    /// Every mention of a spell, so that renaming a custom spell misses none.
    pub(crate) fn mentions(&mut self) -> Vec<&mut SpellId> {
        let mut all: Vec<_> = self.brewed.iter_mut().collect();
        self.books.iter_mut().for_each(|book| all.extend(&mut book.spells));
        self.scrolls.iter_mut().for_each(|scroll| all.extend(&mut scroll.spells));
        self.attempts.iter_mut().for_each(|attempt| all.push(&mut attempt.spell));
        self.prepared.iter_mut().for_each(|slot| all.push(&mut slot.spell));
        self.notes.iter_mut().for_each(|note| all.push(&mut note.spell));
        all
    }

    /// A copy in which unread scrolls are blank.
    pub fn for_player(&self) -> Self {
        let mut copy = self.clone();
        copy.scrolls.iter_mut().filter(|scroll| !scroll.read).for_each(|scroll| scroll.spells.clear());
        copy
    }

    /// Puts back the unread scrolls that only the GM's copy can name.
    pub fn keep_secrets(&mut self, gm_copy: &Self) {
        self.scrolls.retain(|scroll| scroll.read || !scroll.spells.is_empty() && !gm_copy.scrolls.contains(scroll));
        self.scrolls.extend(gm_copy.scrolls.iter().filter(|scroll| !scroll.read).cloned());
    }

    pub fn check(&self) -> Result<(), Flaw> {
        let written: Vec<_> = self.written().collect();
        at_most("spellbooks", self.books.len(), MOST_BOOKS)?;
        at_most("scrolls", self.scrolls.len(), MOST_SCROLLS)?;
        let records =
            [written.len(), self.attempts.len(), self.prepared.len(), self.free_spells.len(), self.brewed.len()];
        records.into_iter().try_for_each(|count| at_most("spells", count, MOST_RECORDS))?;
        for scroll in &self.scrolls {
            at_most("spells on a scroll", scroll.spells.len(), MOST_ON_A_SCROLL)?;
        }
        for (position, grant) in self.grants.iter().enumerate() {
            between("The number of slots", grant.slots, 0..=MOST_SLOTS.into())?;
            between("A spell level", grant.level, 1..=HIGHEST_LEVEL.into())?;
            let differs = |other: &Grant| (other.list, other.level) != (grant.list, grant.level);
            require(self.grants.iter().take(position).all(differs), "A spell level is given slots twice.")?;
        }
        self.attempts.iter().filter_map(|attempt| attempt.roll).try_for_each(|roll| between("A d%", roll, 1..=100))?;
        distinct(&written)?;
        distinct(&self.attempts.iter().map(|attempt| &attempt.spell).collect::<Vec<_>>())?;
        Note::check(&self.notes)
    }
}

pub(crate) fn distinct(mut spells: &[&SpellId]) -> Result<(), Flaw> {
    while let Some((spell, rest)) = spells.split_first() {
        if rest.contains(spell) {
            return Err(Flaw(format!("{spell} is listed twice.")));
        }
        spells = rest;
    }
    Ok(())
}
