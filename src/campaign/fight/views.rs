//! What a passed phone shows of a fight.

use super::{Combatant, Stage, Who};
use crate::campaign::Campaign;
use crate::rules::{
    Id,
    initiative::{Call, Draw, Hand, chance_of_joker},
};

/// The draw on a passed phone. With nobody left to draw, it goes back to the GM.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawView {
    pub drawer: Option<Drawer>,
}

/// The player who holds the phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawer {
    pub id: Id,
    pub name: String,
    pub action: String,
    pub draw: Draw,
    pub reason: String,
    pub joker_chance: f64,
    /// There once the cards are turned.
    pub hand: Option<Hand>,
    /// The player to pass to.
    pub next: Option<String>,
}

pub(in crate::campaign) fn draw_view(campaign: &Campaign) -> DrawView {
    DrawView { drawer: drawer(campaign) }
}

fn drawer(campaign: &Campaign) -> Option<Drawer> {
    let fight = campaign.fight.current.as_ref().filter(|fight| !fight.uses_real_deck())?;
    let mut players = fight.waiting(campaign).into_iter().map(|(who, _)| who).filter(|who| !who.is_foe());
    let shown = fight.showing.and_then(|id| fight.combatant(Who::Character(id)));
    let combatant: &Combatant = shown.or_else(|| fight.combatant(players.next()?))?;
    let Who::Character(id) = combatant.who else { return None };
    let hand = combatant.round.hand.clone();
    let working = combatant.working(campaign, &combatant.action);
    Some(Drawer {
        id,
        name: combatant.who.name(campaign),
        action: combatant.action.name(),
        draw: hand.as_ref().map(|hand| hand.draw).or(combatant.owed(campaign))?,
        reason: working.reason(),
        joker_chance: working.draw().map_or(0.0, |draw| chance_of_joker(draw, campaign.fight.rules.joker)),
        hand,
        next: players.next().map(|who| who.name(campaign)),
    })
}

/// The count as the table hears it: cards, and never who holds them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardsView {
    pub round: u32,
    pub called: Option<Call>,
    /// The calls already made, earliest first.
    pub earlier: Vec<Call>,
    pub can_go_back: bool,
    pub more: bool,
}

pub(in crate::campaign) fn cards_view(campaign: &Campaign) -> CardsView {
    let Some(fight) = &campaign.fight.current else { return CardsView::default() };
    let earlier = fight.order().into_iter().filter(|&turn| Some(turn) < fight.turn);
    CardsView {
        round: fight.round,
        called: fight.turn.map(|turn| turn.call),
        earlier: earlier.map(|turn| turn.call).collect(),
        can_go_back: fight.previous_turn(campaign).is_some(),
        more: fight.stage() == Stage::Counting && fight.next_turn(campaign).is_some(),
    }
}
