use henchman::{
    campaign::forum::{Change, Perceive, RosterCommand},
    rules::forum::{Boon, BoonKind, Form, Pool, Purpose, Side, Technique, hits, perception},
    save,
};

use crate::{
    common,
    table::{Table, spell},
};

#[test]
fn each_die_scores_a_hit_at_15_and_one_more_every_five() {
    let faces = [1, 14, 15, 19, 20, 24, 25, 29, 30, 34, 35, 61];
    assert_eq!(faces.map(hits), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 10]);
    assert!((Pool::new(2, 30).average_hits() - 68.0 / 30.0).abs() < 1e-12);
}

#[test]
fn hp_is_ten_a_die_and_two_for_every_five_sides_above_twenty() {
    let table = Table::of(&["A 2d30", "B 4d20", "C 2d24", "D 2d25", "E 1d6"], &[]);
    assert_eq!(
        ["A", "B", "C", "D", "E"].map(|name| table.vitals(name)),
        [(24, 24), (40, 40), (20, 20), (22, 22), (10, 10)]
    );
}

#[test]
fn the_cap_of_fifty_binds_only_the_dice_of_the_normal_form() {
    let mut table = Table::of(&["Titan 7d30"], &[]);
    assert_eq!(table.vitals("Titan"), (54, 54));
    table.take_trueform("Titan");
    assert_eq!(table.vitals("Titan"), (144, 54));
}

#[test]
fn the_lesser_goddess_has_44_and_84_hp_or_49_and_89_with_her_sabre() {
    let mut table = Table::of(&["Goddess 4d30"], &[]);
    assert_eq!(table.vitals("Goddess"), (44, 44));
    table.take_trueform("Goddess");
    assert_eq!((table.get("Goddess").pool(), table.vitals("Goddess")), (Pool::new(8, 30), (84, 44)));
    table.give("Goddess", "Sabre", BoonKind::Item, 5);
    assert_eq!(table.vitals("Goddess"), (89, 44));
    table.change("Goddess", Change::Transform(false), &[]);
    assert_eq!(table.vitals("Goddess"), (49, 44));
}

#[test]
fn an_elixir_raises_hp_and_ep_and_damage_lowers_neither_maximum() {
    let mut table = Table::of(&["Knight 2d30"], &[]);
    table.change("Knight", Change::Hp(10), &[]);
    table.give("Knight", "Elixir", BoonKind::Elixir, 1);
    let knight = table.get("Knight");
    assert_eq!((knight.hp, knight.max_hp(), knight.ep, knight.max_ep()), (11, 25, 25, 25));
}

#[test]
fn putting_an_item_away_takes_its_hp_with_it() {
    let mut table = Table::of(&["Knight 2d30"], &[]);
    table.give("Knight", "Sabre", BoonKind::Item, 5);
    table.change("Knight", Change::Hp(3), &[]);
    let boon = Some(Boon { stowed: true, ..table.get("Knight").boons[0].clone() });
    table.run(RosterCommand::SetBoon { who: table.id("Knight"), place: 0, boon }, &[20]);
    assert_eq!(table.vitals("Knight"), (-2, 23));
}

#[test]
fn a_skill_adds_sides_to_its_own_weapon_however_it_is_typed() {
    let mut table = Table::of(&["Knight 2d30"], &[]);
    table.give("Knight", " Épée ", BoonKind::Skill, 4);
    let knight = table.get("Knight");
    assert_eq!([knight.pool_with("EPEE"), knight.pool_with("Axe")], [Pool::new(2, 34), Pool::new(2, 30)]);
    assert_eq!(knight.max_hp(), 24);
}

#[test]
fn a_pool_is_read_as_people_type_it() {
    for typed in ["4d30", " 4D30 ", "4 d 30"] {
        assert_eq!(typed.parse(), Ok(Pool::new(4, 30)));
    }
    assert_eq!("d45".parse(), Ok(Pool::new(1, 45)));
    for typed in ["", "4", "4d", "4d30+1", "-4d30", "99999999999d6"] {
        assert!(typed.parse::<Pool>().unwrap_err().to_string().contains("like 4d30"), "{typed}");
    }
}

#[test]
fn bad_characters_are_refused_with_the_cause() {
    let table = Table::of(&["Knight 2d30"], &[]);
    let add = |name: &str, pool, count| RosterCommand::Add { name: name.into(), side: Side::Foes, pool, count };
    assert_eq!(table.refused(add(" ", Pool::new(2, 20), 1)), "A name is needed.");
    assert_eq!(table.refused(add("Orc", Pool::new(0, 20), 1)), "Dice must be 1 to 30, not 0.");
    assert!(table.refused(add("Orc", Pool::new(u32::MAX, 20), 1)).starts_with("Dice must be"));
    assert!(table.refused(add("Orc", Pool::new(2, 20), 100)).contains("limit is 100"));
    let form = Some(Form::trueform(Pool::new(2, 1000)));
    assert_eq!(table.refused(RosterCommand::SetForm(table.id("Knight"), form)), "Sides must be 1 to 999, not 1000.");
}

