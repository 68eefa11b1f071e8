//! Working out distributions. Nothing here samples, and every step is paid for before it is taken.

use super::notation::{Part, Pool};
use super::{Dice, Distribution, MAX_DICE, MAX_SIDES};
use thiserror::Error;

/// Odds that would take more than a moment, or too much memory, to work out.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[error("These dice are too large to work out exact odds in a moment. They can still be rolled.")]
pub struct TooLarge;

/// Multiplications and additions allowed for one distribution.
const MAX_STEPS: u64 = 8_000_000;
/// Totals in one distribution, counting impossible ones that lie between possible ones.
const MAX_OUTCOMES: u64 = 200_000;

impl Dice {
    /// The chance of every total.
    pub fn distribution(&self) -> Result<Distribution, TooLarge> {
        Budget(MAX_STEPS).sum(self)
    }
}

impl Distribution {
    /// The odds of a pool in which each die scores by its face and the scores are added up, such as forum hits.
    pub fn scored(count: u32, sides: u32, score: &dyn Fn(u32) -> u32) -> Result<Self, TooLarge> {
        if count > MAX_DICE || sides > MAX_SIDES {
            return Err(TooLarge);
        }
        let scores: Vec<u32> = (1..=sides.max(1)).map(score).collect();
        let (least, most) = scores.iter().fold((u32::MAX, 0), |(least, most), &one| (least.min(one), most.max(one)));
        let (dice, width) = (u64::from(count), u64::from(most - least) + 1);
        Budget(MAX_STEPS).spend(0, u64::from(most) * dice.max(1))?;
        Budget(MAX_STEPS).spend(dice * width * dice * width / 2, width)?;

        let mut die = Self { lowest: least as i32, step: 1, chances: vec![0.0; width as usize] };
        for one in &scores {
            die.chances[(one - least) as usize] += 1.0 / scores.len() as f64;
        }
        Ok((0..count).fold(Self::certain(0), |pool, _| die.plus(&pool, 1)))
    }

    fn certain(total: i32) -> Self {
        Self { lowest: total, step: 1, chances: vec![1.0] }
    }

    fn times(mut self, factor: i32) -> Self {
        if factor == 0 {
            return Self::certain(0);
        }
        if factor < 0 {
            self.lowest = self.highest();
            self.chances.reverse();
        }
        Self { lowest: self.lowest * factor, step: self.step * factor.abs(), chances: self.chances }
    }

    /// The sum of two separate rolls, on a `step` that divides the gaps between the totals of both.
    fn plus(&self, other: &Self, step: i32) -> Self {
        let mut chances = vec![0.0; ((self.span() + other.span()) / step) as usize + 1];
        let stride = (other.step / step).max(1) as usize;
        for (total, chance) in self.outcomes() {
            let mut at = ((total - self.lowest) / step) as usize;
            for theirs in &other.chances {
                chances[at] += chance * theirs;
                at += stride;
            }
        }
        Self { lowest: self.lowest + other.lowest, step, chances }
    }

    fn span(&self) -> i32 {
        self.highest() - self.lowest
    }

    /// The gap between totals, or 0 when there is only one.
    fn gap(&self) -> i32 {
        self.step.min(self.span())
    }
}

/// The steps still allowed.
struct Budget(u64);

impl Budget {
    fn spend(&mut self, steps: u64, outcomes: u64) -> Result<(), TooLarge> {
        self.0 = self.0.checked_sub(steps).filter(|_| outcomes <= MAX_OUTCOMES).ok_or(TooLarge)?;
        Ok(())
    }

    fn sum(&mut self, dice: &Dice) -> Result<Distribution, TooLarge> {
        let mut sum = Distribution::certain(0);
        for term in &dice.terms {
            let part = match &term.part {
                Part::Number(number) => Distribution::certain(*number as i32),
                Part::Pool(pool) => self.pool(pool)?,
                Part::Brackets(inner) => self.sum(inner)?,
            };
            let part = part.times(term.factor());
            let step = common_divisor(sum.gap(), part.gap()).max(1);
            let pairs = sum.chances.len() as u64 * part.chances.len() as u64;
            let outcomes = ((sum.span() + part.span()) / step) as u64 + 1;
            self.spend(pairs + outcomes, outcomes)?;
            sum = sum.plus(&part, step);
        }
        Ok(sum)
    }

