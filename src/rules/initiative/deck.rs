//! The round's deck. Every card is in exactly one of its three piles.

use serde::{Deserialize, Serialize};

use super::{Card, Draw, JokerRule};
use crate::rules::roller::Roller;

pub(crate) const DECK_SIZE: usize = 54;

/// The cards that one combatant drew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub draw: Draw,
    /// In the order drawn. From a real deck, this may be the kept card alone.
    pub cards: Vec<Card>,
    pub kept: Card,
}

impl Hand {
    /// Nothing for an empty hand.
    pub fn new(draw: Draw, cards: Vec<Card>, rule: JokerRule) -> Option<Hand> {
        Some(Hand { draw, kept: draw.keep(&cards, rule)?, cards })
    }

    /// Whether a joker was drawn and not kept.
    pub fn wastes_a_joker(&self) -> bool {
        !self.kept.is_joker() && self.cards.iter().any(|card| card.is_joker())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    /// The cards are on the table, and this only records which are held.
    pub real: bool,
    /// Top card first.
    undealt: Vec<Card>,
    unkept: Vec<Card>,
    held: Vec<Card>,
}

impl Deck {
    pub fn shuffled(roller: &mut Roller) -> Deck {
        let mut order = Card::all(1);
        roller.shuffle(&mut order);
        Deck::stacked(order)
    }

    /// A deck in a given order, top card first.
    pub(crate) fn stacked(order: Vec<Card>) -> Deck {
        Deck { real: false, undealt: order, unkept: Vec::new(), held: Vec::new() }
    }

    pub(crate) fn real() -> Deck {
        Deck { real: true, ..Deck::stacked(Card::all(1)) }
    }

    pub fn undealt(&self) -> &[Card] {
        &self.undealt
    }

    pub fn unkept(&self) -> &[Card] {
        &self.unkept
    }

    pub fn held(&self) -> &[Card] {
        &self.held
    }

    /// How many decks have been opened this round.
    pub fn decks(&self) -> usize {
        (self.undealt.len() + self.unkept.len() + self.held.len()) / DECK_SIZE
    }

    /// Deals from the top. An empty deck is refilled with the unkept cards, and failing those with a new deck.
    /// Gives nothing once 255 decks are spent.
    pub fn deal(&mut self, draw: Draw, rule: JokerRule, roller: &mut Roller) -> Option<Hand> {
        let decks = self.decks();
        let mut cards = Vec::new();
        while cards.len() < draw.cards() {
            if self.undealt.is_empty() {
                self.undealt = std::mem::take(&mut self.unkept);
                if self.undealt.is_empty() {
                    self.undealt = Card::all(u8::try_from(decks + 1).ok()?);
                }
                roller.shuffle(&mut self.undealt);
            }
            cards.push(self.undealt.remove(0));
        }
        let hand = Hand::new(draw, cards, rule)?;
        self.take(&hand);
        Some(hand)
    }

    /// Takes a hand of named cards out of the deck. A real deck's unkept cards stay on offer, since the table
    /// reshuffles them unseen.
    pub(crate) fn take(&mut self, hand: &Hand) {
        self.held.push(hand.kept);
        self.undealt.retain(|card| *card != hand.kept && (self.real || !hand.cards.contains(card)));
        if !self.real {
            self.unkept.extend(hand.cards.iter().filter(|card| **card != hand.kept));
        } else if let (true, Ok(next)) = (self.undealt.is_empty(), u8::try_from(self.decks() + 1)) {
            self.undealt = Card::all(next);
        }
    }

    /// The undealt card with this face, whichever deck it is from.
    pub fn find(&self, card: Card) -> Option<Card> {
        self.undealt.iter().copied().find(|undealt| undealt.face() == card.face())
    }

    /// Moves these cards under the rest, in the order given.
    pub(crate) fn bury(&mut self, cards: &[Card]) {
        self.undealt.retain(|card| !cards.contains(card));
        self.undealt.extend(cards);
    }

    /// Whether the piles hold whole decks, with no card missing or there twice.
    pub fn is_whole(&self) -> bool {
        let mut seen = vec![false; self.decks().max(1) * DECK_SIZE];
        let mut cards = self.undealt.iter().chain(&self.unkept).chain(&self.held);
        cards.all(|card| seen.get_mut(card.number()).is_some_and(|seen| !std::mem::replace(seen, true)))
            && !seen.contains(&false)
    }
}
