use crate::{Answer, Case};

pub fn answer(_case: &mut Case) -> Option<Answer> {
    None
}
