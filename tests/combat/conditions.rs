use henchman::{
    campaign::{
        combat::{Camp, Effects, Ending, SpellEffect},
        encounter::Scene,
        fight::{Action, Deal, Declare, Roster, Spell},
        party::PartyCommand,
    },
    rules::{
        character::Paper,
        combat::{Duration, time_span},
        initiative::read_cards,
        roller::Roller,
    },
};

use crate::table::Table;

fn rounds(text: &str, level: u32, faces: &[u32]) -> u32 {
    let mut roller = Roller::scripted(faces);
    let rounds = text.parse::<Duration>().unwrap().roll(level, &mut roller);
    assert_eq!(roller.script_fault(), None, "{text}");
    rounds
}

#[test]
fn durations_read_as_spell_lists_print_them_and_people_type_them() {
    for (text, expected) in [
        ("6", 6),
        (" 6 ROUNDS ", 6),
        ("3 rounds+1 round/level", 8),
        ("3 + 1 turns per level", 80),
        ("1 turn/2 levels", 20),
        ("2 hours (or less)", 120),
        ("15 segments", 2),
        ("1 day", 1440),
    ] {
        assert_eq!(rounds(text, 5, &[]), expected, "{text}");
    }
    assert_eq!(rounds("2d4 turns", 1, &[1, 4]), 50);
    for text in ["", "soon", "0 rounds", "Permanent", "1 round/0 levels"] {
        assert!(text.parse::<Duration>().is_err(), "{text}");
    }
    assert_eq!([6, 10, 80, 1501].map(time_span), ["6 rounds", "1 turn", "1 hour 2 turns", "1 day 1 hour"]);
}

#[test]
fn an_effect_runs_out_once_as_its_last_whole_round_ends() {
    let mut table = Table::new();
    table.afflict("Hedda", "Blessed", "2 rounds");
    table.run(Deal::Everyone);
    table.afflict("Nora", "Blessed", "2 rounds");
    let mut seen = Vec::new();
    for _ in 0..4 {
        table.rounds(1);
        seen.push(["Hedda", "Nora"].map(|name| table.notes(name) == "blessed"));
    }
    assert_eq!(seen, [[true, true], [false, true], [false, false], [false, false]]);
    assert_eq!(table.times_logged("Blessed wears off: Hedda."), 1);
}

#[test]
fn conditions_change_the_roll_and_one_of_a_name_replaces_the_last() {
    let mut table = Table::new();
    table.afflict("Nora", "Bless", "");
    table.afflict("Nora", "blessed", "3");
    table.afflict("Goblin spears", "Prone", "");
    table.roll(table.attack("Nora", &["Goblin spears 1"]), &[9]);
    assert!(table.report()[0].contains("9 + 1 blessed + 4 target prone = 14, needed 15"));
}

#[test]
fn haste_doubles_attacks_and_slowness_halves_them_or_cancels_it() {
    let mut table = Table::new();
    let blows = |table: &Table| table.attack("Nora", &["Goblin spears 1"]).volley(table.campaign()).unwrap().blows();
    table.afflict("Nora", "Haste", "1");
    assert_eq!(blows(&table), 2);
    table.afflict("Nora", "Slow", "");
    assert_eq!(blows(&table), 1);
    table.rounds(1);
    assert_eq!(blows(&table), 0);
    table.rounds(1);
    assert_eq!(blows(&table), 1);
}

#[test]
fn the_targets_of_a_cast_haste_age_a_year_once() {
    let mut table = Table::new();
    let haste = Spell { name: "Haste".into(), segments: 3, scroll: false };
    table.run(Declare::Action(table.who("Alrik"), Action::Spell(haste)));
    table.run(Deal::EnterAll(read_cards("3c 4c 2c 5c 6c 7c").unwrap()));
    assert_eq!(table.campaign().age.hastes, 1);
    (0..2).for_each(|_| table.afflict("Hedda", "Haste", "7"));
    assert_eq!((table.campaign().age.hastes, table.member("Hedda").life.age()), (0, Some(21)));
}

