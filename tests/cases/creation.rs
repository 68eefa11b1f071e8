use henchman::rules::{
    character::Ability,
    creation::{Grid, Line, Reading},
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    if case.rule != "grid_line" {
        return None;
    }
    let grid: Grid = case.given["grid"].to_string().parse().unwrap_or_else(|error| panic!("given.grid: {error}"));
    let line = match case.get::<String>("line").as_str() {
        "row" => Line::Row(case.get("index")),
        "column" => Line::Column(case.get("index")),
        "falling" => Line::Falling,
        "rising" => Line::Rising,
        other => panic!("given.line: {other} is unknown"),
    };
    let swap = case.get::<Option<(usize, usize)>>("swap").map(|(one, other)| (Ability::ALL[one], Ability::ALL[other]));
    let reading = Reading { line, reversed: case.get("reversed"), swap };
    Some(json!({"scores": grid.read(reading), "may_reroll": grid.may_reroll()}))
}
