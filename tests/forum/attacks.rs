use henchman::{
    campaign::forum::{Action, Change, ExchangeCommand, RosterCommand},
    rules::forum::{Defence, Pool, Purpose, Side, Technique},
};

use crate::table::{Table, declare, defend, spell};

const TRIO: [&str; 3] = ["T1", "T2", "T3"];

fn against_trio(caster: &str) -> Table {
    Table::of(&[caster], &["T1 3d25", "T2 3d25", "T3 3d25"])
}

fn plain(purpose: Purpose) -> Technique {
    Technique { purpose, ..Technique::default() }
}

#[test]
fn the_fireball_of_5d61_deals_eleven_to_each_of_three() {
    let mut table = against_trio("Owl 5d61");
    table.cast("Owl", &plain(Purpose::Wound), &TRIO, &[45, 51, 38, 29, 60]);
    assert_eq!(table.forum().pending().unwrap().score(), "33 hits ÷ 3 = 11 each");
    table.answer(Defence::Take, &[]);
    assert_eq!(TRIO.map(|name| table.get(name).hp), [21; 3]);
}

#[test]
fn each_target_of_a_split_faces_all_the_dice_for_a_share_rounded_down() {
    let mut table = against_trio("Mage 4d40");
    table.cast("Mage", &plain(Purpose::Wound), &TRIO, &[38, 31, 16, 9]);
    table.run(defend(0, Defence::Dodge), &[24]);
    table.run(defend(1, Defence::Dodge), &[25]);
    assert_eq!(table.refused(ExchangeCommand::Apply), "Choose a defence for every target first.");
    table.answer(Defence::Parry, &[15]);
    assert_eq!(TRIO.map(|name| table.get(name).hp), [29, 32, 30]);
}

#[test]
fn a_miss_or_a_share_of_nothing_needs_no_defence() {
    let mut table = against_trio("Mage 4d40");
    table.cast("Mage", &plain(Purpose::Wound), &TRIO, &[20, 1, 1, 1]);
    table.run(ExchangeCommand::Apply, &[]);
    assert_eq!(TRIO.map(|name| table.get(name).hp), [32; 3]);
}

#[test]
fn a_group_heal_is_split_and_stops_at_the_maximum() {
    let mut table = against_trio("Mage 4d40");
    table.change("T1", Change::Hp(10), &[]);
    table.change("T2", Change::Hp(31), &[]);
    table.cast("Mage", &plain(Purpose::Heal), &TRIO, &[38, 31, 16, 9]);
    assert_eq!(TRIO.map(|name| table.get(name).hp), [13, 32, 32]);
}

fn triple_arc() -> (Table, Technique) {
    let foes = ["A 3d25", "B 3d25", "C 3d25", "D 3d25", "E 3d25", "F 3d25"];
    let table = Table::of(&["Keoke 6d51", "Shidi 8d59", "Arc 10d56"], &foes);
    let partners = table.ids(&["Shidi", "Arc"]);
    (table, Technique { partners, ..spell("Triple Arc", Purpose::Wound, 5) })
}

#[test]
fn triple_arc_is_8d166_must_be_prepared_can_be_split_and_costs_each_member() {
    let (mut table, arc) = triple_arc();
    let action = table.action("Keoke", &arc, &["A", "B"]);
    assert_eq!(action.pool(table.forum()), Pool::new(8, 166));
    assert_eq!(table.refused(declare(action.clone())), "A combination must be prepared beforehand.");
    table.teach("Keoke", &arc);
    table.run(declare(action), &[166, 1, 1, 1, 1, 1, 1, 1]);
    table.answer(Defence::Take, &[]);
    assert_eq!((table.get("A").hp, table.get("B").hp), (17, 17));
    for name in ["Keoke", "Shidi", "Arc"] {
        let member = table.get(name);
        assert_eq!((member.max_ep() - member.ep, member.acted), (5, true));
    }
}

#[test]
fn any_member_can_start_a_combination_whose_dice_average_rounds_down() {
    let (mut table, arc) = triple_arc();
    table.teach("Keoke", &arc);
    assert_eq!(table.forum().techniques_of(table.id("Arc"))[0].partners, table.ids(&["Shidi", "Keoke"]));
    assert_eq!(Pool::combined(&[Pool::new(2, 30), Pool::new(3, 25)]), Pool::new(2, 55));
}

