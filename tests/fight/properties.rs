//! What holds after any run of commands.

use henchman::{
    campaign::{
        Command, Handover, Order,
        fight::{Action, CardRules, Count, Deal, Declare, Fight, Foes, Harm, Interruption, Roster, Stage, targets},
    },
    rules::{
        foe::Foe,
        initiative::{Card, JokerRule},
    },
};
use proptest::{collection::vec, prelude::any};

use crate::{
    common::{assert_round_trips, property},
    table::{Table, spell, weapon},
};

/// The kinds of command below this number must leave the turn, and everyone's card, alone.
const BYSTANDERS: u8 = 12;
const KINDS: u8 = 30;

fn command(table: &Table, kind: u8, pick: usize) -> Box<dyn Command> {
    let (campaign, fight) = (table.campaign(), table.fight());
    let who = fight.combatants[pick % fight.combatants.len()].who;
    let character = campaign.party.members()[pick % campaign.party.members().len()].id;
    let target = *targets(campaign).iter().cycle().nth(pick).unwrap_or(&table.targets("Hedda")[0]);
    let group = fight.groups.iter().cycle().nth(pick);
    let actions = [weapon("Dagger", "1d4"), weapon("Maul", "2d6"), spell("Quick", 1), spell("Slow", 20), Action::Turn];
    let action = actions[pick / 7 % actions.len()].clone();
    match (kind, group) {
        (0, _) => Box::new(Harm::Damage(target, pick as u32 % 9 + 1)),
        (1, _) => Box::new(Harm::Heal(target, 5)),
        (2, _) => Box::new(Roster::Join(character)),
        (3, _) => Box::new(Roster::Leave(character)),
        (5, Some(group)) => {
            Box::new(Foes::Split { group: group.id, members: vec![group.members[0].id], name: String::new() })
        }
        (6, Some(group)) => Box::new(Foes::Remove(group.id)),
        (4..=6, _) => Box::new(Foes::Add(vec![Foe::named("Rats", 2); if pick < 40 { 30 } else { 1 }])),
        (7, _) => Box::new(Declare::Action(who, action)),
        (8, _) => Box::new(Declare::Second(action)),
        (9, _) => Box::new(Declare::SideSurprise { party: pick < 99, foes: pick >= 99 }),
        (10, _) => Box::new(Interruption::SpellLost(who)),
        (11, _) => Box::new(Deal::To(who)),
        (12..=14, _) => Box::new(Deal::Everyone),
        (15, _) => Box::new(Deal::TurnOver(character)),
        (16, _) => Box::new(Deal::HandOn),
        (17, _) => {
            let cards = Card::all(1).into_iter().cycle().skip(pick % 3 * 26);
            Box::new(Deal::EnterAll(cards.take(fight.waiting(campaign).len()).collect()))
        }
        (18, _) => Box::new(Deal::Again),
        (19, _) => Box::new(Deal::Demote(who, true)),
        (20, _) => Box::new(CardRules { joker: JokerRule::AnyCard, casters_draw: pick < 128 }),
        (21, _) => Box::new(Count::Back),
        (22, _) => Box::new(Count::Skip),
        (23 | 24, _) => Box::new(Count::NextRound),
        _ => Box::new(Count::Next),
    }
}

fn assert_deck_whole(fight: &Fight) {
    let Some(deck) = &fight.deck else { return assert!(fight.combatants.iter().all(|c| c.card().is_none())) };
    let mut cards = [deck.undealt(), deck.unkept(), deck.held()].concat();
    let mut whole: Vec<Card> = (1..=deck.decks() as u8).flat_map(Card::all).collect();
    cards.sort();
    whole.sort();
    assert_eq!(cards, whole);
    let mut held = deck.held().to_vec();
    for card in fight.combatants.iter().filter(|c| !c.round.shares_card).filter_map(|c| c.card()) {
        held.swap_remove(held.iter().position(|other| *other == card).expect("a card is held twice"));
    }
}

#[test]
fn any_run_of_commands_keeps_the_deck_whole_the_turn_valid_and_the_save_faithful() {
    property(40, vec((0..KINDS, any::<u8>(), any::<bool>()), 1..50), |steps| {
        let mut table = Table::new();
        for (kind, pick, overruled) in steps {
            let before = table.fight().clone();
            let outcome = table.0.run(&*command(&table, kind, pick.into()), Order { overruled, ..Order::default() });
            if let Err(refusal) = outcome {
                // A flaw here would mean that a command broke the fight and only the final check caught it.
                let refusal = format!("{refusal:?}");
                assert!(!refusal.contains("Flaw") || refusal.contains("The limit is"), "{refusal}");
                assert_eq!(table.fight(), &before);
                continue;
            }
            let after = table.fight();
            assert_deck_whole(after);
            if kind < BYSTANDERS {
                assert_eq!(after.turn, before.turn);
                let mut holders = before.combatants.iter().filter(|holder| holder.card().is_some());
                assert!(holders.all(|old| after.combatant(old.who).is_none_or(|new| new.card() == old.card())));
            } else if let Some(turn) = after.turn.filter(|_| after.turn != before.turn) {
                assert!(after.stage() == Stage::Counting && after.order().contains(&turn));
                assert!(after.combatant(turn.who).unwrap().can_act(table.campaign()));
            }
            table.campaign().players_view(Handover::Draw);
            assert_round_trips(&table.0);
        }
    });
}
