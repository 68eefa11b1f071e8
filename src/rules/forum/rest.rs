//! What time and rest give back.

use serde::{Deserialize, Serialize};

use super::Character;

const HALF_HOUR: u32 = 30;
const NIGHT: u32 = 8 * 60;
const DAY: u32 = 24 * 60;
const MINUTES_A_BLEED: u32 = 5;

/// How time is spent. Each counts as those before it too, save the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub enum Rest {
    #[default]
    Active,
    Inactive,
    Bedrest,
    Sleep,
}

/// Minutes that count toward the next point gained or lost, so that two quarter hours make a half.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rested {
    tired: u32,
    bleeding: u32,
    idle: u32,
    abed: u32,
    asleep: u32,
}

/// Runs a clock on, or sets it back to nothing. Gives how many periods it completed.
fn run(clock: &mut u32, running: bool, minutes: u32, period: u32) -> u32 {
    let before = *clock;
    *clock = if running { before.saturating_add(minutes) } else { 0 };
    (*clock / period).saturating_sub(before / period)
}

impl Character {
    /// Passes up to half an hour, with or without a healer of 50 sides or more.
    pub(crate) fn rest(&mut self, minutes: u32, rest: Rest, healer: bool) {
        if self.is_dead() {
            return;
        }
        let tired = self.ep < self.max_ep();
        let clocks = &mut self.rested;
        let half_hours = run(&mut clocks.tired, tired, minutes, HALF_HOUR);
        let days = run(&mut clocks.idle, rest >= Rest::Inactive, minutes, DAY);
        let nights = run(&mut clocks.abed, rest >= Rest::Bedrest, minutes, NIGHT);
        let slept = run(&mut clocks.asleep, rest == Rest::Sleep, minutes, NIGHT) > 0;
        let a_day = if clocks.abed >= DAY { 3 } else { 1 } + u32::from(healer);
        self.regain_ep(if slept { u32::MAX } else { half_hours });
        self.regain_lifeforce(nights);
        self.regain_hp(days * a_day);
    }

    /// Passes a minute outside a fight, and says whether a bleed falls due.
    pub(crate) fn bleeds_this_minute(&mut self) -> bool {
        run(&mut self.rested.bleeding, self.bleeding, 1, MINUTES_A_BLEED) > 0
    }

    /// Anything strenuous breaks a rest.
    pub(crate) fn stir(&mut self) {
        self.rested = Rested { idle: 0, abed: 0, asleep: 0, ..self.rested };
    }
}
