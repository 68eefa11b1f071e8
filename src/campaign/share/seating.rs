//! The GM's side of the shared deck: seats, and a code for each round.

use super::{ShareError, Sharing};
use crate::{
    campaign::{
        Campaign, Command, Play, Refusal,
        fight::{Deal, Seat, Who},
    },
    rules::{
        Id,
        initiative::Draw,
        shared_deck::{RoundCode, SEATS, TableKey, positions},
    },
};

#[derive(Clone, Copy, Debug)]
pub enum Seating {
    /// Gives a character a seat, unless they have one.
    Invite(Id),
    Free(Id),
    /// Frees every seat and drops the key, so that no earlier invitation works.
    NewKey,
    /// Locks the declarations, and deals the seats from the deck of a code that is new.
    ShowCode,
}

impl Command for Seating {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        if play.campaign.share.own.is_some() {
            return Err(ShareError::NotGm.into());
        }
        match *self {
            Self::Invite(id) => invite(play, id)?,
            Self::Free(id) => {
                play.campaign.share.vacate(id);
                play.log(format!("{} draws on the GM's phone again.", play.campaign.party.member(id)?.name));
            }
            Self::NewKey => {
                play.campaign.share = Sharing::default();
                play.announce("Every seat is free, and earlier invitations no longer work.");
            }
            Self::ShowCode => show_code(play)?,
        }
        Ok(())
    }
}

fn invite(play: &mut Play, id: Id) -> Result<(), Refusal> {
    let name = play.campaign.party.member(id)?.name.clone();
    let share = &mut play.campaign.share;
    if share.seat_of(id).is_some() {
        return Ok(());
    }
    // A freed seat is given last, as its old phone can still work out its cards.
    if share.seats.len() < SEATS {
        share.seats.push(Some(id));
    } else {
        *share.seats.iter_mut().find(|seat| seat.is_none()).ok_or(ShareError::TableFull)? = Some(id);
    }
    share.key.get_or_insert_with(|| TableKey(play.roller.token()));
    play.step(format!("Invite {name}"));
    play.log(format!("{name} is invited to draw on their own phone."));
    Ok(())
}

fn show_code(play: &mut Play) -> Result<(), Refusal> {
    let Campaign { share, fight, .. } = &mut play.campaign;
    let seats: Vec<Seat> =
        share.seated().map(|(seat, character)| Seat { character, positions: positions(seat) }).collect();
    let key = share.key.filter(|_| !seats.is_empty()).ok_or(ShareError::NoSeat)?;
    // Chosen at random, as a player who could guess the next code could see the cards before declaring.
    let fresh = |code: &RoundCode| code.joker_rule() == fight.rules.joker && share.used.binary_search(code).is_err();
    let unused: Vec<RoundCode> = key.codes().filter(fresh).collect();
    let code = unused[play.roller.token().checked_rem(unused.len() as u64).ok_or(ShareError::CodesSpent)? as usize];
    share.used.insert(share.used.partition_point(|used| *used < code), code);
    share.code = Some(code);
    Deal::Stacked { order: key.deck(code), seats }.apply(play)?;
    play.step("Show the code");
    play.log(format!("The round code is {code}."));
    Ok(())
}

/// What one seat's player must do with this round's code.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatDraw {
    pub name: String,
    /// Nothing if the code gives them no card: they are casting all round or out of action, or came too late for it.
    pub draw: Option<Draw>,
}

/// The seated characters who are in the fight.
pub fn seat_draws(campaign: &Campaign) -> Vec<SeatDraw> {
    let share = &campaign.share;
    let of_seat = |(seat, id)| {
        let fight = campaign.fight.current.as_ref()?;
        let combatant = fight.combatant(Who::Character(id)).filter(|combatant| combatant.is_here(campaign))?;
        let by_code = |draw| Some(share.key?.hand(share.code?, seat, draw)?.cards);
        let hand = combatant.round.hand.as_ref().filter(|hand| by_code(hand.draw).as_ref() == Some(&hand.cards));
        Some(SeatDraw { name: combatant.who.name(campaign), draw: hand.map(|hand| hand.draw) })
    };
    share.seated().filter_map(of_seat).collect()
}
