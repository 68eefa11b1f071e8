use henchman::campaign::party::{LevelCommand, LevelUpView, PartyCommand};
use henchman::campaign::spells::{Deed, Spellwork};
use henchman::campaign::{Handover, Ledger};
use henchman::rules::character::Ability::*;
use henchman::rules::character::{Character, Class, Race, Taken};
use henchman::rules::roller::Roller;
use henchman::save;

use crate::{character, common, id_of, member, paper, table_of};

/// The hit points that one level adds when the player keeps this roll.
fn keeping(mut character: Character, class: Class, face: u32) -> i32 {
    character.level_up(class, &Default::default(), &mut Roller::scripted(&[face, 1])).unwrap();
    character.choose_hit_points(false).unwrap().hp
}

/// Alrik has rolled a 2 for level 5.
fn alrik_choosing(gms_roll: u32) -> Ledger {
    let mut ledger = common::sample();
    let alrik = id_of(&ledger, "Alrik");
    common::rolling(&mut ledger, LevelCommand::Roll(alrik, Class::MagicUser), &[2, gms_roll]);
    ledger
}

#[test]
fn the_choice_is_a_gamble_and_not_the_better_of_two() {
    for (gms_roll, take_gms, max_hp) in [(1, true, 12), (4, true, 15), (4, false, 13)] {
        let mut ledger = alrik_choosing(gms_roll);
        let who = id_of(&ledger, "Alrik");
        common::run(&mut ledger, LevelCommand::Choose { who, take_gms });
        assert_eq!((member(&ledger, who).max_hp, member(&ledger, who).level()), (max_hp, 5));
    }
}

#[test]
fn nothing_that_is_shown_depends_on_the_gms_roll() {
    let (low, high) = (alrik_choosing(1), alrik_choosing(4));
    let who = id_of(&low, "Alrik");
    let shown = |ledger: &Ledger| {
        (ledger.campaign().players_view(Handover::LevelUp(who)), ledger.log().clone(), member(ledger, who).for_player())
    };
    assert_eq!(shown(&low), shown(&high));
    let keep_own = |mut ledger: Ledger| {
        common::run(&mut ledger, LevelCommand::Choose { who, take_gms: false });
        save::write(&ledger)
    };
    assert_eq!(keep_own(low), keep_own(high), "a roll that is not taken leaves no trace");
}

#[test]
fn neither_undo_nor_reload_gives_a_second_roll_or_choice() {
    let mut ledger = alrik_choosing(1);
    let who = id_of(&ledger, "Alrik");
    assert!(ledger.undo().is_err());
    let mut ledger = save::read(&save::write(&ledger)).unwrap();
    assert!(common::refused(&mut ledger, LevelCommand::Roll(who, Class::MagicUser)).contains("choice that is open"));
    common::run(&mut ledger, LevelCommand::Choose { who, take_gms: true });
    assert_eq!(member(&ledger, who).max_hp, 12);
    assert!(ledger.undo().is_err());
    assert!(
        common::refused(&mut ledger, LevelCommand::Choose { who, take_gms: false }).contains("No hit point choice")
    );
}

#[test]
fn the_gm_can_call_off_a_level_started_by_mistake() {
    let mut ledger = alrik_choosing(1);
    let who = id_of(&ledger, "Alrik");
    let mut corrected = member(&ledger, who).on_paper();
    corrected.classes[0].1 = 7;
    assert!(common::refused(&mut ledger, PartyCommand::Correct(who, corrected)).contains("choice is open"));
    common::run(&mut ledger, LevelCommand::CallOff(who));
    assert_eq!((member(&ledger, who).hit_point_choice(), member(&ledger, who).level()), (None, 4));
}

#[test]
fn the_odds_count_the_faces_above_and_below_the_players_roll() {
    let ledger = alrik_choosing(1);
    let choice = member(&ledger, id_of(&ledger, "Alrik")).hit_point_choice().unwrap();
    assert_eq!((choice.better_faces(), choice.worse_faces(), choice.sides), (2, 1, 4));
}

#[test]
fn every_first_level_die_is_at_its_highest() {
    let first = |race, classes: &[_], con| {
        character(race, classes, &[(Con, con)]).first_hit_points(&Default::default()).unwrap().value
    };
    assert_eq!(first(Race::Human, &[(Class::Fighter, 1)], 17), 13);
    assert_eq!(first(Race::Human, &[(Class::Ranger, 1)], 15), 18);
    assert_eq!(first(Race::Elf, &[(Class::Fighter, 1), (Class::MagicUser, 1)], 17), 9);
}

#[test]
fn constitution_is_added_after_the_choice_and_a_die_gives_at_least_1() {
    assert_eq!(keeping(character(Race::Human, &[(Class::Thief, 1)], &[(Con, 16)]), Class::Thief, 3), 5);
    assert_eq!(keeping(character(Race::Human, &[(Class::Thief, 1)], &[(Con, 3)]), Class::Thief, 1), 1);
}

