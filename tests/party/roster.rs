use henchman::campaign::party::{LevelCommand, PartyCommand};
use henchman::rules::character::Ability::*;
use henchman::rules::character::{Class, Edit, Figure, Note, Paper, Race, Scores};
use henchman::save;
use proptest::prelude::*;

use crate::{character, common, id_of, member, paper, table_of};

#[test]
fn only_the_name_is_required() {
    let (mut ledger, id) = table_of(Paper { name: "  Old   Tom ".into(), ..Paper::default() });
    let tom = member(&ledger, id);
    assert_eq!((&*tom.name, &*tom.summary(), tom.ac(), tom.hp), ("Old Tom", "Adventurer", 10, 1));
    assert_eq!(common::refused(&mut ledger, PartyCommand::Enter(Paper::default())), "A name is needed.");
}

#[test]
fn hit_points_left_blank_are_the_usual_for_the_level() {
    let fighter = character(Race::Human, &[(Class::Fighter, 10)], &[(Con, 15)]);
    assert_eq!((fighter.hp, fighter.max_hp), (11 + 8 * 7 + 3, 70));
}

#[test]
fn paper_scores_are_not_aged_again() {
    let elder = Paper { age: Some(271), ..paper(Race::Dwarf, &[(Class::Cleric, 3)], &[(Dex, 5), (Con, 14)]) };
    let (mut ledger, id) = table_of(elder.clone());
    assert_eq!(member(&ledger, id).scores(), elder.scores);
    let younger = Paper { age: Some(60), ..member(&ledger, id).on_paper() };
    common::run(&mut ledger, PartyCommand::Correct(id, younger));
    assert_eq!((member(&ledger, id).scores(), member(&ledger, id).life.age()), (elder.scores, Some(60)));
}

#[test]
fn saving_an_unchanged_form_changes_nothing() {
    let mut ledger = common::sample();
    let before = ledger.campaign().party.clone();
    for member in before.members() {
        common::run(&mut ledger, PartyCommand::Correct(member.id, member.on_paper()));
    }
    assert_eq!(ledger.campaign().party, before);
}

#[test]
fn a_paper_character_that_breaks_rules_is_noted_and_not_refused() {
    let (ledger, id) = table_of(paper(Race::Dwarf, &[(Class::MagicUser, 2)], &[(Int, 8)]));
    assert_eq!(
        member(&ledger, id).faults(&Default::default()),
        ["Dwarf magic-user is not a permitted class.", "INT 8 is below the minimum of 9 for Magic-user."]
    );
}

#[test]
fn the_sample_party_is_legal_and_kass_is_absent() {
    let ledger = common::sample();
    let party = &ledger.campaign().party;
    assert_eq!(party.present().map(|member| &*member.name).collect::<Vec<_>>(), ["Hedda", "Nora", "Alrik", "Bryn"]);
    assert_eq!(party.members().iter().flat_map(|member| member.faults(&party.rules)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn removing_a_leader_frees_their_henchmen() {
    let mut ledger = common::sample();
    let (hedda, nora) = (id_of(&ledger, "Hedda"), id_of(&ledger, "Nora"));
    common::run(&mut ledger, PartyCommand::SetLeader(nora, Some(hedda)));
    common::run(&mut ledger, PartyCommand::Remove(hedda));
    assert_eq!(member(&ledger, nora).henchman_of, None);
    assert!(common::refused(&mut ledger, PartyCommand::SetAbsent(hedda, true)).contains("no longer"));
    common::assert_round_trips(&ledger);
}

#[test]
fn a_players_copy_holds_no_secret_and_merges_back_without_losing_one() {
    let mut ledger = common::sample();
    let id = id_of(&ledger, "Alrik");
    common::run(&mut ledger, PartyCommand::Edit(id, Edit::Write(Note::GmNotes, "Cursed".into())));
    common::run(&mut ledger, LevelCommand::Roll(id, Class::MagicUser));
    let kept = member(&ledger, id);
    let mut players = kept.for_player();
    assert_eq!((&*players.gm_notes, players.hit_point_choice(), &players.life.maximum), ("", None, &None));
    assert_eq!(&kept.merged(&players), kept);
    (players.notes, players.gm_notes) = ("Owes Nora 5 gp".into(), "Blessed".into());
    players.classes[0].level = 5;
    let merged = kept.merged(&players);
    assert_eq!((&*merged.notes, &*merged.gm_notes, merged.check()), ("Owes Nora 5 gp", "Cursed", Ok(())));
}

#[test]
fn a_save_with_an_impossible_character_is_refused() {
    let (ledger, _) = table_of(Paper { max_hp: Some(7), ..paper(Race::Elf, &[(Class::Thief, 2)], &[]) });
    let text = save::write(&ledger);
    for (sound, damaged, cause) in [
        ("\"level\":2", "\"level\":0", "level"),
        ("\"Elf\"", "\"Ent\"", "no race called"),
        ("\"hp\":7", "\"hp\":8", "Hit points"),
        ("\"overrides\":[]", "\"overrides\":[[\"Armour class\",2147483647]]", "Armour class"),
    ] {
        let error = save::read(&text.replace(sound, damaged)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn any_race_class_level_and_scores_give_a_sheet_that_saves_and_loads() {
    let builds = (0..13_usize, 0..14_usize, 1..=99_u8, proptest::array::uniform6(1..=25_u8), any::<bool>());
    common::property(150, builds, |(race, class, level, scores, overridden)| {
        let class = Class::ALL[class];
        let level = level.min(class.cap().map_or(level, |cap| cap.0));
        let (mut ledger, id) =
            table_of(Paper { scores: Scores::new(scores), ..paper(Race::ALL[race], &[(class, level)], &[]) });
        for figure in [Figure::Move, Figure::Save(4), Figure::LevelLimit(class), Figure::NextLevel(class)] {
            let value = overridden.then_some(figure.range().0);
            common::run(&mut ledger, PartyCommand::Edit(id, Edit::Override(figure, value)));
            let shown = member(&ledger, id).figure(figure, &Default::default());
            assert!(shown.is_none_or(|shown| shown.value >= figure.range().0 && !shown.working.is_empty()));
        }
        common::assert_round_trips(&ledger);
    });
}

#[test]
fn a_kit_traits_and_a_background_are_free_text_that_can_change() {
    let mut ledger = common::sample();
    let id = ledger.campaign().party.named("Hedda").unwrap().id;
    for note in [Note::Kit, Note::Traits, Note::Background] {
        for text in ["Swashbuckler", "Reads the weather"] {
            common::run(&mut ledger, PartyCommand::Edit(id, Edit::Write(note, text.into())));
            assert_eq!(ledger.campaign().party.get(id).unwrap().note(note), text);
        }
    }
}
