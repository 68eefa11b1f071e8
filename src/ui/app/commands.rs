//! Running a command from a tap, with the two dialogs that any command may need: real dice, and the GM's waiver.

use std::{cell::RefCell, rc::Rc};

use henchman::{
    campaign::{Command, Entry, Halt, Ledger, NoStep, Order, Refusal},
    rules::roller::{Asks, Roll, Wanted},
};

use crate::{browser::clock, ui::prelude::*};

/// Runs a command. A refusal is shown at the field being typed in, or else as a notice.
pub fn run(command: impl Command + 'static) {
    start(Rc::new(command), None);
}

/// Runs a command, and `done` once it has succeeded, which may be after dialogs.
pub fn run_then(command: impl Command + 'static, done: impl Fn() + 'static) {
    start(Rc::new(command), Some(Rc::new(done)));
}

/// Runs a command, and closes the top sheet once it has succeeded.
pub fn run_and_close(command: impl Command + 'static) {
    run_then(command, close);
}

/// A tap that runs a command.
pub fn running(command: Rc<dyn Command>) -> Action {
    Rc::new(move || start(command.clone(), None))
}

/// A tap that runs a command, and closes the top sheet once it has succeeded.
pub fn running_and_closing(command: Rc<dyn Command>) -> Action {
    Rc::new(move || start(command.clone(), Some(Rc::new(close))))
}

#[derive(Clone)]
struct Attempt {
    command: Rc<dyn Command>,
    done: Option<Action>,
    typed: Vec<Roll>,
    app_rolls_the_rest: bool,
    overruled: bool,
}

thread_local! {
    /// Set while a field wants a refusal for itself.
    static CAUGHT: RefCell<Option<Result<(), String>>> = const { RefCell::new(None) };
}

/// The refusal of any command that `work` runs, in place of a notice.
pub fn catching_refusal(work: &dyn Fn() -> Result<(), String>) -> Result<(), String> {
    CAUGHT.set(Some(Ok(())));
    let verdict = work();
    verdict.and(CAUGHT.take().unwrap_or(Ok(())))
}

fn start(command: Rc<dyn Command>, done: Option<Action>) {
    Attempt { command, done, typed: Vec::new(), app_rolls_the_rest: false, overruled: false }.make();
}

impl Attempt {
    fn make(self) {
        let passed = passed().is_some();
        let mut outcome = Ok(Vec::new());
        change_shelf(&mut |shelf| {
            shelf.change(&mut |ledger| {
                let asks = match ledger.campaign().real_dice && !self.app_rolls_the_rest {
                    false => Asks::Never,
                    true if passed => Asks::OpenRolls,
                    true => Asks::EveryRoll,
                };
                let order = Order { now: clock::now(), asks, typed: self.typed.clone(), overruled: self.overruled };
                outcome = ledger.run(&*self.command, order);
                outcome.is_ok()
            });
        });
        match outcome {
            Ok(lines) => {
                app().notice.set(None);
                self.done.inspect(|done| done.act());
                // Last, as a sheet that `done` opens would clear it.
                announce(&lines);
            }
            Err(Halt::Wants(wanted)) => self.ask_for_dice(wanted),
            Err(Halt::Refused(Refusal::Breaks(rules))) => self.offer_waiver(rules, passed),
            Err(Halt::Refused(refusal)) => CAUGHT.with_borrow_mut(|caught| match caught {
                Some(caught) => *caught = Err(refusal.to_string()),
                None => notify_of_fault(refusal.to_string()),
            }),
        }
    }

    fn again(&self, change: &dyn Fn(&mut Attempt)) {
        let mut attempt = self.clone();
        change(&mut attempt);
        close();
        attempt.make();
    }

    fn ask_for_dice(self, wanted: Wanted) {
        let text = local(String::new());
        let attempt = Rc::new(self);
        open_for_players(move || {
            let (rest, with_typed, to_read, to_check) =
                (attempt.clone(), attempt.clone(), wanted.clone(), wanted.clone());
            let (label, keypad) = match (wanted.count, wanted.total_will_do) {
                (1, _) => ("Face", true),
                (_, true) => ("Total, or each face", false),
                (_, false) => ("Each face", false),
            };
            let field = text_field(label, &text.get()).keypad(keypad).focused().on_input(move |typed| {
                text.set(typed.clone());
                if typed.trim().is_empty() { Ok(()) } else { to_check.read(&typed).map(drop) }
            });
            let use_roll = move || match to_read.read(&text.get()) {
                Ok(roll) => with_typed.again(&|attempt| attempt.typed.push(roll.clone())),
                Err(misread) => notify_of_fault(misread.to_string()),
            };
            sheet(format!("Roll {}d{}", wanted.count, wanted.sides))
                .subtitle(&wanted.purpose)
                .add(wanted.secret.then(|| callout(Tone::Magic, "Roll this where the players cannot see.")))
                .add(field)
                .action(
                    button("Roll the rest for me").on(move || rest.again(&|attempt| attempt.app_rolls_the_rest = true)),
                )
                .action(button("Use this roll").primary().on(use_roll))
        });
    }

    fn offer_waiver(self, rules: Vec<String>, passed: bool) {
        let attempt = Rc::new(self);
        open_for_players(move || {
            let attempt = attempt.clone();
            let overrule = button("Overrule").primary().on(move || attempt.again(&|attempt| attempt.overruled = true));
            sheet("Against the rules")
                .add(each(&rules, |rule| callout(Tone::Bad, rule)))
                .add(hint(if passed {
                    "Only the GM can overrule this."
                } else {
                    "You may overrule this. The log will say so."
                }))
                .action(button("Leave it").on(close))
                .action((!passed).then_some(overrule))
        });
    }
}

fn announce(lines: &[Entry]) {
    let passed = passed().is_some();
    let shown: Vec<&str> =
        lines.iter().filter_map(|line| if passed { line.for_players() } else { Some(&line.text) }).collect();
    if !shown.is_empty() && app().notice.with(Option::is_none) {
        notify(shown.join("\n"));
    }
}

pub fn undo() {
    walk(Ledger::undo, "Undone");
}

pub fn redo() {
    walk(Ledger::redo, "Redone");
}

fn walk(step: fn(&mut Ledger) -> Result<String, NoStep>, verb: &str) {
    let mut outcome = Err(NoStep::AtEnd);
    change_shelf(&mut |shelf| {
        shelf.change(&mut |ledger| {
            outcome = step(ledger);
            outcome.is_ok()
        });
    });
    match outcome {
        Ok(name) => notify(format!("{verb}: {name}")),
        Err(no_step) => notify_of_fault(no_step.to_string()),
    }
}
