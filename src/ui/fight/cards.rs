//! Playing cards, drawn as SVG because phones turn suit characters into emoji.

use henchman::rules::initiative::{Card, Face, Hand};

use crate::ui::prelude::*;

/// Clubs, hearts, spades and diamonds, each about 22 across and centred on the origin.
const SUITS: [&str; 4] = [
    "M0-11a4.9 4.9 0 0 1 3.2 8.6A4.9 4.9 0 1 1 .9 3.6Q1 9 4 11h-8q3-2 3.1-7.4a4.9 4.9 0 1 1-2.3-6A4.9 4.9 0 0 1 0-11z",
    "M0 11C-3 5-10 1-10-4.5a5.1 5.1 0 0 1 10-1.5 5.1 5.1 0 0 1 10 1.5C10 1 3 5 0 11z",
    "M0-11C3-6 9.5-2.5 9.5 2.5A4.5 4.5 0 0 1 1 4.7Q1.3 9 4 11h-8q2.7-2 3-6.3a4.5 4.5 0 0 1-8.5-2.2C-9.5-2.5-3-6 0-11z",
    "M0-11Q3.6-4.7 8.5 0 3.6 4.7 0 11-3.6 4.7-8.5 0-3.6-4.7 0-11z",
];
const STAR: &str = "m0-11 2.6 7.5 7.9.1-6.3 4.8 2.3 7.5L0 4.4l-6.5 4.5 2.3-7.5-6.3-4.8 7.9-.1z";

/// The headgear of the jack, queen and king.
const COURTS: [&str; 3] = [
    "M-14 0q-3-14 10-15 8-9 19-6-7 2-9 7 10 3 8 14zM-14 2h28v4h-28z",
    "M-13 0l-4-15 9 8 8-13 8 13 9-8-4 15zM-13 2h26v4h-26zM-17-20a2 2 0 1 0 .1 0M0-25a2 2 0 1 0 .1 0M17-20a2 2 0 1 0 .1 0",
    "M-14 0q-8-17 4-16 5 0 8 4v-7h-4v-3h4v-4h4v4h4v3H2v7q3-4 8-4 12-1 4 16zM-14 2h28v4h-28z",
];
const FOOLS_CAP: &str = r#"<path d="M-19 14Q-19-6-31-2q10-20 25-2Q-9-20 0-32 9-20 6-4q15-18 25 2-12-4-12 16z"/><path class="gilt" d="M-20 16h40v6h-40zM-31-3a4 4 0 1 0 .1 0M31-3a4 4 0 1 0 .1 0M0-39a4 4 0 1 0 .1 0"/><text y="42" font-size="13" letter-spacing="1">JOKER</text>"#;

/// Where the pips of 2 to 10 go. Each has a twin opposite the centre, unless it is listed as alone.
const PIPS: [(&[(i8, i8)], &[(i8, i8)]); 9] = [
    (&[(0, -40)], &[]),
    (&[(0, -40)], &[(0, 0)]),
    (&[(-18, -40), (18, -40)], &[]),
    (&[(-18, -40), (18, -40)], &[(0, 0)]),
    (&[(-18, -40), (18, -40)], &[(-18, 0), (18, 0)]),
    (&[(-18, -40), (18, -40)], &[(-18, 0), (18, 0), (0, -20)]),
    (&[(-18, -40), (18, -40), (0, -20)], &[(-18, 0), (18, 0)]),
    (&[(-18, -42), (18, -42), (-18, -14), (18, -14)], &[(0, 0)]),
    (&[(-18, -42), (18, -42), (-18, -14), (18, -14), (0, -28)], &[]),
];

fn sign(card: Card, (x, y): (i8, i8), scale: &str) -> String {
    let path = match card.face() {
        Face::Joker { .. } => STAR,
        Face::Suited { suit, .. } => SUITS[suit as usize],
    };
    format!(r#"<path transform="translate({x} {y})scale({scale})" d="{path}"/>"#)
}

fn face(card: Card) -> String {
    let pips = |places: &[(i8, i8)]| places.iter().map(|&place| sign(card, place, ".9")).collect::<String>();
    // `half` is drawn twice, the second time upside down.
    let (half, middle) = match card.face() {
        Face::Joker { .. } => (String::new(), FOOLS_CAP.to_owned()),
        Face::Suited { rank: 14, .. } => (String::new(), sign(card, (0, 0), "2.3")),
        Face::Suited { rank: rank @ 11.., .. } => (
            format!(r#"<path class="gilt" transform="translate(0 -26)" d="{}"/>"#, COURTS[usize::from(rank - 11)]),
            r#"<rect class="court" x="-26" y="-56" width="52" height="112" rx="3"/>"#.to_owned()
                + &sign(card, (0, 0), "1.3"),
        ),
        Face::Suited { rank, .. } => {
            let (twinned, alone) = PIPS[usize::from(rank - 2)];
            (pips(twinned), pips(alone))
        }
    };
    let corner = sign(card, (-38, if card.is_joker() { -56 } else { -38 }), ".55");
    let half = format!(r#"<text x="-38" y="-49" font-size="19">{}</text>{corner}{half}"#, card.index());
    format!(r#"{middle}{half}<g transform="rotate(180)">{half}</g>"#)
}

fn blank(class: &str, card: Card) -> Block {
    span(class, (card.deck() > 1).then(|| span("deck", card.deck().to_string())))
        .class_if(card.is_red(), "red")
        .role("img", &card.name())
}

pub fn playing_card(card: Card) -> Block {
    blank("playing-card", card).add(picture("", "-50 -70 100 140", &face(card)))
}

pub fn card_back() -> Block {
    span("playing-card back", picture("", "-11 -11 22 22", &format!(r#"<path d="{STAR}"/>"#)))
}

/// Rank and suit on a tile, for lists.
pub fn small_card(card: Card) -> Block {
    blank("small-card", card).add(card.index()).add(picture("", "-11 -11 22 22", &sign(card, (0, 0), "1")))
}

/// The style that spreads the card at `position` in a fan of `count`.
pub fn fanned(position: usize, count: usize) -> String {
    format!("--spread:{};--count:{count}", 2 * position as i32 + 1 - count as i32)
}

pub fn fan(hand: &Hand) -> Part {
    each(hand.cards.iter().enumerate(), |(position, &card)| {
        playing_card(card)
            .class(if card == hand.kept { "kept" } else { "unkept" })
            .style(fanned(position, hand.cards.len()))
    })
}
