//! Spells, and how a caster learns, copies and prepares them.

mod aptitude;
mod casting_time;
mod catalogue;
mod ink;
mod list;
mod magic;
mod spell;
mod starting_book;
mod study;

pub use aptitude::Aptitude;
pub use casting_time::CastingTime;
pub use catalogue::{Catalogue, listed};
pub use ink::{InkOffer, InkSearch, Settlement};
pub use list::{HIGHEST_LEVEL, SpellId, SpellList};
pub(crate) use magic::distinct;
pub use magic::{Attempt, BOOK_PAGES, Book, Grant, Magic, Method, Note, Prepared, Scroll, Verdict};
pub use spell::{Spell, SpellDraft, SpellError};
pub use starting_book::StartingBook;
pub use study::{Standing, Study};
