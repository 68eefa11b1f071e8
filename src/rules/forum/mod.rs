//! The forum system: a separate game in which a character is a pool of dice such as 4d30.

mod character;
pub mod chat;
mod defence;
pub mod energy;
pub mod experience;
mod falling;
pub mod perception;
mod pool;
mod rest;
mod technique;

pub use character::{Boon, BoonKind, Character, Effect, Form, Gathering, Side};
pub(crate) use defence::holds_concentration;
pub use defence::{Clash, Defence, GUARD_NEEDS, Outcome, adjusted_for_dice, guard_chance};
pub(crate) use falling::RESURRECTION;
pub use falling::{State, nonlethal};
pub use pool::{NotAPool, Pool, Throw, hits};
pub use rest::{Rest, Rested};
pub use technique::{Purpose, Resistance, Technique};
