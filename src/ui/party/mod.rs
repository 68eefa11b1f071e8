use super::prelude::*;

pub fn party_page(_route: &Route) -> Page {
    page(|_| screen("Party"))
}

pub fn passed_level_up() -> Page<henchman::campaign::party::LevelUpView> {
    page(|_| screen("Passed"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
