use super::prelude::*;

pub fn turning_page(_route: &Route) -> Page {
    page(|_| screen("Turning"))
}
