//! Dying, aid and rest.

use henchman::{
    campaign::{
        combat::{Aid, Camp, Ending},
        fight::Harm,
    },
    rules::{
        character::{Character, Class, Race},
        combat::State,
    },
};

use crate::table::{Table, character};

fn camp() -> Table {
    let mut table = Table::new();
    table.run(Ending::EndFight);
    table
}

/// Of 30 hit points, with 1 left.
fn wounded(constitution: u8) -> Character {
    let mut character = character(Race::Human, &[(Class::Fighter, 5)], [10, 10, constitution, 10, 10, 10]);
    character.hurt(29);
    character
}

#[test]
fn the_dying_lose_a_point_a_round_are_scarred_at_minus_6_and_die_at_minus_10() {
    let mut table = Table::new();
    table.hurt("Alrik", 11);
    let alrik = |table: &Table| table.member("Alrik").clone();
    assert_eq!(alrik(&table).state(), State::Dying);
    table.rounds(5);
    assert_eq!((alrik(&table).hp, alrik(&table).health.scarred), (-5, false));
    table.rounds(4);
    assert_eq!((alrik(&table).hp, alrik(&table).health.scarred), (-9, true));
    table.rounds(2);
    assert_eq!((alrik(&table).hp, table.times_logged("Alrik is dead.")), (-10, 1));
}

#[test]
fn binding_stops_the_bleeding_and_any_further_damage_kills() {
    let mut table = Table::new();
    assert_eq!(table.refused(Aid::BindWounds(table.id("Alrik"))), "Alrik is not bleeding.");
    table.hurt("Alrik", 13);
    table.run(Aid::BindWounds(table.id("Alrik")));
    table.rounds(3);
    assert_eq!((table.member("Alrik").hp, table.states("Alrik")), (-2, "unconscious".into()));
    table.hurt("Alrik", 1);
    assert_eq!(table.states("Alrik"), "dead");
}

#[test]
fn healing_above_0_brings_1d6_turns_of_coma_and_then_a_week_of_rest() {
    let mut table = camp();
    table.hurt("Alrik", 14);
    table.roll(Harm::Heal(table.target("Alrik"), 2), &[]);
    assert_eq!(table.member("Alrik").state(), State::Stable);
    table.roll(Harm::Heal(table.target("Alrik"), 4), &[3]);
    let mut states = Vec::new();
    let rest = |days| Camp::Rest { who: vec![table.id("Alrik")], days };
    for time in [Camp::Wait(29), Camp::Wait(1), rest(6), rest(1)] {
        table.run(time);
        states.push(table.member("Alrik").state());
    }
    assert_eq!(states, [State::Coma, State::Convalescent, State::Convalescent, State::Up]);
}

#[test]
fn the_dead_are_raised_and_never_healed() {
    let mut table = camp();
    table.hurt("Alrik", 40);
    assert!(table.refused(Harm::Heal(table.target("Alrik"), 20)).starts_with("Alrik is dead"));
    table.run(Aid::Raise(table.id("Alrik")));
    assert_eq!((table.member("Alrik").hp, table.member("Alrik").state()), (1, State::Convalescent));
}

#[test]
fn a_day_of_rest_heals_1_and_constitution_delays_it_or_adds_in_the_second_week() {
    let healed = |constitution| [1, 2, 7, 8, 27, 28].map(|days| wounded(constitution).rest(days));
    assert_eq!(healed(10), [1, 2, 7, 8, 27, 29]);
    assert_eq!(healed(3), [0, 0, 5, 6, 25, 29]);
    assert_eq!(healed(16), [1, 2, 7, 10, 29, 29]);
}

#[test]
fn a_wound_or_a_day_on_the_road_starts_the_count_of_days_again() {
    let mut table = camp();
    let rest = Camp::Rest { who: vec![table.id("Hedda")], days: 5 };
    let days = |table: &Table| table.member("Hedda").health.days_rested;
    table.run(rest.clone());
    table.run(rest.clone());
    assert_eq!(days(&table), 10);
    table.hurt("Hedda", 1);
    assert_eq!(days(&table), 0);
    table.run(rest);
    table.run(Camp::Wait(1440));
    assert_eq!(days(&table), 0);
}

#[test]
fn waiting_warns_of_a_running_fight_and_of_whoever_would_bleed_to_death() {
    let mut table = Table::new();
    table.hurt("Alrik", 11);
    assert_eq!(table.refused(Camp::Wait(10)), "A fight is still running. Alrik will bleed to death.");
    table.run(Ending::EndFight);
    table.run(Camp::Rest { who: vec![table.id("Alrik")], days: 1 });
    assert_eq!(table.member("Alrik").hp, 1);
}
