use super::prelude::*;

pub fn camp_page(_route: &Route) -> Page {
    page(|_| screen("Camp"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
