//! The journal's History and Saves tabs: the runs that have ended, and those that can be continued.

use super::entry::{Entries, Entry};
use crate::ui::action::MenuAction;
use ashroot_content::title_of;
use ashroot_core::time::Ticks;
use ashroot_save::{Ending, Profile, RunSummary, SaveListing, format_time};

pub(super) fn saves(listing: &SaveListing) -> Entries<'_> {
    let get = move |index: usize| {
        let save = &listing.saves[index];
        run_entry(&save.summary).with_button("Continue", MenuAction::Continue(Some(save.path.clone())))
    };
    Entries { count: listing.saves.len(), get: Box::new(get) }
}

/// The newest run comes first.
pub(super) fn finished_runs(profile: &Profile) -> Entries<'_> {
    let runs = &profile.history;
    let get = move |index: usize| {
        let summary = &runs[runs.len() - 1 - index];
        run_entry(summary).with_button("Watch the replay", MenuAction::Watch(summary.id))
    };
    Entries { count: runs.len(), get: Box::new(get) }
}

fn run_entry(summary: &RunSummary) -> Entry {
    let time = format_time(Ticks(summary.ticks));
    let RunSummary { floor, kills, hits, .. } = summary;
    let lines = [
        summary.outcome_text(),
        format!("Floor {floor}, {time}, {kills} kills, {hits} hits taken"),
        format!("Seed {}", summary.seed_text()),
        format!("Begun {}", summary.id.local_start_time()),
    ];
    Entry {
        title: match summary.outcome {
            Ending::Won => "Won".to_owned(),
            Ending::Died => format!("Fell in {}", summary.realm),
            Ending::Unfinished => format!("Left in {}", summary.realm),
        },
        note: format!("{}   {time}", title_of(&summary.mode)),
        heading: summary.mode_text(),
        detail: lines.join("\n"),
        run: Some(summary.clone()),
        ..Entry::default()
    }
}
