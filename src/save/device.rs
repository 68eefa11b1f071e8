//! What belongs to this phone rather than to a campaign. Undo and export leave it alone.

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::campaign::{Handover, Log};

const DAY: u64 = 24 * 60 * 60;
/// Log lines that make a campaign worth a first backup on the day it began.
const LINES_WORTH_KEEPING: usize = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    pub(super) open: Option<Slot>,
    /// A campaign that could not be read, until the GM dismisses the alert.
    pub(super) unreadable: Option<Slot>,
    /// When each campaign was last exported, in seconds since 1970.
    backups: Vec<(Slot, u64)>,
    reminded: u64,
    pub passed: Option<Handover>,
    /// Empty when a long press takes the phone back.
    pub pin: String,
    pub theme: Theme,
}

impl Device {
    pub fn last_backup(&self, slot: &Slot) -> Option<u64> {
        self.backups.iter().find(|(other, _)| other == slot).map(|(_, at)| *at)
    }

    pub fn note_backup(&mut self, slot: &Slot, now: u64) {
        self.forget(slot);
        self.backups.push((slot.clone(), now));
    }

    pub fn remind_tomorrow(&mut self, now: u64) {
        self.reminded = now;
    }

    /// Whether play that no backup holds is a day old, or long.
    pub fn backup_due(&self, slot: &Slot, log: &Log, now: u64) -> bool {
        let since = self.last_backup(slot).unwrap_or(0);
        let lines = log.entries().iter().filter(|entry| entry.at > since);
        let old = lines.clone().next().is_some_and(|entry| now.saturating_sub(entry.at) >= DAY);
        (old || lines.count() >= LINES_WORTH_KEEPING) && now.saturating_sub(self.reminded) >= DAY
    }

    pub(super) fn forget(&mut self, slot: &Slot) {
        self.backups.retain(|(other, _)| other != slot);
    }
}
