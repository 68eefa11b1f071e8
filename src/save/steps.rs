//! The undo steps that outlast a reload. They are stored apart, so that they can give way before the campaign does.

use crate::{campaign::Ledger, json, rules::text};

const STEPS_STORED: usize = 20;

/// Steps are patches to one exact text, so they are stored with its checksum.
fn checksum(ledger: &Ledger) -> u32 {
    text::checksum(ledger.json())
}

pub(super) fn write_steps(ledger: &Ledger) -> String {
    serde_json::to_string(&(checksum(ledger), ledger.history().nearest(STEPS_STORED))).unwrap_or_default()
}

/// Gives the ledger its stored steps, unless they are unreadable or belong to another state of the campaign.
pub(super) fn read_steps(ledger: &mut Ledger, text: &str) {
    if let Ok((stored_for, history)) = json::read::<(u32, _)>(text)
        && stored_for == checksum(ledger)
    {
        ledger.restore(history);
    }
}
