//! The four ways into a book: ticked off a paper sheet, rolled for, copied, or given with a level.

use super::{
    Source, costs,
    deed::{Mishap, confide, known_as, magic},
};
use crate::{
    campaign::{Play, Refusal},
    rules::{
        character::Character,
        spells::{Attempt, Bar, Book, Copying, Scroll, SpellId, SpellList, Standing, Study, Verdict, bar_to_level},
        text::{self, plural},
    },
};

fn sentences(bars: &[Bar]) -> Vec<String> {
    bars.iter().map(Bar::to_string).collect()
}

/// The spell by its listed name, if it is one that can still go into this caster's book.
fn unwritten(play: &Play, caster: &Character, spell: &SpellId) -> Result<SpellId, Mishap> {
    let spell = known_as(play, caster, spell)?;
    if !spell.list().is_studied() {
        Err(Mishap::NotStudied(spell.to_string()))
    } else if caster.magic.has_written(&spell) {
        Err(Mishap::AlreadyWritten(spell.to_string()))
    } else {
        Ok(spell)
    }
}

pub(super) fn mark(play: &mut Play, caster: &Character, spell: &SpellId, standing: Standing) -> Result<(), Refusal> {
    let spell = known_as(play, caster, spell)?;
    let mut caster = caster.clone();
    caster.magic.forget(&spell);
    unwritten(play, &caster, &spell)?;
    if standing != Standing::InBook {
        caster.magic.prepared.retain(|slot| slot.spell != spell);
    }
    let Copying { mut bars, study, .. } = Copying::new(&caster, play.campaign.spells.catalogue(), &spell);
    // A character from a paper sheet already owns the books that their spells take.
    bars.retain(|bar| !matches!(bar, Bar::NoRoom(_)));
    let entered = |verdict| Attempt { spell: spell.clone(), verdict, roll: None, int: study.aptitude.int };
    match standing {
        Standing::InBook => {
            play.warn(sentences(&bars))?;
            if caster.magic.book_for(&spell).is_none() {
                caster.magic.books.push(Book::default());
            }
            caster.magic.write(&spell);
        }
        Standing::Learnable => {
            play.warn(sentences(&bars))?;
            caster.magic.record(entered(Verdict::Understood));
        }
        Standing::Failed => caster.magic.record(entered(Verdict::Failed)),
        Standing::Untested | Standing::Blocked => {}
    }
    play.log_secret(format!("{} marks {spell} as {}.", caster.name, standing.name()));
    *magic(play, caster.id)? = caster.magic;
    Ok(())
}

pub(super) fn roll_list(
    play: &mut Play,
    caster: &Character,
    list: SpellList,
    level: u8,
    wishes: &[SpellId],
) -> Result<(), Refusal> {
    let study = Study::of(caster, play.campaign.spells.catalogue(), list, level);
    if !study.awaits_rolls() || !list.is_studied() {
        return Err(Mishap::NothingToRoll.into());
    }
    play.warn(sentences(bar_to_level(caster, list, level).as_slice()))?;
    let attempts = study.roll_list(wishes, play.roller);
    let rolls = |verdict| {
        let judged = attempts.iter().filter(|attempt| attempt.verdict == verdict);
        judged.map(|attempt| format!("{} ({})", attempt.spell, attempt.roll.unwrap_or(0))).collect::<Vec<_>>()
    };
    let (understood, failed) = (rolls(Verdict::Understood), rolls(Verdict::Failed));
    confide(
        play,
        format!(
            "{} makes {} at {}% for spell level {level}, and can learn {}.",
            caster.name,
            plural(attempts.len(), "roll"),
            study.aptitude.chance,
            plural(understood.len(), "more spell"),
        ),
    );
    for (outcome, spells) in [("Learnable", understood), ("Failed", failed)] {
        if !spells.is_empty() {
            play.log_secret(format!("{outcome}: {}.", text::list(&spells)));
        }
    }
    let magic = magic(play, caster.id)?;
    attempts.into_iter().for_each(|attempt| magic.record(attempt));
    Ok(())
}

pub(super) fn copy(play: &mut Play, caster: &Character, spell: &SpellId, source: Source) -> Result<(), Refusal> {
    let spell = &unwritten(play, caster, spell)?;
    if source == Source::Scroll && !caster.magic.on_scrolls().contains(&spell) {
        return Err(Mishap::NotOnScroll(spell.to_string()).into());
    }
    let copying = Copying::from_source(caster, play.campaign.spells.catalogue(), spell);
    let mut broken = sentences(&copying.bars);
    broken.extend(play.campaign.spells.ink_cost(caster, spell).lack);
    play.warn(broken)?;

    let name = &caster.name;
    let mut working = "already understood".to_owned();
    if play.campaign.spells.needs_roll(copying.standing) {
        let attempt = copying.study.aptitude.attempt(spell, play.roller);
        let failed = attempt.verdict == Verdict::Failed;
        working = attempt.working();
        let magic = magic(play, caster.id)?;
        magic.record(attempt);
        if failed {
            magic
                .scrolls
                .extend((source == Source::NewScroll).then(|| Scroll { spells: vec![spell.clone()], read: true }));
            let kept = if source == Source::Book { "" } else { " The scroll is kept." };
            confide(play, format!("{name} fails to understand {spell}: {working}.{kept}"));
            return Ok(());
        }
    }
    let magic = magic(play, caster.id)?;
    magic.write(spell);
    if source == Source::Scroll {
        magic.use_scroll(spell);
    }
    let mut spent = vec![plural(spell.pages(), "page")];
    spent.extend(costs::spend_ink(play, caster, spell)?);
    spent.extend(Some(play.campaign.spells.tariff(spell.level()).time).filter(|time| !time.is_empty()));
    let gone = if source == Source::Book { "" } else { " It fades from the scroll." };
    confide(play, format!("{name} copies {spell}: {working}. It takes {}.{gone}", text::list(&spent)));
    Ok(())
}

pub(super) fn use_free_spell(play: &mut Play, caster: &Character, list: SpellList) -> Result<(), Refusal> {
    let owed = &mut magic(play, caster.id)?.free_spells;
    owed.remove(owed.iter().position(|owed| *owed == list).ok_or(Mishap::NoFreeSpell)?);
    Ok(())
}

pub(super) fn take_free_spell(play: &mut Play, caster: &Character, spell: &SpellId) -> Result<(), Refusal> {
    let spell = &unwritten(play, caster, spell)?;
    use_free_spell(play, caster, spell.list())?;
    play.warn(sentences(&Copying::as_gift(caster, play.campaign.spells.catalogue(), spell).bars))?;
    magic(play, caster.id)?.write(spell);
    confide(play, format!("{} takes {spell} as a free spell, on {}.", caster.name, plural(spell.pages(), "page")));
    Ok(())
}
