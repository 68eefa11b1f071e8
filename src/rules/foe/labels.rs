//! Cutting a stat line at its labels.

use super::Figure;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Figure(Figure),
    NumberOfAttacks,
    /// Something that a foe has no place for, such as alignment.
    Other,
}

/// Where one spelling starts with another, the longer comes first.
const LABELS: [(Label, &str); 14] = [
    (Label::Figure(Figure::ArmourClass), "armour class|armor class|ac"),
    (Label::Figure(Figure::HitDice), "hit dice|hit die|hd"),
    (Label::Figure(Figure::HitPoints), "hit points|hps|hp|h.p"),
    (Label::Figure(Figure::Move), "movement|move|mv"),
    (Label::Figure(Figure::Count), "no. appearing|no. enc|#app|na"),
    (Label::Figure(Figure::Attacks), "damage/attack|damage|dmg|dam|dg|d"),
    (Label::Figure(Figure::Xp), "level/xp|cl/xp|xp value|xpv|xp|x.p|exp"),
    (Label::Figure(Figure::Size), "size|sz"),
    (Label::Figure(Figure::Intelligence), "intelligence|int"),
    (Label::Figure(Figure::Languages), "languages|language|lang"),
    (Label::Figure(Figure::ClericLevel), "cleric level|cleric|clr|c"),
    (Label::NumberOfAttacks, "no. of attacks|no. att|#attacks|#atk|#att|#at|# att|# at|attacks|attack|atk|att|at"),
    (Label::Other, "special attacks|special defences|special defenses|magic resistance|alignment|treasure|morale|save"),
    (Label::Other, "thac0|thaco|al|sa|sd|mr|ml|sv|tt|special:|frequency|% in lair"),
];

pub(super) struct Field<'a> {
    pub label: Label,
    /// With its label, as it was written.
    pub printed: &'a str,
    pub value: &'a str,
}

/// What comes before the first label, and the labelled fields.
pub(super) fn cut(text: &str) -> (&str, Vec<Field<'_>>) {
    let lower = text.to_ascii_lowercase();
    // Each label, where it starts, and where its value does.
    let mut marks: Vec<(Label, usize, usize)> = Vec::new();
    for (at, _) in lower.char_indices() {
        let last = marks.last();
        if last.is_some_and(|&(_, _, value)| at <= value) || lower[..at].ends_with(char::is_alphanumeric) {
            continue;
        }
        let before = text[..at].trim_end();
        let set_off = before.is_empty() || before.ends_with([';', ',', '(', ':']);
        let found = LABELS.iter().flat_map(|&(label, spellings)| spellings.split('|').map(move |word| (label, word)));
        let mut found = found.filter_map(|(label, word)| {
            let after = lower[at..].strip_prefix(word).filter(|after| !after.starts_with(char::is_alphabetic))?;
            let value = after.trim_start_matches([':', '.', '=', ' ']);
            let marked = set_off || after.starts_with(':') || !text[at..at + word.len()].contains(char::is_lowercase);
            let starts = match label {
                // "Cleric" is also a name, and "C5" a room.
                Label::Figure(Figure::ClericLevel) => at > 0 && set_off && value.starts_with(char::is_numeric),
                _ => starts_field(label, word, after, value, marked, last.map(|mark| mark.0)),
            };
            starts.then_some((label, at, lower.len() - value.len()))
        });
        marks.extend(found.next());
    }
    let start = |index: usize| marks.get(index).map_or(text.len(), |mark| mark.1);
    let fields = marks.iter().enumerate().map(|(index, &(label, at, value))| Field {
        label,
        printed: &text[at..start(index + 1)],
        value: &text[value..start(index + 1)],
    });
    (&text[..start(0)], fields.collect())
}

/// Many labels are also words, or the d of dice. `marked` means set off by punctuation or in capitals.
fn starts_field(label: Label, word: &str, after: &str, value: &str, marked: bool, last: Option<Label>) -> bool {
    let numeric = value.trim_start_matches(['-', '+', 'd']).starts_with(char::is_numeric);
    let in_damage = last == Some(Label::Figure(Figure::Attacks));
    match label {
        _ if word == "d" && after.starts_with(char::is_numeric) => {
            !in_damage && after.trim_start_matches(char::is_numeric).starts_with(['-', 'd'])
        }
        _ if word == "d" && in_damage => false,
        Label::Figure(Figure::ArmourClass | Figure::HitDice | Figure::HitPoints) => numeric,
        Label::NumberOfAttacks if word == "at" => numeric && marked,
        _ => {
            (numeric && (marked || last != Some(Label::Other)))
                || (marked && (last.is_some() || after.starts_with(':')))
        }
    }
}
