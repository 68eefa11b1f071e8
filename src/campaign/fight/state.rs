//! What a fight remembers, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Action, DamageRoll, Group, Member, Spell, Who};
use crate::{
    campaign::Campaign,
    rules::{
        Id,
        character::Bonus,
        initiative::{Call, Card, Deck, Draw, Hand, Working, call_order, lands_in},
        text::list,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub id: Id,
    pub round: u32,
    /// The party and then the foes, each in order of id.
    pub combatants: Vec<Combatant>,
    /// In order of id, as are the members of each.
    pub groups: Vec<Group>,
    /// There is none until the declarations lock.
    pub deck: Option<Deck>,
    pub(super) counting: bool,
    /// Kept as a card, not a position, so that arrivals and deaths cannot shift it.
    pub turn: Option<Turn>,
    /// The player whose cards are face up on a passed phone.
    pub(super) showing: Option<Id>,
    /// The long spells that took effect as this round began.
    pub landed: Vec<(Who, Spell)>,
    /// The damage last rolled on this card.
    pub rolled: Option<DamageRoll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Declaring,
    /// Declarations are locked, and cards are going out.
    Drawing,
    Counting,
}

/// One combatant's moment in the count. Earlier turns compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    pub call: Call,
    pub who: Who,
}

/// Why a call went unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Miss {
    Skipped,
    /// The card was drawn after the count had passed it.
    Late,
}

/// A spell of a round or more, under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub spell: Spell,
    /// The first round spent on it.
    pub begun: u32,
}

impl Casting {
    pub fn lands(&self) -> u32 {
        lands_in(self.begun, self.spell.segments)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    pub who: Who,
    pub action: Action,
    pub has_surprise: bool,
    /// Out of this fight, though still in the party.
    pub away: bool,
    pub casting: Option<Casting>,
    /// Hurt or stopped while casting, and the GM has yet to say whether the spell is lost.
    pub disturbed: bool,
    pub round: ThisRound,
    /// The round that goes to loading a heavy crossbow again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reloads_in: Option<u32>,
}

/// What is forgotten when the deck is reshuffled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThisRound {
    pub locked: bool,
    pub hand: Option<Hand>,
    /// Split off in mid-round, and acting on the card of the group that it left.
    pub shares_card: bool,
    /// The GM has taken away a joker's second call.
    pub demoted: bool,
    pub second: Option<Action>,
    /// For the opening call, and for a joker's closing one.
    pub(super) missed: [Option<Miss>; 2],
    pub interrupted: bool,
    /// The declared spell is paid for, so going back over its card does not cast it again.
    pub(super) spent: bool,
}

impl Combatant {
    pub(super) fn new(who: Who, action: Action) -> Combatant {
        let round = ThisRound::default();
        Combatant {
            who,
            action,
            has_surprise: false,
            away: false,
            casting: None,
            disturbed: false,
            round,
            reloads_in: None,
        }
    }

    pub fn card(&self) -> Option<Card> {
        self.round.hand.as_ref().map(|hand| hand.kept)
    }

    /// The card on which it acts. Someone casting all round has none, whatever they drew.
    pub fn called_on(&self) -> Option<Card> {
        self.card().filter(|_| self.action.long_spell().is_none())
    }

    pub fn is_here(&self, campaign: &Campaign) -> bool {
        let absent = matches!(self.who, Who::Character(id) if campaign.party.get(id).is_none_or(|c| c.absent));
        !self.away && !absent
    }

    /// Why nobody on this card can act.
    pub fn hindrance(&self, campaign: &Campaign) -> Option<String> {
        if !self.is_here(campaign) {
            return Some("left".to_owned());
        }
        let mut reason = None;
        for target in self.who.targets(campaign) {
            reason = Some(target.hindrance(campaign)?);
        }
        reason
    }

    pub fn can_act(&self, campaign: &Campaign) -> bool {
        self.hindrance(campaign).is_none()
    }

    /// What this combatant would draw for `action`, and why.
    pub fn working(&self, campaign: &Campaign, action: &Action) -> Working {
        let dex_bonus = match self.who {
            Who::Character(id) => campaign.party.get(id).map_or(0, |character| character.bonus(Bonus::Surprise)),
            Who::Group(_) => 0,
        };
        Working { pace: action.pace(), dex_bonus, has_surprise: self.has_surprise }
    }

    /// The draw still to be made this round.
    pub fn owed(&self, campaign: &Campaign) -> Option<Draw> {
        if self.round.hand.is_some() || self.round.interrupted || !self.can_act(campaign) {
            return None;
        }
        self.working(campaign, &self.action).draw().or(campaign.fight.rules.casters_draw.then_some(Draw::Worst2))
    }

    /// The round in which a declared or running long spell lands.
    pub fn lands(&self, round: u32) -> Option<u32> {
        let declared = || self.action.long_spell().map(|spell| lands_in(round, spell.segments));
        self.casting.as_ref().map(Casting::lands).or_else(declared)
    }

    /// Why its declared action will not happen, in a word or two.
    pub fn setback(&self, campaign: &Campaign) -> Option<String> {
        self.hindrance(campaign).or_else(|| self.round.interrupted.then(|| "interrupted".to_owned()))
    }

    /// Why nothing is done on this call.
    pub fn loss(&self, campaign: &Campaign, call: Call) -> Option<String> {
        match self.missed(call) {
            Some(Miss::Skipped) => Some("skipped".to_owned()),
            Some(Miss::Late) => Some("too late".to_owned()),
            None if call.closing => self.hindrance(campaign),
            None => self.setback(campaign),
        }
    }

