//! The columns of each kind of table, and the cells of one entry.

use super::Kind;
use crate::rules::{
    check::Flaw,
    foe::{Figure, Foe, FoeDraft, HitDice},
    spells::{Catalogue, Spell, SpellDraft},
    text::{clip, fold},
};

/// Each column's heading as it is written, then other headings that mean it.
const SPELL_COLUMNS: [&str; 10] = [
    "name spell spellname",
    "list class spelllist",
    "level lvl spelllevel",
    "casting_time casttime time ct",
    "components comp",
    "range",
    "duration",
    "area areaofeffect aoe",
    "save savingthrow",
    "reversible",
];

/// In the order of [`Figure::ALL`].
const FOE_COLUMNS: [&str; Figure::ALL.len()] = [
    "name foe monster creature monstername",
    "count number no",
    "hit_dice hd",
    "hit_points hp",
    "armour_class armorclass ac",
    "attacks attack",
    "size sz",
    "move movement mv",
    "xp experience xpvalue",
    "undead_type undead",
    "intelligence int",
    "languages language",
    "surprised_on",
    "surprises_on",
    "morale",
    "cleric_level",
];

impl Kind {
    fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Spells => &SPELL_COLUMNS,
            Self::Foes => &FOE_COLUMNS,
        }
    }

    pub fn headings(self) -> Vec<&'static str> {
        self.columns().iter().filter_map(|spellings| spellings.split(' ').next()).collect()
    }

    /// How many of the first headings a table must have.
    pub fn required(self) -> usize {
        match self {
            Self::Spells => 4,
            Self::Foes => 1,
        }
    }

    /// The column that a heading means. A remark in brackets, as in "Move (ft)", is no part of it.
    pub(super) fn column(self, heading: &str) -> Option<usize> {
        let heading = key(heading.split('(').next().unwrap_or_default());
        self.columns().iter().position(|spellings| {
            spellings.split(' ').any(|spelling| spelling.bytes().filter(|&byte| byte != b'_').eq(heading.bytes()))
        })
    }
}

pub(super) fn key(text: &str) -> String {
    fold(text).replace(|c: char| !c.is_alphanumeric(), "")
}

/// `cell` gives the text under a column.
pub(super) fn spell(cell: &dyn Fn(usize) -> String) -> Result<Spell, Flaw> {
    if let Some(empty) = (0..Kind::Spells.required()).find(|&column| cell(column).is_empty()) {
        return Err(Flaw(format!("The {} cell is empty.", Kind::Spells.headings()[empty])));
    }
    let [name, list, level, casting_time, components, range, duration, area, save, reversible] =
        std::array::from_fn(cell);
    let draft = SpellDraft { list, level, name, casting_time, components, range, duration, area, save };
    let mut spell = draft.checked().map_err(|error| Flaw(error.to_string()))?;
    spell.reversible = match key(&reversible).as_str() {
        "yes" | "y" | "true" | "x" | "1" => true,
        "no" | "n" | "false" | "0" | "" => false,
        _ => return Err(Flaw(format!("Reversible must be yes or no, not “{}”.", clip(&reversible, 20)))),
    };
    match Catalogue::default().get(&spell.id) {
        Some(listed) => Err(Flaw(format!("It is already listed, as {}.", listed.id.place()))),
        None => Ok(spell),
    }
}

pub(super) fn spell_cells(spell: &Spell) -> Vec<String> {
    let SpellDraft { list, level, name, casting_time, components, range, duration, area, save } = spell.into();
    let reversible = if spell.reversible { "yes" } else { "no" }.into();
    vec![name, list, level, casting_time, components, range, duration, area, save, reversible]
}

pub(super) fn foe(cell: &dyn Fn(usize) -> String) -> Result<Foe, Flaw> {
    let mut draft = FoeDraft::default();
    for (column, figure) in Figure::ALL.into_iter().enumerate() {
        let text = cell(column);
        if matches!(figure, Figure::HitDice | Figure::HitPoints | Figure::Attacks) && is_date(&text) {
            let advice = "Write dice with a d, as in 1d8-1, or format the column as text.";
            return Err(Flaw(format!("{}: the spreadsheet made a date of it, “{text}”. {advice}", figure.label())));
        }
        draft.set(figure, &text);
    }
    draft.checked()
}

/// Spreadsheets turn 1-6 into 06-Jan, 1/6/2025 or the like.
fn is_date(text: &str) -> bool {
    let parts: Vec<String> = text.split(['-', '/', '.']).map(fold).collect();
    let is_month =
        |part: &String| "jan feb mar apr may jun jul aug sep oct nov dec".split(' ').any(|month| month == part);
    let is_year = |part: &String| part.parse().is_ok_and(|year: u32| (1900..2200).contains(&year));
    parts.len() > 1 && parts.iter().any(|part| is_month(part) || is_year(part))
}

pub(super) fn foe_cells(foe: &Foe) -> Vec<String> {
    let cell = |figure| match (figure, foe.hit_dice) {
        // Written as dice, these do not turn into dates.
        (Figure::HitDice, HitDice::Quarter) => "1d2".into(),
        (Figure::HitDice, HitDice::Half) => "1d4".into(),
        (Figure::HitDice, HitDice::Dice { count, bonus }) if bonus != 0 => format!("{count}d8{bonus:+}"),
        _ => foe.text(figure),
    };
    Figure::ALL.map(cell).into()
}