#[test]
fn multi_class_hit_points_drop_the_fraction_and_are_at_least_1() {
    let elf = character(Race::Elf, &[(Class::Fighter, 1), (Class::MagicUser, 1), (Class::Thief, 1)], &[]);
    assert_eq!([8, 1].map(|face| keeping(elf.clone(), Class::Fighter, face)), [2, 1]);
}

#[test]
fn past_the_last_hit_die_there_is_no_roll_and_no_constitution() {
    for (class, level, hp) in [(Class::Fighter, 9, 3), (Class::MagicUser, 30, 1), (Class::Druid, 14, 0)] {
        let mut veteran = character(Race::Human, &[(class, level)], &[(Con, 18)]);
        let mut roller = Roller::scripted(&[]);
        let gain = veteran.level_up(class, &Default::default(), &mut roller).unwrap().unwrap();
        assert_eq!((gain.taken, gain.hp, veteran.level(), roller.script_fault()), (Taken::Fixed, hp, level + 1, None));
    }
}

#[test]
fn experience_runs_on_past_the_table_only_where_a_step_is_printed() {
    assert_eq!(
        [Class::Fighter.xp_for(26), Class::Druid.xp_for(15), Class::Bard.xp_for(2)],
        [Some(4_500_000), None, None]
    );
}

#[test]
fn the_prime_bonus_needs_16_in_every_prime_ability_and_a_single_class() {
    let share = |classes: &[_], scores: &[_]| character(Race::Elf, classes, scores).xp_share(1005).0;
    assert_eq!(share(&[(Class::Fighter, 1)], &[(Str, 16)]), 1105);
    assert_eq!(share(&[(Class::Fighter, 1)], &[(Str, 15)]), 1005);
    assert_eq!(share(&[(Class::Druid, 1)], &[(Wis, 18), (Cha, 15)]), 1005);
    assert_eq!(share(&[(Class::Assassin, 1)], &[(Dex, 18)]), 1005);
    assert_eq!(share(&[(Class::Fighter, 1), (Class::Thief, 1)], &[(Str, 18), (Dex, 18)]), 502);
}

#[test]
fn an_award_reaches_every_class_and_readies_those_that_it_fills() {
    let (mut ledger, id) = table_of(paper(Race::Elf, &[(Class::Fighter, 1), (Class::Thief, 1)], &[]));
    common::run(&mut ledger, PartyCommand::AwardXp { to: vec![id], each: 2500 });
    let ready = [Class::Fighter, Class::Thief].map(|class| member(&ledger, id).is_ready(class, &Default::default()));
    assert_eq!(ready, [false, true]);
    common::assert_round_trips(&ledger);
}

#[test]
fn a_fighter_attacks_more_often_from_level_7() {
    let attacks = |level| character(Race::Human, &[(Class::Fighter, level)], &[]).attacks_per_two_rounds();
    assert_eq!([6, 7, 13, 40].map(attacks), [2, 3, 4, 4]);
}

/// What a character is told on gaining the next level.
fn news(race: Race, class: Class, level: u8) -> Vec<String> {
    let (mut ledger, who) = table_of(paper(race, &[(class, level)], &[(Int, 16)]));
    common::overruling(&mut ledger, LevelCommand::Roll(who, class));
    common::run(&mut ledger, LevelCommand::Choose { who, take_gms: false });
    LevelUpView::of(member(&ledger, who), ledger.campaign()).news
}

#[test]
fn a_level_says_what_else_it_brings() {
    let seventh = ["Hits more easily", "More attacks", "Better saving throws", "A new proficiency"];
    assert_eq!(news(Race::Human, Class::Fighter, 6), seventh);
    assert_eq!(news(Race::Halfling, Class::Thief, 1), ["Better thief skills"]);
    assert_eq!(news(Race::Human, Class::MagicUser, 4), ["Scholastic spells of level 3"]);
    assert!(news(Race::Human, Class::Assassin, 14).last().unwrap().ends_with("Grandfather of Assassins"));
}

#[test]
fn the_player_is_offered_the_free_spell_and_the_next_award_clears_the_result() {
    let mut ledger = alrik_choosing(1);
    let who = id_of(&ledger, "Alrik");
    let view = |ledger: &Ledger| LevelUpView::of(member(ledger, who), ledger.campaign());
    assert!(view(&ledger).gifts.is_empty());
    common::run(&mut ledger, LevelCommand::Choose { who, take_gms: true });
    let haste = view(&ledger).gifts.into_iter().find(|spell| spell.name() == "Haste").unwrap();
    common::run(&mut ledger, Spellwork(who, Deed::TakeFreeSpell(haste)));
    assert!(view(&ledger).gifts.is_empty() && view(&ledger).gain.is_some());
    common::run(&mut ledger, PartyCommand::AwardXp { to: vec![who], each: 1 });
    assert_eq!(view(&ledger).gain, None);
}
