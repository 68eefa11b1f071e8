//! What a declaration would do for a combatant's place in the count.

use super::Who;
use crate::campaign::Campaign;
use crate::rules::initiative::{Draw, JokerRule, chance_of_joker, chance_to_act_before};

/// The opponents who will hold a card, sorted by their draw, since nothing else about them changes the odds.
/// They rest on the other side's declarations, so they are the GM's.
pub struct Rivals {
    rule: JokerRule,
    by_draw: [Vec<Who>; 4],
}

/// Exact chances from a freshly shuffled deck.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds<'a> {
    pub joker: f64,
    /// The opponents on each draw, and the chance to act before any one of them.
    pub before: Vec<(Draw, &'a [Who], f64)>,
}

impl Rivals {
    pub fn of(campaign: &Campaign, who: Who) -> Rivals {
        let mut rivals = Rivals { rule: campaign.fight.rules.joker, by_draw: Default::default() };
        for other in campaign.fight.current.iter().flat_map(|fight| &fight.combatants) {
            if other.who.is_foe() != who.is_foe()
                && other.can_act(campaign)
                && let Some(draw) = other.working(campaign, &other.action).draw()
            {
                rivals.by_draw[draw as usize].push(other.who);
            }
        }
        rivals
    }

    pub fn odds(&self, mine: Draw) -> Odds<'_> {
        let drawn = Draw::ALL.into_iter().zip(&self.by_draw).filter(|(_, rivals)| !rivals.is_empty());
        let before = drawn.map(|(theirs, rivals)| (theirs, &rivals[..], chance_to_act_before(mine, theirs, self.rule)));
        Odds { joker: chance_of_joker(mine, self.rule), before: before.collect() }
    }
}
