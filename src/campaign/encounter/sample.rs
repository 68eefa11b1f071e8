//! The sample table's foes, and two encounters that are ready to open.

use super::{BestiaryCommand, EncounterCommand, PreparedCommand};
use crate::{
    campaign::{Command, Play, Refusal},
    rules::{
        encounter::Terrain,
        foe::{Foe, read_stat_lines},
    },
};

const GOBLINS: &str = "8 goblins: AC 6; HD 1-1; D spear 1d6; MV 60 ft; XP 10+1/hp; Languages Goblin, Orcish";
const GNOMES: &str =
    "5 tipsy gnomes: AC 8; HD 1; D cudgel 1d4; MV 90 ft; XP 10+1/hp; Int Very; Languages Gnomish, Common";
const SHRINE: &str = "4 skeletons: AC 7; HD 1; D rusty sword 1d6; MV 120 ft; XP 15+1/hp; Int Non
    3 zombies: AC 8; HD 2; D fists 1d8; MV 60 ft; XP 30+1/hp; Int Non
    Ghoul: AC 6; HD 2; D 2 claws 1d3, bite 1d6; MV 90 ft; XP 70+2/hp; Int Low";

fn foes(stat_lines: &str) -> Result<Vec<Foe>, Refusal> {
    let foes = read_stat_lines(stat_lines)?.into_iter().map(|line| line.foe);
    Ok(foes.map(|foe| Foe { fearless: foe.undead_type.is_some(), ..foe }).collect())
}

pub(in crate::campaign) fn sample(play: &mut Play) -> Result<(), Refusal> {
    BestiaryCommand::Keep(foes(GOBLINS)?).apply(play)?;
    for (name, notes, terrain, stat_lines) in [
        ("On the quay", "They block the way, and have their eyes on Bryn's wine.", Terrain::Outdoors, GNOMES),
        ("The shrine", "An evil area: the undead count as one type higher when turned.", Terrain::Indoors, SHRINE),
    ] {
        EncounterCommand::Terrain(terrain).apply(play)?;
        EncounterCommand::AddFoes(1, foes(stat_lines)?).apply(play)?;
        PreparedCommand::Keep { name: name.into(), notes: notes.into() }.apply(play)?;
    }
    Ok(())
}
