//! Turning undead.
