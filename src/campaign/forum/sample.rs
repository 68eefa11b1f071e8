//! The sample table's forum fight.

use super::TurnCommand;
use crate::{
    campaign::{Command, Play, Refusal},
    rules::forum::{Boon, BoonKind, Character, Form, Pool, Purpose, Resistance, Side, Technique},
};

pub(in crate::campaign) fn sample(play: &mut Play) -> Result<(), Refusal> {
    let cast = [
        ("Knight", Side::Party, Pool::new(2, 30)),
        ("Mage", Side::Party, Pool::new(4, 40)),
        ("Ogre", Side::Foes, Pool::new(3, 25)),
        ("Orc 1", Side::Foes, Pool::new(2, 20)),
        ("Orc 2", Side::Foes, Pool::new(2, 20)),
        ("Orc 3", Side::Foes, Pool::new(2, 20)),
    ];
    for (name, side, pool) in cast {
        let mut character = Character::new(play.new_id(), name, side, pool);
        if side == Side::Party {
            character.xp = pool.dice * 150;
        }
        if name == "Mage" {
            equip_mage(&mut character);
        }
        play.campaign.forum.characters.push(character);
    }
    TurnCommand::Start(Some(Side::Foes)).apply(play)
}

/// The rules price no spell, so these costs are the sample table's own.
fn equip_mage(mage: &mut Character) {
    let spell = |name: &str, purpose, cost| Technique { name: name.to_owned(), purpose, cost, ..Technique::default() };
    mage.techniques = vec![
        Technique { area: true, ..spell("Fireball", Purpose::Wound, 6) },
        Technique { upkeep: 1, resistance: Some(Resistance::Mental), ..spell("Muddle", Purpose::Afflict, 3) },
        Technique { gathers: true, ..spell("Mend", Purpose::Heal, 4) },
    ];
    mage.boons = vec![Boon { name: "Garnet".to_owned(), kind: BoonKind::Powerstone, amount: 10, stowed: false }];
    mage.form = Some(Form::trueform(mage.normal.doubled()));
}