    fn pool(&mut self, pool: &Pool) -> Result<Distribution, TooLarge> {
        let (count, sides, kept) = (u64::from(pool.count), u64::from(pool.sides), u64::from(pool.kept));
        let outcomes = kept * (sides - 1) + 1;
        let mut chances = vec![1.0];
        if kept == count {
            self.spend(count * outcomes / 2, outcomes)?;
            for _ in 0..count {
                chances = with_die(&chances, sides as usize);
            }
        } else {
            self.spend(sides * (kept * (kept - 1) * sides / 2 + 3 * (kept + 1) * (count + 20)), outcomes)?;
            chances = highest_of(count as usize, sides as usize, kept as usize);
        }
        // Turning every die over swaps highest with lowest, so one is the mirror image of the other.
        if pool.keeps_lowest {
            chances.reverse();
        }
        Ok(Distribution { lowest: pool.kept as i32, step: 1, chances })
    }
}

/// Adds one die to a sum of like dice, in time proportional to the number of totals.
///
/// Each new chance is the mean of a sliding window of old ones. Only the rising half is computed and then mirrored:
/// on the falling half the window's subtractions would drown the tiny chances of the tail in rounding.
fn with_die(chances: &[f64], sides: usize) -> Vec<f64> {
    let length = chances.len() + sides - 1;
    let mut next = vec![0.0; length];
    let (share, mut window) = (1.0 / sides as f64, 0.0);
    for at in 0..length.div_ceil(2) {
        let entering = if at < chances.len() { chances[at] } else { 0.0 };
        let leaving = if at >= sides { chances[at - sides] } else { 0.0 };
        window += entering - leaving;
        next[at] = window * share;
        next[length - 1 - at] = window * share;
    }
    next
}

/// The chances of the sum of the highest `kept` of `count` dice, from the lowest sum up.
///
/// Every throw has a `cut`, the face of the lowest die kept, and some number of dice `above` it. The sum is then
/// `kept × cut` plus what those dice exceed it by, which is a plain sum of smaller dice.
fn highest_of(count: usize, sides: usize, kept: usize) -> Vec<f64> {
    let mut chances = vec![0.0; kept * (sides - 1) + 1];
    for cut in 1..=sides {
        let higher_faces = sides - cut;
        let dice_above = binomial(count, higher_faces, cut);
        let mut excess = vec![1.0];
        for above in 0..if higher_faces == 0 { 1 } else { kept } {
            if above > 0 {
                excess = with_die(&excess, higher_faces);
            }
            let enough_at_cut: f64 = binomial(count - above, 1, cut - 1)[kept - above..].iter().sum();
            let weight = dice_above[above] * enough_at_cut;
            for (chance, share) in chances[kept * (cut - 1) + above..].iter_mut().zip(&excess) {
                *chance += weight * share;
            }
        }
    }
    chances
}

/// The chance of each number of successes among `count` dice with so many `good` and `bad` faces.
///
/// It works outwards from the likeliest number, as starting from either end would underflow on a large pool.
fn binomial(count: usize, good: usize, bad: usize) -> Vec<f64> {
    let likeliest = ((count + 1) * good / (good + bad)).min(count);
    let mut chances = vec![0.0; count + 1];
    chances[likeliest] = 1.0;
    for n in likeliest..count {
        chances[n + 1] = chances[n] * (((count - n) * good) as f64 / ((n + 1) * bad) as f64);
    }
    for n in (0..likeliest).rev() {
        chances[n] = chances[n + 1] * (((n + 1) * bad) as f64 / ((count - n) * good) as f64);
    }
    let share = 1.0 / chances.iter().sum::<f64>();
    chances.iter_mut().for_each(|chance| *chance *= share);
    chances
}

fn common_divisor(one: i32, other: i32) -> i32 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
