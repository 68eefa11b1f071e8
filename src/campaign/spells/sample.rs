//! The sample party's books, scrolls and prepared spells.

use super::{Deed, InkRule, Spellwork, add_custom};
use crate::{
    campaign::{Command, Play, Refusal},
    rules::spells::{
        SpellDraft, SpellId,
        SpellList::{self, Cleric, Scholastic},
        Standing,
    },
};

fn each(play: &mut Play, who: &str, list: SpellList, names: &str, deed: fn(SpellId) -> Deed) -> Result<(), Refusal> {
    let Some(caster) = play.campaign.party.named(who).map(|caster| caster.id) else { return Ok(()) };
    names.split(", ").try_for_each(|name| Spellwork(caster, deed(SpellId::new(list, 1, name)?)).apply(play))
}

pub(in crate::campaign) fn sample(play: &mut Play) -> Result<(), Refusal> {
    let draft = SpellDraft {
        list: "Scholastic".into(),
        level: "2".into(),
        name: "Creeping frost".into(),
        casting_time: "2 rounds".into(),
        components: "VS".into(),
        range: "60 ft".into(),
        duration: "1 round/level".into(),
        area: "20 ft square".into(),
        save: "Negates".into(),
    };
    add_custom(play, draft.checked()?)?;
    play.campaign.spells.ink = InkRule::Search;

    let book = "Read magic, Magic missile, Sleep, Shield, Detect magic, Light, Burning hands, Identify, \
                Web, Invisibility, Creeping frost";
    each(play, "Alrik", Scholastic, book, |spell| Deed::Mark(spell, Standing::InBook))?;
    each(play, "Alrik", Scholastic, "Friends, Jump, Knock", |spell| Deed::Mark(spell, Standing::Failed))?;
    each(play, "Alrik", Scholastic, "Magic missile, Sleep, Shield, Web, Creeping frost", Deed::Prepare)?;
    each(play, "Alrik", Scholastic, "Charm person", |spell| Deed::FindScroll { spells: vec![spell], read: true })?;
    each(play, "Alrik", Scholastic, "Levitate", |spell| Deed::FindScroll { spells: vec![spell], read: false })?;
    if let Some(alrik) = play.campaign.party.named("Alrik") {
        Spellwork(alrik.id, Deed::CountInk(3)).apply(play)?;
    }
    each(play, "Bryn", Cleric, "Bless, Cure light wounds, Hold person", Deed::Prepare)
}
