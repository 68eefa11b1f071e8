//! Groups of foes, and fights that are set aside.

use henchman::{
    campaign::fight::{Count, Deal, Foes, Gone, Harm, Roster, Target},
    rules::{Id, foe::Foe, initiative::Draw},
    save,
};

use crate::{
    common::rolling,
    table::{Table, attack, weapon},
};

fn members(table: &Table, name: &str) -> Vec<Id> {
    table.fight().group(table.id(name)).unwrap().members.iter().map(|member| member.id).collect()
}

#[test]
fn a_name_and_a_count_make_a_numbered_group_that_draws_once() {
    let mut table = Table::new();
    rolling(&mut table.0, Foes::Add(vec![Foe::named("Orcs", 3)]), &[8, 1, 5]);
    let campaign = table.campaign();
    let orcs: Vec<_> = table.targets("Orcs").iter().map(|orc| (orc.name(campaign), orc.hit_points(campaign))).collect();
    assert_eq!(orcs[2], ("Orcs 3".to_owned(), Some((5, 5))));
    assert_eq!((table.owed("Orcs"), table.fight().waiting(campaign).len()), (Some(Draw::One), 7));
    table.run(Foes::Add(vec![Foe {
        attacks: vec![attack("Claw", "1d3"), attack("Bite", "1d10")],
        ..Foe::named("orcs", 1)
    }]));
    assert_eq!(table.owed("orcs (2)"), Some(Draw::Worst2));
    assert!(table.refused(Foes::Add(vec![Foe::named(" ", 1)])).contains("name"));
}

#[test]
fn a_groups_card_stays_until_its_last_member_is_out() {
    let mut table = Table::dealt();
    let slingers = members(&table, "Goblin slingers");
    table.run(Harm::Damage(Target::Foe(slingers[0]), 9));
    table.run(Foes::Leave(slingers[1], Some(Gone::Fled)));
    assert_eq!(table.fight().next_turn(table.campaign()).unwrap().who.title(table.campaign()), "Goblin slingers × 1");
    table.run(Harm::Damage(Target::Foe(slingers[2]), 4));
    assert_eq!(table.count_out(), "Nora, Bryn, Goblin spears, Hedda, Alrik");
    table.run(Harm::Heal(Target::Foe(slingers[0]), 50));
    assert_eq!(Target::Foe(slingers[0]).hit_points(table.campaign()), Some((3, 3)));
}

#[test]
fn a_group_split_in_mid_round_shares_its_card_and_draws_its_own_next_round() {
    let mut table = Table::dealt();
    let (group, all) = (table.id("Goblin spears"), members(&table, "Goblin spears"));
    assert!(table.refused(Foes::Split { group, members: all.clone(), name: "All".into() }).contains("at least one"));
    table.run(Foes::Split { group, members: all[3..].to_vec(), name: "Flankers".into() });
    assert_eq!(Target::Foe(all[4]).name(table.campaign()), "Flankers 5");
    assert_eq!(table.count_out(), "Nora, Goblin slingers, Bryn, Goblin spears, Flankers, Hedda, Alrik");
    table.run(Count::NextRound);
    table.declare("Flankers", weapon("Dagger", "1d4"));
    assert_eq!((table.owed("Flankers"), table.owed("Goblin spears")), (Some(Draw::Best2), Some(Draw::One)));
}

#[test]
fn the_gm_can_demote_a_groups_joker() {
    let mut table = Table::new();
    table.deal("Nora 2C, Goblin slingers RED, Bryn 6H, Goblin spears 7H, Hedda 9S, Alrik KD");
    assert!(table.refused(Deal::Demote(table.who("Goblin spears"), true)).contains("no joker"));
    table.run(Deal::Demote(table.who("Goblin slingers"), true));
    assert_eq!(table.count_out(), "Goblin slingers, Nora, Bryn, Goblin spears, Hedda, Alrik");
}

#[test]
fn removing_the_group_whose_card_is_called_leaves_the_count_where_it_was() {
    let mut table = Table::dealt();
    table.run(Count::Next);
    table.run(Foes::Remove(table.id("Goblin slingers")));
    table.run(Count::Next);
    assert_eq!(table.called(), "Bryn");
}

#[test]
fn a_fight_set_aside_resumes_on_the_same_card_and_wounds_outlast_it() {
    let mut table = Table::dealt();
    table.run(Count::Next);
    let hedda = table.targets("Hedda")[0];
    let (_, full) = hedda.hit_points(table.campaign()).unwrap();
    table.run(Harm::Heal(hedda, 99));
    table.run(Harm::Damage(hedda, 5));
    let first = table.fight().clone();
    table.run(Roster::Start);
    assert_eq!((table.fight().groups.len(), hedda.hit_points(table.campaign())), (0, Some((full - 5, full))));
    table.run(Roster::Resume(first.id));
    assert_eq!((table.fight(), table.campaign().fight.set_aside.len()), (&first, 0));
}

#[test]
fn a_save_with_an_impossible_fight_is_refused_with_the_reason() {
    let saved = save::write(&Table::dealt().0);
    for (right, wrong, reason) in [
        (r#""held":["2C","#, r#""held":["3C","#, "a card twice"),
        (r#"["9S"],"kept":"9S""#, r#"["7H"],"kept":"7H""#, "the same card"),
        (r#"["9S"],"kept":"9S""#, r#"["AD"],"kept":"AD""#, "never dealt"),
        (r#""card":"2C""#, r#""card":"9S""#, "not in play"),
        (r#""hp":6,"max_hp":6"#, r#""hp":7,"max_hp":6"#, "Goblin spears"),
        (r#""segments":1,"#, r#""segments":0,"#, "casting time"),
    ] {
        let refusal = save::read(&saved.replace(right, wrong)).err().expect(wrong).to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn editing_a_group_keeps_its_wounds_and_a_higher_count_adds_members() {
    let mut table = Table::dealt();
    let (id, slingers) = (table.id("Goblin slingers"), members(&table, "Goblin slingers"));
    table.run(Harm::Damage(Target::Foe(slingers[1]), 2));
    table.run(Foes::SetHitPoints(slingers[1], 7));
    let foe = Foe { count: 4, ..table.fight().group(id).unwrap().foe.clone() };
    rolling(&mut table.0, Foes::Edit(id, Box::new(foe)), &[7]);
    let members = &table.fight().group(id).unwrap().members;
    assert_eq!(members.iter().map(|m| (m.number, m.hp)).collect::<Vec<_>>(), [(1, 3), (2, 5), (3, 4), (4, 6)]);
}
