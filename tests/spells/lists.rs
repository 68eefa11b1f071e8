use henchman::{
    campaign::spells::{Deed, GrimoireCommand, Source},
    rules::{
        character::Class,
        spells::{
            CastingTime, Catalogue, Grant, SpellDraft, SpellId, SpellList, Standing, highest_level, listed, lists,
        },
    },
};

use crate::{common, table::*};

#[test]
fn every_listed_spell_is_read() {
    let count = |list| listed().iter().filter(|spell| spell.id.list() == list).count();
    assert_eq!(SpellList::ALL.map(count), [194, 66, 0, 76, 78]);
    assert_eq!(listed().iter().filter(|spell| spell.segments().is_none()).count(), 15);
}

#[test]
fn casting_times_are_in_segments_or_not_fixed() {
    let time = |list, name| Catalogue::default().named(list, name).unwrap().casting_time.clone();
    assert_eq!(time(SpellList::Scholastic, "Haste"), CastingTime::Segments(3));
    assert_eq!(time(SpellList::Scholastic, "Feather fall"), CastingTime::Segments(1));
    assert_eq!(time(SpellList::Druid, "Call woodland beings").to_string(), "2 turns");
    assert_eq!(time(SpellList::Druid, "Fire seeds"), CastingTime::Varies("1 round/seed".into()));
    assert_eq!(time(SpellList::Scholastic, "Limited wish").to_string(), "Varies");
    for spell in listed() {
        assert_eq!(spell.casting_time.to_string().parse(), Ok(spell.casting_time.clone()));
    }
}

#[test]
fn a_casting_time_is_read_as_people_type_it() {
    for (text, segments) in [("3", 3), (" 3 SEG. ", 3), ("2 Rounds", 20), ("1rd", 10), ("1 turn", 100), ("2 hrs", 1200)]
    {
        assert_eq!(text.parse(), Ok(CastingTime::Segments(segments)), "{text}");
    }
    for text in ["0", "-3", "−3 rounds", "3 segmnts", "1.5", "99999999999 rounds", "5000 hours"] {
        assert!(text.parse::<CastingTime>().unwrap_err().to_string().contains("not a casting time"), "{text}");
    }
}

#[test]
fn older_list_names_are_aliases() {
    for name in ["Scholastic", "arcane spells", "Arkane", "MAU", " magic–user "] {
        assert_eq!(name.parse(), Ok(SpellList::Scholastic), "{name}");
    }
    assert_eq!("Illusionist".parse(), Ok(SpellList::Phantasmic));
    assert!("bard".parse::<SpellList>().unwrap_err().to_string().contains("“bard” is not a spell list"));
}

#[test]
fn search_ignores_case_accents_and_spaces() {
    let names = |text| Catalogue::default().search(text).iter().map(|spell| spell.name()).collect::<Vec<_>>();
    assert_eq!(names("  MÁGIC   missile "), ["Magic missile"]);
    assert_eq!(names("fire ball"), ["Fireball", "Delayed blast fireball"]);
    assert_eq!(names("stun power"), ["Power word, stun"]);
    assert!(names("zzz").is_empty());
}

#[test]
fn a_retyped_name_is_the_same_spell() {
    let mut table = Table::magic_user(1, 15, 6);
    table.rolling(Deed::Copy(arcane("Friends"), Source::Book), &[89]);
    let retyped = SpellId::new(SpellList::Scholastic, 2, "frìends ").unwrap();
    assert!(table.refused(Deed::Copy(retyped, Source::Book)).starts_with("Failed before."));
    assert_eq!(
        common::refused(&mut table.ledger, custom("arcane", 1, "FRIENDS")),
        "That list already has a spell named FRIENDS."
    );
}

#[test]
fn each_class_has_its_lists() {
    let of = |class| lists(Table::new(class, 1, 15).caster());
    assert_eq!(of(Class::Ranger), [SpellList::Scholastic, SpellList::Druid]);
    assert_eq!(of(Class::Jester), [SpellList::Phantasmic]);
    assert_eq!(of(Class::Paladin), [SpellList::Cleric]);
    assert_eq!(of(Class::Thief), []);
}

#[test]
fn spell_levels_unlock_as_listed_and_not_at_every_odd_level() {
    let unlocks = |class, list| {
        let highest: Vec<u8> =
            (1..=20).map(|level| highest_level(Table::new(class, level, 15).caster(), list)).collect();
        (1..=9).filter_map(|wanted| Some(highest.iter().position(|level| *level == wanted)? + 1)).collect::<Vec<_>>()
    };
    assert_eq!(unlocks(Class::MagicUser, SpellList::Scholastic), [1, 3, 5, 7, 9, 12, 14, 16, 18]);
    assert_eq!(unlocks(Class::Illusionist, SpellList::Phantasmic), [1, 3, 5, 7, 10, 12, 14]);
    assert_eq!(unlocks(Class::Ranger, SpellList::Scholastic), [9, 13]);
}

#[test]
fn the_gm_fills_a_witchs_list_and_sets_her_unlocks() {
    let mut table = Table::new(Class::Witch, 3, 15);
    table.set(custom("witch", 2, "Evil eye"));
    let eye = SpellId::new(SpellList::Heathen, 2, "Evil eye").unwrap();
    assert_eq!(table.refused(Deed::Mark(eye.clone(), Standing::InBook)), "Spell level 2 is not unlocked.");
    table.run(Deed::Grant(Grant { list: SpellList::Heathen, level: 2, slots: 1 }));
    table.run(Deed::Mark(eye.clone(), Standing::InBook));
    table.run(Deed::Prepare(eye.clone()));
    assert_eq!(table.magic().ready(), [&eye]);
}

#[test]
fn a_renamed_custom_spell_keeps_its_place_and_cannot_be_removed_while_in_use() {
    let mut table = Table::magic_user(1, 15, 1);
    table.set(custom("scholastic", 1, "Frost"));
    let old = SpellId::new(SpellList::Scholastic, 1, "Frost").unwrap();
    table.run(Deed::Mark(old.clone(), Standing::InBook));
    table.run(Deed::Note(old.clone(), "Cold".into()));
    let change = |level: &str| {
        let draft = SpellDraft { list: "MU".into(), level: level.into(), name: "Rime".into(), ..SpellDraft::default() };
        GrimoireCommand::SaveCustom { old: Some(old.clone()), draft: Box::new(draft), reversible: true }
    };
    assert!(common::refused(&mut table.ledger, change("2nd")).contains("may end up past a limit"));
    table.set(change("1st"));
    let new = table.ledger.campaign().spells.custom[0].id.clone();
    assert_eq!((new.name(), table.standing(&new), &table.magic().notes[0].spell), ("Rime", Standing::InBook, &new));
    assert!(common::refused(&mut table.ledger, GrimoireCommand::RemoveCustom(new.clone())).contains("in use by Alrik"));
    table.run(Deed::Mark(new.clone(), Standing::Failed));
    table.set(GrimoireCommand::RemoveCustom(new));
    assert_eq!(table.study(SpellList::Scholastic, 1).spells.len(), 30);
}

#[test]
fn a_bad_custom_spell_is_refused_with_the_cause() {
    let mut ledger = common::empty();
    assert_eq!(common::refused(&mut ledger, custom("druid", 1, " – ")), "A spell needs a name.");
    assert_eq!(common::refused(&mut ledger, custom("druid", 10, "Oak")), "“10” is not a spell level. Use 1 to 9.");
    assert!(common::refused(&mut ledger, custom("druid", 1, &"o".repeat(61))).contains("at most 60 characters"));
}
