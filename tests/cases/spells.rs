use henchman::rules::{
    Id,
    character::{Ability, Character, Class, ClassLevel},
    spells::{Attempt, Bar, Book, Catalogue, Copying, Method, SpellId, SpellList, Study, Verdict, highest_level},
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "highest_spell_level" => {
            let caster = caster(class(case), case.get("level"));
            json!(highest_level(&caster, SpellList::Scholastic).max(highest_level(&caster, SpellList::Phantasmic)))
        }
        "method_a" => method_a(case),
        "method_b" => method_b(case),
        _ => return None,
    })
}

fn class(case: &Case) -> Class {
    Class::from_name(&case.get::<String>("class")).expect("an unknown class")
}

fn caster(class: Class, level: u8) -> Character {
    let mut caster = Character::new(Id(1), 1, "Caster");
    caster.classes.push(ClassLevel { class, level, xp: 0 });
    caster
}

/// A first-level caster with the first `in_book` spells of the list written down, and that list.
fn student(case: &Case, class: Class) -> (Character, SpellList, Vec<SpellId>) {
    let list = SpellList::started_by(class).expect("a class with no starting book");
    let spells: Vec<SpellId> = Catalogue::default().at(list, 1).into_iter().cloned().collect();
    let mut student = caster(class, 1);
    student.base_scores[Ability::Int] = case.get("int");
    student.magic.books.push(Book { spells: spells[..case.get("in_book")].to_vec() });
    (student, list, spells)
}

fn method_a(case: &mut Case) -> Answer {
    let (mut student, list, spells) = student(case, class(case));
    student.magic.method = Method::A;
    let attempts = Study::of(&student, Catalogue::default(), list, 1).roll_list(&[], &mut case.roller);
    let learnable =
        |spell| attempts.iter().any(|attempt| attempt.spell == spell && attempt.verdict == Verdict::Understood);
    json!(
        (1..).zip(spells).filter(|(_, spell)| learnable(spell.clone())).map(|(number, _)| number).collect::<Vec<u32>>()
    )
}

fn method_b(case: &mut Case) -> Answer {
    let (mut student, _, spells) = student(case, Class::MagicUser);
    let (wanted, others) = spells[case.get("in_book")..].split_last().expect("every spell is in the book");
    let failed =
        others.iter().filter(|_| case.get("all_tried")).chain(Some(wanted).filter(|_| case.get("failed_before")));
    let failure =
        |spell: &SpellId| Attempt { spell: spell.clone(), verdict: Verdict::Failed, roll: None, int: case.get("int") };
    student.magic.attempts = failed.map(failure).collect();

    let copying = Copying::from_source(&student, Catalogue::default(), wanted);
    let barred = copying.bars.iter().find_map(|bar| match bar {
        Bar::AtMaximum(_) => Some("at_maximum"),
        Bar::FailedBefore { .. } => Some("retry_barred"),
        _ => None,
    });
    json!(barred.unwrap_or_else(|| match copying.study.aptitude.attempt(wanted, &mut case.roller).verdict {
        Verdict::Understood => "learned",
        _ => "failed",
    }))
}
