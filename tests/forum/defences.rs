use henchman::{
    campaign::forum::{Change, ExchangeCommand, TurnCommand},
    rules::forum::{
        BoonKind, Clash, Defence, Pool, Purpose, Resistance, Technique, Throw, adjusted_for_dice, guard_chance,
    },
};

use crate::table::{Table, defend, spell};

/// A 40-sided attack on an unhurt 4d60.
fn clash(faces: &[u32]) -> Clash {
    let attack = Throw { sides: 40, faces: faces.to_vec() };
    Clash { hits: attack.hits(), attack, area: false, pool: Pool::new(4, 60), hp: 50, max_hp: 50 }
}

fn damage(clash: &Clash, defence: Defence, faces: &[u32]) -> u32 {
    clash.resolve(defence, &Throw { sides: clash.dice(defence).sides, faces: faces.to_vec() }).damage
}

#[test]
fn a_resist_wins_a_tie_and_a_dodge_loses_it() {
    let clash = clash(&[24, 19, 15]);
    assert_eq!([24, 25].map(|face| damage(&clash, Defence::Dodge, &[face])), [4, 0]);
    assert_eq!([23, 24].map(|face| damage(&clash, Defence::Resist, &[face])), [4, 0]);
    assert_eq!([Defence::Dodge, Defence::Resist].map(|defence| clash.chance(defence)), [36.0 / 60.0, 37.0 / 60.0]);
}

#[test]
fn a_top_face_always_dodges_or_resists() {
    let clash = Clash { pool: Pool::new(1, 10), ..clash(&[39]) };
    for defence in [Defence::Dodge, Defence::Resist] {
        assert_eq!([9, 10].map(|face| damage(&clash, defence, &[face])), [5, 0]);
    }
}

#[test]
fn a_block_rolls_half_the_dice_rounded_down_and_at_least_one() {
    let dice = |dice| Clash { pool: Pool::new(dice, 30), ..clash(&[30]) }.dice(Defence::Block);
    assert_eq!([1, 2, 3, 5].map(dice), [1, 1, 1, 2].map(|dice| Pool::new(dice, 30)));
}

#[test]
fn a_block_lets_one_through_unless_the_blow_is_light_or_the_blocker_desperate() {
    let perfect = [59, 59];
    assert_eq!(damage(&clash(&[25]), Defence::Block, &perfect), 1);
    assert_eq!(damage(&clash(&[24]), Defence::Block, &perfect), 0);
    assert_eq!(damage(&clash(&[14]), Defence::Block, &perfect), 0);
    assert_eq!([10, 9].map(|hp| damage(&Clash { hp, ..clash(&[25]) }, Defence::Block, &perfect)), [1, 0]);
    assert_eq!(damage(&clash(&[25]), Defence::Parry, &perfect), 0);
}

#[test]
fn each_one_and_each_top_attack_die_takes_a_quarter_off_what_can_be_stopped() {
    for defence in [Defence::Block, Defence::Parry] {
        assert_eq!(damage(&clash(&[30, 30]), defence, &[59, 1]), 2);
        assert_eq!(damage(&clash(&[40, 20]), defence, &[59, 1]), 4);
        assert_eq!(damage(&clash(&[40; 5]), defence, &[59, 59]), 30);
    }
}

#[test]
fn an_area_attack_caps_a_block_unless_it_is_all_round_and_cannot_be_parried() {
    let blast = Clash { area: true, ..clash(&[30, 30]) };
    assert_eq!([Defence::Block, Defence::Shield].map(|defence| damage(&blast, defence, &[59, 59])), [2, 1]);
    let mut table = Table::fighting();
    table.cast("Ogre", &Technique { area: true, ..Technique::default() }, &["Knight"], &[20, 20, 20]);
    assert_eq!(table.defences(), [Defence::Dodge, Defence::Block, Defence::Shield, Defence::Take]);
    assert_eq!(table.refused(defend(0, Defence::Parry)), "An area attack cannot be parried.");
}

