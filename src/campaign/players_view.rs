//! All that a passed phone is given to show. No type that is reachable from here has a secret field.

use serde::{Deserialize, Serialize};

use super::{Campaign, creation, fight, party};
use crate::rules::Id;

/// What the phone was passed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handover {
    /// Each player in turn draws their cards.
    Draw,
    /// The phone lies on the table and shows the card called.
    Cards,
    Creation,
    LevelUp(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayersView {
    Draw(Box<fight::DrawView>),
    Cards(Box<fight::CardsView>),
    Creation(Box<creation::CreationView>),
    LevelUp(Box<party::LevelUpView>),
}

impl Campaign {
    pub fn players_view(&self, handover: Handover) -> PlayersView {
        match handover {
            Handover::Draw => PlayersView::Draw(Box::new(fight::draw_view(self))),
            Handover::Cards => PlayersView::Cards(Box::new(fight::cards_view(self))),
            Handover::Creation => PlayersView::Creation(Box::new(creation::players_view(self))),
            Handover::LevelUp(character) => PlayersView::LevelUp(Box::new(party::level_up_view(self, character))),
        }
    }
}
