//! Morale checks.

use henchman::{
    campaign::combat::{LARGEST_MODIFIER, MoraleCheck, StandFirm, morale_due},
    rules::{combat::Resolve, text::percent},
};

use super::{chance, prompt, roll_and_show};
use crate::ui::prelude::*;

const FAILURES: [(Resolve, &str); 3] =
    [(Resolve::Withdraws, "fall back"), (Resolve::Flees, "flee"), (Resolve::Surrenders, "surrender")];

pub fn suggestion(campaign: &Campaign) -> Option<Block> {
    let (losses, groups) = morale_due(campaign)?;
    let text = format!("The foes have lost {} or more.", if losses < 50 { "a quarter" } else { "half" });
    let check = button("Check morale").on(move || open_for(groups.clone()));
    Some(prompt(Tone::Gold, text).add(check).add(button("They fight on").quiet().runs(StandFirm)))
}

pub fn open_for(groups: Vec<Id>) {
    let form = local(MoraleCheck { groups, ..MoraleCheck::default() });
    open(move |campaign| draw(campaign, form));
}

fn draw(campaign: &Campaign, form: Local<MoraleCheck>) -> Option<Sheet> {
    let check = form.get();
    let standing = campaign.fight.current.as_ref()?.groups.iter().filter(|group| group.standing().next().is_some());
    let groups = each(standing, |group| {
        let (id, morale, chosen) = (group.id, check.morale(campaign, group), check.groups.contains(&group.id));
        let toggle =
            move || form.update(|it| if chosen { it.groups.retain(|other| *other != id) } else { it.groups.push(id) });
        let failures = FAILURES.map(|(resolve, name)| format!("{} {name}", percent(morale.chance(resolve))));
        row(&group.foe.name)
            .detail(format!("Holds on {} or less", morale.score))
            .detail(morale.modifiers.listed())
            .detail(
                MoraleCheck::exemption(campaign, group).map_or(failures.join(" · "), |why| format!("No check: {why}")),
            )
            .trail(chance(morale.chance(Resolve::Holds)))
            .on(toggle)
            .chosen(chosen)
    });
    let leader = toggle("Their leader is down", "", check.leader_down);
    let modifier = stepper("Added to the roll", check.modifier, -LARGEST_MODIFIER..=LARGEST_MODIFIER);
    Some(
        sheet("Morale")
            .subtitle("A d100 and its modifiers. Lower is braver.")
            .tool(rule_link("morale-checks"))
            .add(block("stack").add(groups))
            .add(leader.on(move || form.update(|it| it.leader_down ^= true)))
            .add(fields().add(modifier.on_input(move |value| form.update(|it| it.modifier = value))))
            .action(
                button("Roll morale").primary().enabled(!check.groups.is_empty()).on(move || roll_and_show(form.get())),
            ),
    )
}
