use henchman::rules::{
    Id,
    forum::{
        Boon, BoonKind, Character, Clash, Defence, Form, Pool, Side, Throw,
        energy::{self, Component},
        experience, nonlethal,
    },
};
use serde_json::{Value, json};

use crate::{Answer, Case};

fn character(pool: Pool) -> Character {
    Character::new(Id(1), "Wren", Side::Party, pool)
}

fn pool(case: &Case) -> Pool {
    Pool::new(case.get::<Option<u32>>("dice").unwrap_or(1), case.get::<Option<u32>>("sides").unwrap_or(20))
}

fn throw(case: &Case, key: &str) -> Throw {
    Throw { sides: case.get::<Option<u32>>("attack_sides").unwrap_or(u32::MAX), faces: case.get(key) }
}

fn defend(case: &mut Case) -> henchman::rules::forum::Outcome {
    let defence = match case.get::<String>("defence").as_str() {
        "dodge" => Defence::Dodge,
        "resist" => Defence::Resist,
        "block" => Defence::Block,
        "shield" => Defence::Shield,
        "parry" => Defence::Parry,
        other => panic!("unknown defence {other}"),
    };
    let attack = throw(case, "attack");
    let clash = Clash {
        hits: attack.hits(),
        attack,
        area: case.get::<Option<bool>>("area").unwrap_or(false),
        pool: pool(case),
        hp: case.get::<Option<i32>>("hp").unwrap_or(1),
        max_hp: case.get::<Option<i32>>("max_hp").unwrap_or(1),
    };
    clash.resolve(defence, &clash.dice(defence).throw(&mut case.roller, "the defence"))
}

fn component(item: &Value) -> Component {
    let wanted = item["value"].as_str().unwrap().replace('_', " ");
    let value = Component::values().into_iter().find(|value| value.eq_ignore_ascii_case(&wanted));
    Component {
        value: value.unwrap_or_else(|| panic!("unknown value {wanted}")).into(),
        destroyed: item["destroyed"] == true,
    }
}

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "hits" => json!(throw(case, "faces").hits()),
        "split" => json!(throw(case, "faces").share(case.get("targets"))),
        "vitals" => {
            let normal = pool(case);
            let form = case.get::<Option<u32>>("trueform_dice").map(|dice| Form::trueform(Pool { dice, ..normal }));
            let item = Boon { kind: BoonKind::Item, amount: case.get("item_hp"), ..Boon::default() };
            let character = Character { transformed: form.is_some(), form, boons: vec![item], ..character(normal) };
            json!({"hp": character.max_hp(), "ep": character.max_ep()})
        }
        "combine" => {
            let pools: Vec<(u32, u32)> = case.get("pools");
            let pools: Vec<Pool> = pools.into_iter().map(|(dice, sides)| Pool::new(dice, sides)).collect();
            let Pool { dice, sides } = Pool::combined(&pools);
            json!([dice, sides])
        }
        "mass_spell" => json!(pool(case).spread_over(case.get("targets")).sides),
        "avoid" => json!(defend(case).avoided),
        "block" => json!(defend(case).damage),
        "gather" => json!(energy::gathered(case.get("seconds"))),
        "perception" => json!(character(pool(case)).glance(case.get("modifier"), &mut case.roller).noticed()),
        "components" => {
            let items: Vec<Component> = case.get::<Vec<Value>>("items").iter().map(component).collect();
            json!(energy::from_components(case.get("cost"), &items))
        }
        "nonlethal" => {
            let (ep, hp) = nonlethal(case.get("hits"));
            json!({"ep": ep, "hp": hp})
        }
        "death_cost" => json!(experience::death_cost(case.get("xp"), case.get("dice"))),
        "gift" => {
            let recipient = Character { xp: case.get("recipient_xp"), ..character(pool(case)) };
            let gift = recipient.gift(case.get("amount"), 0);
            if gift.broken.is_empty() { json!(gift.received) } else { json!("refused") }
        }
        _ => return None,
    })
}
