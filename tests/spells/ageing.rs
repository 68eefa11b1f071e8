use henchman::{
    campaign::{
        age::AgeCommand,
        spells::{Deed, Source, Spellwork},
    },
    rules::{
        character::Class,
        spells::{SpellList, Standing},
    },
};

use crate::{common, table::*};

#[test]
fn the_six_ageing_spells_age_a_caster_or_a_scribe_but_not_a_reader() {
    for (class, list, name, years) in [
        (Class::MagicUser, SpellList::Scholastic, "Limited wish", 1),
        (Class::MagicUser, SpellList::Scholastic, "Wish", 3),
        (Class::MagicUser, SpellList::Scholastic, "Gate", 5),
        (Class::Illusionist, SpellList::Phantasmic, "Alter reality", 3),
        (Class::Cleric, SpellList::Cleric, "Restoration", 2),
        (Class::Cleric, SpellList::Cleric, "Resurrection", 3),
    ] {
        let (mut table, spell) = (Table::new(class, 18, 18), spell(list, name));
        if list.is_studied() {
            table.run(Deed::Mark(spell.clone(), Standing::InBook));
        }
        let ages = [Deed::Prepare, Deed::Cast, Deed::Inscribe, Deed::CastFromScroll].map(|deed| {
            table.run(deed(spell.clone()));
            table.caster().life.age().unwrap() - 30
        });
        assert_eq!(ages, [0, years, 2 * years, 2 * years], "{name}");
    }
}

#[test]
fn copying_an_ageing_spell_into_a_book_ages_nobody() {
    let mut table = Table::magic_user(18, 18, 1);
    table.rolling(Deed::Copy(arcane("Wish"), Source::NewScroll), &[1]);
    assert_eq!(table.caster().life.age(), Some(30));
}

#[test]
fn haste_ages_alrik_to_int_18_which_reopens_his_failed_spells() {
    let mut ledger = common::sample();
    let alrik = ledger.campaign().party.named("Alrik").unwrap().id;
    common::run(&mut ledger, Spellwork(alrik, Deed::FindScroll { spells: vec![arcane("Haste")], read: true }));
    common::run(&mut ledger, Spellwork(alrik, Deed::CastFromScroll(arcane("Haste"))));
    assert_eq!(ledger.campaign().age.hastes, 1);
    common::run(&mut ledger, AgeCommand::Hasted(vec![alrik]));
    let table = Table { ledger, who: alrik };
    assert!(table.log().contains("Alrik: INT 18 reopens 3 failed spells. 85% to understand, up to 18 a level."));
    assert_eq!(table.standing(&arcane("Friends")), Standing::Untested);
}
