//! What the GM sets before an attempt: the evil area, leaders, and outside a fight the creatures themselves.

use serde::{Deserialize, Serialize};

use super::pack::{destroy, pack};
use super::{Link, Pack, Place, TurningError, end_of_round};
use crate::campaign::{Command, Play, Refusal};
use crate::rules::foe::{HitDice, MOST_MEMBERS};
use crate::rules::{Id, check, text, turning::example};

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

/// Changes to the creatures faced outside a fight.
#[derive(Clone, Debug)]
pub enum Lineup {
    /// With no name, they are called after their type.
    Add {
        name: String,
        undead_type: u8,
        count: u16,
        hit_dice: Option<HitDice>,
        paladins: bool,
    },
    /// One of a pack is destroyed by other means.
    Slay(Id),
    Remove(Id),
    NextRound,
    /// Forgets the whole encounter.
    Clear,
}

impl Command for Lineup {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            &Lineup::Add { ref name, undead_type, count, hit_dice, paladins } => {
                check::between("The count", count, 1..=MOST_MEMBERS.into())?;
                let usual = if paladins { "Paladin" } else { example(undead_type) };
                let name = Some(text::tidy(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| usual.to_owned());
                play.log_secret(format!("{name} × {count}: here to be turned."));
                let (id, members) = (play.new_id(), (0..count).map(|_| play.new_id()).collect());
                play.campaign.turning.alone.push(Pack {
                    id,
                    name,
                    undead_type,
                    hit_dice,
                    paladins,
                    members,
                    destroyed: 0,
                });
            }
            Lineup::Slay(id) => {
                let pack = pack(&play.campaign, Place::Alone, *id)?;
                destroy(play, Place::Alone, *pack.members.last().ok_or(TurningError::NoSuchPack)?)?;
                play.log_secret(format!("{}: one is destroyed.", pack.name));
            }
            Lineup::Remove(id) => {
                play.step(format!("Remove {}", pack(&play.campaign, Place::Alone, *id)?.name));
                play.campaign.turning.alone.retain(|pack| pack.id != *id);
            }
            Lineup::NextRound => {
                play.step("Next round");
                end_of_round(play, Place::Alone);
            }
            Lineup::Clear => {
                play.step("Clear the turning");
                play.campaign.turning.alone.clear();
                play.campaign.turning.scenes.retain(|scene| scene.fight.is_some());
            }
        }
        Ok(())
    }
}
