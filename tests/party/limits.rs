use henchman::campaign::party::{LevelCommand, PartyCommand};
use henchman::rules::character::Ability::*;
use henchman::rules::character::{
    Blank, Character, CharacterRules, Class, Effect, Figure, Item, Limit, LimitMode, Race,
};

use crate::{character, common, figure, member, paper, rules, table_of};

fn strict(change: impl FnOnce(&mut CharacterRules)) -> CharacterRules {
    rules(|rules| {
        rules.limits = LimitMode::Strict;
        change(rules);
    })
}

fn limit(character: &Character, rules: &CharacterRules) -> Limit {
    character.level_limit(character.classes[0].class, rules).limit
}

fn blank(subject: &str, label: &str) -> Blank {
    Blank::of(subject).into_iter().find(|blank| blank.label == label).unwrap()
}

#[test]
fn class_caps_and_their_titles_outlast_every_setting_and_override() {
    let mut druid = character(Race::HalfElf, &[(Class::Druid, 1)], &[]);
    druid.set_override(Figure::LevelLimit(Class::Druid), Some(20));
    let cap = druid.level_limit(Class::Druid, &Default::default());
    assert_eq!(cap.limit, Limit::Level(15));
    assert!(cap.why.contains("The Great Druid"));
    let (mut ledger, id) = table_of(paper(Race::Human, &[(Class::Assassin, 15)], &[]));
    assert_eq!(
        common::refused(&mut ledger, LevelCommand::Roll(id, Class::Assassin)),
        "The Assassin class ends at level 15."
    );
}

#[test]
fn the_single_class_bonus_stacks_and_needs_a_class_that_could_be_mixed() {
    let rules = strict(|rules| rules.single_class_bonus = true);
    let fighter = character(Race::Dwarf, &[(Class::Fighter, 1)], &[(Str, 17)]).level_limit(Class::Fighter, &rules);
    assert_eq!(
        (fighter.limit, &*fighter.why),
        (Limit::Level(10), "Dwarf fighter 7 + 1 for STR 17 + 2 for a single class")
    );
    assert_eq!(limit(&character(Race::Dwarf, &[(Class::Fighter, 1), (Class::Thief, 1)], &[]), &rules), Limit::Level(7));
    let mut cleric = character(Race::Dwarf, &[(Class::Cleric, 1)], &[]);
    assert_eq!(limit(&cleric, &rules), Limit::Level(8));
    cleric.multi_class_tick = Some(true);
    assert_eq!(limit(&cleric, &rules), Limit::Level(10));
}

#[test]
fn priests_and_secondary_scores_count_only_by_their_own_settings() {
    let druid = character(Race::Halfling, &[(Class::Druid, 1)], &[(Wis, 17), (Cha, 18)]);
    assert_eq!(limit(&druid, &strict(|rules| rules.limits = LimitMode::Relaxed)), Limit::Level(6));
    assert_eq!(limit(&druid, &strict(|rules| rules.priest_bonus = true)), Limit::Level(8));
    assert_eq!(
        limit(&druid, &strict(|rules| (rules.priest_bonus, rules.secondary_bonus) = (true, true))),
        Limit::Level(10)
    );
    let illusionist = character(Race::Gnome, &[(Class::Illusionist, 1)], &[(Int, 17), (Dex, 17)]);
    assert_eq!(limit(&illusionist, &strict(|rules| rules.secondary_bonus = true)), Limit::Level(7));
}

#[test]
fn items_count_and_a_fallen_score_bars_the_next_level_but_takes_none_away() {
    let mut elf = character(Race::Elf, &[(Class::Fighter, 6)], &[(Str, 16)]);
    let rules = strict(|_| {});
    elf.items.push(Item { name: "Girdle".into(), pounds: 0, effect: Some(Effect::Raises(Str, 2)) });
    assert_eq!(elf.limit_bar(Class::Fighter, &rules), None);
    elf.items.clear();
    assert_eq!(elf.limit_bar(Class::Fighter, &rules).as_deref(), Some("The limit is level 5. Elf fighter 5."));
    assert_eq!((elf.check(), elf.level()), (Ok(()), 6));
}

#[test]
fn the_gm_can_overrule_a_race_limit() {
    let (mut ledger, id) = table_of(paper(Race::HalfOrc, &[(Class::Cleric, 4)], &[]));
    common::run(&mut ledger, PartyCommand::SetRules(strict(|_| {}), "level limits".into()));
    let reason = common::refused(&mut ledger, LevelCommand::Roll(id, Class::Cleric));
    assert!(reason.contains("limit is level 4") && reason.contains("6000 of the 13250 XP"), "{reason}");
    common::overruling(&mut ledger, LevelCommand::Roll(id, Class::Cleric));
    assert!(member(&ledger, id).hit_point_choice().is_some());
}

#[test]
fn the_two_tables_agree_on_who_may_be_what() {
    let mut printed = csv::Reader::from_reader(&include_bytes!("../../data/race_classes.csv")[..]);
    let rows: Vec<_> = printed.records().map(Result::unwrap).collect();
    for race in Race::ALL.into_iter().filter(|race| race.has_table()) {
        let printed = race.careers().into_iter().filter(|classes| classes.iter().all(|class| class.has_table()));
        let mut careers: Vec<_> =
            printed.map(|mix| mix.iter().map(|class| class.name()).collect::<Vec<_>>().join("/")).collect();
        let mut expected: Vec<_> = rows.iter().filter(|row| &row[0] == race.name()).map(|row| &row[1]).collect();
        careers.sort();
        expected.sort();
        assert_eq!(careers, expected);
    }
}

#[test]
fn witch_and_psionicist_are_off_until_the_gm_allows_them() {
    let off: Vec<_> = Class::ALL.into_iter().filter(|&class| !CharacterRules::default().offers(class)).collect();
    assert_eq!(off, [Class::Psionicist, Class::Witch]);
    assert!(rules(|rules| rules.witches = true).offers(Class::Witch));
}

#[test]
fn a_class_with_no_table_levels_once_the_gm_gives_it_a_hit_die() {
    let (mut ledger, id) = table_of(paper(Race::Human, &[(Class::Bard, 1)], &[]));
    assert!(common::refused(&mut ledger, LevelCommand::Roll(id, Class::Bard)).contains("No table gives a hit die"));
    let with_die = |sides| {
        PartyCommand::SetRules(rules(|rules| rules.fill(&blank("Bard", "Hit die sides"), Some(sides))), "bard".into())
    };
    assert!(common::refused(&mut ledger, with_die(0)).contains("2 to 20"));
    common::run(&mut ledger, with_die(6));
    common::rolling(&mut ledger, LevelCommand::Roll(id, Class::Bard), &[6, 1]);
    common::assert_round_trips(&ledger);
}

#[test]
fn a_race_with_no_table_has_only_what_the_gm_fills_in() {
    let ogre = character(Race::HalfOgre, &[], &[]);
    assert_eq!(figure(&ogre, Figure::Move), None);
    let rules = rules(|rules| {
        rules.fill(&blank("Half-ogre", "Move in feet"), Some(150));
        rules.fill(&blank("Half-ogre", "STR minimum"), Some(14));
    });
    assert_eq!((ogre.figure(Figure::Move, &rules).unwrap().value, rules.range(Race::HalfOgre, Str)), (150, (14, 18)));
    assert_eq!((Blank::of("Lizardman").len(), Blank::of("Elf").len()), (2, 0));
}