    fn missed(&self, call: Call) -> Option<Miss> {
        self.round.missed[usize::from(call.closing)]
    }

    /// Whether the count stops for this call.
    fn answers(&self, campaign: &Campaign, call: Call) -> bool {
        self.missed(call) != Some(Miss::Late) && (call.closing || !self.round.interrupted) && self.can_act(campaign)
    }
}

impl Fight {
    pub fn stage(&self) -> Stage {
        match (&self.deck, self.counting) {
            (None, _) => Stage::Declaring,
            (Some(_), false) => Stage::Drawing,
            (Some(_), true) => Stage::Counting,
        }
    }

    pub fn uses_real_deck(&self) -> bool {
        self.deck.as_ref().is_some_and(|deck| deck.real)
    }

    /// "Goblins and Ogre".
    pub fn title(&self) -> String {
        match list(&self.groups.iter().map(|group| group.foe.name.clone()).collect::<Vec<_>>()) {
            names if names.is_empty() => "No foes".to_owned(),
            names => names,
        }
    }

    pub fn combatant(&self, who: Who) -> Option<&Combatant> {
        self.combatants.get(self.place_of(who)?)
    }

    pub(super) fn place_of(&self, who: Who) -> Option<usize> {
        self.combatants.binary_search_by_key(&who, |combatant| combatant.who).ok()
    }

    pub fn group(&self, id: Id) -> Option<&Group> {
        self.groups.get(self.groups.binary_search_by_key(&id, |group| group.id).ok()?)
    }

    pub fn member(&self, id: Id) -> Option<(&Group, &Member)> {
        // Members get their ids just after their group, so the first group tried is right unless it was split or grew.
        let (before, from) = self.groups.split_at(self.groups.partition_point(|group| group.id < id).saturating_sub(1));
        from.iter().chain(before).find_map(|group| {
            Some((group, group.members.get(group.members.binary_search_by_key(&id, |member| member.id).ok()?)?))
        })
    }

    pub fn called(&self) -> Option<Who> {
        self.turn.map(|turn| turn.who)
    }

    /// What `who` is doing now: a joker's second action once that is chosen, otherwise the declared one.
    pub fn action_of(&self, who: Who) -> Option<&Action> {
        let combatant = self.combatant(who)?;
        let closing = self.turn.is_some_and(|turn| turn.call.closing);
        Some(combatant.round.second.as_ref().filter(|_| closing).unwrap_or(&combatant.action))
    }

    /// Every call of the round in order, answered or not.
    pub fn order(&self) -> Vec<Turn> {
        let holders: Vec<&Combatant> = self.combatants.iter().filter(|c| c.called_on().is_some()).collect();
        let cards: Vec<Card> = holders.iter().filter_map(|holder| holder.card()).collect();
        let calls = call_order(&cards).into_iter().map(|(position, call)| (holders[position], call));
        calls
            .filter(|(holder, call)| !(call.closing && holder.round.demoted))
            .map(|(holder, call)| Turn { call, who: holder.who })
            .collect()
    }

    fn answered(&self, campaign: &Campaign, turn: Turn) -> bool {
        self.combatant(turn.who).is_some_and(|combatant| combatant.answers(campaign, turn.call))
    }

    pub fn next_turn(&self, campaign: &Campaign) -> Option<Turn> {
        self.order().into_iter().find(|&turn| Some(turn) > self.turn && self.answered(campaign, turn))
    }

    pub fn previous_turn(&self, campaign: &Campaign) -> Option<Turn> {
        self.order().into_iter().rfind(|&turn| Some(turn) < self.turn && self.answered(campaign, turn))
    }

    /// Those with a draw still to make: the party first.
    pub fn waiting(&self, campaign: &Campaign) -> Vec<(Who, Draw)> {
        self.combatants.iter().filter_map(|combatant| Some((combatant.who, combatant.owed(campaign)?))).collect()
    }

    /// The spell that `combatant` could still lose.
    pub fn interruptible<'a>(&self, combatant: &'a Combatant) -> Option<&'a Spell> {
        if let Some(casting) = &combatant.casting {
            return Some(&casting.spell);
        }
        let opening = combatant.card().map(|card| Turn { call: Call { closing: false, card }, who: combatant.who });
        let called = opening.is_some() && opening <= self.turn;
        combatant.action.spell().filter(|_| combatant.round.locked && !combatant.round.interrupted && !called)
    }

    /// Adds a combatant, keeping the party ahead of the foes and each side in order of id.
    pub(super) fn seat(&mut self, combatant: Combatant) {
        let place = self.combatants.partition_point(|other| other.who < combatant.who);
        self.combatants.insert(place, combatant);
    }

    pub(super) fn gather_cards(&mut self) {
        (self.deck, self.counting, self.turn, self.showing, self.rolled) = (None, false, None, None, None);
        for combatant in &mut self.combatants {
            combatant.round = ThisRound::default();
        }
    }

    pub fn foes_can_act(&self, campaign: &Campaign) -> bool {
        self.combatants.iter().any(|combatant| combatant.who.is_foe() && combatant.can_act(campaign))
    }

    /// Whether any declaration has been locked.
    pub fn has_begun(&self) -> bool {
        self.round > 1 || self.stage() != Stage::Declaring
    }
}
