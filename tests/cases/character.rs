use henchman::rules::character::{CharacterRules, Limit, Scores, extra_languages, language_months, level_limit};

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "level_limit" => {
            let mut rules = CharacterRules::default();
            rules.limits = case.get("mode");
            let scores = Scores::new(case.get("scores"));
            match level_limit(case.get("race"), case.get("class"), &scores, false, &rules).limit {
                Limit::Barred => "barred".into(),
                Limit::Level(level) => level.into(),
                Limit::Unlimited => "unlimited".into(),
            }
        }
        "extra_languages" => extra_languages(case.get("race"), case.get("int")).value.into(),
        "language_months" => language_months(case.get("int")).into(),
        _ => return None,
    })
}
