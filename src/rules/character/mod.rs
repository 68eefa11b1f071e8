//! Characters: races, classes, scores and gear.
