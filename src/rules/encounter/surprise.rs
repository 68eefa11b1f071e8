//! How easily a side is surprised, and how easily it surprises.

use serde::{Deserialize, Serialize};

use crate::rules::character::{Character, Class};
use crate::rules::foe::{Foe, USUAL_SURPRISE};

/// Highest faces of a d6. A side that is surprised on 0 is alert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranges {
    pub surprised_on: u8,
    pub surprises_on: u8,
}

impl Ranges {
    pub const USUAL: Self = Self { surprised_on: USUAL_SURPRISE, surprises_on: USUAL_SURPRISE };
    const RANGER: Self = Self { surprised_on: 1, surprises_on: 3 };

    /// A band is as watchful as its keenest member and as loud as its clumsiest.
    pub(crate) fn of_foes(foes: &[Foe]) -> Self {
        Self {
            surprised_on: foes.iter().map(|foe| foe.surprised_on).min().unwrap_or(USUAL_SURPRISE),
            surprises_on: foes.iter().map(|foe| foe.surprises_on).min().unwrap_or(USUAL_SURPRISE),
        }
    }

    /// The highest face on which `other` surprises this side.
    pub fn against(self, other: Ranges) -> u8 {
        if self.surprised_on == 0 || other.surprises_on == 0 {
            return 0;
        }
        self.surprised_on.saturating_add(other.surprises_on).saturating_sub(USUAL_SURPRISE).min(6)
    }

    /// "surprised on 1–2".
    pub(crate) fn wording(self, other: Ranges) -> String {
        match self.against(other) {
            0 => "not to be surprised".into(),
            1 => "surprised on 1".into(),
            highest => format!("surprised on 1–{highest}"),
        }
    }
}

/// Ranges that the party could have, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub ranges: Ranges,
    pub reason: String,
}

/// The first suggestion is for the party travelling together, and holds unless the GM picks another.
pub(crate) fn party_suggestions(party: &[&Character]) -> Vec<Suggestion> {
    let stealth = |member: &Character| member.race.and_then(|race| race.stealth()).filter(|_| !member.wears_metal());
    let suggest = |ranges, reason: &str| Suggestion { ranges, reason: reason.into() };
    let plain = match party.iter().find(|member| member.level_in(Class::Ranger).is_some()) {
        Some(ranger) => suggest(Ranges::RANGER, &format!("{} is a ranger", ranger.name)),
        None => suggest(Ranges::USUAL, "The usual chances"),
    };
    let watch = plain.ranges;
    let mut suggestions = Vec::new();
    // `None` sorts lowest, so one noisy member spoils it for all.
    if let Some(open) = party.iter().map(|member| stealth(member)).min().flatten() {
        suggestions.push(suggest(Ranges { surprises_on: open, ..watch }, "All are stealthy, with no metal armour"));
        suggestions.push(Suggestion { reason: "They must open a door".into(), ..plain });
    } else {
        suggestions.push(plain);
        for member in party {
            if let Some(open) = stealth(member) {
                let own = if member.level_in(Class::Ranger).is_some() { Ranges::RANGER } else { Ranges::USUAL };
                let reason = format!("{} scouts 90 ft ahead", member.name);
                suggestions.push(suggest(Ranges { surprises_on: open, ..own }, &reason));
            }
        }
    }
    suggestions.push(suggest(Ranges { surprised_on: 0, ..suggestions[0].ranges }, "The party is alert"));
    suggestions
}
