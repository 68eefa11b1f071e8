//! A character's way to a player's phone and back.

use henchman::{
    campaign::{
        Ledger,
        party::{LevelCommand, PartyCommand},
        share::{Own, Parcel, Receive, changes},
    },
    rules::character::{Class, Edit, Note, Paper},
    save::{self, link},
};
use serde_json::json;

use crate::{ADDRESS, arriving, common::*, invited, link_to, member, rewrite, rewrite_member, send};

/// Alrik has GM's notes, an unread scroll of a custom spell, a recipe and an open hit point choice.
fn table_with_secrets() -> Ledger {
    let mut gm = sample();
    let alrik = member(&gm, "Alrik").id;
    run(&mut gm, PartyCommand::Edit(alrik, Edit::Write(Note::GmNotes, "A hidden curse".into())));
    overruling(&mut gm, LevelCommand::Roll(alrik, Class::MagicUser));
    rewrite(&mut gm, |campaign| {
        let mut spell = campaign["spells"]["custom"][0].clone();
        spell["id"] = "Scholastic 2: Hidden fire".into();
        campaign["spells"]["custom"].as_array_mut().unwrap().push(spell);
        campaign["spells"]["recipes"] = json!([{ "spell": "Scholastic 1: Sleep", "text": "A hidden herb" }]);
    });
    let scrolls = json!([{ "spells": ["Scholastic 2: Hidden fire"], "read": false }]);
    rewrite_member(&mut gm, "Alrik", |alrik| alrik["magic"]["scrolls"] = scrolls.clone());
    gm
}

fn differences(receive: &Receive, phone: &Ledger) -> Vec<String> {
    let changes = changes(receive.replaces(phone.campaign()).unwrap(), &receive.outcome(phone.campaign()));
    changes.iter().map(|it| format!("{}: {} > {}", it.label, it.gone.join(", "), it.new.join(", "))).collect()
}

#[test]
fn a_player_gets_the_spellbook_prepared_spells_and_age_and_no_secret() {
    let mut gm = table_with_secrets();
    let mut phone = invited(&mut gm, "Alrik");
    let (theirs, gms) = (member(&phone, "Alrik"), member(&gm, "Alrik"));
    assert!(!gms.magic.prepared.is_empty() && gms.life.maximum.is_some());
    assert_eq!((&theirs.magic.books, &theirs.magic.prepared), (&gms.magic.books, &gms.magic.prepared));
    assert_eq!((theirs.life.age(), theirs.scores()), (Some(40), gms.scores()));
    assert_eq!((&theirs.life.maximum, theirs.hit_point_choice()), (&None, None));
    assert_eq!(phone.campaign().spells.custom, gm.campaign().spells.custom[..1]);
    assert_eq!((phone.campaign().share.own, &phone.campaign().name), (Some(theirs.id), &gm.campaign().name));

    // What is written matters, as the reader strips secrets once more.
    let sent = serde_json::to_string(&Parcel::of(gm.campaign(), gms.id, true)).unwrap();
    let id = theirs.id;
    run(&mut phone, PartyCommand::Edit(id, Edit::Write(Note::Notes, "Owes Nora".into())));
    for text in [sent, save::write(&phone)].map(|text| text.to_lowercase()) {
        assert!(!text.contains("hidden") && !text.contains("\"gms\"") && !text.contains("goblin"), "{text}");
        assert!(text.contains("\"maximum\":null"), "{text}");
    }
}

#[test]
fn a_character_who_comes_back_is_updated_and_keeps_the_gms_secrets() {
    let mut gm = table_with_secrets();
    let mut phone = invited(&mut gm, "Alrik");
    let before = member(&gm, "Alrik").clone();
    assert_eq!(differences(&arriving(&link_to(&phone, "Alrik")), &gm), [""; 0]);
    rewrite_member(&mut phone, "Alrik", |alrik| {
        (alrik["name"], alrik["copper"]) = ("Alrik the Grey".into(), 120.into());
        alrik["magic"]["scrolls"][0]["read"] = true.into();
    });
    let receive = arriving(&link_to(&phone, "Alrik the Grey"));
    assert_eq!(receive.parcel.invitation, None);
    assert_eq!(differences(&receive, &gm), ["Name: Alrik > Alrik the Grey", "Money: 250 gp > 1 gp 2 sp"]);
    run(&mut gm, receive);
    let mut expected = before;
    (expected.name, expected.copper) = ("Alrik the Grey".into(), 120);
    assert_eq!((member(&gm, "Alrik the Grey"), gm.campaign().party.members().len()), (&expected, 5));
    assert_round_trips(&gm);
}

