//! What the tests of every topic share.

// Each test crate uses its own part of this.
#![allow(dead_code)]

use henchman::{
    campaign::{Campaign, Command, Ledger, Order, SampleTable},
    rules::roller::Roller,
    save,
};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

pub fn empty() -> Ledger {
    Ledger::new(Campaign::new("Test", 1))
}

pub fn sample() -> Ledger {
    let mut ledger = empty();
    run(&mut ledger, SampleTable);
    ledger
}

/// Runs a command that must succeed.
#[track_caller]
pub fn run(ledger: &mut Ledger, command: impl Command) {
    ledger.run(&command, Order::default()).unwrap();
}

/// Runs a command that must succeed and roll exactly these faces.
#[track_caller]
pub fn rolling(ledger: &mut Ledger, command: impl Command, faces: &[u32]) {
    let mut roller = Roller::scripted(faces);
    ledger.run_with(&command, &mut roller, 0, false).unwrap();
    assert_eq!(roller.script_fault(), None);
}

/// Runs a command with the GM's waiver.
#[track_caller]
pub fn overruling(ledger: &mut Ledger, command: impl Command) {
    ledger.run(&command, Order { overruled: true, ..Order::default() }).unwrap();
}

/// Runs a command that must be refused and change nothing, and gives the reason.
#[track_caller]
pub fn refused(ledger: &mut Ledger, command: impl Command) -> String {
    let before = save::write(ledger);
    let reason = ledger.run(&command, Order::default()).expect_err("the command was accepted").to_string();
    assert_eq!(save::write(ledger), before);
    reason
}

/// Undo then redo, and save then load, both give the same campaign and log.
#[track_caller]
pub fn assert_round_trips(ledger: &Ledger) {
    let loaded = save::read(&save::write(ledger)).unwrap();
    assert_eq!((loaded.campaign(), loaded.log()), (ledger.campaign(), ledger.log()));
    if ledger.history().next_undo().is_some() {
        let mut again = ledger.clone();
        again.undo().unwrap();
        again.redo().unwrap();
        assert_eq!((again.campaign(), again.log()), (ledger.campaign(), ledger.log()));
    }
}

/// Checks a property on the same `cases` values in every run. `holds` asserts.
#[track_caller]
pub fn property<S: Strategy>(cases: u32, values: S, holds: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&values, |value| {
        holds(value);
        Ok(())
    });
    outcome.unwrap();
}
