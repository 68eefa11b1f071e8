//! Initiative by playing cards: what each action draws, which card is kept, and the order in which cards are called.

mod card;
mod casting;
mod deck;
mod draw;
mod odds;
mod order;

pub use card::{Card, CardError, Face, Suit, read_cards};
pub(crate) use casting::LONGEST_CASTING;
pub use casting::{CastingTimeError, casting_time, is_long, lands_in, read_casting_time};
pub(crate) use deck::DECK_SIZE;
pub use deck::{Deck, Hand};
pub use draw::{Draw, JokerRule, Pace, Working};
pub use odds::{chance_of_joker, chance_to_act_before};
pub use order::{Call, call_order};
