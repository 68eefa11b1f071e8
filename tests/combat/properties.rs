use henchman::{
    campaign::{
        Command, Halt, Order, Refusal,
        combat::{Aid, AttackRoll, Camp, Effects, MoraleCheck, OnSave, SavingThrows},
        fight::{self, Count, Deal, Harm},
        turning::{Counter, Place, Turn, Turner},
    },
    rules::{
        check::Flaw,
        combat::{Condition, Duration, Save},
        roller::Roller,
        turning::Side,
    },
};
use proptest::{collection::vec, prelude::any};

use crate::{common, table::Table};

fn command(table: &Table, (kind, first, second): (u8, usize, usize)) -> Box<dyn Command> {
    let all = fight::targets(table.campaign());
    let (one, other) = (all[first % all.len()], all[second % all.len()]);
    let (who, bryn) = (one.who(table.campaign()).unwrap(), Turner::Known(table.target("Bryn")));
    let turning = Place::Fight.scene(table.campaign()).turnings.first().map(|it| it.id).unwrap_or_default();
    let rival = [bryn, Turner::Cleric(5, Side::Evil)][second % 2];
    match kind {
        0 | 1 => Box::new(AttackRoll::new(who, &[other])),
        2 => Box::new(SavingThrows {
            damage: Some(("1d4".parse().unwrap(), OnSave::Half)),
            ..SavingThrows::new(&[one, other], Save::Spells)
        }),
        3 => Box::new(MoraleCheck { groups: vec![table.id("Goblin spears")], ..MoraleCheck::default() }),
        4 => {
            let condition = Condition::listed().remove(second % Condition::listed().len());
            Box::new(Effects::Add { condition, on: vec![one], duration: "1d3".parse().ok(), caster_level: 1 })
        }
        5 => Box::new(Turn::new(Place::Fight, rival)),
        6 => Box::new(Counter { place: Place::Fight, turning, by: rival }),
        7 => Box::new(Harm::Heal(one, 5)),
        8 => Box::new(Aid::BindWounds(table.id("Alrik"))),
        9 => Box::new(Camp::Wait(2)),
        10 => Box::new(Deal::Everyone),
        _ => Box::new(Count::NextRound),
    }
}

#[test]
fn no_run_of_play_leaves_a_flawed_campaign_or_names_a_foe_to_the_players() {
    let mut start = Table::new();
    start.add("4 skeletons: AC 7; HD 1; D 1d6");
    start.add("Ghoul: AC 6; HD 2; D 1-3/1-3/1-6");
    common::property(24, vec((0..12_u8, any::<usize>(), any::<usize>()), 40), |steps| {
        let mut table = Table(start.0.clone());
        for step in steps {
            let command = command(&table, step);
            if let Err(Halt::Refused(Refusal::Cannot(why))) =
                table.0.run(&*command, Order { overruled: true, ..Order::default() })
            {
                assert!(!why.is::<Flaw>(), "{why}");
            }
        }
        common::assert_round_trips(&table.0);
        let read = table.players_log();
        assert!(
            ["Goblin", "Skeleton", "Ghoul", "needed", "type "].iter().all(|secret| !read.contains(secret)),
            "{read}"
        );
    });
}

#[test]
fn any_duration_that_reads_rolls_to_at_least_a_round() {
    let words = ["1", "999999", "1000d1000", "-", "+", "/", " ", "level", "days", "rounds", "(", "é"];
    common::property(500, vec(0..words.len(), 1..6), |picks| {
        if let Ok(duration) = picks.iter().map(|pick| words[*pick]).collect::<String>().parse::<Duration>() {
            assert!(duration.roll(99, &mut Roller::seeded(1)) >= 1);
        }
    });
}
