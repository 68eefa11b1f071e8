//! The grid of ability scores.
