//! Turning undead: a page of its own, and the same thing as a sheet over a fight.

mod holds;
mod lineup;
mod undead;

use henchman::{
    campaign::{
        fight::{Action as Declared, Who},
        turning::{Area, HIGHEST_LEVEL, Lineup, Place, Setting, Turn, Turner, packs},
    },
    rules::{
        text::percent,
        turning::{LOWEST_PALADIN, Side},
    },
};

pub use holds::prompts;

use super::{combat::roll_for, prelude::*};

const SOMEONE_ELSE: Turner = Turner::Cleric(1, Side::Good);

fn has_undead(campaign: &Campaign) -> bool {
    packs(campaign, Place::Fight).iter().any(|pack| !pack.paladins)
}

/// Whose card it is on which someone turns.
fn holder(campaign: &Campaign, place: Place, by: Turner) -> Option<Who> {
    match by {
        Turner::Known(target) if place == Place::Fight => target.who(campaign),
        _ => None,
    }
}

fn first_attempt(campaign: &Campaign, place: Place) -> Turn {
    Turn::new(place, Turner::all(campaign, place).first().copied().unwrap_or(SOMEONE_ELSE))
}

pub fn turning_page(_route: &Route) -> Page {
    let now = campaign();
    let form = local(first_attempt(&now, if has_undead(&now) { Place::Fight } else { Place::Alone }));
    page(move |campaign: &Campaign| {
        let place = form.with(|turn| turn.place);
        let places = (has_undead(campaign) || place == Place::Fight).then(|| {
            let choose = move |at: usize| form.set(first_attempt(&self::campaign(), [Place::Fight, Place::Alone][at]));
            tabs("Where", &["In the fight", "On its own"], place as usize, choose)
        });
        let [setting, undead, roll] = parts(campaign, form);
        let alone = place == Place::Alone;
        let upkeep = (alone && !packs(campaign, place).is_empty()).then(|| {
            block("combat-actions")
                .add(button("Next round").runs(Lineup::NextRound))
                .add(button("Start afresh").runs(Lineup::Clear))
        });
        screen("Turning")
            .subtitle("One d20, then the weakest first")
            .tool(rule_link("turning-attempts"))
            .add(places)
            .add(columns(setting, vec![undead, upkeep.into()]))
            .action(alone.then(|| button("Add undead").on(move || lineup::open_for(form))))
            .action(roll)
    })
}

/// For a combatant who can turn, when there is anyone to turn or counter.
pub fn turn_button(campaign: &Campaign, who: Who) -> Option<Button> {
    let targets = who.targets(campaign);
    let theirs = |turner: &Turner| matches!(turner, Turner::Known(target) if targets.contains(target));
    let turn = Turn::new(Place::Fight, Turner::all(campaign, Place::Fight).into_iter().find(theirs)?);
    let declared = campaign.fight.current.as_ref()?.action_of(who) == Some(&Declared::Turn);
    let called_for = declared || has_undead(campaign) || !turn.prospects(campaign).is_empty();
    called_for
        .then(|| button("Turn undead").class_if(declared, "combat-declared").on(move || open_in_fight(turn.clone())))
}

fn open_in_fight(turn: Turn) {
    let form = local(turn);
    open(move |campaign| {
        let [setting, undead, roll] = parts(campaign, form);
        sheet("Turn undead").tool(rule_link("turning-attempts")).add(setting).add(undead).action(roll)
    });
}

/// The cleric and the area; the undead and the turnings in force; the button that rolls.
fn parts(campaign: &Campaign, form: Local<Turn>) -> [Part; 3] {
    let turn = form.get();
    let (power, prospects) = (turn.by.power(campaign), turn.prospects(campaign));
    let chances = power.filter(|_| !prospects.is_empty()).map(|power| Turn::chances(power, &prospects));
    let setting = vec![cleric(campaign, &turn, form), area(campaign, turn.place)];
    let undead = vec![Some(undead::list(campaign, form, &prospects, chances.as_ref())), holds::list(campaign, &turn)];
    let label =
        chances.as_ref().map_or("Roll to turn".to_owned(), |it| format!("Roll to turn · {}", percent(it.success)));
    let who = holder(campaign, turn.place, turn.by);
    let roll = button(label).primary().enabled(chances.is_some()).on(move || roll_for(who, form.get()));
    [setting.into(), undead.into(), roll.into()]
}

fn cleric(campaign: &Campaign, turn: &Turn, form: Local<Turn>) -> Block {
    let choose = move |by: Turner| form.update(|it| it.by = by);
    let known = each(Turner::all(campaign, turn.place), |turner| {
        chip(turner.name(campaign), turner == turn.by).on(move || choose(turner))
    });
    let typed = match turn.by {
        Turner::Known(_) => None,
        Turner::Cleric(level, side) => Some((level, side as usize, 1)),
        Turner::Paladin(level) => Some((level, Side::ALL.len(), LOWEST_PALADIN)),
    };
    let stranger = typed.map(|(level, kind, lowest)| {
        let of = |level: u8, kind: usize| match Side::ALL.get(kind) {
            Some(side) => Turner::Cleric(level, *side),
            None => Turner::Paladin(level.max(LOWEST_PALADIN)),
        };
        let levels = stepper("Level", level.into(), lowest.into()..=HIGHEST_LEVEL.into());
        vec![
            tabs("Kind of cleric", &["Good", "Neutral", "Evil", "Paladin"], kind, move |kind| choose(of(level, kind))),
            levels.on_input(move |level| choose(of(level as u8, kind))).into(),
        ]
    });
    let power = turn.by.power(campaign).map(|power| {
        let evil = if power.side == Side::Evil { ": controls where others destroy, and can turn paladins" } else { "" };
        hint(format!("{}, as a cleric of level {}{evil}.", power.side.name(), power.level))
    });
    section("Who turns")
        .add(wrap().add(known).add(chip("Someone else", typed.is_some()).on(move || choose(SOMEONE_ELSE))))
        .add(stranger)
        .add(power)
        .add(turn.barred(campaign).map(|why| callout(Tone::Bad, why)))
}

fn area(campaign: &Campaign, place: Place) -> Block {
    let area = place.scene(campaign).area;
    let choose = move |strength: usize| run(Setting::Area(place, Area { strength: strength as u8, cleansed: false }));
    let cleansed = (area.strength > 0).then(|| {
        toggle("Cleansed", "By holy water, a blessing or a broken seal.", area.cleansed)
            .runs(Setting::Area(place, Area { cleansed: !area.cleansed, ..area }))
    });
    section("Evil area")
        .add(tabs("Evil area", &["None", "+1", "+2", "+3", "+4"], area.strength.into(), choose))
        .add(hint("A shrine adds 1 or 2 to the type of those inside, and a temple 3 or 4."))
        .add(cleansed)
}
