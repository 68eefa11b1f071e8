//! Age: when a life starts, what the years do to the scores, and when it ends.

mod effects;
mod group;
mod life;
mod magic;
mod maximum;
mod modifiers;
mod starting;

pub(crate) use effects::{hit_point_change, knock_on_effects};
pub use group::AgeGroup;
pub use life::{Life, OLDEST, Stage};
pub use magic::{Casting, Cause};
pub use maximum::MaximumAge;
pub(crate) use modifiers::{Ager, Bounds};
pub use starting::ClassType;
