//! Dice notation and exact odds.