#[test]
fn a_mass_spell_on_six_is_1d45_from_5d54_and_1d221_from_8d166() {
    let (table, arc) = triple_arc();
    let sleep = Technique { purpose: Purpose::Afflict, ..arc };
    let action = table.action("Keoke", &sleep, &["A", "B", "C", "D", "E", "F"]);
    assert_eq!(action.pool(table.forum()), Pool::new(1, 221));
    assert_eq!(Pool::new(5, 54).spread_over(6), Pool::new(1, 45));
    assert_eq!(Pool::new(1, 2).spread_over(6), Pool::new(1, 1));
}

fn affected(table: &Table) -> [bool; 3] {
    TRIO.map(|name| !table.get(name).effects.is_empty())
}

#[test]
fn each_target_resists_a_mass_spell_or_a_like_group_rolls_once() {
    let mut table = against_trio("Mage 4d40");
    table.cast("Mage", &spell("Sleep", Purpose::Afflict, 0), &TRIO, &[53]);
    let mut group = table.clone();
    table.answer(Defence::Resist, &[24, 25, 1]);
    assert_eq!(affected(&table), [true, false, true]);
    assert_eq!(TRIO.map(|name| table.get(name).hp), [32; 3]);
    group.run(ExchangeCommand::ResistAsOne { pasted: String::new() }, &[24]);
    group.run(ExchangeCommand::Apply, &[]);
    assert_eq!(affected(&group), [true; 3]);
}

#[test]
fn an_unlike_group_cannot_share_a_roll() {
    let mut table = Table::fighting();
    table.cast("Ogre", &spell("Roar", Purpose::Afflict, 0), &["Knight", "Mage"], &[37]);
    assert_eq!(table.forum().pending().unwrap().like_group(table.forum()), None);
}

#[test]
fn with_dice_enough_a_spell_may_roll_one_for_each_target() {
    let mut table = against_trio("Mage 4d40");
    let action = Action { die_each: true, ..table.action("Mage", &spell("Sleep", Purpose::Afflict, 0), &TRIO) };
    table.run(declare(action), &[5, 40, 12]);
    table.answer(Defence::Resist, &[12, 12, 12]);
    assert_eq!(affected(&table), [false, true, false]);
}

#[test]
fn a_nonlethal_blow_takes_ep_and_a_quarter_as_hp_which_fists_may_spare() {
    for (purpose, hp) in [(Purpose::Nonlethal, 30), (Purpose::Unarmed, 32)] {
        let mut table = Table::fighting();
        table.cast("Mage", &plain(purpose), &["Ogre"], &[38, 31, 16, 15]);
        table.answer(Defence::Take, &[]);
        assert_eq!(table.vitals("Ogre"), (hp, 21));
    }
}

#[test]
fn one_declared_blow_of_a_quarter_of_maximum_hp_rounded_up_cripples() {
    let mut table = Table::of(&["Mage 4d40"], &["Orc 2d25"]);
    let mut strike = |purpose, face| {
        table.cast("Mage", &plain(purpose), &["Orc"], &[face, 1, 1, 1]);
        table.answer(Defence::Take, &[]);
        (table.get("Orc").hp, table.get("Orc").crippled)
    };
    assert_eq!(strike(Purpose::Wound, 40), (16, 0));
    assert_eq!(strike(Purpose::Cripple, 39), (11, 0));
    assert_eq!(strike(Purpose::Cripple, 40), (5, 1));
    let (who, pool) = (table.id("Orc"), Pool::new(2, 25));
    table.run(
        RosterCommand::Describe { who, name: "Orc".into(), side: Side::Foes, pool, xp: 0, cripple_at: Some(1) },
        &[],
    );
    table.cast("Mage", &plain(Purpose::Cripple), &["Orc"], &[15, 1, 1, 1]);
    table.answer(Defence::Take, &[]);
    assert_eq!(table.get("Orc").crippled, 2);
}

#[test]
fn a_repeat_rolls_defends_and_applies_in_one_step_even_after_a_miss() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Knight", &[25, 18, 7]);
    table.answer(Defence::Block, &[22]);
    table.run(ExchangeCommand::Repeat(table.id("Ogre")), &[1, 1, 1]);
    table.run(ExchangeCommand::Repeat(table.id("Ogre")), &[24, 19, 15, 25]);
    assert_eq!(table.get("Knight").hp, 21);
}

#[test]
fn an_action_called_off_costs_nothing() {
    let mut table = Table::fighting();
    table.cast("Mage", &spell("Bolt", Purpose::Wound, 9), &["Ogre"], &[38, 31, 16, 9]);
    table.run(ExchangeCommand::CallOff, &[]);
    assert_eq!((table.vitals("Mage"), table.vitals("Ogre")), ((48, 48), (32, 32)));
}
