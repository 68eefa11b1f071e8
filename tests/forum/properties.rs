use henchman::{
    campaign::{
        Command, Halt, Order, Refusal,
        forum::{Action, Change, ConditionCommand, ExchangeCommand, TimePasses, TurnCommand},
    },
    rules::{
        check::Flaw,
        forum::{
            BoonKind, Clash, Defence, Pool, Purpose, Rest, State, Technique, Throw, chat,
            energy::{Component, Payment},
        },
        roller::Roller,
    },
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    common::{self, property},
    table::{Table, declare, spell},
};

fn clashes(most_dice: u32, most_sides: u32) -> impl Strategy<Value = Clash> {
    let attack =
        (15..=70u32).prop_flat_map(|sides| vec(1..=sides, 1..=6).prop_map(move |faces| Throw { sides, faces }));
    (attack, 1..=3usize, any::<bool>(), 1..=most_dice, 1..=most_sides, -10..=40).prop_map(
        |(attack, targets, area, dice, sides, hp)| Clash {
            hits: attack.share(targets),
            attack,
            area,
            pool: Pool::new(dice, sides),
            hp,
            max_hp: 40,
        },
    )
}

fn defences() -> impl Strategy<Value = Defence> {
    select([&Defence::AGAINST_BLOWS[..], &Defence::AGAINST_EFFECTS].concat())
}

#[test]
fn damage_taken_is_never_negative_nor_above_the_hits_rolled() {
    property(
        300,
        (1..=9u32, 1..=90u32, 1..=9u32, 1..=90u32, defences(), any::<u64>()),
        |(a, b, c, d, defence, seed)| {
            let mut table = Table::of(&[&format!("Wren {a}d{b}")], &[&format!("Foe {c}d{d}")]);
            table.0 = table.0.reseeded(seed);
            let (before, attack) = (table.get("Foe").hp, Action::attack(table.id("Wren"), table.id("Foe")));
            common::run(&mut table.0, declare(attack));
            let exchange = table.forum().pending().unwrap().clone();
            if !exchange.unanswered().is_empty() {
                common::run(&mut table.0, ExchangeCommand::DefendAll(defence));
            }
            common::run(&mut table.0, ExchangeCommand::Apply);
            assert!((0..=exchange.roll.hits() as i32).contains(&(before - table.get("Foe").hp)));
        },
    );
    property(3000, (clashes(12, 90), defences(), any::<u64>()), |(clash, defence, seed)| {
        let roll = clash.dice(defence).throw(&mut Roller::seeded(seed), "the defence");
        assert!(clash.resolve(defence, &roll).damage <= clash.hits);
    });
}

#[test]
fn the_odds_shown_match_a_count_of_every_roll() {
    let holds = |(clash, defence): (Clash, Defence)| {
        let Pool { dice, sides } = clash.dice(defence);
        let rolls = sides.pow(dice);
        let (mut damage, mut avoided, mut least) = (0, 0, clash.hits);
        for roll in 0..rolls {
            let faces = (0..dice).map(|die| roll / sides.pow(die) % sides + 1).collect();
            let outcome = clash.resolve(defence, &Throw { sides, faces });
            damage += outcome.damage;
            least = least.min(outcome.damage);
            avoided += u32::from(outcome.avoided);
        }
        assert!((clash.expected_damage(defence).unwrap() - f64::from(damage) / f64::from(rolls)).abs() < 1e-9);
        assert!(!defence.subtracts() || clash.most_stopped(defence) == clash.hits - least);
        assert!((clash.chance(defence) - f64::from(avoided) / f64::from(rolls)).abs() < 1e-9);
    };
    property(200, (clashes(5, 45), defences()), holds);
    // Four dice reach three 1s beside a hit, where the cap is at its lowest.
    let attack = Throw { sides: 70, faces: vec![69, 60] };
    holds((Clash { hits: 21, attack, area: false, pool: Pool::new(8, 17), hp: 40, max_hp: 40 }, Defence::Parry));
}

