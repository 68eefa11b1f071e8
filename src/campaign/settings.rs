//! The settings that belong to no one topic.

use serde::{Deserialize, Serialize};

use super::{Command, Play, Refusal};
use crate::rules::text;

/// The game that a campaign leads with. The other stays within reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Osric,
    Forum,
}

#[derive(Clone, Debug)]
pub enum SettingsCommand {
    Rename(String),
    Play(Game),
    UseRealDice(bool),
    /// The GM has read the private notices.
    DismissNotices,
}

impl Command for SettingsCommand {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            SettingsCommand::Rename(name) => {
                play.campaign.name = text::tidy(name);
                play.step("Rename the campaign");
            }
            SettingsCommand::Play(game) => {
                play.campaign.game = *game;
                play.step("Change the game");
            }
            SettingsCommand::UseRealDice(real) => {
                play.campaign.real_dice = *real;
                play.log(if *real { "The table rolls real dice." } else { "The app rolls the dice." });
            }
            SettingsCommand::DismissNotices => {
                play.campaign.for_gm.clear();
                play.step("Dismiss the notices");
            }
        }
        Ok(())
    }
}
