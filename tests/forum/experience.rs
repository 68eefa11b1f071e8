use henchman::campaign::{
    Order,
    forum::{Award, XpCommand},
};

use crate::table::Table;

const ALL: [&str; 3] = ["Knight", "Mage", "Titan"];

fn three() -> Table {
    Table::of(&["Knight 2d30", "Mage 5d40", "Titan 6d30"], &[])
}

fn xp(table: &Table) -> [u32; 3] {
    ALL.map(|name| table.get(name).xp)
}

#[test]
fn a_spar_pays_five_a_point_to_its_winner_and_five_to_its_loser_or_for_a_draw() {
    for (margin, won) in [(7, 35), (1, 5), (0, 5)] {
        let mut table = three();
        table.run(XpCommand::Spar { winner: table.id("Knight"), losers: vec![(table.id("Mage"), margin)] }, &[]);
        assert_eq!(xp(&table), [won, 5, 0]);
    }
}

#[test]
fn a_mass_spar_sums_the_margins_and_pays_losers_five_an_opponent() {
    let mut table = three();
    let losers = vec![(table.id("Mage"), 4), (table.id("Titan"), 0)];
    table.run(XpCommand::Spar { winner: table.id("Knight"), losers }, &[]);
    assert_eq!(xp(&table), [25, 10, 10]);
}

#[test]
fn combat_and_story_xp_are_divided_down_and_skill_xp_is_not() {
    for (award, each) in [(Award::Combat, 33), (Award::Story, 33), (Award::Skill, 101)] {
        let mut table = three();
        table.run(XpCommand::Award { award, xp: 101, to: table.ids(&ALL), unfair: Vec::new(), penalty: 50 }, &[]);
        assert_eq!(xp(&table), [each; 3]);
    }
}

#[test]
fn unfair_dice_are_six_or_more_and_cost_half_or_more() {
    let mut table = three();
    let award = |table: &Table, name, penalty| XpCommand::Award {
        award: Award::Combat,
        xp: 99,
        to: table.ids(&ALL),
        unfair: table.ids(&[name]),
        penalty,
    };
    assert_eq!(table.refused(award(&table, "Mage", 50)), "Mage has no more than 5 dice, which is fair.");
    assert_eq!(table.refused(award(&table, "Titan", 49)), "The penalty must be 50 to 100, not 49.");
    table.run(award(&table, "Titan", 50), &[]);
    assert_eq!(xp(&table), [33, 33, 16]);
}

#[test]
fn a_gift_is_even_arrives_halved_and_is_no_more_than_the_recipient_has() {
    let mut table = three();
    table.set_xp("Titan", 500);
    table.set_xp("Knight", 50);
    let gift = |table: &Table, to, xp| XpCommand::Gift { from: table.id("Titan"), to: table.id(to), xp };
    assert!(table.refused(gift(&table, "Knight", 7)).contains("even amount"));
    assert!(table.refused(gift(&table, "Knight", 102)).contains("has 50 XP"));
    assert!(table.refused(gift(&table, "Mage", 2)).contains("has 0 XP"));
    assert_eq!(table.refused(gift(&table, "Knight", 502)), "Titan has only 500 XP.");
    table.run(gift(&table, "Knight", 100), &[]);
    assert_eq!(xp(&table), [100, 0, 400]);
}

#[test]
fn a_character_receives_one_gift_in_a_real_day_from_anyone() {
    let mut table = three();
    ALL.iter().for_each(|name| table.set_xp(name, 100));
    let mut give = |from, now| {
        let gift = XpCommand::Gift { from: table.id(from), to: table.id("Knight"), xp: 2 };
        table.0.run(&gift, Order { now, ..Order::default() }).is_ok()
    };
    assert_eq!([give("Titan", 1000), give("Mage", 1000 + 86_399), give("Mage", 1000 + 86_400)], [true, false, true]);
}

#[test]
fn spending_is_the_narrators_entry_and_needs_the_xp() {
    let mut table = three();
    table.set_xp("Knight", 100);
    let spend = |table: &Table, xp| XpCommand::Spend { who: table.id("Knight"), xp, on: " sword  drill ".into() };
    assert_eq!(table.refused(spend(&table, 101)), "Knight has only 100 XP.");
    table.run(spend(&table, 60), &[]);
    assert_eq!((table.said(), table.get("Knight").xp), ("Knight spends 60 XP on sword drill.", 40));
}
