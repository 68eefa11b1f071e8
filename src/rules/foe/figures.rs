//! A foe as text, figure by figure. The editor, spreadsheets and stat lines all read through this.

use super::{Foe, USUAL_SURPRISE, attacks, capitalised, plain_dashes, undead_type_of};
use crate::rules::check::Flaw;
use crate::rules::text::{clip, fold, tidy, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Name,
    Count,
    HitDice,
    HitPoints,
    ArmourClass,
    Attacks,
    Size,
    Move,
    Xp,
    UndeadType,
    Intelligence,
    Languages,
    SurprisedOn,
    SurprisesOn,
    Morale,
    ClericLevel,
}

impl Figure {
    pub(crate) const ALL: [Self; 16] = [
        Self::Name,
        Self::Count,
        Self::HitDice,
        Self::HitPoints,
        Self::ArmourClass,
        Self::Attacks,
        Self::Size,
        Self::Move,
        Self::Xp,
        Self::UndeadType,
        Self::Intelligence,
        Self::Languages,
        Self::SurprisedOn,
        Self::SurprisesOn,
        Self::Morale,
        Self::ClericLevel,
    ];

    pub fn label(self) -> &'static str {
        self.wording().0
    }

    /// Something that could be typed for it.
    pub fn example(self) -> &'static str {
        self.wording().1
    }

    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => ("Name", "Goblins"),
            Self::Count => ("Count", "8"),
            Self::HitDice => ("Hit dice", "1-1 or 4+1"),
            Self::HitPoints => ("Hit points", "4, 3, 5"),
            Self::ArmourClass => ("Armour class", "6"),
            Self::Attacks => ("Attacks", "2 claws 1d3, bite 1d6"),
            Self::Size => ("Size", "medium or large"),
            Self::Move => ("Move", "60 ft"),
            Self::Xp => ("XP", "10 + 1/hp"),
            Self::UndeadType => ("Undead type", "3, ghoul or no"),
            Self::Intelligence => ("Intelligence", "Low"),
            Self::Languages => ("Languages", "Goblin, Common"),
            Self::SurprisedOn => ("Surprised on", "1-2"),
            Self::SurprisesOn => ("Surprises on", "1-3"),
            Self::Morale => ("Morale", "60 or fearless"),
            Self::ClericLevel => ("Cleric level", "5"),
        }
    }

    pub(super) fn misread(self, text: &str) -> Flaw {
        Flaw(format!("{}: “{}” cannot be read. Write it like {}.", self.label(), clip(text, 30), self.example()))
    }
}

impl Foe {
    /// A figure in the form that reads back. Most are empty while they have their default.
    pub fn text(&self, figure: Figure) -> String {
        let optional = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        let surprise = |range: u8| optional((range != USUAL_SURPRISE).then_some(range.into()));
        match figure {
            Figure::Name => self.name.clone(),
            Figure::Count => self.count.to_string(),
            Figure::HitDice => self.hit_dice.to_string(),
            Figure::HitPoints => {
                let mut points: Vec<String> = self.hit_points.iter().map(i32::to_string).collect();
                // A lone number would be read as every member's.
                points.extend((points.len() == 1 && self.count > 1).then(|| "?".to_owned()));
                points.join(", ")
            }
            Figure::ArmourClass => self.armour_class.to_string(),
            Figure::Attacks => self
                .attacks
                .iter()
                .map(|attack| format!("{} {}", attack.name, attack.damage))
                .collect::<Vec<_>>()
                .join(", "),
            Figure::Size => if self.large { "large" } else { "" }.into(),
            Figure::Move => self.movement.clone(),
            Figure::Xp if self.xp_per_hit_point > 0 => format!("{} + {}/hp", self.xp, self.xp_per_hit_point),
            Figure::Xp => optional((self.xp > 0).then_some(self.xp as i32)),
            Figure::UndeadType if self.undead_type == undead_type_of(&self.name) => String::new(),
            Figure::UndeadType => self.undead_type.map_or("no".into(), |number| number.to_string()),
            Figure::Intelligence => self.intelligence.word().into(),
            Figure::Languages => self.languages.join(", "),
            Figure::SurprisedOn => surprise(self.surprised_on),
            Figure::SurprisesOn => surprise(self.surprises_on),
            Figure::Morale if self.fearless => "fearless".into(),
            Figure::Morale => optional(self.morale),
            Figure::ClericLevel => optional(self.cleric_level.map(i32::from)),
        }
    }

    /// "AC 6 · HD 1-1 · Spear 1d6".
    pub fn summary(&self) -> String {
        let mut summary = format!("AC {} · HD {}", self.armour_class, self.hit_dice);
        for (figure, lead) in
            [(Figure::HitPoints, "hp "), (Figure::Attacks, ""), (Figure::Move, "move "), (Figure::Xp, "XP ")]
        {
            let text = self.text(figure);
            if !text.is_empty() {
                summary += &format!(" · {lead}{}", clip(&text, 60));
            }
        }
        if let Some(number) = self.undead_type {
            summary += &format!(" · undead type {number}");
        }
        if let Some(level) = self.cleric_level {
            summary += &format!(" · cleric {level}");
        }
        summary
    }

