//! Age: when a life starts, what the years do to the scores, and when it ends.

mod group;
mod life;
mod magic;
mod maximum;
mod modifiers;
mod starting;

pub use group::AgeGroup;
pub use life::{Life, OLDEST};
pub use magic::{Casting, Cause};
pub use maximum::MaximumAge;
pub use modifiers::Ager;
pub use starting::ClassType;
