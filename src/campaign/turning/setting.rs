//! What the GM sets before an attempt: the evil area, and leaders.

use serde::{Deserialize, Serialize};

use super::{Link, Pack, Place, TurningError, pack::pack};
use crate::{
    campaign::{Command, Play, Refusal},
    rules::Id,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// Added to the type of the undead inside. 0 is no evil area.
    pub strength: u8,
    pub cleansed: bool,
}

impl Area {
    pub fn shift(self) -> u8 {
        if self.cleansed { 0 } else { self.strength }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Area(Place, Area),
    /// How many of a pack stand in the evil area.
    Inside(Place, Id, usize),
    /// Binds a pack to the pack that leads it, or sets it loose.
    Follow(Place, Id, Option<Id>),
}

impl Command for Setting {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let news = match *self {
            Setting::Area(place, area) => {
                place.scene_mut(&mut play.campaign)?.area = area;
                match area {
                    Area { strength: 0, .. } => "There is no evil area.".to_owned(),
                    Area { cleansed: true, .. } => "The evil area is cleansed.".to_owned(),
                    Area { strength, .. } => format!("An evil area adds {strength} to the type of the undead in it."),
                }
            }
            Setting::Inside(place, id, count) => {
                let pack = pack(&play.campaign, place, id)?;
                let scene = place.scene_mut(&mut play.campaign)?;
                scene.outside.retain(|member| !pack.members.contains(member));
                scene.outside.extend(pack.members.iter().skip(count));
                format!("{}: {} in the evil area.", pack.name, scene.inside(&pack))
            }
            Setting::Follow(place, id, leader) => {
                let pack = pack(&play.campaign, place, id)?;
                let leader = leader.map(|id| super::pack::pack(&play.campaign, place, id)).transpose()?;
                let links = &mut place.scene_mut(&mut play.campaign)?.links;
                links.iter_mut().for_each(|link| link.followers.retain(|member| !pack.members.contains(member)));
                match leader {
                    Some(leader) if !leader.can_lead(&pack) => return Err(TurningError::WeakLeader.into()),
                    Some(leader) => {
                        links.push(Link { followers: pack.members, leaders: leader.members });
                        format!("{}: led by {}.", pack.name, leader.name)
                    }
                    None => format!("{}: led by nobody.", pack.name),
                }
            }
        };
        play.log_secret(news);
        Ok(())
    }
}

impl Pack {
    pub fn can_lead(&self, followers: &Pack) -> bool {
        self.undead_type > followers.undead_type && !self.members.is_empty() && !self.paladins && !followers.paladins
    }
}
