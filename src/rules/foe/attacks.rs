//! Attacks as they are written: `1-3/1-3/1-6`, `2 claws (1d3), bite (1d6)`, `1d6 (spear)`.

use super::figures::{bare, leading_number};
use super::{Attack, MOST_ATTACKS};
use crate::rules::check::{Flaw, at_most};
use crate::rules::dice::Dice;
use crate::rules::text::clip;

/// What an attack is called when nothing names it.
pub(super) const UNNAMED: &str = "Attack";

/// The attacks in `text`, and the words that are no part of any.
pub(super) fn read(text: &str) -> Result<(Vec<Attack>, String), Flaw> {
    // What follows "or" is used instead of the routine, not as well.
    let (routine, instead) = text.split_at(text.find(" or ").unwrap_or(text.len()));
    let (mut attacks, mut unread) = (Vec::new(), Vec::new());
    for part in parts(routine) {
        let (times, part) = repeats(&part);
        let Some((name, damage, tail)) = around_dice(part) else {
            unread.push(bare(part).to_owned());
            continue;
        };
        let (times, tail) = match bare(tail).strip_prefix(['x', 'X', '×']).and_then(leading_number) {
            Some((times, rest)) => (times.unsigned_abs() as usize, rest),
            None => (times, tail),
        };
        let names_it =
            name.is_empty() && !tail.trim_start().starts_with(['+', '-']) && !tail.contains(char::is_numeric);
        let (name, tail) = if names_it { (tail, "") } else { (name, tail) };
        at_most("attacks", attacks.len().saturating_add(times), MOST_ATTACKS)?;
        attacks.extend(vec![Attack { name: called(name, times), damage: dice(damage)? }; times]);
        unread.push(bare(tail).to_owned());
    }
    unread.push(bare(instead).to_owned());
    unread.retain(|words| !words.is_empty());
    Ok((attacks, unread.join(", ")))
}

/// Applies a stat line's number of attacks, such as `3` or `2 claws/1 bite`. False if it does not fit the damage.
pub(super) fn multiply(attacks: &mut Vec<Attack>, text: &str) -> bool {
    let parts = parts(text);
    let kinds: Vec<(usize, &str)> =
        parts.iter().map(|part| part.parse().map_or_else(|_| repeats(part), |times| (times, ""))).collect();
    let total = kinds.iter().fold(0, |total: usize, (times, _)| total.saturating_add(*times));
    // 3/2 is a rate over two rounds, and not five attacks.
    let is_rate = kinds.len() > 1 && kinds.iter().any(|(_, name)| name.is_empty());
    let each_listed = total == attacks.len();
    let plain = kinds.iter().all(|(times, name)| *times > 0 && !name.contains(char::is_numeric));
    if is_rate || !plain || total > MOST_ATTACKS || !(each_listed || kinds.len() == attacks.len()) {
        return false;
    }
    let mut routine = Vec::new();
    for (kind, (times, name)) in kinds.into_iter().enumerate() {
        for _ in 0..times {
            let mut attack = attacks[if each_listed { routine.len() } else { kind }].clone();
            if attack.name == UNNAMED {
                attack.name = called(name, times);
            }
            routine.push(attack);
        }
    }
    *attacks = routine;
    true
}

fn parts(text: &str) -> Vec<String> {
    let text = text.replace(" and ", "/");
    text.split(['/', ',', ';', '&']).map(|part| part.trim().to_owned()).filter(|part| !part.is_empty()).collect()
}

/// Splits "2 claws" or "2 × claw" into 2 and the rest.
fn repeats(part: &str) -> (usize, &str) {
    let counted = leading_number(part).filter(|_| !part.starts_with('+')).and_then(|(times, rest)| {
        let after = rest.trim_start();
        let named =
            after.starts_with(char::is_alphabetic) && around_dice(after).is_none_or(|found| !found.0.is_empty());
        let rest = after.strip_prefix(['x', 'X', '×']).or((named && after.len() < rest.len()).then_some(after))?;
        Some((usize::try_from(times).ok()?, rest.trim_start()))
    });
    counted.unwrap_or((1, part))
}

/// The words before the first dice, the dice, and what follows.
fn around_dice(part: &str) -> Option<(&str, &str, &str)> {
    let digit = |c: char| c.is_ascii_digit();
    // The +1 of "sword +1" belongs to the name.
    let opens = |&(at, c): &(usize, char)| digit(c) && !part[..at].trim_end_matches(digit).ends_with('+');
    let (mut start, _) = part.char_indices().find(opens)?;
    if let Some(before) = part[..start].strip_suffix(['d', 'D']).filter(|before| !before.ends_with(char::is_alphabetic))
    {
        start = before.len();
    }
    let mut rest = part[start..].trim_start_matches(['d', 'D']).trim_start_matches(digit);
    loop {
        let next = rest.trim_start().trim_start_matches(['+', '-', ' ']).trim_start_matches(['d', 'D', 'w', 'W', ' ']);
        if !next.starts_with(digit) || next.len() == rest.trim_start().len() {
            return Some((bare(&part[..start]), &part[start..part.len() - rest.len()], rest));
        }
        rest = next.trim_start_matches(digit);
    }
}

/// Also reads a range with a bonus, such as `1-6+1`.
fn dice(text: &str) -> Result<Dice, Flaw> {
    let read = match text.split_once('+').filter(|(range, _)| range.contains('-')) {
        Some((range, bonus)) => range.parse::<Dice>().and_then(|range| format!("{range}+{bonus}").parse()),
        None => text.parse(),
    };
    read.map_err(|error| Flaw(format!("Damage “{}”: {error}", clip(text, 20))))
}

/// "claws", twice, is a Claw.
fn called(name: &str, times: usize) -> String {
    let words: Vec<&str> = name.split(' ').map(bare).filter(|word| !matches!(*word, "" | "or" | "and")).collect();
    let name = words.join(" ");
    let singular = name.strip_suffix('s').filter(|stem| times > 1 && !stem.ends_with('s')).unwrap_or(&name);
    if singular.is_empty() { UNNAMED.into() } else { super::capitalised(singular) }
}
