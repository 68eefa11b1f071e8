use henchman::{
    campaign::dice::Measure,
    rules::dice::{Dice, DiceError},
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    let read = |case: &Case| -> Result<Dice, DiceError> { case.get::<String>("text").parse() };
    Some(match case.rule.as_str() {
        "notation" => match read(case) {
            Ok(dice) => json!({"min": dice.lowest(), "max": dice.highest(), "mean": dice.mean().unwrap()}),
            Err(_) => json!("refused"),
        },
        "at_least" => json!(Measure::Total.odds(&read(case).unwrap()).unwrap().at_least(case.get("total"))),
        "hit_odds" => {
            let pool = Dice::new(case.get("dice"), case.get("sides"), 0);
            json!(Measure::Hits.odds(&pool).unwrap().at_least(case.get("hits")))
        }
        _ => return None,
    })
}
