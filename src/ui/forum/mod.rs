use super::prelude::*;

pub fn forum_page(_route: &Route) -> Page {
    page(|_| screen("Forum"))
}

/// Its section of the settings screen.
pub fn settings(_campaign: &Campaign) -> Part {
    Part::nothing()
}