#[test]
fn the_gms_wounds_stand_unless_the_gm_takes_the_players() {
    for (recorded, keep_wounds, expected) in [(20, true, 27), (-3, true, -3), (20, false, 35)] {
        let mut gm = sample();
        let mut phone = invited(&mut gm, "Hedda");
        rewrite_member(&mut gm, "Hedda", |hedda| hedda["hp"] = recorded.into());
        rewrite_member(&mut phone, "Hedda", |hedda| (hedda["hp"], hedda["max_hp"]) = (35.into(), 35.into()));
        run(&mut gm, Receive { keep_wounds, ..arriving(&link_to(&phone, "Hedda")) });
        assert_eq!((member(&gm, "Hedda").hp, member(&gm, "Hedda").max_hp), (expected, 35));
    }
}

#[test]
fn the_gms_copy_replaces_the_players() {
    let mut gm = table_with_secrets();
    let mut phone = invited(&mut gm, "Alrik");
    rewrite_member(&mut gm, "Alrik", |alrik| {
        (alrik["hp"], alrik["magic"]["scrolls"][0]["read"]) = (4.into(), true.into())
    });
    let receive = arriving(&link_to(&gm, "Alrik"));
    assert_eq!(differences(&receive, &phone), ["Hit points: 11 of 11 > 4 of 11", "Scrolls: Unread > Hidden fire"]);
    run(&mut phone, receive);
    assert_eq!(member(&phone, "Alrik").magic, member(&gm, "Alrik").magic);
    assert_eq!(phone.campaign().spells.custom.len(), 2);
}

#[test]
fn a_newcomers_maximum_age_is_rolled_on_the_gms_phone_whatever_the_link_says() {
    let (builder, mut gm) = (sample(), empty());
    let mut parcel = Parcel::of(builder.campaign(), member(&builder, "Hedda").id, false).unwrap();
    parcel.character.life.maximum = member(&builder, "Hedda").life.maximum.clone();
    parcel.character.life.maximum.as_mut().unwrap().years = 9000;
    parcel.character.gm_notes = "Trust her".into();
    run(&mut gm, arriving(&link::write(ADDRESS, &parcel).unwrap()));
    let hedda = member(&gm, "Hedda");
    assert!((21..140).contains(&hedda.life.maximum.as_ref().unwrap().years));
    assert_eq!((hedda.gm_notes.as_str(), gm.campaign().share.own), ("", None));
}

#[test]
fn a_gm_who_tries_a_players_view_of_the_phone_loses_no_secret() {
    let mut gm = table_with_secrets();
    let (before, alrik) = (gm.campaign().clone(), member(&gm, "Alrik").id);
    run(&mut gm, Own::Be(Some(alrik)));
    assert_eq!(gm.campaign().share.own, Some(alrik));
    run(&mut gm, Own::Be(None));
    assert_eq!(*gm.campaign(), before);
}

#[test]
fn a_namesake_is_updated_unless_the_receiver_says_they_are_two() {
    let mut phone = empty();
    run(&mut phone, PartyCommand::Enter(Paper { name: "NORA".into(), ..Paper::default() }));
    rewrite_member(&mut phone, "NORA", |nora| nora["uid"] = 7.into());
    for (same_by_name, count) in [(true, 5), (false, 6)] {
        let mut gm = sample();
        for _ in 0..2 {
            run(&mut gm, Receive { same_by_name, ..arriving(&link_to(&phone, "Nora")) });
        }
        assert_eq!(gm.campaign().party.members().len(), count);
    }
}

#[test]
fn a_players_version_of_a_custom_spell_never_replaces_the_gms() {
    let mut gm = sample();
    let mut phone = invited(&mut gm, "Alrik");
    let spells = gm.campaign().spells.clone();
    rewrite(&mut phone, |campaign| {
        (campaign["spells"]["custom"][0]["range"], campaign["spells"]["book_gold"]) = ("A mile".into(), 0.into());
    });
    send(&phone, "Alrik", &mut gm);
    assert_eq!(gm.campaign().spells, spells);
    send(&gm, "Alrik", &mut phone);
    assert_eq!(phone.campaign().spells.custom, spells.custom);
}

#[test]
fn an_invitation_never_takes_over_a_gms_campaign() {
    let (mut gm, mut builder) = (sample(), empty());
    send(&gm, "Nora", &mut builder);
    let (nora, hedda) = (invited(&mut gm, "Nora"), invited(&mut gm, "Hedda"));
    let receive = arriving(&link_to(&gm, "Nora"));
    let suits = [&nora, &hedda, &builder, &gm, &sample()].map(|phone| receive.parcel.suits(phone.campaign()));
    assert_eq!(suits, [true, true, true, false, false]);
    assert!(refused(&mut gm, receive).contains("for a player's phone"));
}
