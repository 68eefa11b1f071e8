//! The one place where commands are applied, logged and undone.

use std::{fmt, sync::Arc};

use super::{Campaign, Command, Entry, History, Log, Play, Refusal, history::Step, patch::Patch, play::Record};
use crate::rules::{
    roller::{Asks, Roll, Roller, Wanted},
    text,
};

/// A campaign with its log and its undo history.
#[derive(Clone)]
pub struct Ledger {
    campaign: Arc<Campaign>,
    /// The campaign as JSON, made once a command for both undo and saving.
    json: String,
    log: Log,
    history: History,
}

/// The circumstances in which a command runs.
#[derive(Clone, Debug, Default)]
pub struct Order {
    /// Seconds since 1970.
    pub now: u64,
    pub asks: Asks,
    /// The rolls of real dice typed so far.
    pub typed: Vec<Roll>,
    pub overruled: bool,
}

/// Why a command has not changed the campaign.
#[derive(Debug)]
pub enum Halt {
    /// Run it again once this roll is typed.
    Wants(Wanted),
    Refused(Refusal),
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Halt::Wants(roll) => write!(f, "Roll {}d{}: {}.", roll.count, roll.sides, roll.purpose),
            Halt::Refused(refusal) => refusal.fmt(f),
        }
    }
}

impl std::error::Error for Halt {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoStep {
    #[error("There is no further step.")]
    AtEnd,
    #[error("That step was stored damaged, so the campaign stays as it is.")]
    Damaged,
}

fn to_json(campaign: &Campaign) -> String {
    serde_json::to_string(campaign).expect("a campaign holds no map, so it always has a JSON form")
}

impl Ledger {
    pub fn new(campaign: Campaign) -> Ledger {
        Ledger::with_log(campaign, Log::default())
    }

    pub(crate) fn with_log(campaign: Campaign, log: Log) -> Ledger {
        Ledger { json: to_json(&campaign), campaign: Arc::new(campaign), log, history: History::default() }
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn json(&self) -> &str {
        &self.json
    }

    pub(crate) fn restore(&mut self, history: History) {
        self.history = history;
    }

    /// Gives the campaign new luck, so that two copies of one file do not deal the same cards.
    pub fn reseeded(self, seed: u64) -> Ledger {
        Ledger::with_log(
            Campaign { seed: seed & crate::json::LARGEST_NUMBER, ..Arc::unwrap_or_clone(self.campaign) },
            self.log,
        )
    }

    /// Applies a command whole or not at all, and gives the lines that it wants shown.
    pub fn run(&mut self, command: &dyn Command, order: Order) -> Result<Vec<Entry>, Halt> {
        let mut roller = Roller::with_real_dice(self.campaign.seed, order.asks, order.typed);
        self.run_with(command, &mut roller, order.now, order.overruled)
    }

    /// As [`Ledger::run`], with a roller of the caller's.
    pub fn run_with(
        &mut self,
        command: &dyn Command,
        roller: &mut Roller,
        now: u64,
        overruled: bool,
    ) -> Result<Vec<Entry>, Halt> {
        let mut play =
            Play { campaign: Campaign::clone(&self.campaign), roller, now, overruled, record: Record::default() };
        let applied = command.apply(&mut play).map(|()| play.settle(&self.campaign));
        // Before any refusal: one that rests on filled-in faces means nothing.
        if let Some(wanted) = play.roller.wanted() {
            return Err(Halt::Wants(wanted.clone()));
        }
        applied.map_err(Halt::Refused)?;
        // What would not load again is never saved.
        play.campaign.check().map_err(|(_, flaw)| Halt::Refused(flaw.into()))?;
        if let Some(seed) = play.roller.next_seed() {
            play.campaign.seed = seed;
        }
        if !play.record.waivers.is_empty() {
            play.log_both(format!("The GM overruled: {}", play.record.waivers.join(" ")), "The GM overruled a rule.");
        }
        Ok(self.commit(play.campaign, play.record))
    }

    fn commit(&mut self, campaign: Campaign, record: Record) -> Vec<Entry> {
        let json = to_json(&campaign);
        if record.sealed {
            self.history = History::default();
        } else if json != self.json || !record.entries.is_empty() {
            let name = record.step.as_deref().or(record.entries.first().map(|entry| entry.text.as_str()));
            let name = text::clip(name.unwrap_or("A change").trim_end_matches('.'), 80);
            let patch = Patch::between(&json, &self.json);
            self.history.add(Step { name, patch, lines: record.entries.len(), entries: Vec::new() });
        }
        self.log.append(record.entries);
        (self.campaign, self.json) = (Arc::new(campaign), json);
        record.announcements
    }

    /// Takes back the last step, and gives its name.
    pub fn undo(&mut self) -> Result<String, NoStep> {
        let step = self.history.done.pop().ok_or(NoStep::AtEnd)?;
        let step = Step { patch: self.cross(&step.patch)?, entries: self.log.take_back(step.lines), ..step };
        let name = step.name.clone();
        self.history.undone.push(step);
        Ok(name)
    }

    /// Takes the last undone step again, and gives its name.
    pub fn redo(&mut self) -> Result<String, NoStep> {
        let mut step = self.history.undone.pop().ok_or(NoStep::AtEnd)?;
        step.patch = self.cross(&step.patch)?;
        self.log.append(std::mem::take(&mut step.entries));
        let name = step.name.clone();
        self.history.done.push(step);
        Ok(name)
    }

    /// Moves to the campaign that `patch` leads to, and gives the patch that leads back.
    fn cross(&mut self, patch: &Patch) -> Result<Patch, NoStep> {
        let other = patch.apply(&self.json).and_then(|json| {
            let campaign: Campaign = crate::json::read(&json).ok()?;
            campaign.check().is_ok().then_some((campaign, json))
        });
        let Some((campaign, json)) = other else {
            // The steps beyond a damaged one were made from a text that cannot be reached.
            self.history = History::default();
            return Err(NoStep::Damaged);
        };
        let back = Patch::between(&json, &self.json);
        (self.campaign, self.json) = (Arc::new(campaign), json);
        Ok(back)
    }
}
