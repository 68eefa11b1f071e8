//! All that one phone hands to another. It holds no secret, whoever made it.

use serde::{Deserialize, Serialize};

use super::Receive;
use crate::{
    campaign::{Campaign, Ledger, Order, spells::Grimoire},
    rules::{
        Id,
        character::{Character, CharacterRules},
        check::{self, Flaw},
        shared_deck::{SEATS, TableKey},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    pub character: Character,
    /// The table's settings for spells, and those of its own spells that the character knows of.
    pub spells: Grimoire,
    pub invitation: Option<Invitation>,
}

/// A place at the GM's table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// The campaign's name.
    pub table: String,
    pub key: TableKey,
    /// Counted from 0.
    pub seat: usize,
    pub rules: CharacterRules,
}

impl Parcel {
    /// With `invite`, a character who has a seat at this GM's table takes it along.
    pub fn of(campaign: &Campaign, id: Id, invite: bool) -> Option<Parcel> {
        let share = &campaign.share;
        let invitation = share.key.zip(share.seat_of(id)).filter(|_| invite && share.hosts()).map(|(key, seat)| {
            Invitation { table: campaign.name.clone(), key, seat, rules: campaign.party.rules.clone() }
        });
        Some(Parcel::without_secrets(campaign.party.get(id)?, &campaign.spells, invitation))
    }

    fn without_secrets(character: &Character, grimoire: &Grimoire, invitation: Option<Invitation>) -> Parcel {
        let mut character = character.for_player();
        (character.id, character.absent) = (Id::default(), false);
        let mentions = character.magic.mentions();
        let mut spells = Grimoire { recipes: Vec::new(), search: None, ..grimoire.clone() };
        spells.custom.retain(|spell| mentions.iter().any(|id| **id == spell.id));
        Parcel { character, spells, invitation }
    }

    /// What another phone sent, once it is known to make a sound campaign and is rid of anything posing as a secret.
    pub(crate) fn checked(self) -> Result<Parcel, Flaw> {
        self.character.check()?;
        if let Some(invitation) = &self.invitation {
            check::require(invitation.seat < SEATS, "There is no such seat.")?;
            invitation.rules.check()?;
        }
        let parcel = Parcel::without_secrets(&self.character, &self.spells, self.invitation);
        let mut trial = Ledger::new(Campaign::new("Trial", 0));
        trial.run(&Receive::new(parcel.clone()), Order::default()).map_err(|halt| Flaw(halt.to_string()))?;
        Ok(parcel)
    }

    /// The campaign's own copy of this character.
    pub fn twin<'a>(&self, campaign: &'a Campaign) -> Option<&'a Character> {
        campaign.party.members().iter().find(|member| member.uid == self.character.uid)
    }

    /// Whether an invitation may go into this campaign. It never takes over one that a GM runs.
    pub fn suits(&self, campaign: &Campaign) -> bool {
        let (share, twin) = (&campaign.share, self.twin(campaign).is_some());
        match share.own {
            Some(_) => twin || self.invitation.as_ref().is_some_and(|invitation| share.key == Some(invitation.key)),
            None => twin && campaign.party.members().len() == 1 && !share.hosts(),
        }
    }
}
