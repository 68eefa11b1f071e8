//! Foes from the stat lines of printed adventures.

use super::figures::{bare, leading_number};
use super::labels::{Field, Label, cut};
use super::{Figure, Foe, attacks, capitalised, plain_dashes};
use crate::rules::check::{Flaw, at_most};
use crate::rules::text::{fold, tidy};

const LONGEST_PASTE: usize = 5000;
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";

/// What was made of one foe's stat line.
#[derive(Clone, Debug, PartialEq)]
pub struct StatLine {
    pub foe: Foe,
    /// The pieces of the line that the foe does not hold.
    pub unread: Vec<String>,
}

/// Reads one foe or several. A foe may run over many lines, as text copied from a page does.
pub fn read_stat_lines(text: &str) -> Result<Vec<StatLine>, Flaw> {
    at_most("characters in pasted stat lines", text.chars().count(), LONGEST_PASTE)?;
    let text = plain_dashes(text).replace(['*', '_', '\u{FEFF}'], "");
    let lines: Vec<String> = text.split(['\n', '\r']).map(tidy).filter(|line| !line.is_empty()).collect();
    let mut entries: Vec<String> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match entries.last_mut().filter(|entry| continues(entry, line, lines.get(index + 1))) {
            Some(entry) => *entry += &format!("{}{line}", if cut(line).0.is_empty() { "; " } else { " " }),
            None => entries.push(line.clone()),
        }
    }
    let mut read = Vec::new();
    for entry in &entries {
        let mut rest = entry.as_str();
        while !rest.is_empty() {
            let (first, next) = rest.split_at(end_of_first(rest));
            read.push(stat_line(first)?);
            rest = next;
        }
    }
    Ok(read)
}

/// Whether `line` is more of `entry`, and not the next foe.
fn continues(entry: &str, line: &str, next: Option<&String>) -> bool {
    let (head, fields) = cut(line);
    let known = cut(entry).1;
    if !head.contains(char::is_alphabetic) || entry.matches('(').count() > entry.matches(')').count() {
        return true;
    }
    let below = next.map(|next| cut(next)).filter(|(head, _)| head.is_empty()).map(|(_, fields)| fields);
    let opening = fields.first().or(below.iter().flatten().next());
    let again = opening
        .is_some_and(|first| first.label != Label::Other && known.iter().any(|field| field.label == first.label));
    let counted =
        !entry.ends_with([',', ';', '/']) && leading_number(head).is_some_and(|(_, rest)| rest.starts_with(' '));
    !(known.is_empty() || again || counted || head.trim_end().ends_with([':', '(']))
}

/// In "4 orcs (AC 6) and an ogre (AC 5)", the first foe ends with its bracket.
fn end_of_first(text: &str) -> usize {
    let head = cut(text).0;
    let mut depth = head.matches('(').count().saturating_sub(head.matches(')').count());
    if depth == 0 {
        return text.len();
    }
    let closing = text[head.len()..].find(|c| {
        depth = depth + usize::from(c == '(') - usize::from(c == ')');
        depth == 0
    });
    let another = |end: &usize| {
        let (head, fields) = cut(&text[*end..]);
        head.contains(char::is_alphabetic) && !fields.is_empty()
    };
    closing.map(|at| head.len() + at + 1).filter(another).unwrap_or(text.len())
}

fn stat_line(text: &str) -> Result<StatLine, Flaw> {
    let (head, fields) = cut(text);
    let mut line = heading(head);
    if line.foe.name.is_empty() {
        return Err(Flaw("Start with the foe's name, as in “Ogre: AC 5, HD 4+1”.".into()));
    }
    line.foe.check()?;
    // The count must be known before hit points are shared out, and the damage before it is multiplied.
    let order = Figure::ALL.into_iter().map(Label::Figure).chain([Label::NumberOfAttacks, Label::Other]);
    for label in order {
        for (nth, field) in fields.iter().filter(|field| field.label == label).enumerate() {
            if nth > 0 || !line.take(field) {
                line.leave(field.printed);
            }
        }
    }
    Ok(line)
}

