use henchman::rules::{
    Id,
    character::{Ability, Bonus, Character},
    initiative::{Card, Draw, JokerRule, Pace, Working, call_order, lands_in},
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "draw" => {
            let pace = match case.get("segments") {
                Some(segments) => Pace::Spell { segments },
                None => Pace::Weapon { max_damage: case.get("max_damage") },
            };
            let mut character = Character::new(Id(1), 1, "Case");
            character.base_scores[Ability::Dex] = case.get("dex");
            let dex_bonus = character.bonus(Bonus::Surprise);
            let working = Working { pace, dex_bonus, has_surprise: case.get("has_surprise") };
            working.draw().map_or(json!("none"), |draw| json!(draw))
        }
        "keep" => json!(case.get::<Draw>("draw").keep(&case.get::<Vec<Card>>("cards"), JokerRule::default())),
        "call_order" => call_order(&case.get::<Vec<Card>>("cards")).iter().map(|(position, _)| *position).collect(),
        "spell_lands" => json!(lands_in(case.get("round"), case.get("segments"))),
        _ => return None,
    })
}
