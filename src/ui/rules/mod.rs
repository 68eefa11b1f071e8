use super::prelude::*;

pub fn rules_page(_route: &Route) -> Page {
    page(|_| screen("Rules"))
}