#[test]
fn namesakes_are_numbered() {
    let mut table = Table::of(&["Wren 2d30", "wren 2d30"], &[]);
    for count in [2, 2] {
        table.run(RosterCommand::Add { name: "Orc".into(), side: Side::Foes, pool: Pool::new(2, 20), count }, &[]);
    }
    let names: Vec<&str> = table.forum().characters.iter().map(|character| character.name.as_str()).collect();
    assert_eq!(names, ["Wren", "wren 2", "Orc 1", "Orc 2", "Orc 3", "Orc 4"]);
}

#[test]
fn removing_a_character_ends_all_that_depends_on_them() {
    let mut table = Table::fighting();
    table.teach("Knight", &Technique { partners: table.ids(&["Mage"]), ..spell("Pincer", Purpose::Wound, 0) });
    table.cast("Mage", &Technique { upkeep: 1, ..spell("Ward", Purpose::Aid, 1) }, &["Knight"], &[]);
    table.attack("Ogre", "Mage", &[20, 20, 20]);
    table.run(RosterCommand::Remove(table.id("Mage")), &[]);
    let knight = table.get("Knight");
    assert!(knight.effects.is_empty() && knight.techniques.is_empty() && table.forum().exchange.is_none());
}

#[test]
fn a_save_that_cannot_be_right_is_not_loaded() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Knight", &[25, 18, 7]);
    let good: serde_json::Value = serde_json::from_str(&save::write(&table.0)).unwrap();
    let faults = [
        ("/characters/0/hp", 25),
        ("/characters/0/ep", 25),
        ("/characters/0/normal/sides", 0),
        ("/characters/1/id", 1),
        ("/exchange/action/actor", 77),
        ("/exchange/blows/0/target", 77),
        ("/exchange/blows/0/hits", 5),
        ("/exchange/roll/faces/0", 26),
        ("/fight/round", 0),
    ];
    assert!(save::read(&good.to_string()).is_ok());
    for (path, value) in faults {
        let mut bad = good.clone();
        *bad.pointer_mut(&format!("/campaign/forum{path}")).unwrap() = value.into();
        assert!(save::read(&bad.to_string()).is_err(), "{path}");
    }
}

#[test]
fn perception_fills_the_gaps_in_its_table() {
    let targets = (1..=12).map(|dice| Table::of(&[&format!("Wren {dice}d20")], &[]).get("Wren").perception());
    assert_eq!(targets.collect::<Vec<_>>(), [4, 6, 8, 10, 12, 14, 15, 16, 17, 18, 18, 18]);
}

#[test]
fn perception_modifiers_move_the_target_and_naturals_override_it() {
    let mut table = Table::of(&["Wren 2d30"], &[]);
    table.give("Wren", "Keen eyes", BoonKind::Perception, 2);
    for (modifier, face, noticed) in [(-3, 5, true), (-3, 6, false), (-20, 1, true), (15, 20, false), (15, 19, true)] {
        table.run(Perceive { who: table.ids(&["Wren"]), modifier }, &[face]);
        assert_eq!(table.forum().glances[0].noticed(), noticed, "{face} at {modifier}");
    }
}

#[test]
fn each_band_defaults_to_its_value_nearest_zero() {
    let usual: Vec<i32> = perception::bands().iter().map(|band| band.1).collect();
    assert_eq!(usual, [15, 10, 5, 3, 1, 0, -1, -3, -5, -7]);
    assert_eq!([-40, -7, -6, 4].map(perception::band), ["Invisible", "Invisible", "Camouflaged", "Visible"]);
}

#[test]
fn players_never_learn_of_a_perception_roll() {
    let mut table = Table::fighting();
    let (log, chat) = (table.0.log().players_text(), table.forum().turn_for_chat());
    table.run(Perceive { who: table.ids(&["Knight", "Mage"]), modifier: 0 }, &[7, 7]);
    assert_eq!((table.0.log().players_text(), table.forum().turn_for_chat()), (log, chat));
    assert!(table.0.log().gm_text().ends_with("Mage rolls 7 against 10 and notices."));
}

#[test]
fn the_sample_table_has_a_forum_fight_apart_from_its_party() {
    let table = Table(common::sample());
    assert_eq!(["Knight", "Mage", "Ogre"].map(|name| table.vitals(name)), [(24, 24), (48, 48), (32, 32)]);
    assert_eq!(table.forum().fight.unwrap().turn, Side::Foes);
    assert!(table.0.campaign().party.members().iter().all(|member| table.forum().get(member.id).is_none()));
}
