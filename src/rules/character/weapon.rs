//! Listed weapons, and the GM's own.

use serde::{Deserialize, Serialize};

use super::{
    Class, WeaponGroup,
    check::check_plus,
    named::{letters, same_name},
};
use crate::rules::{
    check::{self, Flaw, between},
    dice::Dice,
    table::{Row, Table},
    text::{signed, tidy},
};

static WEAPONS: Table = Table::new(include_str!("../../../data/weapons.csv"));
static GROUPS: Table = Table::new(include_str!("../../../data/weapon_groups.csv"));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: String,
    /// Against small and medium foes.
    pub damage: Dice,
    pub damage_large: Dice,
    pub missile: bool,
    pub magic: i32,
    pub group: Option<WeaponGroup>,
    /// Halves keep darts and slings exact without floats.
    pub half_pounds: u16,
}

impl Weapon {
    pub fn custom(name: &str, damage: Dice) -> Self {
        let damage_large = damage.clone();
        Self { name: tidy(name), damage, damage_large, missile: false, magic: 0, group: None, half_pounds: 0 }
    }

    /// OSRIC's weapons, melee first.
    pub fn listed() -> Vec<Self> {
        GROUPS.rows().filter_map(Self::from_row).collect()
    }

    /// A listed weapon, by its everyday name (`longsword`) or as the book prints it (`Sword, long`).
    pub fn named(name: &str) -> Option<Self> {
        let row =
            GROUPS.rows().find(|row| same_name(row.text("weapon"), name) || same_name(row.text("listed_as"), name));
        Self::from_row(row?)
    }

    /// The listed weapons whose names have every word of the query.
    pub fn search(query: &str) -> Vec<Self> {
        let matches =
            |row: &Row| query.split([' ', ',']).all(|word| letters(row.text("weapon")).contains(&letters(word)));
        GROUPS.rows().filter(matches).filter_map(Self::from_row).collect()
    }

    fn from_row(row: Row) -> Option<Self> {
        let printed = printed_row(row)?;
        Some(Self {
            name: row.text("weapon").into(),
            damage: printed.text("damage_small_medium").parse().ok()?,
            damage_large: printed.text("damage_large").parse().ok()?,
            missile: row.text("kind") == "missile",
            magic: 0,
            group: WeaponGroup::from_name(row.text("group")),
            // The only fraction in the table is a half.
            half_pounds: printed.text("weight_lb").parse().map_or(1, |pounds: u16| pounds * 2),
        })
    }

    fn printed(&self) -> Option<Row> {
        printed_row(GROUPS.row(&self.name)?)
    }

    /// The name with its magic plus: `Long sword +1`.
    pub fn title(&self) -> String {
        with_plus(&self.name, self.magic)
    }

    /// The most that the weapon's own dice do to a medium foe, which sets the initiative draw.
    pub fn max_damage(&self) -> i32 {
        self.damage.highest()
    }

    /// Shots a round as printed: `2`, or `0.5` for one every other round.
    pub fn rate_of_fire(&self) -> Option<&'static str> {
        Some(self.printed()?.text("rate_of_fire")).filter(|rate| !rate.is_empty())
    }

    /// Whether it shoots only every other round.
    pub(crate) fn is_slow_to_load(&self) -> bool {
        self.rate_of_fire() == Some("0.5")
    }

    /// In feet.
    pub fn range_increment(&self) -> Option<i32> {
        self.printed()?.maybe("range_increment_ft")
    }

    /// In copper pieces.
    pub(crate) fn cost(&self) -> Option<i32> {
        self.printed()?.maybe("cost_cp")
    }

    /// A weapon of the GM's own making suits everyone.
    pub fn suits(&self, class: Class) -> bool {
        GROUPS
            .row(&self.name)
            .is_none_or(|row| row.text("counts_as").split(';').any(|kind| class.permits("weapons", kind)))
    }

    pub fn check(&self) -> Result<(), Flaw> {
        check::name(&self.name)?;
        check_plus("A magic plus", self.magic)?;
        between("A weapon's highest damage", self.damage.highest().max(self.damage_large.highest()), 0..=999)?;
        between("A weapon's weight", self.half_pounds / 2, 0..=999)
    }
}

fn printed_row(row: Row) -> Option<Row> {
    WEAPONS.rows().find(|other| other.text("name") == row.text("listed_as") && other.text("kind") == row.text("kind"))
}

pub(super) fn with_plus(name: &str, magic: i32) -> String {
    if magic == 0 { name.into() } else { format!("{name} {}", signed(magic)) }
}
