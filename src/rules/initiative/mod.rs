//! Initiative by playing card.
