//! What happens when sides meet: surprise, distance, reaction, and sensing what cannot be seen.

mod language;
mod meeting;
mod reaction;
mod sixth_sense;
mod surprise;

pub(crate) use language::crosses_languages;
pub use language::same_language;
pub use meeting::{Approach, Meeting, Terrain, roll_distance, roll_surprise};
pub use reaction::{Parley, Reaction, roll_reaction};
pub use sixth_sense::{Keenness, Observer, Sensing};
pub(crate) use surprise::party_suggestions;
pub use surprise::{Ranges, Suggestion};
