use henchman::campaign::party::PartyCommand;
use henchman::rules::character::Ability::Int;
use henchman::rules::character::{Alignment, Character, CharacterRules, Class, Edit, Race};

use crate::{character, common, member, paper, rules, table_of};

fn spoken(character: &Character, rules: &CharacterRules) -> String {
    character.languages(rules).into_iter().map(|language| language.name).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_dwarf_has_five_racial_tongues_with_common_and_alignment() {
    let mut bryn = character(Race::Dwarf, &[(Class::Cleric, 3)], &[]);
    bryn.alignment = Some(Alignment::LawfulGood);
    assert_eq!(spoken(&bryn, &Default::default()), "Dwarvish, Common, Gnomish, Goblin, Kobold, Orcish, Lawful good");
}

#[test]
fn class_tongues_take_no_slot_and_a_bard_has_both() {
    let bard = character(Race::Human, &[(Class::Bard, 1)], &[]);
    assert_eq!(spoken(&bard, &Default::default()), "Common, Thieves’ cant, Druidic");
    assert_eq!(bard.language_slots_used(&Default::default()), 0);
    assert!(bard.speaks("thieves' CANT", &Default::default()));
}

#[test]
fn where_common_is_not_universal_only_its_native_speakers_have_it() {
    let rules = rules(|rules| rules.common_is_universal = false);
    let speak = [Race::Human, Race::HalfOrc, Race::Elf].map(|race| character(race, &[], &[]).speaks("Common", &rules));
    assert_eq!(speak, [true, true, false]);
}

#[test]
fn the_list_joins_every_racial_tongue_with_the_gms_own() {
    let known = rules(|rules| rules.languages = vec!["Giant".into(), "ogre".into()]).known_languages();
    assert_eq!(
        known.join(" "),
        "Common Dwarvish Elvish Giant Gnoll Gnomish Goblin Halfling Hobgoblin Kobold Lizardman Lokathah Merfolk Ogre Orcish"
    );
}

#[test]
fn learning_needs_a_free_slot_and_a_new_language() {
    let (mut ledger, id) = table_of(paper(Race::Elf, &[], &[(Int, 16)]));
    let learn = |name: &str| PartyCommand::Edit(id, Edit::Learn(name.into()));
    assert!(common::refused(&mut ledger, learn(" goblin")).contains("already"));
    common::run(&mut ledger, learn("Dwarvish"));
    assert_eq!(ledger.history().next_undo(), Some("Wren learns Dwarvish, which takes 8 months"));
    assert!(common::refused(&mut ledger, learn("Giant")).contains("2 for 1"));
    common::run(&mut ledger, PartyCommand::Edit(id, Edit::Forget("dwarvish".into())));
    assert!(member(&ledger, id).learned_languages.is_empty());
}
