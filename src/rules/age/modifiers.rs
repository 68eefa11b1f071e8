//! What passing from one age group to another does to the scores.

use super::AgeGroup;
use crate::rules::character::{Ability, Class, Race, Scores};

/// Ages the scores of one race and class, within their bounds.
#[derive(Clone, Copy)]
pub struct Ager {
    lowest: [u8; 6],
    highest: [u8; 6],
    warrior: bool,
    /// The percentage of a warrior whose strength rises to 18.
    strength_roll: Option<u8>,
}

/// Wisdom ignores the racial maximum, but no score is ever higher than this.
const HIGHEST_SCORE: u8 = 25;

impl Ager {
    pub fn new(race: Race, classes: &[Class], strength_roll: Option<u8>) -> Ager {
        let floor = |ability| classes.iter().map(|class| class.minimum(ability)).fold(race.range(ability).0, u8::max);
        let ceiling = |ability| if ability == Ability::Wis { HIGHEST_SCORE } else { race.range(ability).1 };
        let warrior = classes.iter().any(|class| class.is_warrior());
        Ager { lowest: Ability::ALL.map(floor), highest: Ability::ALL.map(ceiling), warrior, strength_roll }
    }

    /// The scores in group `to` of someone who has `scores` in group `from`.
    pub fn between(&self, mut scores: Scores, from: AgeGroup, to: AgeGroup) -> Scores {
        for group in AgeGroup::ADULT.into_iter().filter(|group| from < *group && *group <= to) {
            scores = self.step(scores, group, 1);
        }
        for group in AgeGroup::ADULT.into_iter().rev().filter(|group| to < *group && *group <= from) {
            scores = self.step(scores, group, -1);
        }
        scores
    }

    /// Enters a group, or with a `direction` of −1 leaves it for the one before.
    fn step(&self, before: Scores, group: AgeGroup, direction: i32) -> Scores {
        let mut after = before;
        for (index, ability) in Ability::ALL.into_iter().enumerate() {
            let score = before.values[index];
            // A score that is already out of bounds is never pulled back against the modifier.
            let (low, high) = (self.lowest[index].min(score), self.highest[index].max(score));
            let moved = i32::from(score) + group.modifier(ability) * direction;
            after.values[index] = moved.clamp(low.into(), high.into()) as u8;
        }
        match (before.values[0], before.percentile, after.values[0]) {
            (18, Some(percent), _) if group == AgeGroup::MiddleAged => {
                after.values[0] = 18;
                after.percentile = Some(if direction > 0 { percent.div_ceil(2) } else { percent.min(50) * 2 });
            }
            (..18, _, 18) if self.warrior => after.percentile = self.strength_roll,
            (_, _, 18) => {}
            _ => after.percentile = None,
        }
        after
    }

    /// Why a score did not take the whole of a group's modifier, for each that did not.
    pub fn held(&self, before: Scores, group: AgeGroup) -> Vec<String> {
        let after = self.step(before, group, 1);
        let reason = |ability: Ability| {
            let modifier = group.modifier(ability);
            let why = match modifier {
                _ if i32::from(after[ability]) == i32::from(before[ability]) + modifier => return None,
                1.. => "stops at the race's maximum",
                _ if ability == Ability::Str && after.percentile.is_some() => "halves its percentage instead",
                _ => "stops at the minimum for the race or class",
            };
            Some(format!("{} {why}", ability.name()))
        };
        Ability::ALL.into_iter().filter_map(reason).collect()
    }
}