/// Reads "8 goblins", "An ogre", "Ghouls (3)" or "12. Orcs x4".
fn heading(head: &str) -> StatLine {
    let head = head.trim_start_matches(['-', '•', ',', ';', '.', ' ']).trim_start_matches("and ");
    let head = leading_number(head).and_then(|(_, rest)| rest.strip_prefix(". ")).unwrap_or(head);
    let spaced = head.replace('(', " (");
    let words: Vec<&str> = spaced.split(' ').filter(|word| !bare(word).trim_matches('-').is_empty()).collect();
    let (mut name, mut count, mut unread) = (Vec::new(), None, Vec::new());
    for (index, &word) in words.iter().enumerate() {
        let plain = fold(bare(word));
        let digits = plain.trim_matches(['x', '×']);
        let after_times = index > 0 && matches!(words[index - 1], "x" | "×");
        let may_count = index == 0 || after_times || word.starts_with('(') || digits.len() < plain.len();
        let spelled = NUMBERS.split(' ').position(|number| number == plain).map(|position| position as u16 + 1);
        let number = digits.parse::<u32>().ok().map(|number| number.try_into().unwrap_or(u16::MAX)).or(spelled);
        let is_dice = digits.contains(char::is_numeric) && digits.chars().all(|c| c.is_numeric() || "d+-".contains(c));
        match number {
            Some(number) if may_count && count.is_none() => count = Some(number),
            None if may_count && is_dice => unread.push(plain),
            None if index > 0 && is_class_and_level(&plain) => unread.push(bare(word).to_owned()),
            _ if digits.is_empty() || (index == 0 && matches!(digits, "a" | "an")) => {}
            _ => name.push(word),
        }
    }
    let name = capitalised(name.join(" ").trim_end_matches([':', ',', ';', '.']));
    StatLine { foe: Foe::named(&name, count.unwrap_or(1)), unread }
}

/// "f2" or "mu10". A foe has hit dice in place of a class, so these are left to the GM.
fn is_class_and_level(word: &str) -> bool {
    let class = word.trim_end_matches(|c: char| c.is_ascii_digit());
    class.len() < word.len() && matches!(class, "f" | "ftr" | "mu" | "t" | "th" | "r" | "p")
}

impl StatLine {
    /// False if the field could not be used at all.
    fn take(&mut self, field: &Field) -> bool {
        let (value, beyond) = field.value.split_at(end_of_value(field.value));
        let value = value.trim_end_matches([' ', ',', '.', '(', '|']);
        let mut foe = self.foe.clone();
        let unread = match field.label {
            Label::Figure(Figure::HitDice) => hit_dice(&mut foe, value),
            // "CL/XP 8/800" gives a level first.
            Label::Figure(Figure::Xp)
                if field.printed.split(field.value).next().is_some_and(|label| label.contains('/')) =>
            {
                value.split_once('/').and_then(|(_, xp)| foe.read(Figure::Xp, xp).ok())
            }
            Label::Figure(figure) => foe.read(figure, value).ok(),
            // Newer books give the damage here: "2 claws (1d3)".
            Label::NumberOfAttacks if foe.attacks.is_empty() && value.contains('(') => {
                foe.read(Figure::Attacks, value).ok()
            }
            Label::NumberOfAttacks => {
                (value == "1" && foe.attacks.len() < 2 || attacks::multiply(&mut foe.attacks, value)).then(String::new)
            }
            Label::Other => None,
        };
        let Some(unread) = unread.filter(|unread| foe.check().is_ok() && (unread.is_empty() || unread != bare(value)))
        else {
            return false;
        };
        self.foe = foe;
        self.leave(&unread);
        self.leave(beyond);
        true
    }

    fn leave(&mut self, text: &str) {
        let text = text.trim_matches([' ', ',', ';', '.', '|']).trim_start_matches([')', ' ', ',', '.']);
        let text = if text.matches('(').count() == text.matches(')').count() { text } else { bare(text) };
        if text.contains(char::is_alphanumeric) {
            self.unread.push(text.to_owned());
        }
    }
}

/// A value stops at a semicolon, or at a bracket that it did not open.
fn end_of_value(value: &str) -> usize {
    let mut depth = 0;
    let end = value.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0 || c == ';'
    });
    end.unwrap_or(value.len())
}

/// Hit dice, which may have hit points beside them: "4+1 (19hp)".
fn hit_dice(foe: &mut Foe, value: &str) -> Option<String> {
    let (dice, rest) = value.split_at(value.find(['(', ',']).unwrap_or(value.len()));
    foe.read(Figure::HitDice, dice).ok()?;
    match fold(bare(rest)).strip_suffix("hp") {
        Some(points) => foe.read(Figure::HitPoints, points).ok(),
        None => Some(rest.to_owned()),
    }
}
