use henchman::rules::{
    Id,
    character::{Character, Scores},
    encounter::{Approach, Keenness, Meeting, Observer, Parley, Ranges, roll_distance, roll_reaction, roll_surprise},
};
use serde_json::json;

use crate::{Answer, Case};

pub fn answer(case: &mut Case) -> Option<Answer> {
    Some(match case.rule.as_str() {
        "meeting" => {
            let [first, second] = ["party_surprised_on", "others_surprised_on"].map(|side| Approach {
                ranges: Ranges { surprised_on: case.get(side), ..Ranges::USUAL },
                die: Some(roll_surprise(&mut case.roller, side)),
            });
            let meeting = Meeting { first, second, distance_dice: Some(roll_distance(&mut case.roller, "both")) };
            json!({
                "party_surprised": meeting.first_surprised(),
                "others_surprised": meeting.second_surprised(),
                "squares": meeting.squares(),
            })
        }
        "reaction" => {
            let speaker = case.get::<Option<u8>>("cha").map(|cha| {
                let mut speaker = Character::new(Id(1), 1, "Speaker");
                speaker.base_scores = Scores::new([10, 10, 10, 10, 10, cha]);
                speaker
            });
            let parley = Parley { speaker: speaker.as_ref(), modifier: case.get("modifier") };
            let die = roll_reaction(&mut case.roller, "others");
            json!({"total": parley.total(die), "reaction": parley.reaction(die).name})
        }
        "sixth_sense" => {
            let observer =
                Observer { name: "Observer".into(), level: case.get("level"), intelligence: case.get("int") };
            json!(observer.chance(Keenness::default()))
        }
        _ => return None,
    })
}
