use super::prelude::*;

pub fn dice_page(_route: &Route) -> Page {
    page(|_| screen("Dice"))
}