#[test]
fn a_payment_covers_its_cost_or_is_refused_whole() {
    let components = vec((select(Component::values()), any::<bool>()), 0..3);
    property(
        200,
        (0..90u32, 1..=24u32, 0..20u32, 0..12u32, 0..120u32, components),
        |(cost, ep, skill, stone, lifeforce, items)| {
            let mut table = Table::of(&["Witch 2d30"], &[]);
            table.give("Witch", "Ward", BoonKind::Skill, skill);
            table.give("Witch", "Opal", BoonKind::Powerstone, 8);
            table.change("Witch", Change::Ep(ep), &[]);
            let components: Vec<Component> =
                items.iter().map(|&(value, destroyed)| Component { value: value.into(), destroyed }).collect();
            let after_skill = cost.saturating_sub(skill / 2);
            let free = cost - after_skill + components.iter().map(Component::ep).sum::<u32>().min(after_skill * 2 / 3);
            let payment = Payment { components, stone, lifeforce, has_requisite: false };
            let cast =
                declare(Action { payment, ..table.action("Witch", &spell("Ward", Purpose::Aid, cost), &["Witch"]) });
            let before = table.forum().clone();
            if table.0.run(&cast, Order { overruled: true, ..Order::default() }).is_err() {
                assert_eq!(table.forum(), &before);
                assert!(stone > 8 || lifeforce > 23 * 4 || free + stone + lifeforce + ep < cost);
                return;
            }
            let witch = table.get("Witch");
            let paid = free + (ep - witch.ep) + (8 - witch.total(BoonKind::Powerstone)) + witch.burned * 4;
            assert!((cost..cost + 4).contains(&paid) && (paid == cost || witch.burned > 0), "{paid} for {cost}");
        },
    );
}

#[test]
fn no_paste_panics_and_every_roll_read_fits_its_dice() {
    property(2000, "([0-9]{1,3}|[ ,:=d\n–é-]|-sided dice|rolled ){0,12}", |pasted| {
        if let Ok(throw) = chat::read_roll(&pasted, Pool::new(2, 300)) {
            assert!(!throw.faces.is_empty() && throw.faces.iter().all(|face| (1..=throw.sides).contains(face)));
        }
    });
}

#[test]
fn any_run_of_play_keeps_every_character_in_a_state_that_fits_their_figures() {
    let start = Table(common::sample());
    let steps = vec((0..12u8, 0..6usize, 0..6usize, select(Purpose::ALL.to_vec()), defences(), 1..30u32), 60);
    property(20, steps, |steps| {
        let mut table = start.clone();
        for (kind, one, other, purpose, defence, amount) in steps {
            let [one, other] = [one, other].map(|place| table.forum().characters[place].id);
            let technique =
                Technique { amount: amount as i32, upkeep: amount % 3, ..spell("Knack", purpose, amount / 4) };
            let command: Box<dyn Command> = match kind {
                0..=1 => Box::new(declare(Action { technique, ..Action::attack(one, other) })),
                2..=3 => Box::new(ExchangeCommand::DefendAll(defence)),
                4..=5 => Box::new(ExchangeCommand::Apply),
                6 => Box::new(ExchangeCommand::Repeat(one)),
                7 => Box::new(TurnCommand::EndTurn),
                8 => Box::new(ConditionCommand(one, Change::Hp(15 - amount as i32))),
                9 => Box::new(ConditionCommand(one, Change::Transform(amount % 2 == 0))),
                10 if amount < 8 => Box::new(TurnCommand::EndFight),
                _ => Box::new(TimePasses { minutes: amount * 3, rest: Rest::Sleep, ..TimePasses::default() }),
            };
            let done = table.0.run(&*command, Order { overruled: true, ..Order::default() });
            if let Err(Halt::Refused(Refusal::Cannot(error))) = done {
                let broke_a_range = error.is::<Flaw>() && error.to_string().contains("must be");
                assert!(!broke_a_range, "{error}");
            }
            for character in &table.forum().characters {
                assert!(match character.state {
                    State::Awake => character.ep > 0 && character.hp > character.dead_at(),
                    State::Unconscious =>
                        (character.ep == 0 || character.hp <= 0) && character.hp > character.dead_at(),
                    State::Dying | State::Dead => character.hp <= character.dead_at(),
                });
            }
        }
        common::assert_round_trips(&table.0);
    });
}
