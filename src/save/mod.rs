//! The stored and exported form of a campaign.

mod file;
mod steps;

pub use file::{FORMAT, SIZE_LIMIT, Unreadable, read, write};
pub use steps::{read_steps, write_steps};
