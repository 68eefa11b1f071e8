use henchman::rules::{
    age::{AgeGroup, Casting, Cause, ClassType, Life, MaximumAge},
    character::Scores,
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "starting_age" => {
            let dice = case.get::<ClassType>("class_type").starting_age(case.get("race"));
            json!(dice.map(|dice| dice.roll(&mut case.roller, "Starting age").total))
        }
        "age_group" => json!(AgeGroup::of(case.get("race"), case.get("age")).name()),
        "aged_scores" => {
            let base = Scores { values: case.get("scores"), percentile: case.get("percentile") };
            let aged = Life::starting(case.get("age")).scores(base, case.get("race"), &[case.get("class")]);
            json!({"scores": aged.values, "percentile": aged.percentile})
        }
        "maximum_age" => json!(MaximumAge::roll(case.get("race"), &mut case.roller).years),
        "magical_ageing" => {
            let cause = Cause::named(&case.get::<String>("spell")).expect("given.spell ages nobody");
            let years = cause.years(match case.get::<String>("how").as_str() {
                "cast" => Casting::Cast,
                "from_scroll" => Casting::FromScroll,
                "inscribed" => Casting::Inscribed,
                other => panic!("given.how: {other} is unknown"),
            });
            let (caster, target) = if cause.ages_caster() { (years, 0) } else { (0, years) };
            json!({"caster": caster, "target": target})
        }
        _ => return None,
    })
}
