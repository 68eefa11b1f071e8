//! The two ways to point at someone in a fight: the holder of a card, and a single creature.

use serde::{Deserialize, Serialize};

use super::{Action, Group, Member};
use crate::{
    campaign::{Campaign, combat},
    rules::{Id, character::Weapon, foe::Attack},
};

/// One holder of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Who {
    Character(Id),
    Group(Id),
}

/// One creature. A foe keeps its id when its group is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Character(Id),
    Foe(Id),
}

/// Every creature of the running fight, fallen ones included. With no fight, the party.
pub fn targets(campaign: &Campaign) -> Vec<Target> {
    match &campaign.fight.current {
        Some(fight) => {
            let here = fight.combatants.iter().filter(|combatant| combatant.is_here(campaign));
            here.flat_map(|combatant| combatant.who.targets(campaign)).collect()
        }
        None => campaign.party.present().map(|character| Target::Character(character.id)).collect(),
    }
}

impl Who {
    pub fn is_foe(self) -> bool {
        matches!(self, Who::Group(_))
    }

    pub fn group(self, campaign: &Campaign) -> Option<&Group> {
        let Who::Group(id) = self else { return None };
        campaign.fight.all().find_map(|fight| fight.group(id))
    }

    pub fn name(self, campaign: &Campaign) -> String {
        let name = match self {
            Who::Character(id) => campaign.party.get(id).map(|character| &character.name),
            Who::Group(_) => self.group(campaign).map(|group| &group.foe.name),
        };
        name.map_or("Someone who left", String::as_str).to_owned()
    }

    /// The name, with how many of a group still stand: "Goblins × 4".
    pub fn title(self, campaign: &Campaign) -> String {
        match self.group(campaign) {
            Some(group) if group.members.len() > 1 && group.standing().next().is_some() => {
                format!("{} × {}", group.foe.name, group.standing().count())
            }
            _ => self.name(campaign),
        }
    }

    pub fn targets(self, campaign: &Campaign) -> Vec<Target> {
        match self {
            Who::Character(id) => vec![Target::Character(id)],
            Who::Group(_) => {
                self.group(campaign).iter().flat_map(|group| &group.members).map(|m| Target::Foe(m.id)).collect()
            }
        }
    }

    /// Now and at most, summed over a group. Those who left count for nothing now.
    pub fn hit_points(self, campaign: &Campaign) -> (i32, i32) {
        match (self, self.group(campaign)) {
            (_, Some(group)) => {
                (group.standing().map(|member| member.hp).sum(), group.members.iter().map(|member| member.max_hp).sum())
            }
            (Who::Character(id) | Who::Group(id), None) => {
                Target::Character(id).hit_points(campaign).unwrap_or_default()
            }
        }
    }

    /// What there is to attack with: each of a character's weapons, or a foe's whole routine and then its parts.
    pub fn arsenal(self, campaign: &Campaign) -> Vec<Action> {
        let (mut actions, attacks) = match self {
            Who::Character(id) => {
                let weapons = campaign.party.get(id).into_iter().flat_map(|character| &character.weapons);
                (Vec::new(), weapons.map(Attack::from).collect())
            }
            Who::Group(_) => {
                let routine = self.group(campaign).map(|group| group.foe.attacks.clone()).unwrap_or_default();
                (if routine.len() > 1 { vec![Action::Weapons(routine.clone())] } else { Vec::new() }, routine)
            }
        };
        for attack in attacks {
            let action = Action::Weapons(vec![attack]);
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions
    }

    /// What stands until something else is declared.
    pub(super) fn usual_action(self, campaign: &Campaign) -> Action {
        let unarmed = || Action::other(if self.is_foe() { "Attack" } else { "Move or other action" });
        self.arsenal(campaign).into_iter().next().unwrap_or_else(unarmed)
    }
}

impl From<&Weapon> for Attack {
    fn from(weapon: &Weapon) -> Attack {
        Attack { name: weapon.title(), damage: weapon.damage.clone() }
    }
}

impl Target {
    fn member(self, campaign: &Campaign) -> Option<(&Group, &Member)> {
        let Target::Foe(id) = self else { return None };
        campaign.fight.all().find_map(|fight| fight.member(id))
    }

    /// The holder of this creature's card.
    pub fn who(self, campaign: &Campaign) -> Option<Who> {
        match self {
            Target::Character(id) => campaign.party.get(id).map(|_| Who::Character(id)),
            Target::Foe(_) => self.member(campaign).map(|(group, _)| Who::Group(group.id)),
        }
    }

    /// True also in a fight that is set aside.
    pub(crate) fn exists(self, campaign: &Campaign) -> bool {
        self.who(campaign).is_some()
    }

    pub fn name(self, campaign: &Campaign) -> String {
        match (self, self.member(campaign)) {
            (_, Some((group, member))) => group.name_of(member),
            (Target::Character(id) | Target::Foe(id), None) => Who::Character(id).name(campaign),
        }
    }

    /// Now and at most.
    pub fn hit_points(self, campaign: &Campaign) -> Option<(i32, i32)> {
        match self {
            Target::Character(id) => campaign.party.get(id).map(|character| (character.hp, character.max_hp)),
            Target::Foe(_) => self.member(campaign).map(|(_, member)| (member.hp, member.max_hp)),
        }
    }

    /// Why it cannot act, in a word or two.
    pub fn hindrance(self, campaign: &Campaign) -> Option<String> {
        let out = self.member(campaign).and_then(|(_, member)| member.out());
        out.map(str::to_owned).or_else(|| combat::hindrance(campaign, self))
    }

    pub fn can_act(self, campaign: &Campaign) -> bool {
        self.exists(campaign) && self.hindrance(campaign).is_none()
    }

    pub fn id(self) -> Id {
        let (Target::Character(id) | Target::Foe(id)) = self;
        id
    }

    pub fn is_foe(self) -> bool {
        matches!(self, Target::Foe(_))
    }
}
