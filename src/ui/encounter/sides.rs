//! Who the party meets.

use std::rc::Rc;

use henchman::{
    campaign::encounter::{Encounter, EncounterCommand, Side},
    rules::foe::Foe,
};

use super::{add_foes, edit_foe, prepared};
use crate::ui::prelude::*;

pub fn foes(campaign: &Campaign) -> Part {
    let encounter = &campaign.encounter.current;
    let notes = (!encounter.notes.is_empty()).then(|| callout(Tone::Gold, &encounter.notes).class("encounter-notes"));
    let others = encounter.sides.iter().enumerate().skip(1);
    let sides = each(others, |(place, side)| one_side(encounter, place, side, campaign.encounter.prepared.len()));
    vec![notes.into(), sides].into()
}

fn one_side(encounter: &Encounter, place: usize, side: &Side, prepared: usize) -> Block {
    let several = encounter.sides.len() > 2;
    // Once there are foes, these give up their room so that all three steps stay in sight.
    let key = |label: &str| if side.foes.is_empty() { button(label) } else { heading_tool(label) };
    let add = key("Add foes").on(move || add_foes(move |foes| run_and_close(EncounterCommand::AddFoes(place, foes))));
    let other = if several {
        key("Remove side").danger().runs(EncounterCommand::RemoveSide(place))
    } else {
        key(&format!("Prepared ({prepared})")).on(prepared::choose)
    };
    let fights = (several || side.stays_out).then(|| {
        toggle("Joins the fight", "", !side.stays_out).runs(EncounterCommand::StaysOut(place, !side.stays_out))
    });
    let name = if several { format!("Side {}", place + 1) } else { "Foes".into() };
    if side.foes.is_empty() {
        return headed(&name, Vec::new()).add(tiles(2).add(add).add(other));
    }
    headed(&name, vec![other.into(), add.into()])
        .add(each(side.foes.iter().enumerate(), |(kind, foe)| foe_row(place, kind, foe)))
        .add(fights)
}

fn foe_row(side: usize, kind: usize, foe: &Foe) -> Row {
    let edited = foe.clone();
    row(foe.title()).detail(foe.summary()).on(move || {
        let remove = Rc::new(move || run_and_close(EncounterCommand::RemoveFoe(side, kind)));
        edit_foe(&edited, move |foe| run_and_close(EncounterCommand::ChangeFoe(side, kind, foe)), Some(remove));
    })
}
