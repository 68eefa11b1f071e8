//! What else changes when age changes the scores.

use crate::rules::{
    character::{Bonus, Character, CharacterRules, Figure, Weapon},
    initiative::{Draw, Pace, Working},
};

/// Each figure that differs, as "Armour class 5 → 6".
pub(crate) fn knock_on_effects(before: &Character, after: &Character, rules: &CharacterRules) -> Vec<String> {
    let mut effects = Vec::new();
    let mut compare = |name: &str, old: Option<String>, new: Option<String>| {
        if let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) {
            effects.push(format!("{name} {old} → {new}"));
        }
    };
    for weapon in &after.weapons {
        compare(&format!("{}: initiative", weapon.title()), draw(before, weapon), draw(after, weapon));
    }
    let limits = after.class_list().into_iter().map(Figure::LevelLimit);
    for figure in limits.chain([Figure::Ac, Figure::Move, Figure::LanguageSlots]).chain(Bonus::ALL.map(Figure::Bonus)) {
        let text = |character: &Character| character.figure(figure, rules).map(|worked| figure.text(worked.value));
        compare(&figure.name(), text(before), text(after));
    }
    let xp_bonus = |character: &Character| Some(format!("{}%", character.prime_bonus()));
    compare("XP bonus", xp_bonus(before), xp_bonus(after));
    effects
}

fn draw(character: &Character, weapon: &Weapon) -> Option<String> {
    let pace = Pace::Weapon { max_damage: weapon.max_damage() };
    let working = Working { pace, dex_bonus: character.bonus(Bonus::Surprise), has_surprise: false };
    working.draw().map(Draw::name).map(String::from)
}

/// What the hit point maximum would gain or lose, had every die been rolled with the new constitution.
pub(crate) fn hit_point_change(before: &Character, after: &Character, rules: &CharacterRules) -> i32 {
    let difference = after.hit_points_for_constitution(rules) - before.hit_points_for_constitution(rules);
    difference / after.classes.len().max(1) as i32
}
