use super::prelude::*;

pub fn encounter_page(_route: &Route) -> Page {
    page(|_| screen("Encounter"))
}

pub fn bestiary_page(_route: &Route) -> Page {
    page(|_| screen("Bestiary"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
