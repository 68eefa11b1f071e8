//! How many cards an action draws, and which of them is kept.

use serde::{Deserialize, Serialize};

use super::{Card, casting_time, is_long};
use crate::rules::table::Table;

static DRAWS: Table = Table::new(include_str!("../../../data/initiative_draws.csv"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draw {
    Worst2,
    One,
    Best2,
    Best4,
}

/// What a joker does in a hand that keeps its worst card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum JokerRule {
    /// It is the best card, so it is thrown away.
    #[default]
    KeptCard,
    /// Any joker drawn is kept.
    AnyCard,
}

impl Draw {
    pub const ALL: [Draw; 4] = [Draw::Worst2, Draw::One, Draw::Best2, Draw::Best4];

    pub fn name(self) -> &'static str {
        ["worst of 2", "one card", "best of 2", "best of 4"][self as usize]
    }

    pub fn cards(self) -> usize {
        [2, 1, 2, 4][self as usize]
    }

    /// The best card is the one called earliest.
    pub fn keep(self, cards: &[Card], rule: JokerRule) -> Option<Card> {
        let best = cards.iter().copied().min()?;
        let keeps_best = self != Draw::Worst2 || (rule == JokerRule::AnyCard && best.is_joker());
        if keeps_best { Some(best) } else { cards.iter().copied().max() }
    }

    fn named(name: &str) -> Option<Draw> {
        Draw::ALL.into_iter().find(|draw| draw.name() == name)
    }

    /// The first band that reaches `value`.
    fn band(column: &str, value: i32) -> Option<Draw> {
        let row = DRAWS.rows().find(|row| row.maybe(column).is_none_or(|highest| value <= highest))?;
        Draw::named(row.text("draw"))
    }

    fn improved(self) -> Draw {
        DRAWS.row(self.name()).and_then(|row| Draw::named(row.text("with_surprise"))).unwrap_or(self)
    }
}

/// What makes an action quick or slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Weapon {
        max_damage: i32,
    },
    Spell {
        segments: u32,
    },
    /// Neither weapon nor spell: the GM's choice.
    Chosen(Draw),
}

/// Everything that decides a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Working {
    pub pace: Pace,
    /// The surprise bonus from dexterity.
    pub dex_bonus: i32,
    pub has_surprise: bool,
}

impl Working {
    /// Nothing for a spell of a round or more.
    pub fn draw(self) -> Option<Draw> {
        let draw = match self.pace {
            Pace::Weapon { max_damage } => Draw::band("highest_max_damage", self.heft(max_damage))?,
            Pace::Spell { segments } if is_long(segments) => return None,
            Pace::Spell { segments } => Draw::band("highest_segments", segments as i32)?,
            Pace::Chosen(draw) => draw,
        };
        Some(if self.has_surprise { draw.improved() } else { draw })
    }

    fn heft(self, max_damage: i32) -> i32 {
        max_damage.saturating_sub(self.dex_bonus)
    }

    /// The figures behind the draw: "6 − 2 DEX = 4, with surprise". Empty when there are none.
    pub fn figures(self) -> String {
        let figures = match self.pace {
            Pace::Weapon { max_damage } if self.dex_bonus == 0 => max_damage.to_string(),
            Pace::Weapon { max_damage } => {
                let sign = if self.dex_bonus > 0 { '−' } else { '+' };
                format!("{max_damage} {sign} {} DEX = {}", self.dex_bonus.unsigned_abs(), self.heft(max_damage))
            }
            Pace::Spell { segments } => casting_time(segments),
            Pace::Chosen(_) => String::new(),
        };
        match (self.has_surprise && self.draw().is_some(), figures.is_empty()) {
            (false, _) => figures,
            (true, true) => "with surprise".to_owned(),
            (true, false) => figures + ", with surprise",
        }
    }

    /// The same, as a sentence for the player who draws.
    pub fn reason(self) -> String {
        let cause = match self.pace {
            Pace::Weapon { .. } => "Top damage ",
            Pace::Spell { .. } => "Casting time ",
            Pace::Chosen(_) if self.has_surprise => "Neither weapon nor spell, ",
            Pace::Chosen(_) => "Neither weapon nor spell",
        };
        let effect = match self.draw() {
            Some(Draw::Worst2) => "you draw two and keep the later",
            Some(Draw::One) => "you draw one card",
            Some(Draw::Best2) => "you draw two and keep the earlier",
            Some(Draw::Best4) => "you draw four and keep the earliest",
            None => "your card does nothing, not even a joker",
        };
        format!("{cause}{}, so {effect}.", self.figures())
    }
}
