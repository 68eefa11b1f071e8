use henchman::campaign::party::PartyCommand;
use henchman::rules::character::Ability::*;
use henchman::rules::character::{
    Armour, ArmourKind, Class, Edit, Effect, Figure, Item, Proficiency, Race, Weapon, WeaponGroup, coins,
};

use crate::{character, common, figure, member, paper, table_of};

fn weapon(name: &str) -> Weapon {
    Weapon::named(name).unwrap()
}

#[test]
fn every_printed_weapon_is_listed_with_its_damage_and_a_group() {
    let mut printed = csv::Reader::from_reader(&include_bytes!("../../data/weapons.csv")[..]);
    let rows: Vec<_> = printed.records().map(Result::unwrap).filter(|row| &row[1] != "ammunition").collect();
    let mut expected: Vec<_> =
        rows.iter().map(|row| (row[4].parse().unwrap(), row[3].to_owned(), &row[1] == "missile")).collect();
    let mut listed: Vec<_> =
        Weapon::listed().iter().map(|it| (it.max_damage(), it.damage_large.to_string(), it.missile)).collect();
    expected.sort();
    listed.sort();
    assert_eq!(listed, expected);
    assert!(Weapon::listed().iter().all(|weapon| weapon.group.is_some()));
}

#[test]
fn a_weapon_is_found_however_its_name_is_written() {
    for name in ["longsword", "Sword, long", " LONG  SWORD "] {
        assert_eq!(weapon(name).name, "Long sword");
    }
    let found: Vec<_> = Weapon::search("sword two").into_iter().map(|weapon| weapon.name).collect();
    assert_eq!(found, ["Two-handed sword"]);
}

#[test]
fn hammers_and_clubs_go_with_maces_and_javelins_with_shortspears() {
    let groups = ["Light war hammer", "Club", "Javelin"].map(|name| weapon(name).group.unwrap());
    assert_eq!(groups, [WeaponGroup::Maces, WeaponGroup::Maces, WeaponGroup::Swords]);
}

#[test]
fn a_proficiency_covers_its_whole_group() {
    let mut mage = character(Race::Human, &[(Class::MagicUser, 1)], &[]);
    assert_eq!(mage.proficiency_penalty(&weapon("Dart")), 0, "none are listed yet");
    mage.proficiencies.push(Proficiency::Group(WeaponGroup::Swords));
    assert_eq!(["Dagger", "Spear", "Dart"].map(|name| mage.proficiency_penalty(&weapon(name))), [0, 0, -5]);
}

#[test]
fn the_first_extra_proficiency_comes_one_interval_after_level_1() {
    let slots =
        |level| figure(&character(Race::Human, &[(Class::Cleric, level)], &[]), Figure::ProficiencySlots).unwrap();
    assert_eq!([1, 3, 4, 7].map(slots), [2, 2, 3, 4]);
}

#[test]
fn a_fighting_style_costs_a_slot() {
    let (mut ledger, id) = table_of(paper(Race::Human, &[(Class::MagicUser, 1)], &[]));
    let toggle = |proficiency| PartyCommand::Edit(id, Edit::ToggleProficiency(proficiency));
    common::run(&mut ledger, toggle(Proficiency::Style("Single weapon".into())));
    assert!(common::refused(&mut ledger, toggle(Proficiency::Group(WeaponGroup::Staves))).contains("2 for 1"));
    common::overruling(&mut ledger, toggle(Proficiency::Group(WeaponGroup::Staves)));
    common::overruling(&mut ledger, toggle(Proficiency::Group(WeaponGroup::Bows)));
    common::run(&mut ledger, toggle(Proficiency::Style("single  WEAPON".into())));
    assert_eq!(member(&ledger, id).proficiencies.len(), 2);
}

#[test]
fn armour_class_adds_armour_shield_dexterity_and_magic() {
    let mut knight = character(Race::Human, &[(Class::Fighter, 1)], &[(Dex, 16)]);
    knight.armour = Some(Armour { kind: ArmourKind::Plate, magic: 1 });
    knight.shield = Some(Armour::plain(ArmourKind::SmallShield));
    knight.items.push(Item { name: "Ring".into(), pounds: 0, effect: Some(Effect::Protects { ac: 1, saves: 1 }) });
    let ac = knight.figure(Figure::Ac, &Default::default()).unwrap();
    assert_eq!((ac.value, ac.working.as_str()), (-2, "10 − 8 Plate +1 − 1 Small shield − 2 DEX − 1 Ring"));
    assert_eq!(knight.save_bonus(), 1);
}

#[test]
fn every_kind_of_armour_has_its_row() {
    assert_eq!(ArmourKind::ALL.map(ArmourKind::effect), [-2, -2, -3, -3, -4, -5, -5, -6, -6, -7, -1, -1, -1]);
}

#[test]
fn move_is_the_slowest_of_race_armour_and_load() {
    let mut porter = character(Race::Human, &[], &[(Str, 16)]);
    for (pounds, feet) in [(70, 120), (71, 90), (140, 60), (185, 30), (186, 0)] {
        porter.items = vec![Item { name: "Sack".into(), pounds, effect: None }];
        assert_eq!(figure(&porter, Figure::Move), Some(feet), "{pounds} lb");
    }
    porter.items.clear();
    porter.armour = Some(Armour::plain(ArmourKind::Plate));
    assert_eq!((figure(&porter, Figure::Move), porter.load().surprise), (Some(60), 0));
    assert_eq!(figure(&character(Race::Dwarf, &[], &[]), Figure::Move), Some(90));
}

#[test]
fn gear_that_no_class_of_the_character_allows_needs_the_gm() {
    let (mut ledger, id) = table_of(paper(Race::Human, &[(Class::Cleric, 1)], &[]));
    assert!(
        common::refused(&mut ledger, PartyCommand::Edit(id, Edit::AddWeapon(weapon("Long sword"))))
            .contains("not allowed")
    );
    common::run(&mut ledger, PartyCommand::Edit(id, Edit::AddWeapon(weapon("Heavy mace"))));
    let (mut ledger, id) = table_of(paper(Race::Elf, &[(Class::Fighter, 1), (Class::MagicUser, 1)], &[]));
    common::run(&mut ledger, PartyCommand::Edit(id, Edit::Armour(Some(Armour::plain(ArmourKind::Chain)))));
    assert_eq!(member(&ledger, id).ac(), 5);
}

#[test]
fn money_reads_in_coins() {
    assert_eq!([0, 1250, 7].map(coins), ["0 gp", "12 gp 5 sp", "7 cp"]);
}
