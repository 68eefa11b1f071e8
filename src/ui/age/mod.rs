use super::prelude::*;

pub fn age_page(_route: &Route) -> Page {
    page(|_| screen("Age"))
}
