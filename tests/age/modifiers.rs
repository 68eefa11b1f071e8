use henchman::rules::{
    age::{AgeGroup, ClassType, Life},
    character::{Ability, Class, Race, Scores},
};

fn aged(race: Race, class: Class, age: u32, base: [u8; 6]) -> [u8; 6] {
    Life::starting(age).scores(Scores::new(base), Some(race), &[class]).values
}

fn strengths(life: &Life, base: Scores) -> Vec<String> {
    life.stages(base, Race::Human, &[Class::Fighter]).iter().map(|stage| stage.scores.text(Ability::Str)).collect()
}

#[test]
fn modifiers_add_up_from_young_adult_and_never_touch_charisma() {
    let at = |age| aged(Race::Human, Class::Fighter, age, [12; 6]);
    assert_eq!(at(13), [12; 6]);
    assert_eq!(at(14), [12, 12, 13, 12, 11, 12]);
    assert_eq!(at(21), [13, 12, 13, 12, 12, 12]);
    assert_eq!(at(41), [12, 12, 12, 13, 13, 12]);
    assert_eq!(at(61), [10, 10, 11, 13, 14, 12]);
    assert_eq!(at(91), [9, 9, 10, 14, 15, 12]);
    assert_eq!(at(500), at(91));
}

#[test]
fn each_step_is_bounded_and_not_the_sum() {
    assert_eq!(aged(Race::Human, Class::Thief, 41, [10, 10, 18, 10, 10, 10])[2], 17);
}

#[test]
fn the_floor_is_the_higher_of_race_and_class() {
    let [strength, dexterity, constitution, ..] = aged(Race::Dwarf, Class::Thief, 351, [8, 9, 12, 10, 10, 10]);
    assert_eq!((strength, dexterity, constitution), (8, 9, 12));
}

#[test]
fn only_wisdom_passes_the_racial_maximum() {
    let [.., intelligence, wisdom, _] = aged(Race::HalfOrc, Class::Fighter, 61, [12, 12, 14, 17, 14, 10]);
    assert_eq!((intelligence, wisdom), (17, 17));
}

#[test]
fn a_score_out_of_bounds_never_moves_against_the_modifier() {
    assert_eq!(aged(Race::Human, Class::Cleric, 14, [10, 10, 20, 10, 5, 10]), [10, 10, 20, 10, 5, 10]);
}

#[test]
fn middle_age_halves_exceptional_strength_instead_of_taking_a_point() {
    let strong = |percent| Scores { values: [18, 10, 10, 10, 10, 10], percentile: Some(percent) };
    let life = Life::starting(16);
    assert_eq!(strengths(&life, strong(76)), ["18/76", "18/76", "18/38", "16", "15"]);
    assert_eq!(strengths(&life, strong(1))[2], "18/01");
    assert_eq!(strengths(&life, strong(100))[2], "18/50");
    assert_eq!(life.stages(strong(76), Race::Human, &[Class::Fighter])[2].held, ["STR halves its percentage instead"]);
}

#[test]
fn scores_from_paper_are_aged_only_from_that_day() {
    let life = Life::entered(45);
    let base = Scores::new([12; 6]);
    assert_eq!(life.scores(base, Some(Race::Human), &[Class::Fighter]), base);
    assert_eq!(strengths(&life, base), ["12", "13", "12", "10", "9"]);
}

#[test]
fn the_old_and_venerable_intervals_have_their_printed_lengths() {
    let length = |group: AgeGroup, race| group.years(race).1 - group.years(race).0 + 1;
    let lengths = Race::ALL.map(|race| (length(AgeGroup::Old, race), length(AgeGroup::Venerable, race)));
    let (human, elf, half_elf) = ((30, 30), (325, 400), (75, 75));
    let printed = [
        human,
        (100, 100),
        elf,
        (150, 150),
        half_elf,
        (43, 55),
        (15, 20),
        (30, 30),
        half_elf,
        (40, 130),
        (20, 29),
        human,
        elf,
    ];
    assert_eq!(lengths, printed);
}

#[test]
fn the_classes_without_a_table_have_a_type_too() {
    let types =
        [Class::Monk, Class::Bard, Class::Jester, Class::Assassin, Class::Witch, Class::Psionicist].map(ClassType::of);
    assert_eq!(types.map(ClassType::name), ["priest", "rogue", "rogue", "rogue", "arcane", "arcane"]);
}

#[test]
fn a_multi_class_starts_at_the_type_with_the_highest_base_age() {
    assert_eq!(
        ClassType::slowest(Race::Elf, &[Class::Fighter, Class::MagicUser, Class::Thief]),
        Some(ClassType::Arcane)
    );
    assert_eq!(ClassType::slowest(Race::Elf, &[Class::Fighter, Class::Thief]), Some(ClassType::Warrior));
    assert_eq!(ClassType::slowest(Race::Dwarf, &[Class::Fighter, Class::Thief]), Some(ClassType::Rogue));
}

#[test]
fn every_permitted_career_has_a_starting_age_and_an_age_grants_no_class() {
    for race in Race::ALL {
        for career in race.careers() {
            assert!(ClassType::slowest(race, &career).unwrap().starting_age(race).is_some(), "{race:?} {career:?}");
        }
    }
    assert!(ClassType::Arcane.starting_age(Race::Dwarf).is_some() && !Race::Dwarf.allows(&[Class::MagicUser]));
}
