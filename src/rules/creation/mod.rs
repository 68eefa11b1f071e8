//! Making a character, from the grid of rolls to the first sheet.

mod aim;
mod best;
mod draft;
mod grid;

use aim::lacking;
pub use aim::{Aim, Transfer, career_name};
pub use best::{Candidate, best_lines};
pub use draft::{Choices, Draft, DraftError, HIGHEST_START, StartingAge, Step};
pub use grid::{Grid, GridError, Line, Reading};
