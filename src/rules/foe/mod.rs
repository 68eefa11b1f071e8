//! A kind of foe.
