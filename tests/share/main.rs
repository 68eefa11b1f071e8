#[path = "../common/mod.rs"]
mod common;
mod deck;
mod frozen;
mod links;
mod rounds;
mod travel;

use henchman::{
    campaign::{
        Ledger,
        share::{Parcel, Receive, Seating},
    },
    rules::character::Character,
    save::link,
};

const ADDRESS: &str = "https://example.org/henchman/";

fn member<'a>(phone: &'a Ledger, name: &str) -> &'a Character {
    phone.campaign().party.named(name).unwrap()
}

/// The link that a phone shows for a character, with their seat if they have one.
fn link_to(phone: &Ledger, name: &str) -> String {
    link::write(ADDRESS, &Parcel::of(phone.campaign(), member(phone, name).id, true).unwrap()).unwrap()
}

fn arriving(link: &str) -> Receive {
    Receive::new(link::read(link).unwrap())
}

#[track_caller]
fn send(from: &Ledger, name: &str, to: &mut Ledger) {
    common::run(to, arriving(&link_to(from, name)));
}

/// A new phone that has taken the GM's invitation.
fn invited(gm: &mut Ledger, name: &str) -> Ledger {
    let (id, mut phone) = (member(gm, name).id, common::empty());
    common::run(gm, Seating::Invite(id));
    send(gm, name, &mut phone);
    phone
}

/// Changes a campaign's saved form, for states that would take many commands to reach.
fn rewrite(phone: &mut Ledger, change: impl Fn(&mut serde_json::Value)) {
    let mut save: serde_json::Value = serde_json::from_str(&henchman::save::write(phone)).unwrap();
    change(&mut save["campaign"]);
    *phone = henchman::save::read(&save.to_string()).unwrap();
}

fn rewrite_member(phone: &mut Ledger, name: &str, change: impl Fn(&mut serde_json::Value)) {
    rewrite(phone, |campaign| {
        change(campaign["party"]["members"].as_array_mut().unwrap().iter_mut().find(|it| it["name"] == name).unwrap());
    });
}
