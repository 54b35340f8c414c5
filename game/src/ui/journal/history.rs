//! The journal's History and Saves tabs: the runs that have ended, and those that can be continued.

use super::entry::{Entries, Entry};
use crate::ui::{action::MenuAction, descriptions::describe_mode, images::icon_cache::Icon};
use ashroot_content::title_of;
use ashroot_core::time::Ticks;
use ashroot_language::{StoredNames, tr};
use ashroot_save::{Ending, Profile, RunSummary, SaveListing, format_time};

pub(super) fn saves<'a>(listing: &'a SaveListing, names: StoredNames<'a>) -> Entries<'a> {
    let get = move |index: usize| {
        let save = &listing.saves[index];
        run_entry(&save.summary, names)
            .with_button("journal-continue", MenuAction::Continue(Some(save.path.clone())))
    };
    Entries { count: listing.saves.len(), get: Box::new(get) }
}

/// The newest run comes first.
pub(super) fn finished_runs<'a>(profile: &'a Profile, names: StoredNames<'a>) -> Entries<'a> {
    let runs = &profile.history;
    let get = move |index: usize| {
        let summary = &runs[runs.len() - 1 - index];
        run_entry(summary, names).with_button("journal-watch", MenuAction::Watch(summary.id))
    };
    Entries { count: runs.len(), get: Box::new(get) }
}

fn run_entry(summary: &RunSummary, names: StoredNames) -> Entry {
    let StoredNames { language, content } = names;
    let time = format_time(Ticks(summary.ticks));
    let realm = || language.phrase(&summary.realm);
    let title = tr!(language, format!("history-{:?}", summary.outcome), realm = realm());
    let outcome = match (summary.outcome, &summary.killer) {
        (Ending::Died, Some(killer)) => {
            tr!(language, "history-Died.by", realm = realm(), killer = names.killer(killer))
        }
        _ => title.clone(),
    };
    let facts = tr!(
        language,
        "history-run",
        floor = summary.floor,
        time = time.as_str(),
        kills = summary.kills,
        hits = summary.hits,
        seed = summary.seed_text(),
        date = summary.id.local_start_time()
    );
    let realm_id = content.realms.iter().find(|(_, realm)| realm.title == summary.realm).map(|(id, _)| id);
    Entry {
        title,
        note: format!("{}   {time}", language.text(&title_of(&summary.mode))),
        heading: describe_mode(summary, language),
        detail: format!("{outcome}\n{facts}"),
        icon: realm_id.map(|id| Icon::of("realms", id, content)),
        run: Some(summary.clone()),
        ..Entry::default()
    }
}
