//! Secret rolls to notice one hidden thing.

use super::{EncounterError, Scene};
use crate::{
    campaign::{Campaign, Command, Play, Refusal},
    rules::encounter::{Keenness, Observer},
};

#[derive(Clone, Debug)]
pub struct SixthSense {
    /// `None` rolls for the whole party.
    pub monster: Option<Observer>,
    pub keenness: Keenness,
}

impl SixthSense {
    pub fn observers(&self, campaign: &Campaign) -> Vec<Observer> {
        match &self.monster {
            Some(monster) => vec![monster.clone()],
            None => Scene::of(campaign).party().into_iter().map(Observer::character).collect(),
        }
    }
}

impl Command for SixthSense {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        let observers = self.observers(&play.campaign);
        if observers.is_empty() {
            return Err(EncounterError::NoObservers.into());
        }
        let sensed: Vec<_> = observers.iter().map(|observer| observer.sense(self.keenness, play.roller)).collect();
        let mut line = String::from("Sixth sense.");
        for sensing in &sensed {
            line += &format!(" {} {}. {}.", sensing.name, sensing.verdict(), sensing.working);
        }
        play.step("Secret roll");
        play.log_secret(line);
        play.campaign.encounter.sensed = sensed;
        Ok(())
    }
}
