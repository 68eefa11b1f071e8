//! The spells that last, as conditions.

use crate::{
    campaign::{Campaign, fight::Who},
    rules::{
        combat::{Condition, Duration},
        order,
        spells::{Spell, caster_level},
        text,
    },
};

/// What a spell leaves on its targets.
#[derive(Clone, Debug, PartialEq)]
pub struct SpellEffect {
    pub spell: String,
    pub condition: Condition,
    /// As its list prints it.
    pub duration: String,
    pub caster_level: u32,
}

impl SpellEffect {
    /// The spells of fixed duration that match some text, those on the caster's own lists first.
    pub fn search(campaign: &Campaign, query: &str, caster: Option<Who>) -> Vec<SpellEffect> {
        if query.trim().is_empty() {
            return Vec::new();
        }
        let level = |spell: &Spell| match caster {
            Some(Who::Character(id)) => campaign.party.get(id).map_or(0, |it| caster_level(it, spell.id.list())),
            _ => caster.and_then(|who| who.group(campaign)?.foe.cleric_level).unwrap_or(0),
        };
        let mut spells = campaign.spells.catalogue().search(query);
        spells.retain(|spell| spell.duration.parse::<Duration>().is_ok());
        let mut effects: Vec<SpellEffect> = Vec::new();
        for at in order::positions(spells.len(), &|a, b| level(spells[b]).cmp(&level(spells[a]))) {
            let (spell, name) = (spells[at], spells[at].name());
            if effects.iter().all(|other| other.spell != name || other.duration != spell.duration) {
                let (duration, caster_level) = (spell.duration.clone(), level(spell).max(1).into());
                effects.push(SpellEffect {
                    spell: name.to_owned(),
                    condition: Condition::named(name),
                    duration,
                    caster_level,
                });
            }
        }
        effects
    }

    /// The lasting spell that `who` casts on the card being called.
    pub fn cast_now(campaign: &Campaign, who: Who) -> Option<SpellEffect> {
        let fight = campaign.fight.current.as_ref().filter(|fight| fight.called() == Some(who))?;
        SpellEffect::named(campaign, &fight.action_of(who)?.spell()?.name, Some(who))
    }

    /// Whether a haste is being cast whose recipients are yet to be named.
    pub fn haste_is_called(campaign: &Campaign) -> bool {
        let caster =
            campaign.fight.current.as_ref().and_then(|fight| fight.called()).filter(|_| campaign.age.hastes > 0);
        caster
            .and_then(|who| SpellEffect::cast_now(campaign, who))
            .is_some_and(|it| it.condition == Condition::named("Haste"))
    }

    /// Whether anyone is under it.
    pub fn is_in_force(&self, campaign: &Campaign) -> bool {
        campaign.combat.effects.iter().any(|effect| effect.condition.name == self.condition.name)
    }

    pub fn named(campaign: &Campaign, name: &str, caster: Option<Who>) -> Option<SpellEffect> {
        SpellEffect::search(campaign, name, caster).into_iter().find(|effect| text::alike(&effect.spell, name))
    }
}
