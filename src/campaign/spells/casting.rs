//! Preparing spells, casting them in and out of a fight, and resting.

use super::deed::{Mishap, known_as, magic};
use crate::{campaign::age, rules::age::Casting};
use crate::{
    campaign::{Campaign, Play, Refusal},
    rules::{
        Id,
        character::Character,
        order::sorted_by,
        spells::{
            Bar, Prepared, Spell, SpellId, bars_to_casting, failure_chance, highest_level, lists, preparation_minutes,
            slots_at,
        },
        text::plural,
    },
};

/// A spell on offer when a round is declared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declarable {
    pub name: String,
    /// Its list, level and casting time.
    pub detail: String,
    /// `None` when it has no fixed time.
    pub segments: Option<u32>,
    /// How many unspent slots hold it.
    pub prepared: u32,
    pub scroll: bool,
    /// The caster could prepare it, and has filled no slot here, so the table may be counting slots on paper.
    pub on_paper: bool,
}

/// Every spell: first the caster's prepared spells, then their scrolls, the rest that they could cast, and all others.
pub fn declarable(campaign: &Campaign, caster: Option<Id>) -> Vec<Declarable> {
    let catalogue = campaign.spells.catalogue();
    let caster = caster.and_then(|id| campaign.party.get(id));
    let (ready, scrolls) = caster.map(|caster| (caster.magic.ready(), caster.magic.on_scrolls())).unwrap_or_default();
    let own = caster.map(lists).unwrap_or_default();
    let mut offers: Vec<(u8, Declarable)> = Vec::new();
    let mut offer = |rank: u8, id: &SpellId, spell: Option<&Spell>| {
        let time = spell.map_or("no listed time".into(), |spell| spell.casting_time.to_string());
        let declarable = Declarable {
            name: id.to_string(),
            detail: format!("{} · {time}", id.place()),
            segments: spell.and_then(|spell| spell.segments()),
            prepared: ready.iter().filter(|ready| rank == 0 && **ready == id).map(|_| 1).sum(),
            scroll: rank == 1,
            on_paper: matches!(rank, 2 | 3) && caster.is_some_and(|caster| may_hold_on_paper(caster, id)),
        };
        if rank > 1 || offers.iter().all(|(_, earlier)| *earlier != declarable) {
            offers.push((rank, declarable));
        }
    };
    ready.iter().for_each(|id| offer(0, id, catalogue.get(id)));
    scrolls.iter().for_each(|id| offer(1, id, catalogue.get(id)));
    for spell in catalogue.all().filter(|spell| !ready.contains(&&spell.id)) {
        let written = caster.is_some_and(|caster| caster.magic.has_written(&spell.id));
        let rank = if written {
            2
        } else if own.contains(&spell.id.list()) {
            3
        } else {
            4
        };
        offer(rank, &spell.id, Some(spell));
    }
    sorted_by(offers, |a, b| a.0.cmp(&b.0)).into_iter().map(|(_, offer)| offer).collect()
}

fn may_hold_on_paper(caster: &Character, spell: &SpellId) -> bool {
    caster.magic.prepared.is_empty()
        && spell.level() <= highest_level(caster, spell.list())
        && (!spell.list().is_studied() || caster.magic.has_written(spell))
}

/// The prepared spell, or the one on a read scroll, that has this name.
fn held<'a>(caster: &'a Character, name: &str, scroll: bool) -> Option<&'a SpellId> {
    let spells = if scroll { caster.magic.on_scrolls() } else { caster.magic.ready() };
    spells.into_iter().find(|spell| spell.is_named(name))
}

fn spend(play: &mut Play, caster: Id, spell: &SpellId, scroll: bool) -> Result<bool, Refusal> {
    let magic = magic(play, caster)?;
    Ok(if scroll { magic.use_scroll(spell) } else { magic.spend(spell) })
}

