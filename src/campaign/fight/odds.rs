//! What a declaration would do for a combatant's place in the count.

use super::{Action, Combatant, Who};
use crate::campaign::Campaign;
use crate::rules::initiative::{chance_of_joker, chance_to_act_before};

/// Exact chances from a freshly shuffled deck. They rest on the other side's declarations, so they are the GM's.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub joker: f64,
    /// The chance to act before each opponent who draws.
    pub before: Vec<(Who, f64)>,
}

/// Nothing for an action that takes no card.
pub fn odds(campaign: &Campaign, combatant: &Combatant, action: &Action) -> Option<Odds> {
    let (mine, rule) = (combatant.working(campaign, action).draw()?, campaign.fight.rules.joker);
    let everyone = campaign.fight.current.as_ref()?.combatants.iter();
    let before = everyone
        .filter(|other| other.who.is_foe() != combatant.who.is_foe() && other.can_act(campaign))
        .filter_map(|other| {
            let theirs = other.working(campaign, &other.action).draw()?;
            Some((other.who, chance_to_act_before(mine, theirs, rule)))
        })
        .collect();
    Some(Odds { joker: chance_of_joker(mine, rule), before })
}
