use henchman::rules::{
    character::{Ability, CharacterRules, Class, LimitMode, Race},
    creation::{Draft, Grid, Line, Reading, best_lines},
};

use crate::{grid, grid_with};

fn draft(grid: Grid, race: Option<Race>, classes: &[Class]) -> Draft {
    let mut draft = Draft::new(grid, true);
    (draft.choices.race, draft.choices.classes) = (race, classes.to_vec());
    draft
}

fn lacks(line: [u8; 6], race: Option<Race>, class: Class) -> String {
    let mut draft = draft(grid_with(line), race, &[]);
    draft.choices.reading = Some(Reading { line: Line::Row(0), reversed: false, swap: None });
    draft.careers(&CharacterRules::default()).into_iter().find(|(classes, _)| classes == &[class]).unwrap().1
}

#[test]
fn a_line_says_what_each_class_lacks() {
    assert_eq!(lacks([17, 9, 14, 11, 13, 8], None, Class::Fighter), "");
    assert_eq!(lacks([17, 9, 14, 11, 13, 8], None, Class::Ranger), "INT 13, WIS 14");
}

#[test]
fn race_and_age_count_towards_a_minimum() {
    // One point for the dwarf and one for Young Adult reach the race's 12.
    assert_eq!(lacks([12, 10, 10, 10, 10, 10], Some(Race::Dwarf), Class::Fighter), "");
    assert_eq!(lacks([12, 10, 9, 10, 10, 10], Some(Race::Dwarf), Class::Fighter), "CON 12");
}

#[test]
fn a_line_must_qualify_at_every_age_that_can_be_rolled() {
    // A half-orc warrior of 14 or 15 has yet to gain Mature's point of strength.
    assert_eq!(lacks([7, 10, 13, 10, 10, 10], Some(Race::HalfOrc), Class::Fighter), "STR 9");
}

#[test]
fn witch_and_psionicist_are_offered_only_when_turned_on() {
    let mut rules = CharacterRules::default();
    assert_eq!(draft(grid(), None, &[]).careers(&rules).len(), 12);
    (rules.witches, rules.psionicists) = (true, true);
    assert_eq!(draft(grid(), None, &[]).careers(&rules).len(), 14);
}

#[test]
fn the_best_lines_are_exactly_those_that_break_no_rule() {
    let rules = CharacterRules::default();
    let mut draft = draft(grid(), Some(Race::Elf), &[Class::Fighter, Class::MagicUser]);
    let best = best_lines(&draft, &rules);
    for reading in Reading::all().into_iter().flat_map(Reading::with_each_swap) {
        draft.choices.reading = Some(reading);
        let listed =
            |candidate: &&henchman::rules::creation::Candidate| grid().read(candidate.reading) == grid().read(reading);
        assert_eq!(best.iter().find(listed).is_some(), draft.faults(&rules).is_empty(), "{reading}");
    }
    assert!(best.windows(2).all(|pair| (pair[0].primes, pair[0].total) >= (pair[1].primes, pair[1].total)));
    assert_eq!((best[0].scores[Ability::Str], best[0].scores[Ability::Int]), (17, 17));
}

#[test]
fn a_human_s_point_rescues_a_line_only_while_limits_are_off() {
    let mut rules = CharacterRules::default();
    let paladin = draft(grid_with([14, 12, 12, 10, 14, 16]), Some(Race::Human), &[Class::Paladin]);
    let best = best_lines(&paladin, &rules);
    assert_eq!((best[0].transfer.unwrap().to, best[0].scores[Ability::Cha]), (Ability::Cha, 17));
    rules.limits = LimitMode::Strict;
    assert_eq!(best_lines(&paladin, &rules), []);
}
