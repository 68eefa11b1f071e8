use super::prelude::*;

pub fn material_page(_route: &Route) -> Page {
    page(|_| screen("Material"))
}
