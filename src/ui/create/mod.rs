use super::prelude::*;

pub fn create_page(_route: &Route) -> Page {
    page(|_| screen("Create"))
}

pub fn passed_creation() -> Page<henchman::campaign::creation::CreationView> {
    page(|_| screen("Passed"))
}
