//! Messages that stay until they are dealt with.

use henchman::{
    campaign::SettingsCommand,
    save::{StoreFault, Trouble},
};

use crate::{
    browser::{
        clock,
        offline::{self, Offline},
    },
    ui::{prelude::*, settings},
};

/// Trouble with saving. It stands above every screen, a passed phone's too.
pub fn alerts() -> Part {
    each(app().shelf.with(|shelf| shelf.troubles()), alert)
}

fn alert(trouble: Trouble) -> Block {
    let text = match &trouble {
        Trouble::NotSaving(StoreFault::Blocked) => {
            "This browser blocks storage, so nothing is being saved. Download the campaign before you close this tab."
                .to_owned()
        }
        Trouble::NotSaving(StoreFault::Full) => {
            "Storage is full, so your latest changes are not saved. Download the campaign, or delete an old one."
                .to_owned()
        }
        Trouble::Unreadable(_, cause) => format!("A saved campaign cannot be opened, and is kept untouched. {cause}"),
        Trouble::Forked => {
            "Another tab changed this campaign while this one could not save. Both versions are kept.".to_owned()
        }
    };
    let alert = callout(Tone::Bad, "").class("banner").role("alert", "");
    if passed().is_some() {
        // The cause can quote the save, and the download holds every secret.
        return alert.add(paragraph("There is trouble with saving. Show this to the GM."));
    }
    let slot = match &trouble {
        Trouble::Unreadable(slot, _) => Some(slot.clone()),
        _ => None,
    };
    let download = button("Download").on(move || slot.as_ref().map_or_else(settings::export_open, settings::export));
    let next = match trouble {
        Trouble::NotSaving(StoreFault::Blocked) => None,
        Trouble::NotSaving(StoreFault::Full) => Some(button("Try again").on(super::refresh)),
        trouble => Some(button("Dismiss").on(move || change_shelf(&mut |shelf| shelf.dismiss(&trouble)))),
    };
    alert.add(paragraph(text)).add(wrap().add(download).add(next))
}

/// Private notices, an update on offer, and the backup reminder.
pub fn for_gm(campaign: &Campaign, route: &Route) -> Part {
    let private = (!campaign.for_gm.is_empty()).then(|| {
        let lines =
            block("stack").add(element("STRONG", "").add("For the GM only")).add(each(&campaign.for_gm, paragraph));
        callout(Tone::Magic, lines).class("banner").add(button("Noted").runs(SettingsCommand::DismissNotices))
    });
    // Reloading would lose what is not saved.
    let (saving, backup_due) = app().shelf.with(|shelf| {
        let saving = !shelf.troubles().iter().any(|trouble| matches!(trouble, Trouble::NotSaving(_)));
        (saving, shelf.device().backup_due(shelf.slot(), shelf.ledger().log(), clock::now()))
    });
    let update = (saving && app().offline.get() == Offline::UpdateWaiting).then(|| {
        let later = button("Later").quiet().on(|| app().offline.set(Offline::Ready));
        offer(
            "A new version is ready. Updating keeps your campaigns and the fight.",
            button("Update").on(offline::update),
            later,
        )
    });
    let backup = (backup_due && !matches!(route.part(0), "fight" | "forum")).then(|| {
        let later = button("Tomorrow").quiet().on(|| change_device(&|device| device.remind_tomorrow(clock::now())));
        offer("Your latest play is only in this browser.", button("Back up").on(settings::export_open), later)
    });
    vec![private, update, backup].into()
}

fn offer(text: &str, accept: Button, decline: Button) -> Block {
    callout(Tone::Gold, paragraph(text)).class("banner").add(wrap().add(accept).add(decline))
}