    /// Sets a figure from the start of `text`, and gives back the words that it could not use.
    pub(super) fn read(&mut self, figure: Figure, text: &str) -> Result<String, Flaw> {
        let text = tidy(&plain_dashes(text));
        let folded = fold(&text);
        if matches!(folded.as_str(), "" | "-" | "n/a") {
            return Ok(String::new());
        }
        let misread = || figure.misread(&text);
        let number = |text| leading_number(text).ok_or_else(misread);
        let small = |text| number(text).and_then(|(n, rest)| Ok((u8::try_from(n).map_err(|_| misread())?, rest)));
        let none = matches!(folded.as_str(), "no" | "none" | "nil" | "false");
        let mut rest = "";
        match figure {
            Figure::Name => self.name = text.clone(),
            Figure::Count => self.count = whole_number(&text).and_then(|n| n.try_into().ok()).ok_or_else(misread)?,
            Figure::HitDice => self.hit_dice = text.parse()?,
            Figure::HitPoints => rest = self.read_hit_points(&text).ok_or_else(misread)?,
            Figure::ArmourClass => {
                (self.armour_class, rest) = number(&text)?;
                // Some books print the ascending figure too. The lower of the pair is the descending one.
                if let Some((other, after)) = rest.trim_start().strip_prefix('[').and_then(leading_number) {
                    (self.armour_class, rest) = (self.armour_class.min(other), after);
                }
            }
            Figure::Attacks | Figure::Languages if none => {}
            Figure::Attacks => {
                let (attacks, unread) = attacks::read(&text)?;
                self.attacks = attacks;
                return Ok(unread);
            }
            Figure::Size => {
                self.large = match folded.split([' ', '-', '(']).next().unwrap_or_default() {
                    "l" | "large" | "h" | "huge" | "g" | "gargantuan" | "yes" | "true" => true,
                    "t" | "tiny" | "s" | "small" | "m" | "medium" | "man" | "no" | "false" => false,
                    _ => return Err(misread()),
                }
            }
            Figure::Move => self.movement = text.clone(),
            Figure::Xp => {
                let (base, each) = folded.trim_end_matches(" each").split_once('+').unwrap_or((&folded, "0/hp"));
                let each = each.strip_suffix("/hp").or(each.strip_suffix("per hp")).ok_or_else(misread)?;
                let amount = |text: &str| whole_number(text.trim_end_matches(" each"))?.try_into().ok();
                (self.xp, self.xp_per_hit_point) = amount(base).zip(amount(each)).ok_or_else(misread)?;
            }
            Figure::UndeadType if none => self.undead_type = None,
            Figure::UndeadType => {
                let numbered = folded.trim_start_matches("type ").parse().ok();
                self.undead_type = Some(numbered.or(undead_type_of(&text)).ok_or_else(misread)?);
            }
            Figure::Intelligence => self.intelligence = text.parse()?,
            Figure::Languages => {
                let names = text.replace(" and ", ",");
                let names = names.split([',', ';', '/', '&']).map(str::trim);
                self.languages = names.filter(|name| !name.is_empty()).map(capitalised).collect();
            }
            Figure::SurprisedOn => (self.surprised_on, rest) = small(folded.trim_start_matches("1-"))?,
            Figure::SurprisesOn => (self.surprises_on, rest) = small(folded.trim_start_matches("1-"))?,
            Figure::Morale if folded == "fearless" => self.fearless = true,
            Figure::Morale => {
                self.morale = Some(
                    whole_number(folded.trim_end_matches('%')).and_then(|n| n.try_into().ok()).ok_or_else(misread)?,
                )
            }
            Figure::ClericLevel => (self.cleric_level, rest) = small(&text).map(|(level, rest)| (Some(level), rest))?,
        }
        // A number that merely starts something longer, such as 6.5, has not been read.
        if rest.starts_with(['.', '-']) && rest.len() > 1 && !rest.starts_with(". ") {
            return Err(misread());
        }
        Ok(bare(rest).to_owned())
    }

    /// A list sets the count if none was given, and one number goes for every member.
    fn read_hit_points<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (mut points, mut rest) = (Vec::new(), text);
        while self.count == 1 || points.len() < self.count.into() {
            let next = rest.trim_start_matches([',', ';', '/', '&', ' ']).trim_start_matches("and ");
            let Some((number, after)) = leading_number(next) else { break };
            if let Some((times, after)) = after.trim_start().strip_prefix(['x', '×']).and_then(leading_number) {
                // Both "6x2" and "2x6" are printed, so it is read only where the count tells which is the number of foes.
                let room = 1..=i32::from(self.count) - points.len() as i32;
                let (each, times) = match [number, times].map(|it| room.contains(&it)) {
                    [false, true] => (number, times),
                    [true, false] => (times, number),
                    _ => return None,
                };
                points.extend((0..times).map(|_| each));
                rest = after;
                continue;
            }
            if after.starts_with(['-', 'd', 'x', '×']) {
                return None;
            }
            points.push(number);
            rest = after;
        }
        let first = *points.first()?;
        if points.len() == 1 && !rest.contains('?') {
            points = vec![first; self.count.into()];
        }
        self.count = self.count.max(points.len().try_into().ok()?);
        self.hit_points = points;
        Some(rest.trim_start_matches([',', ' ', '?']).trim_start_matches("each").trim_start_matches("ea"))
    }
}

/// The whole number that `text` starts with, and the rest.
pub(super) fn leading_number(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start();
    let rest = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Without the punctuation around it.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ",;:.()[]".contains(c))
}
