//! A character in plain words, and how two copies of one differ. Neither tells a secret.

use crate::rules::{
    character::{Ability, Character, coins},
    spells::Verdict,
    text::{clip, number, plural},
};

/// One heading of the sheet, with the entries that go and those that come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: &'static str,
    pub gone: Vec<String>,
    pub new: Vec<String>,
}

const LONGEST_ENTRY: usize = 300;

/// Everything about a character who is new here.
pub fn facts(character: &Character) -> Vec<Change> {
    compare(&[], entries(character))
}

pub fn changes(here: &Character, sent: &Character) -> Vec<Change> {
    let mut changes = compare(&entries(here), entries(sent));
    let (here, mut sent) = (here.for_player(), sent.for_player());
    (sent.id, sent.uid, sent.absent) = (here.id, here.uid, here.absent);
    if changes.is_empty() && here != sent {
        changes.push(Change { label: "Small details", gone: Vec::new(), new: Vec::new() });
    }
    changes
}

type Entry = (&'static str, String);

fn compare(old: &[Entry], mut new: Vec<Entry>) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    let mut note = |(label, text): &Entry, gone: bool| {
        let place = changes.iter().position(|change| change.label == *label).unwrap_or_else(|| {
            changes.push(Change { label, gone: Vec::new(), new: Vec::new() });
            changes.len() - 1
        });
        let change = &mut changes[place];
        if gone { &mut change.gone } else { &mut change.new }.push(clip(text, LONGEST_ENTRY));
    };
    for entry in old {
        match new.iter().position(|other| other == entry) {
            Some(kept) => _ = new.remove(kept),
            None => note(entry, true),
        }
    }
    new.iter().for_each(|entry| note(entry, false));
    changes
}

fn entries(character: &Character) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |label, text: &str| entries.extend((!text.is_empty()).then(|| (label, text.to_owned())));
    let (scores, magic) = (character.scores(), &character.magic);
    add("Name", &character.name);
    add("Race and class", &character.summary());
    add("Alignment", character.alignment.map_or("", |alignment| alignment.name()));
    add("Hit points", &format!("{} of {}", number(character.hp), character.max_hp));
    add("Armour class", &number(character.ac()));
    for ability in Ability::ALL {
        add("Scores", &format!("{} {}", ability.name(), scores.text(ability)));
    }
    for taken in &character.classes {
        add("Experience", &format!("{} {}", taken.class.name(), taken.xp));
    }
    add("Age", &character.life.age().map(|age| plural(age, "year")).unwrap_or_default());
    for weapon in &character.weapons {
        add("Weapons", &format!("{} ({})", weapon.title(), weapon.damage));
    }
    character.worn().for_each(|armour| add("Armour", &armour.title()));
    for item in &character.items {
        add("Items", &item.effect.map_or(item.name.clone(), |effect| format!("{} ({})", item.name, effect.text())));
    }
    add("Money", &coins(character.copper));
    character.proficiencies.iter().for_each(|proficiency| add("Proficiencies", proficiency.name()));
    character.learned_languages.iter().for_each(|language| add("Languages learned", language));
    for (figure, value) in &character.overrides {
        add("Figures set by hand", &format!("{} {}", figure.name(), figure.text(*value)));
    }
    magic.written().for_each(|spell| add("Spellbook", spell.name()));
    for slot in &magic.prepared {
        add("Prepared", &format!("{}{}", slot.spell, if slot.spent { " (cast)" } else { "" }));
    }
    for attempt in magic.attempts.iter().filter(|attempt| !magic.has_written(&attempt.spell)) {
        let label = match attempt.verdict {
            Verdict::Understood => "Spells understood",
            Verdict::Failed => "Spells failed",
            Verdict::Reopened => "Spells to try again",
        };
        add(label, attempt.spell.name());
    }
    for scroll in &magic.scrolls {
        add("Scrolls", &if scroll.read { scroll.contents() } else { "Unread".to_owned() });
    }
    magic.free_spells.iter().for_each(|list| add("Free spells to choose", list.name()));
    for grant in &magic.grants {
        add("Slots given", &format!("{} {}: {}", grant.list, grant.level, grant.slots));
    }
    if magic.ink_doses > 0 {
        add("Ink", &plural(magic.ink_doses, "dose"));
    }
    magic.notes.iter().for_each(|note| add("Notes on spells", &format!("{}: {}", note.spell, note.text)));
    add("Kit", &character.kit);
    add("Traits", &character.traits);
    add("Background", &character.background);
    add("Notes", &character.notes);
    entries
}
