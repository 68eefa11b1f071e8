//! Looking for spell ink in a town or a city.

use serde::{Deserialize, Serialize};

use crate::rules::{
    check::{Flaw, between},
    roller::Roller,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Settlement {
    Town,
    City,
}

impl Settlement {
    pub fn name(self) -> &'static str {
        match self {
            Self::Town => "town",
            Self::City => "city",
        }
    }

    /// The chance that ink is for sale, in percent.
    pub fn chance(self) -> u32 {
        match self {
            Self::Town => 10,
            Self::City => 20,
        }
    }
}

/// Ink for sale, as one lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InkOffer {
    pub doses: u32,
    pub electrum: u32,
}

impl InkOffer {
    pub(crate) fn gold(self) -> u32 {
        self.electrum / 2
    }

    /// Such as "3 doses for 600 ep (300 gp)".
    pub fn terms(self) -> String {
        format!("{} doses for {} ep ({} gp)", self.doses, self.electrum, self.gold())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InkSearch {
    pub place: Settlement,
    pub roll: u32,
    /// `None` when there was none, or it has been bought.
    pub offer: Option<InkOffer>,
}

impl InkSearch {
    pub fn roll(place: Settlement, roller: &mut Roller) -> Self {
        let roll = roller.die(100, &format!("Ink for sale: {} or less", place.chance()));
        let offer = (roll <= place.chance()).then(|| InkOffer {
            doses: roller.die(3, "Doses of ink") + 1,
            electrum: (roller.die(4, "The price of the ink") + 1) * 200,
        });
        Self { place, roll, offer }
    }

    pub fn working(self) -> String {
        format!("rolled {} against {}% in a {}", self.roll, self.place.chance(), self.place.name())
    }

    pub(crate) fn check(self) -> Result<(), Flaw> {
        between("A d%", self.roll, 1..=100)?;
        self.offer.map_or(Ok(()), |offer| {
            between("The doses of ink on offer", offer.doses, 2..=4)?;
            between("The price of ink", offer.electrum, 400..=1000)
        })
    }

    /// True also once the ink is bought.
    pub fn found_ink(self) -> bool {
        self.roll <= self.place.chance()
    }
}
