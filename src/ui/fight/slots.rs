//! Places on the fight screen for other topics whose screens have not arrived yet.

pub mod combat {
    use crate::ui::prelude::*;
    pub fn prompts(_: &Campaign) -> Part {
        Part::nothing()
    }
    pub fn end_button(_: &Campaign) -> Part {
        Part::nothing()
    }
    pub fn actions(_: &Campaign, _: henchman::campaign::fight::Who) -> Part {
        Part::nothing()
    }
}
