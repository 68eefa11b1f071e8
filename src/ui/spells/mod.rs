use super::prelude::*;

pub fn spells_page(_route: &Route) -> Page {
    page(|_| screen("Spells"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
