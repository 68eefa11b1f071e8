use henchman::{
    campaign::{
        Order,
        spells::{Deed, Source, Spellwork},
    },
    rules::{
        character::Class,
        roller::Roller,
        spells::{BOOK_PAGES, Method, SpellList, Standing, Verdict},
    },
};
use proptest::{collection::vec, prelude::*};

use crate::{common, table::*};

const LIST: SpellList = SpellList::Scholastic;
/// The levels whose spells fill a book soonest.
const LEVELS: [u8; 2] = [8, 9];

fn deed(kind: u8, level: u8, number: usize) -> Deed {
    let spells = all_at(LIST, level);
    let spell = spells[number % spells.len()].clone();
    match kind {
        0 => Deed::UseMethod([Method::A, Method::B][number % 2]),
        1 => Deed::RollList { list: LIST, level, wishes: vec![spell] },
        2 => Deed::Mark(spell, Standing::ALL[number % 4]),
        3 => Deed::TakeFreeSpell(spell),
        4 => Deed::Copy(spell, Source::NewScroll),
        _ => Deed::Copy(spell, Source::Book),
    }
}

#[test]
fn the_maximum_and_the_pages_are_never_exceeded_without_a_recorded_waiver() {
    let step = (0..12_u8, prop::sample::select(&LEVELS[..]), 0..48_usize, prop::bool::weighted(0.03));
    let met = std::cell::Cell::new((false, false));
    common::property(24, (9..=19_u8, vec(step, 60)), |(int, steps)| {
        let mut table = Table::magic_user(18, int, 1);
        table.set_level(22);
        for (kind, level, number, overruled) in steps {
            let command = Spellwork(table.who, deed(kind, level, number));
            if let Err(halt) = table.ledger.run(&command, Order { overruled, ..Order::default() }) {
                let (halt, (maximum, pages)) = (halt.to_string(), met.get());
                met.set((maximum || halt.contains("The maximum"), pages || halt.contains("No book has room")));
            }
            let waived =
                |rule| table.log().lines().any(|line| line.starts_with("The GM overruled") && line.contains(rule));
            let study = table.study(LIST, level);
            assert!(study.count(Standing::InBook) <= study.aptitude.maximum || waived("The maximum"));
            assert!(
                table.magic().books.iter().all(|book| book.pages_used() <= BOOK_PAGES) || waived("No book has room")
            );
        }
        common::assert_round_trips(&table.ledger);
    });
    assert_eq!(met.get(), (true, true), "both limits must have been put to the test");
}

#[test]
fn method_a_always_ends_between_the_minimum_and_the_maximum() {
    let class = prop::sample::select(vec![Class::MagicUser, Class::Illusionist]);
    common::property(200, (class, 3..=25_u8, 1..=7_u8, any::<u64>()), |(class, int, level, seed)| {
        let study = Table::new(class, 14, int).study(SpellList::started_by(class).unwrap(), level);
        let attempts = study.roll_list(&[], &mut Roller::seeded(seed));
        let known = attempts.iter().filter(|attempt| attempt.verdict == Verdict::Understood).count();
        assert!((study.minimum()..=study.aptitude.maximum).contains(&known));
        assert!(attempts.len() <= study.spells.len() || known == study.minimum());
        assert!(attempts.len() >= study.spells.len() || known == study.aptitude.maximum);
    });
}
