//! Morale and loyalty.

use henchman::{
    campaign::{
        combat::{Bond, Loyalties, MoraleCheck, StandFirm, morale_due},
        fight::{Foes, Target},
        party::PartyCommand,
    },
    rules::{
        character::{Alignment, Class, Race},
        combat::{Loyalty, Morale, Resolve, Strength, Terms},
    },
};

use crate::table::{Table, character, foe};

fn check(table: &Table, group: &str) -> MoraleCheck {
    MoraleCheck { groups: vec![table.id(group)], ..MoraleCheck::default() }
}

fn morale(stat_line: &str, [own, enemy]: [(u32, u32); 2], leader_down: bool) -> Morale {
    let strength = |(standing, lost)| Strength { standing, lost };
    Morale::of(&foe(stat_line), strength(own), strength(enemy), leader_down)
}

#[test]
fn the_score_is_50_and_5_a_whole_hit_die_and_the_margin_says_how_they_break() {
    assert_eq!(morale("Goblin: HD 1-1", [(4, 0); 2], false).score, 50);
    let orc = morale("Orc: HD 1+1", [(4, 0); 2], true);
    assert_eq!((orc.score, orc.modifiers.listed()), (55, "+25 own leader down".into()));
    use Resolve::{Flees, Holds, Surrenders, Withdraws};
    let resolves = [30, 31, 55, 56, 80, 81].map(|d100| orc.resolve(d100));
    assert_eq!(resolves, [Holds, Withdraws, Withdraws, Flees, Flees, Surrenders]);
    assert_eq!([Holds, Withdraws, Flees, Surrenders].map(|resolve| orc.chance(resolve)), [0.3, 0.25, 0.25, 0.2]);
}

#[test]
fn of_two_modifiers_for_one_thing_only_the_larger_applies() {
    let listed = |sides| morale("Orc: HD 1", sides, false).modifiers.listed();
    assert_eq!(listed([(2, 2), (4, 0)]), "+10 friend lost × 2, +15 own losses 50%, +20 outnumbered 2 to 1");
    assert_eq!(listed([(3, 1), (4, 0)]), "+5 friend lost, +5 own losses 25%, +10 outnumbered");
    assert_eq!(listed([(4, 0), (3, 1)]), "−5 foe lost, −5 enemy losses 25%, −10 outnumbering the enemy");
}

#[test]
fn a_check_is_suggested_once_at_a_quarter_lost_and_once_at_half() {
    let mut table = Table::new();
    let mut due = Vec::new();
    for number in 1..=5 {
        table.hurt(&format!("Goblin spears {number}"), 9);
        due.push(morale_due(table.campaign()).map(|(losses, _)| losses));
        table.run(StandFirm);
    }
    assert_eq!(due, [None, Some(25), None, Some(50), None]);
}

#[test]
fn those_who_fail_fall_back_flee_or_surrender() {
    // Eight against four is −10.
    let mut table = Table::new();
    table.roll(check(&table, "Goblin spears"), &[61]);
    assert_eq!(
        (table.notes("Goblin spears 1"), table.states("Goblin spears")),
        ("withdrawing".into(), "- - - - -".into())
    );
    table.roll(check(&table, "Goblin slingers"), &[86]);
    assert_eq!(table.states("Goblin slingers"), "fled fled fled");
    table.roll(MoraleCheck { leader_down: true, ..check(&table, "Goblin spears") }, &[66]);
    assert_eq!(table.states("Goblin spears"), ["surrendered"; 5].join(" "));
    assert!(table.players_log().ends_with("Some foes fall back fighting.\nSome foes flee.\nSome foes surrender."));
}

#[test]
fn two_passes_end_the_checks_even_after_a_split_and_the_undead_make_none() {
    let mut table = Table::new();
    (0..2).for_each(|_| table.roll(check(&table, "Goblin spears"), &[60]));
    let Target::Foe(member) = table.target("Goblin spears 5") else { panic!("not a foe") };
    table.run(Foes::Split { group: table.id("Goblin spears"), members: vec![member], name: "Scout".into() });
    assert_eq!(table.refused(check(&table, "Scout")), "No morale check for Scout: they have passed twice.");
    table.add("3 zombies: HD 2");
    assert!(table.refused(check(&table, "Zombies")).contains("know no fear"));
}

#[test]
fn loyalty_adds_charisma_alignment_and_terms_and_fear_turns_cruelty_round() {
    let mut leader = character(Race::Human, &[(Class::Fighter, 5)], [10, 10, 10, 10, 10, 16]);
    leader.alignment = Some(Alignment::LawfulEvil);
    let mut terms = Terms::default();
    terms.pick("Treatment", "Cruel");
    terms.pick("Payment", "Late");
    let loyalty = Loyalty::to(&leader, &terms);
    assert_eq!(loyalty.working, "50 + 20 CHA − 5 evil + 10 lawful − 15 late − 10 cruel = 50");
    assert_eq!((loyalty.band(), loyalty.holds(50), loyalty.holds(51)), ("Somewhat loyal", true, false));
    terms.afraid = true;
    assert_eq!(Loyalty::to(&leader, &terms).score, 70);
}

#[test]
fn a_henchmans_terms_are_kept_and_tested_in_secret_until_the_leader_leaves() {
    let mut table = Table::new();
    let (hedda, nora) = (table.id("Hedda"), table.id("Nora"));
    table.run(PartyCommand::SetLeader(nora, Some(hedda)));
    let mut bond = Bond::all(table.campaign()).remove(0);
    bond.terms.pick("Payment", "Good");
    table.run(Loyalties::Set(bond));
    let read = table.players_log();
    table.roll(Loyalties::Test(Bond::between(table.campaign(), hedda, Some(nora))), &[71]);
    assert_eq!(
        table.report(),
        ["Nora, with Hedda: loyalty fails (71 against 50 + 5 good + 10 henchman + 5 good = 70)"]
    );
    assert_eq!(table.players_log(), read);
    table.run(PartyCommand::Remove(hedda));
    assert!(Bond::all(table.campaign()).iter().all(|bond| bond.follower.is_none()));
}
