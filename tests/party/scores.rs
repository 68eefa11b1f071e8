use henchman::campaign::party::PartyCommand;
use henchman::rules::character::Ability::*;
use henchman::rules::character::{AbilityCheck, Bonus, Class, Effect, Figure, Item, Race, Scores, ThiefSkill};
use henchman::rules::roller::Roller;

use crate::{character, common, figure, paper, table_of};

fn strength(text: &str) -> Result<String, String> {
    let mut scores = Scores::default();
    scores.read(Str, text).map(|()| scores.text(Str)).map_err(|error| error.to_string())
}

fn item(effect: Effect) -> Item {
    Item { name: "Charm".into(), pounds: 0, effect: Some(effect) }
}

#[test]
fn exceptional_strength_reads_as_people_write_it() {
    for typed in ["18/76", "18(76)", " 18 / 76 ", "18 (76%)", "18.76", "18,76", "18-76", "18 76"] {
        assert_eq!(strength(typed).as_deref(), Ok("18/76"), "{typed}");
    }
    for (typed, read) in [("18/00", "18/00"), ("18/100", "18/00"), ("18/01", "18/01"), ("18/1", "18/01"), ("9", "9")] {
        assert_eq!(strength(typed).as_deref(), Ok(read));
    }
}

#[test]
fn a_bad_score_names_its_cause() {
    for (typed, cause) in
        [("17/50", "Only STR 18"), ("18/", "01 to 00"), ("18/0", "01 to 00"), ("26", "1 to 25"), ("x", "1 to 25")]
    {
        assert!(strength(typed).unwrap_err().contains(cause), "{typed}");
    }
    assert!(Scores::default().read(Dex, "18/50").is_err());
}

#[test]
fn any_text_reads_as_a_valid_score_or_is_refused() {
    common::property(300, "[0-9/() .,%é–-]{0,7}", |text| {
        let mut scores = Scores::default();
        match scores.read(Str, &text) {
            Ok(()) => assert_eq!(scores.check(), Ok(())),
            Err(_) => assert_eq!(scores, Scores::default()),
        }
    });
}

#[test]
fn each_band_of_exceptional_strength_has_its_own_row() {
    let mut fighter = character(Race::Human, &[(Class::Fighter, 1)], &[(Str, 18)]);
    for (percentile, bonuses) in [
        (None, (1, 2)),
        (Some(1), (1, 3)),
        (Some(50), (1, 3)),
        (Some(51), (2, 3)),
        (Some(76), (2, 4)),
        (Some(99), (2, 5)),
        (Some(100), (3, 6)),
    ] {
        fighter.base_scores.percentile = percentile;
        assert_eq!((fighter.bonus(Bonus::MeleeToHit), fighter.bonus(Bonus::Damage)), bonuses, "{percentile:?}");
    }
}

#[test]
fn a_score_past_the_table_takes_the_end_row() {
    let sage = character(Race::Human, &[], &[(Wis, 21), (Dex, 1)]);
    assert_eq!((sage.bonus(Bonus::MentalSave), sage.bonus(Bonus::Surprise)), (5, -3));
}

#[test]
fn only_warriors_get_more_than_two_hit_points_a_die() {
    assert_eq!(character(Race::Human, &[(Class::Ranger, 1)], &[(Con, 18)]).bonus(Bonus::HpPerDie), 4);
    assert_eq!(character(Race::Human, &[(Class::Cleric, 1)], &[(Con, 18)]).bonus(Bonus::HpPerDie), 2);
}

#[test]
fn an_item_raises_a_score_and_never_lowers_one_that_it_sets() {
    let mut fighter = character(Race::Human, &[(Class::Fighter, 1)], &[(Str, 15), (Wis, 17)]);
    fighter.items = vec![
        item(Effect::setting(Str, "18/00").unwrap()),
        item(Effect::Raises(Dex, 5)),
        item(Effect::Sets(Wis, 12, None)),
    ];
    assert_eq!([Str, Dex, Wis].map(|ability| fighter.scores().text(ability)), ["18/00", "15", "17"]);
    assert_eq!((fighter.ac(), fighter.natural_scores()[Str]), (9, 15));
}

#[test]
fn a_background_raises_the_score_that_a_check_is_rolled_under() {
    let check = AbilityCheck::new(&Scores::default(), Wis, 3).unwrap();
    assert_eq!(check.percent(), 65);
    assert_eq!([13, 14].map(|face| check.roll(&mut Roller::scripted(&[face])).1), [true, false]);
    let (mut ledger, who) = table_of(paper(Race::Human, &[], &[]));
    assert!(common::refused(&mut ledger, PartyCommand::Check { who, ability: Wis, background: 5 }).contains("0 to 4"));
}

#[test]
fn thief_skills_add_level_dexterity_and_race() {
    let nora = character(Race::Halfling, &[(Class::Thief, 4)], &[(Dex, 17)]);
    let hiding = nora.figure(Figure::Skill(ThiefSkill::HideInShadows), &Default::default()).unwrap();
    assert_eq!((hiding.value, hiding.working.as_str()), (55, "35 at level 4 + 5 DEX + 15 race"));
}

#[test]
fn thief_skills_stay_within_1_to_99() {
    let skill =
        |race, level, skill| figure(&character(race, &[(Class::Thief, level)], &[(Dex, 13)]), Figure::Skill(skill));
    assert_eq!(skill(Race::HalfOrc, 1, ThiefSkill::ReadLanguages), Some(1));
    assert_eq!(skill(Race::Human, 30, ThiefSkill::ClimbWalls), Some(99));
}

#[test]
fn an_assassin_steals_two_levels_lower_and_a_fighter_not_at_all() {
    let traps = |class, level| {
        figure(&character(Race::Human, &[(class, level)], &[(Dex, 13)]), Figure::Skill(ThiefSkill::FindTraps))
    };
    assert_eq!(
        [traps(Class::Assassin, 2), traps(Class::Assassin, 5), traps(Class::Fighter, 5)],
        [Some(25), Some(33), None]
    );
}

#[test]
fn an_override_replaces_a_figure_and_what_follows_from_it() {
    let mut thief = character(Race::Human, &[(Class::Thief, 1)], &[(Dex, 16)]);
    thief.set_override(Figure::Bonus(Bonus::Defence), Some(-4));
    assert_eq!(thief.ac(), 6);
    thief.set_override(Figure::Bonus(Bonus::Defence), None);
    assert_eq!(thief.ac(), 8);
}
