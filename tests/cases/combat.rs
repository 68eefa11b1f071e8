use henchman::rules::{
    combat::{attack_base, needed_to_hit},
    foe::HitDice,
    turning::{Band, Power, Side, faced_type, turn},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, Case};

#[derive(Deserialize)]
struct Group {
    r#type: u8,
    hd: u8,
    count: u32,
}

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "to_hit" => json!(needed_to_hit(attack_base(case.get("class"), case.get("level")), case.get("ac"))),
        "turning" => {
            let band = |group: &Group| Band {
                own_type: group.r#type,
                faced_type: faced_type(group.r#type, case.get("leader_type"), case.get("shift")),
                hit_dice: HitDice::Dice { count: group.hd, bonus: 0 },
                count: group.count,
                paladins: false,
            };
            let bands: Vec<Band> = case.get::<Vec<Group>>("groups").iter().map(band).collect();
            let attempt = turn(Power { level: case.get("level"), side: Side::Good }, &bands, &mut case.roller);
            attempt.affected.iter().map(|it| json!({"turned": it.turned, "destroyed": it.destroyed})).collect::<Value>()
        }
        _ => return None,
    })
}
