//! Long lists of combatants, of which only a part is drawn, so that a tap in a huge fight is as quick as in a small one.

use henchman::campaign::fight::{Fight, Turn};

use crate::ui::prelude::*;

const MOST_ROWS: usize = 24;
/// The part shown moves on by this many rows at a time, so that most taps leave every row in its place.
const STRIDE: usize = 8;

/// A round, and the call in it.
pub type Moment = (u32, Option<Turn>);

/// Holds the moment at which the GM asked for every row. They show until the fight moves on.
#[derive(Clone, Copy)]
pub struct Window(Local<Option<Moment>>);

impl Window {
    pub fn new() -> Window {
        Window(local(None))
    }

    /// Those of `count` rows that lie around `position`.
    pub fn rows(self, fight: &Fight, count: usize, position: usize, draw: &dyn Fn(usize) -> Row) -> Part {
        let now = Some((fight.round, fight.turn));
        let length = if self.0.get() == now { count } else { count.min(MOST_ROWS) };
        let start = (position.saturating_sub(2) / STRIDE * STRIDE).min(count - length);
        let rest = (length < count).then(|| button(format!("Show all {count}")).quiet().on(move || self.0.set(now)));
        vec![each(start..start + length, draw), rest.into()].into()
    }
}
