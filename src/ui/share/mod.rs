use super::prelude::*;

pub fn share_page(_route: &Route) -> Page {
    page(|_| screen("Share"))
}