#[test]
fn the_five_percent_rule_needs_a_number_out_of_reach_and_a_natural_twenty() {
    let against = |face| Clash { pool: Pool::new(2, 30), ..clash(&[face]) };
    assert_eq!([29, 30].map(|face| against(face).bars(Defence::LuckyDodge).is_none()), [false, true]);
    assert_eq!([30, 31].map(|face| against(face).bars(Defence::LuckyResist).is_none()), [false, true]);
    assert_eq!([19, 20].map(|face| damage(&against(35), Defence::LuckyDodge, &[face])), [5, 0]);
    assert_eq!(against(35).chance(Defence::LuckyDodge), 0.05);
}

fn step_in(table: &Table, guard: &str) -> ExchangeCommand {
    ExchangeCommand::StepIn { place: 0, guard: table.id(guard), pasted: String::new() }
}

#[test]
fn a_twenty_steps_in_front_of_a_blow_which_cannot_then_be_dodged() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Mage", &[24, 19, 15]);
    table.run(step_in(&table, "Knight"), &[20]);
    assert_eq!(table.defences(), [Defence::Block, Defence::Parry, Defence::Take]);
    table.answer(Defence::Parry, &[15]);
    assert_eq!((table.get("Knight").hp, table.get("Mage").hp), (21, 48));
    assert_eq!([19, 20, 30].map(|sides| guard_chance(Pool::new(1, sides))), [0.0, 0.05, 11.0 / 30.0]);
}

#[test]
fn only_one_may_try_to_step_in_and_on_failure_the_target_defends_as_usual() {
    let mut table = Table::of(&["Knight 2d30", "Mage 4d40", "Squire 2d30"], &["Ogre 3d25"]);
    table.attack("Ogre", "Mage", &[24, 19, 15]);
    table.run(step_in(&table, "Knight"), &[19]);
    assert!(table.refused(step_in(&table, "Squire")).starts_with("Only one ally"));
    table.answer(Defence::Dodge, &[25]);
    assert_eq!(table.get("Mage").hp, 48);
}

#[test]
fn the_rabbit_ranger_dragon_and_vampire_defend_as_their_dice_differ() {
    let sides = |defender, attacker| adjusted_for_dice(Pool::new(defender, 30), attacker).sides;
    assert_eq!([sides(1, 2), sides(2, 4), sides(4, 2), sides(4, 4), sides(1, 10)], [25, 20, 40, 30, 1]);
}

#[test]
fn the_dice_difference_is_off_until_chosen_and_counts_full_dice_for_a_block() {
    let mut table = Table::fighting();
    table.attack("Ogre", "Mage", &[24, 19, 15]);
    let block = |table: &Table| table.forum().pending().unwrap().clash(table.forum(), 0).unwrap().dice(Defence::Block);
    assert_eq!(block(&table), Pool::new(2, 40));
    table.run(TurnCommand::UseDiceDifference(true), &[]);
    assert_eq!(block(&table), Pool::new(2, 45));
}

#[test]
fn a_blow_gets_one_defence_and_its_side_effect_a_resist_with_the_matching_skill() {
    let mut table = Table::fighting();
    table.give("Knight", "Hardy", BoonKind::Resistance(Resistance::Physical), 10);
    table.give("Knight", "Stubborn", BoonKind::Resistance(Resistance::Mental), 3);
    let venom = Technique { resistance: Some(Resistance::Physical), amount: -5, ..spell("Venom", Purpose::Wound, 0) };
    table.cast("Ogre", &venom, &["Knight"], &[24, 19, 15]);
    table.run(defend(0, Defence::Dodge), &[3]);
    assert_eq!(table.refused(defend(0, Defence::Block)), "No action is waiting for that.");
    table.answer(Defence::Resist, &[23]);
    assert!(table.said().contains("fails to resist with 23 on 1d40"), "{}", table.said());
    assert_eq!((table.get("Knight").hp, table.get("Knight").pool()), (20, Pool::new(2, 25)));

    table.cast("Ogre", &venom, &["Mage"], &[24, 19, 15]);
    table.answer(Defence::Dodge, &[25]);
    assert!(table.get("Mage").effects.is_empty());
}

#[test]
fn the_unconscious_cannot_defend_against_a_blow() {
    let mut table = Table::fighting();
    table.change("Knight", Change::Ep(0), &[]);
    table.attack("Ogre", "Knight", &[24, 19, 15]);
    assert_eq!(table.defences(), [Defence::Take]);
}