#[test]
fn a_haste_from_outside_the_party_reminds_the_gm_of_its_year() {
    let mut table = Table::new();
    table.afflict("Goblin slingers", "Haste", "7");
    assert!(table.campaign().for_gm.is_empty());
    table.afflict("Hedda", "Haste", "7");
    assert!(table.campaign().for_gm[0].contains("Magical ageing"));
}

#[test]
fn a_haste_on_someone_with_no_age_is_not_asked_about_again() {
    let mut table = Table::new();
    let hedda = table.member("Hedda").clone();
    table.run(PartyCommand::Correct(hedda.id, Paper { age: None, ..hedda.on_paper() }));
    let haste = Spell { name: "Haste".into(), segments: 3, scroll: false };
    table.run(Declare::Action(table.who("Alrik"), Action::Spell(haste)));
    table.run(Deal::EnterAll(read_cards("3c 4c 2c 5c 6c 7c").unwrap()));
    assert!(SpellEffect::haste_is_called(table.campaign()));
    table.afflict("Hedda", "Haste", "7");
    assert_eq!((table.campaign().age.hastes, table.member("Hedda").life.age()), (0, None));
}

#[test]
fn the_helpless_draw_no_card_until_one_of_them_is_freed() {
    let mut table = Table::new();
    table.afflict("Goblin slingers", "Sleep", "");
    let waiting = |table: &Table| table.campaign().fight.current.as_ref().unwrap().waiting(table.campaign()).len();
    assert_eq!(waiting(&table), 5);
    let effect = table.campaign().combat.effects[0].id;
    table.run(Effects::Lift(effect, table.target("Goblin slingers 2")));
    assert_eq!((waiting(&table), table.states("Goblin slingers")), (6, "asleep - asleep".into()));
    table.run(Effects::End(effect));
    assert_eq!(table.refused(Effects::End(effect)), "That effect has already ended.");
}

#[test]
fn the_spell_on_the_called_card_brings_its_condition_duration_and_level() {
    let mut table = Table::new();
    assert_eq!(SpellEffect::cast_now(table.campaign(), table.who("Alrik")), None);
    table.run(Deal::EnterAll(read_cards("3c 4c 2c 5c 6c 7c").unwrap()));
    let sleep = SpellEffect::cast_now(table.campaign(), table.who("Alrik")).unwrap();
    assert_eq!((&*sleep.condition.name, &*sleep.duration, sleep.caster_level), ("Asleep", "5 rounds/level", 4));
    let hold = SpellEffect::named(table.campaign(), "hold person", Some(table.who("Bryn"))).unwrap();
    assert_eq!((&*hold.duration, hold.caster_level), ("4 rounds+1 round/level", 3));
}

#[test]
fn time_runs_on_at_the_camp_and_stands_still_in_a_fight_set_aside() {
    let mut table = Table::new();
    table.afflict("Hedda", "Invisible", "1 turn");
    table.afflict("Goblin spears", "Held", "2");
    let first = table.campaign().fight.current.as_ref().unwrap().id;
    table.run(Roster::Start);
    table.rounds(3);
    table.run(Ending::EndFight);
    table.run(Camp::Wait(6));
    assert_eq!(table.notes("Hedda"), "invisible");
    table.run(Camp::Wait(1));
    table.run(Roster::Resume(first));
    assert_eq!([table.notes("Hedda"), table.notes("Goblin spears 1")], ["", "held"]);
}

#[test]
fn a_wound_wakes_that_sleeper_alone_and_frees_nobody_who_is_held() {
    let mut table = Table::new();
    table.afflict("Goblin slingers", "Asleep", "");
    table.afflict("Hedda", "Held", "");
    table.hurt("Goblin slingers 1", 3);
    table.hurt("Goblin slingers 2", 1);
    table.hurt("Hedda", 1);
    assert_eq!([table.states("Goblin slingers"), table.states("Hedda")], ["slain - asleep", "held"]);
    assert_eq!(table.times_logged("Woken by the wound"), 1);
}

#[test]
fn a_sleeper_neither_keeps_watch_nor_senses_anything() {
    let mut table = Table::new();
    table.afflict("Nora", "Asleep", "");
    let awake = Scene::of(table.campaign()).party().into_iter().map(|member| &member.name[..]);
    assert_eq!(awake.collect::<Vec<_>>(), ["Hedda", "Alrik", "Bryn"]);
}
