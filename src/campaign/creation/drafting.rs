//! The steps before a character joins the party.

use super::CreationError;
use crate::{
    campaign::{Command, Play, Refusal},
    rules::{
        creation::{Choices, Draft, Grid, Reading, StartingAge, Step, Transfer},
        text,
    },
};

/// Each roll seals the history, as undo would otherwise give a second one.
#[derive(Clone, Debug)]
pub enum DraftCommand {
    RollGrid,
    TypeGrid(Grid),
    Choose(Choices),
    RollAge,
    TypeAge(u32),
    /// Throws the draft away, grid and all.
    Discard,
}

impl Command for DraftCommand {
    fn apply(&self, play: &mut Play) -> Result<(), Refusal> {
        match self {
            DraftCommand::RollGrid => {
                // A table with real dice types its 36 rolls in one go.
                let grid = play.roller.by_app(Grid::roll);
                play.seal();
                lay_grid(play, grid, false)
            }
            DraftCommand::TypeGrid(grid) => lay_grid(play, *grid, true),
            DraftCommand::Choose(choices) => choose(play, choices.clone()),
            DraftCommand::RollAge => {
                let draft = draft(play)?;
                draft.calling()?;
                let dice = draft.age_dice().ok_or(CreationError::NoAgeDice)?;
                if draft.age().is_some() {
                    return Err(CreationError::AgeRolled.into());
                }
                let rolled = dice.roll(play.roller, "Starting age");
                play.seal();
                set_age(play, rolled.total.unsigned_abs(), format!("Rolled {}", rolled.working))
            }
            DraftCommand::TypeAge(years) => {
                let broken = draft(play)?.age_dice().map(|dice| format!("The starting age is rolled: {dice}."));
                play.warn(broken.into_iter().collect())?;
                set_age(play, *years, "Typed".into())
            }
            DraftCommand::Discard => {
                play.campaign.creation.draft.take().ok_or(CreationError::NotStarted)?;
                play.log("The new character's grid is thrown away.");
                Ok(())
            }
        }
    }
}

pub(super) fn draft<'a>(play: &'a mut Play) -> Result<&'a mut Draft, CreationError> {
    play.campaign.creation.draft.as_mut().ok_or(CreationError::NotStarted)
}

fn lay_grid(play: &mut Play, grid: Grid, typed: bool) -> Result<(), Refusal> {
    if play.campaign.creation.newcomer.is_some() {
        return Err(CreationError::Unfinished.into());
    }
    let mut draft = Draft::new(grid, typed);
    if let Some(old) = play.campaign.creation.draft.take() {
        if !(old.grid.may_reroll() || old.typed && typed) {
            play.warn(vec!["A grid with a 17 or an 18 is not rolled again.".into()])?;
        }
        draft.ages = old.ages;
        draft.choices = Choices { step: Step::Line, reading: None, transfer: None, ..old.choices };
    }
    play.campaign.creation.draft = Some(draft);
    play.step("Type the grid");
    play.log(format!("A grid is {}: {}.", if typed { "typed" } else { "rolled" }, String::from(grid)));
    Ok(())
}

fn choose(play: &mut Play, mut choices: Choices) -> Result<(), Refusal> {
    let open = Transfer::is_open(choices.race, &play.campaign.party.rules);
    let draft = draft(play)?;
    if let Some(transfer) = choices.transfer {
        let fits = choices.reading.is_some_and(|reading| transfer.applied(draft.grid.read(reading)).is_some());
        match (open, fits) {
            (true, true) => {}
            // One made earlier lapses with the race or the line that allowed it.
            _ if draft.choices.transfer == Some(transfer) => choices.transfer = None,
            (false, _) => return Err(CreationError::NoTransfer.into()),
            (_, false) => return Err(CreationError::TransferOutOfRange.into()),
        }
    }
    choices.name = text::tidy(&choices.name);
    let step = change_name(&draft.choices, &choices);
    draft.choices = choices;
    play.step(step);
    Ok(())
}

fn change_name(old: &Choices, new: &Choices) -> &'static str {
    let changes = [
        (old.reading.map(Reading::cells) != new.reading.map(Reading::cells), "The line"),
        (old.reading != new.reading, "The swap"),
        (old.race != new.race, "The race"),
        (old.classes != new.classes, "The class"),
        (old.transfer != new.transfer, "The point"),
        (old.level != new.level, "The level"),
        (old.alignment != new.alignment, "The alignment"),
        (old.name != new.name, "The name"),
    ];
    changes.into_iter().find(|change| change.0).map_or("The step", |change| change.1)
}

fn set_age(play: &mut Play, years: u32, working: String) -> Result<(), Refusal> {
    let draft = draft(play)?;
    let (race, class_type) = draft.calling()?;
    let line = format!("{} {}: a starting age of {years} ({working}).", race.name(), class_type.name());
    draft.ages.retain(|age| (age.race, age.class_type) != (race, class_type));
    draft.ages.push(StartingAge { race, class_type, years, working });
    play.log(line);
    Ok(())
}
