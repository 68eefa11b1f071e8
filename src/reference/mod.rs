//! The searchable rules reference.
