use henchman::{
    campaign::spells::{Deed, Source, Spellwork, declarable},
    rules::character::Class,
};

use crate::{common, table::*};

fn find(names: &[&str], read: bool) -> Deed {
    Deed::FindScroll { spells: names.iter().map(|name| arcane(name)).collect(), read }
}

#[test]
fn failure_keeps_the_scroll_and_success_takes_only_that_spell() {
    let mut table = Table::magic_user(1, 17, 1);
    table.run(find(&["Sleep", "Shield"], true));
    table.rolling(Deed::Copy(arcane("Sleep"), Source::Scroll), &[99]);
    table.rolling(Deed::Copy(arcane("Shield"), Source::Scroll), &[1]);
    assert_eq!((table.magic().on_scrolls(), table.magic().books[0].pages_used()), (vec![&arcane("Sleep")], 2));
}

#[test]
fn a_new_scroll_is_kept_only_after_a_failure_and_a_book_spares_a_scroll() {
    let mut table = Table::magic_user(1, 17, 1);
    table.rolling(Deed::Copy(arcane("Sleep"), Source::NewScroll), &[99]);
    table.rolling(Deed::Copy(arcane("Shield"), Source::NewScroll), &[1]);
    table.run(find(&["Jump"], true));
    table.rolling(Deed::Copy(arcane("Jump"), Source::Book), &[1]);
    assert_eq!(table.magic().on_scrolls(), [&arcane("Sleep"), &arcane("Jump")]);
}

#[test]
fn an_unread_scroll_is_secret_until_it_is_read() {
    let mut table = Table::magic_user(1, 17, 1);
    table.run(find(&["Levitate"], false));
    let players_copy = serde_json::to_string(&table.caster().for_player()).unwrap();
    let undo = table.ledger.history().next_undo().unwrap();
    assert!(![&players_copy, &table.players_log(), undo].iter().any(|text| text.contains("Levitate")));
    assert!(table.log().contains("an unread scroll of Levitate"));
    assert!(declarable(table.ledger.campaign(), Some(table.who)).iter().all(|offer| !offer.scroll));
    assert_eq!(table.refused(Deed::CastFromScroll(arcane("Levitate"))), "No scroll that has been read holds Levitate.");
    table.run(Deed::ReadScroll(0));
    assert!(table.players_log().ends_with("Alrik reads a scroll: Levitate."));
}

#[test]
fn a_scholastic_scroll_takes_read_magic_to_read() {
    let mut table = Table::new(Class::Fighter, 1, 12);
    table.run(find(&["Sleep"], false));
    assert_eq!(table.refused(Deed::ReadScroll(0)), "It takes read magic, which is not in the book.");
    assert_eq!(table.refused(Deed::ReadScroll(1)), "That scroll is no longer there.");
    assert_eq!(table.refused(find(&[], true)), "A scroll needs at least one spell.");
}

#[test]
fn a_character_back_from_another_phone_still_has_the_unread_scrolls() {
    let mut table = Table::magic_user(1, 17, 1);
    table.run(find(&["Sleep"], true));
    table.run(find(&["Levitate"], false));
    let gms = table.magic();
    for mut returned in [gms.for_player(), gms.clone()] {
        returned.keep_secrets(gms);
        assert_eq!(&returned, gms);
    }
}

#[test]
fn a_scroll_is_handed_over_unread() {
    let mut ledger = common::sample();
    let [alrik, nora] = ["Alrik", "Nora"].map(|name| ledger.campaign().party.named(name).unwrap().id);
    common::run(&mut ledger, Spellwork(alrik, Deed::GiveScroll(1, nora)));
    let scrolls = |who| &ledger.campaign().party.get(who).unwrap().magic.scrolls;
    assert_eq!(
        (scrolls(alrik).len(), scrolls(nora)[0].read, scrolls(nora)[0].contents()),
        (1, false, "Levitate".into())
    );
}

#[test]
fn a_scribe_needs_the_spell_and_a_scroll_spends_no_slot() {
    let mut table = Table::magic_user(1, 17, 2);
    assert_eq!(table.refused(Deed::Inscribe(arcane("Sleep"))), "Sleep is not in the book.");
    table.run(Deed::Prepare(arcane("Read magic")));
    table.run(Deed::Inscribe(arcane("Read magic")));
    table.run(Deed::CastFromScroll(arcane("Read magic")));
    assert_eq!((table.magic().scrolls.len(), table.magic().ready().len()), (0, 1));
}
