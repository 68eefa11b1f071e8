use henchman::{
    campaign::spells::{Deed, GrimoireCommand, Source},
    rules::{
        character::Class,
        roller::Roller,
        spells::{Book, Magic, SpellId, SpellList, Standing, StartingBook},
    },
};

use crate::table::*;

fn started(list: SpellList, faces: &[u32]) -> StartingBook {
    let mut roller = Roller::scripted(faces);
    let book = StartingBook::roll(list, &mut roller).unwrap();
    assert_eq!(roller.script_fault(), None);
    book
}

fn names(spells: &[SpellId]) -> Vec<&str> {
    spells.iter().map(SpellId::name).collect()
}

#[test]
fn a_magic_user_rolls_again_for_read_magic_or_a_duplicate() {
    let mut book = started(SpellList::Scholastic, &[23, 30, 30, 1]);
    assert_eq!((names(&book.given), book.picks_left()), (vec!["Read magic", "Write", "Affect normal fires"], 1));
    for name in ["Shield", "Sleep", "Write", "Fireball"] {
        book.toggle(arcane(name));
    }
    assert_eq!(names(&book.chosen), ["Sleep"]);
    let mut magic = Magic::default();
    magic.start(&book);
    assert_eq!((magic.books.len(), magic.books[0].pages_used(), magic.attempts.len()), (1, 4, 0));
}

#[test]
fn an_illusionist_rolls_two_on_a_d12_and_chooses_two() {
    let book = started(SpellList::Phantasmic, &[12, 9]);
    assert_eq!((names(&book.given), book.picks_left()), (vec!["Wall of fog", "Hypnotism"], 2));
    assert_eq!(SpellList::started_by(Class::Ranger), None);
}

#[test]
fn ticked_spells_take_no_roll_but_count_toward_the_maximum() {
    let mut table = Table::magic_user(1, 9, 6);
    assert!(table.refused(Deed::Mark(arcane("Sleep"), Standing::InBook)).starts_with("The maximum of 6"));
    table.run(Deed::Mark(arcane("Read magic"), Standing::Untested));
    table.run(Deed::Mark(arcane("Sleep"), Standing::InBook));
}

#[test]
fn a_spell_is_never_split_and_a_further_book_is_bought() {
    let mut table = Table::magic_user(18, 18, 1);
    let mut ninth = all_at(SpellList::Scholastic, 9);
    let last = ninth.pop().unwrap();
    ninth.drain(..10).for_each(|spell| table.run(Deed::Mark(spell, Standing::InBook)));
    table.run(Deed::Mark(arcane("Sleep"), Standing::InBook));
    let copy = Deed::Copy(last, Source::Book);
    assert_eq!(table.refused(copy.clone()), "No book has room for a spell of level 9. Buy another.");

    table.set(GrimoireCommand::SetBookPrice(40));
    table.give_gold(39);
    assert_eq!(table.refused(Deed::BuyBook), "It costs 40 gp, and Alrik has 39 gp.");
    table.give_gold(41);
    table.run(Deed::BuyBook);
    table.rolling(copy, &[1]);
    table.rolling(Deed::Copy(arcane("Mass charm"), Source::Book), &[1]);
    assert_eq!(table.magic().books.iter().map(Book::pages_used).collect::<Vec<_>>(), [100, 9]);
    assert_eq!(table.caster().copper, 100);
    assert_eq!(table.refused(Deed::DropEmptyBook), "There is no empty book to part with.");
}

#[test]
fn a_ranger_buys_even_the_first_book() {
    assert_eq!(Table::new(Class::Ranger, 9, 15).refused(Deed::BuyBook), "It costs 25 gp, and Alrik has 0 gp.");
}

#[test]
fn a_damaged_record_is_named() {
    let flaw =
        |json: &str| serde_json::from_str::<Magic>(json).map_err(|e| e.to_string())?.check().map_err(|e| e.to_string());
    assert_eq!(
        flaw(r#"{"books": [["Scholastic 1: Sleep"], ["Scholastic 1: SLEEP"]]}"#),
        Err("Sleep is listed twice.".into())
    );
    assert!(flaw(r#"{"books": [["Scholastic 0: Sleep"]]}"#).unwrap_err().contains("not a spell level"));
    assert!(flaw(r#"{"grants": [{"list": "Heathen", "level": 1, "slots": 200}]}"#).unwrap_err().contains("0 to 20"));
}
