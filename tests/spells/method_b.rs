use henchman::{
    campaign::spells::{Deed, Source},
    rules::{
        character::Class,
        spells::{Aptitude, Catalogue, Copying, SpellList, Standing},
    },
};

use crate::table::*;

fn from_book(name: &str) -> Deed {
    Deed::Copy(arcane(name), Source::Book)
}

#[test]
fn alrik_with_int_17_rolls_65_and_copies_charm_person() {
    let (mut table, charm) = (Table::magic_user(3, 17, 8), arcane("Charm person"));
    table.run(Deed::FindScroll { spells: vec![charm.clone()], read: true });
    let Copying { study, pages_free, bars, .. } = Copying::from_source(table.caster(), Catalogue::default(), &charm);
    assert_eq!(
        (study.known(), study.aptitude.maximum, study.aptitude.chance, pages_free, bars),
        (8, 14, 75, 92, vec![])
    );
    table.rolling(Deed::Copy(charm.clone(), Source::Scroll), &[65]);
    assert_eq!((table.standing(&charm), table.magic().books[0].pages_used()), (Standing::InBook, 9));
    assert!(table.magic().scrolls.is_empty());
}

#[test]
fn rosella_with_int_15_rolls_89_and_may_not_retry_friends() {
    let mut table = Table::magic_user(1, 15, 6);
    table.rolling(from_book("Friends"), &[89]);
    assert!(table.log().ends_with("fails to understand Friends: rolled 89 against 65%."));
    assert_eq!(
        table.refused(from_book("Friends")),
        "Failed before. A retry needs a rise in INT, or all spells of this level tried (23 to go) with fewer than 7 known (now 6)."
    );
    assert!(!table.players_log().contains("Friends"));
}

#[test]
fn a_retry_needs_every_spell_tried_and_strictly_fewer_than_the_minimum() {
    let mut table = Table::magic_user(1, 15, 6);
    for (spell, standing) in table.study(SpellList::Scholastic, 1).spells {
        if standing == Standing::Untested {
            table.rolling(Deed::Copy(spell, Source::Book), &[66]);
        }
    }
    table.rolling(from_book("Friends"), &[65]);
    assert!(table.refused(from_book("Sleep")).contains("(0 to go) with fewer than 7 known (now 7)"));
}

#[test]
fn the_gm_may_allow_a_retry_and_the_log_says_so() {
    let mut table = Table::magic_user(1, 15, 6);
    table.rolling(from_book("Friends"), &[100]);
    table.overruling(from_book("Friends"));
    assert!(table.log().contains("The GM overruled: Failed before."));
}

#[test]
fn a_roll_equal_to_the_chance_succeeds() {
    let mut table = Table::magic_user(1, 17, 1);
    table.rolling(from_book("Sleep"), &[75]);
    table.rolling(from_book("Shield"), &[76]);
    assert_eq!(["Sleep", "Shield"].map(|name| table.standing(&arcane(name))), [Standing::InBook, Standing::Failed]);
    assert_eq!(table.refused(from_book("Sleep")), "Sleep is already in the book.");
}

#[test]
fn nothing_is_learned_below_int_9_and_int_above_19_counts_as_19() {
    assert!(Table::magic_user(1, 8, 0).refused(from_book("Sleep")).starts_with("Nothing can be learned below INT 9."));
    assert_eq!(Aptitude::of(25), Aptitude { int: 25, chance: 90, minimum: 10, maximum: 22 });
}

#[test]
fn magic_users_and_rangers_need_read_magic_and_illusionists_do_not() {
    for (class, level) in [(Class::MagicUser, 1), (Class::Ranger, 9)] {
        let mut table = Table::new(class, level, 15);
        table.run(Deed::Mark(arcane("Light"), Standing::InBook));
        assert_eq!(table.refused(from_book("Sleep")), "It takes read magic, which is not in the book.");
        table.run(Deed::Mark(arcane("Read magic"), Standing::InBook));
        table.rolling(from_book("Sleep"), &[1]);
    }
    let mut table = Table::new(Class::Illusionist, 1, 15);
    table.run(Deed::BuyBook);
    table.rolling(Deed::Copy(spell(SpellList::Phantasmic, "Light"), Source::Book), &[1]);
    assert!(table.refused(from_book("Light")).starts_with("Scholastic spells are not on this character's list."));
}

#[test]
fn a_spell_of_a_locked_level_is_not_copied() {
    assert_eq!(Table::magic_user(11, 17, 1).refused(from_book("Disintegrate")), "Spell level 6 unlocks at level 12.");
}

#[test]
fn a_prayer_is_never_written_in_a_book() {
    let bless = Deed::Copy(spell(SpellList::Cleric, "Bless"), Source::Book);
    assert_eq!(Table::new(Class::Cleric, 1, 15).refused(bless), "Bless is prayed for, and is not written in a book.");
}