/// Rolls for a prayer that may fail, and otherwise starts any ageing that the spell causes.
fn take_effect(play: &mut Play, caster: &Character, spell: &SpellId, scroll: bool) -> Result<(), Refusal> {
    let chance = if scroll { 0 } else { failure_chance(caster, spell.list()) };
    if chance > 0 {
        let roll = play.roller.die(100, &format!("{spell} fails on {chance} or less"));
        let outcome = if roll <= chance { "fails" } else { "works" };
        play.announce(format!("{}’s {spell} {outcome}: rolled {roll} against {chance}% to fail.", caster.name));
        if roll <= chance {
            return Ok(());
        }
    }
    age::spell_cast(play, caster.id, spell.name(), if scroll { Casting::FromScroll } else { Casting::Cast })
}

/// A declared spell takes effect. One that was never prepared is cast all the same, as not every table counts slots.
pub(crate) fn cast(play: &mut Play, caster: Id, name: &str, scroll: bool) -> Result<(), Refusal> {
    let caster = &play.campaign.party.member(caster)?.clone();
    let catalogue = play.campaign.spells.catalogue();
    let own = || lists(caster).into_iter().find_map(|list| catalogue.named(list, name));
    let any = || catalogue.all().find(|spell| spell.id.is_named(name));
    let Some(spell) = held(caster, name, scroll).or_else(|| Some(&own().or_else(any)?.id)).cloned() else {
        return Ok(());
    };
    spend(play, caster.id, &spell, scroll)?;
    take_effect(play, caster, &spell, scroll)
}

/// A declared spell is interrupted, which costs its slot or its place on the scroll.
pub(crate) fn lose(play: &mut Play, caster: Id, name: &str, scroll: bool) -> Result<(), Refusal> {
    if let Some(spell) = play.campaign.party.get(caster).and_then(|caster| held(caster, name, scroll)).cloned() {
        spend(play, caster, &spell, scroll)?;
    }
    Ok(())
}

/// Casts outside a fight.
pub(super) fn cast_held(play: &mut Play, caster: &Character, spell: &SpellId, scroll: bool) -> Result<(), Refusal> {
    let spell = &known_as(play, caster, spell)?;
    if !spend(play, caster.id, spell, scroll)? {
        return Err(if scroll { Mishap::NotOnScroll } else { Mishap::NotPrepared }(spell.to_string()).into());
    }
    if !lists(caster).contains(&spell.list()) {
        play.warn(vec![Bar::OtherList(spell.list()).to_string()])?;
    }
    play.announce(format!("{} casts {spell}{}.", caster.name, if scroll { " from a scroll" } else { "" }));
    take_effect(play, caster, spell, scroll)
}

pub(super) fn prepare(play: &mut Play, caster: &Character, spell: &SpellId) -> Result<(), Refusal> {
    let spell = known_as(play, caster, spell)?;
    let mut bars = bars_to_casting(caster, &spell);
    let slots = slots_at(caster, spell.list(), spell.level());
    if slots > 0 && caster.magic.prepared_at(spell.list(), spell.level()).len() >= slots {
        bars.push(Bar::NoSlot(spell.level()));
    }
    play.warn(bars.iter().map(Bar::to_string).collect())?;
    play.log_secret(format!("{} prepares {spell}.", caster.name));
    magic(play, caster.id)?.prepared.push(Prepared { spell, spent: false });
    Ok(())
}

pub(super) fn unprepare(play: &mut Play, caster: &Character, spell: &SpellId) -> Result<(), Refusal> {
    let prepared = &mut magic(play, caster.id)?.prepared;
    let slot = prepared.iter().rposition(|slot| slot.spell == *spell && !slot.spent);
    prepared.remove(slot.ok_or_else(|| Mishap::NotPrepared(spell.to_string()))?);
    play.log_secret(format!("{} clears {spell} from mind.", caster.name));
    Ok(())
}

/// Every spent slot holds the same spell again.
pub(crate) fn rested(play: &mut Play, who: Id) {
    let Some(caster) = play.campaign.party.get_mut(who) else { return };
    let minutes = preparation_minutes(caster);
    let spent = caster.magic.prepared.len() - caster.magic.ready().len();
    caster.magic.prepared.iter_mut().for_each(|slot| slot.spent = false);
    if spent > 0 {
        let line =
            format!("{} rests, and prepares {} again in {minutes} minutes.", caster.name, plural(spent, "spell"));
        play.announce(line);
    }
}
