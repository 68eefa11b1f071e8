//! An encounter as it is stored: who is there and what the dice showed. The results are worked out from that.

use serde::{Deserialize, Serialize};

use super::{EncounterError, Step};
use crate::{
    campaign::Campaign,
    rules::{
        Id,
        check::{self, Flaw, at_most, between, require},
        encounter::{Ranges, Terrain},
        foe::Foe,
    },
};

/// The party's place among the sides.
pub const PARTY: usize = 0;
pub const MOST_SIDES: usize = 5;
const MOST_KINDS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub name: String,
    pub notes: String,
    pub terrain: Terrain,
    /// The party, then at least one other.
    pub sides: Vec<Side>,
    pub skipped: Vec<Step>,
    /// Characters who can talk with anyone for now.
    pub by_magic: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    pub foes: Vec<Foe>,
    /// The GM's, in place of those that its members suggest.
    pub ranges: Option<Ranges>,
    pub surprise_die: Option<u8>,
    /// The 6d4 between this side and each side before it.
    pub distance_dice: Vec<Option<u8>>,
    pub reaction_die: Option<u8>,
    /// The character who speaks to this side first.
    pub speaker: Option<Id>,
    pub modifier: i32,
    /// Takes no part when the fight starts.
    pub stays_out: bool,
}

impl Default for Encounter {
    fn default() -> Self {
        let mut encounter = Self {
            name: String::new(),
            notes: String::new(),
            terrain: Terrain::default(),
            sides: vec![Side::default()],
            skipped: Vec::new(),
            by_magic: Vec::new(),
        };
        encounter.add_side();
        encounter
    }
}

impl Encounter {
    pub fn foes(&self) -> Vec<&Foe> {
        self.sides.iter().flat_map(|side| &side.foes).collect()
    }

    /// Nothing has been entered or rolled. Where it takes place carries over from the last one.
    pub fn is_blank(&self) -> bool {
        *self == Self { terrain: self.terrain, ..Self::default() }
    }

    /// A side goes by its first kind of foe.
    pub fn side_name(&self, side: usize) -> String {
        match self.sides.get(side).and_then(|side| side.foes.first()) {
            Some(foe) => foe.name.clone(),
            None if side == PARTY => "Party".into(),
            None if self.sides.len() == 2 => "Others".into(),
            None => format!("Side {}", side + 1),
        }
    }

    /// Every two sides, the earlier first.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let count = self.sides.len();
        (0..count).flat_map(|first| (first + 1..count).map(move |second| (first, second))).collect()
    }

    pub(super) fn add_side(&mut self) {
        self.sides.push(Side { distance_dice: vec![None; self.sides.len()], ..Side::default() });
    }

    pub(super) fn remove_side(&mut self, side: usize) -> Result<(), EncounterError> {
        self.other(side)?;
        self.sides.remove(side);
        for later in &mut self.sides[side..] {
            later.distance_dice.remove(side);
        }
        if self.sides.len() == 1 {
            self.add_side();
        }
        Ok(())
    }

    pub(super) fn side(&mut self, side: usize) -> Result<&mut Side, EncounterError> {
        self.sides.get_mut(side).ok_or(EncounterError::Gone("side"))
    }

    /// Any side but the party.
    pub(super) fn other(&mut self, side: usize) -> Result<&mut Side, EncounterError> {
        if side == PARTY { Err(EncounterError::Gone("side")) } else { self.side(side) }
    }

    pub(super) fn check(&self, campaign: &Campaign) -> Result<(), Flaw> {
        check::optional_name(&self.name)?;
        check::note(&self.notes)?;
        between("The number of sides", self.sides.len() as i64, 2..=MOST_SIDES as i64)?;
        require(self.sides[PARTY].foes.is_empty(), "The party's side holds foes.")?;
        at_most("kinds of foe in an encounter", self.foes().len(), MOST_KINDS)?;
        for (place, side) in self.sides.iter().enumerate() {
            side.foes.iter().try_for_each(Foe::check)?;
            let ranges = side.ranges.unwrap_or(Ranges::USUAL);
            between("A surprise range", ranges.surprised_on.max(ranges.surprises_on), 0..=6)?;
            Step::Surprise.check("A surprise die", side.surprise_die)?;
            Step::Reaction.check("A reaction die", side.reaction_die)?;
            between("A reaction modifier", side.modifier, -200..=200)?;
            require(side.distance_dice.len() == place, "A side needs a distance to each side before it.")?;
            side.distance_dice.iter().try_for_each(|&total| Step::Distance.check("The total of 6d4", total))?;
        }
        let mut characters = self.sides.iter().filter_map(|side| side.speaker).chain(self.by_magic.iter().copied());
        require(characters.all(|id| campaign.party.get(id).is_some()), "A speaker is not in the party.")
    }
}
