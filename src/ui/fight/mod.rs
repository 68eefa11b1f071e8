use super::prelude::*;

pub fn fight_page(_route: &Route) -> Page {
    page(|_| screen("Fight"))
}

pub fn passed_draw() -> Page<henchman::campaign::fight::DrawView> {
    page(|_| screen("Passed"))
}

pub fn passed_cards() -> Page<henchman::campaign::fight::CardsView> {
    page(|_| screen("Passed"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
