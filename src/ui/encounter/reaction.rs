//! How each other side reacts, and who can talk with it.

use henchman::{
    campaign::encounter::{Die, EncounterCommand, Scene, Step, Talker},
    rules::{
        character::{Bonus, Character},
        encounter::Reaction,
        text::{list, signed},
    },
};

use super::steps::{NOT_ROLLED, die_button, step};
use crate::ui::prelude::*;

pub fn reaction(scene: Scene) -> Part {
    step(
        scene,
        Step::Reaction,
        rule_link("reaction"),
        None,
        block("stack loose").add(each(1..scene.encounter.sides.len(), |side| of_side(scene, side))).into(),
    )
}

fn rolled(scene: Scene, side: usize) -> Option<Reaction> {
    Some(scene.parley(side).reaction(scene.encounter.face(Die::Reaction(side))?))
}

fn of_side(scene: Scene, side: usize) -> Block {
    let (parley, die, reaction) = (scene.parley(side), Die::Reaction(side), rolled(scene, side));
    let name = scene.encounter.side_name(side);
    let whose = if scene.encounter.sides.len() > 2 { format!("{name}: ") } else { String::new() };
    let result = row(whose + reaction.map_or(NOT_ROLLED, |reaction| reaction.name))
        .detail(reaction.map(|reaction| reaction.behaviour))
        .detail(parley.working(scene.encounter.face(die)))
        .control(die_button(scene, die));
    let speaker = parley.speaker.map(|speaker| speaker.id);
    let offer = |member: &Character| {
        let label = format!("{} {}", member.name, signed(member.bonus(Bonus::Reaction)));
        chip(label, speaker == Some(member.id)).runs(EncounterCommand::Speaker(side, Some(member.id)))
    };
    let speakers = wrap()
        .role("group", "Who speaks first")
        .add(chip("They do", speaker.is_none()).runs(EncounterCommand::Speaker(side, None)))
        .add(each(scene.party(), offer));
    let shift = |by: i32| {
        button(signed(by))
            .label(format!("Modifier {}", signed(by)))
            .runs(EncounterCommand::Modifier(side, parley.modifier + by))
    };
    let modifier = number_field("GM's modifier", parley.modifier, -200..=200)
        .on_change(move |modifier| run(EncounterCommand::Modifier(side, modifier)))
        .beside(span("controls encounter-shifts", vec![shift(-5), shift(5)]));
    block("stack").add(result).add(scale(scene, side)).add(hint("Who speaks first")).add(speakers).add(modifier)
}

/// From red to green, with the chance of each result in its cell.
fn scale(scene: Scene, side: usize) -> Button {
    let (chances, rolled) = (scene.parley(side).chances(), rolled(scene, side));
    let cell = |(place, (reaction, chance)): (usize, &(Reaction, u8))| {
        let figure = if *chance == 0 { "–".to_owned() } else { chance.to_string() };
        span("", figure).class_if(rolled == Some(*reaction), "current").style(format!("--hue:{}", place * 12))
    };
    let end = |end: Option<&(Reaction, u8)>| span("", end.map(|(reaction, _)| reaction.name));
    tap("encounter-scale")
        .add(span("unseen", "Chances in % of each reaction"))
        .add(span("cells", each(chances.iter().enumerate(), cell)))
        .add(span("ends hint", end(chances.first())).add(span("", "Chances in %")).add(end(chances.last())))
        .on(move || list_chances(side))
}

fn list_chances(side: usize) {
    open(move |campaign| {
        let scene = Scene::of(campaign);
        let line = |(reaction, chance): (Reaction, u8)| {
            row(reaction.name)
                .detail(reaction.behaviour)
                .trail(span("figure", format!("{chance}%")))
                .class_if(rolled(scene, side) == Some(reaction), "current")
                .class_if(chance == 0, "spent")
        };
        let parley = scene.parley(side);
        sheet("Chance of each reaction")
            .subtitle(parley.working(None))
            .add(block("stack").add(each(parley.chances(), line)))
    });
}

pub fn languages(scene: Scene) -> Part {
    let side = |side| {
        let (name, languages) = (scene.encounter.side_name(side), scene.languages(side));
        let spoken = if languages.is_empty() {
            "No language is noted. Tap a foe to add one.".to_owned()
        } else {
            list(&languages)
        };
        (!scene.encounter.sides[side].foes.is_empty())
            .then(|| row(name).detail(spoken).below(wrap().add(each(scene.talkers(side), talker))))
    };
    let any = !scene.encounter.foes().is_empty() && !scene.party().is_empty();
    any.then(|| {
        ruled_section("Shared languages", "shared-languages").add(each(1..scene.encounter.sides.len(), side)).add(
            tap("encounter-link")
                .add(span("hint", "Tongues or the like?"))
                .add("Choose who has magic")
                .on(choose_magic),
        )
    })
    .into()
}

fn talker(Talker { character, shared, by_magic }: Talker) -> Block {
    let (tone, how) = match (shared.is_empty(), by_magic) {
        (false, _) => (Tone::Good, shared.join(", ")),
        (true, true) => (Tone::Magic, "by magic".into()),
        (true, false) => (Tone::Plain, "none".into()),
    };
    badge(tone, format!("{}: {how}", character.name))
}

fn choose_magic() {
    open(|campaign| {
        let scene = Scene::of(campaign);
        let switch = |member: &Character| {
            let has_it = scene.encounter.by_magic.contains(&member.id);
            toggle(&member.name, "", has_it).runs(EncounterCommand::ByMagic(member.id, !has_it))
        };
        sheet("Languages by magic")
            .subtitle("For this encounter")
            .add(block("stack").add(each(scene.party(), switch)))
            .action(done_button())
    });
}
