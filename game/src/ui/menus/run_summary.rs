//! What the pause menu and the death and victory screens say about a run, and their buttons that depend on it.

use crate::ui::{
    descriptions::describe_boosts,
    menu_context::{MenuContext, SaveStatus},
    objective::floor_text,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_save::{Ending, RunMeta, RunSummary, SeedOrigin, format_time};
use ashroot_sim::run::PlayerView;

/// A typed seed with more characters is shown as its number.
const MAX_SEED_LENGTH: usize = 40;

declare_widgets! {
    pub(in crate::ui) struct RunSummaryWidgets {
        required summary,
        optional killer,
        /// The text that says what is kept of the run, and which feats it has done.
        optional save_note = "keeping",
        optional again_text,
        optional retry_button = "retry",
        optional title_text,
        optional abandon_button = "abandon",
        optional abandon_text,
    }
}

pub(super) fn update(
    ui: UiWriter,
    widgets: &RunSummaryWidgets,
    context: &MenuContext,
    is_confirming_abandon: bool,
) {
    ui.set_text(
        widgets.abandon_text,
        if is_confirming_abandon { "Really abandon it?" } else { "Abandon the run" },
    );
    let Some(run_meta) = context.run_meta else { return };
    let summary = RunSummary::of(context.view.run(), run_meta);
    let status = context.save_status;
    if status == SaveStatus::Tutorial {
        ui.set_text(widgets.summary, "The tutorial");
    } else {
        ui.set_text(widgets.summary, summary_text(context.view, &summary));
    }
    let killer = summary.killer.as_ref().map(|killer| format!("The last blow: {killer}"));
    ui.set_text(widgets.killer, killer.unwrap_or_default());

    let is_practice = status == SaveStatus::Practice;
    let can_be_continued = status == SaveStatus::Saved && summary.outcome == Ending::Unfinished;
    ui.set_text(widgets.again_text, if is_practice { "Try again" } else { "New run" });
    ui.set_visible(widgets.retry_button, !is_practice);
    ui.set_text(widgets.title_text, if can_be_continued { "Save and leave" } else { "Title" });
    ui.set_visible(widgets.abandon_button, matches!(status, SaveStatus::Saved | SaveStatus::SaveFailed));

    let mut note = save_note(context, run_meta, &summary);
    if !context.feats.is_empty() {
        note += &format!("\nFeats done: {}", context.feats.join(", "));
    }
    ui.set_text(widgets.save_note, note.trim());
}

fn summary_text(view: PlayerView, summary: &RunSummary) -> String {
    let stats = view.player().run_stats;
    let mut seed = summary.seed_text();
    if seed.chars().count() > MAX_SEED_LENGTH {
        seed = summary.seed.to_string();
    }
    let lines = [
        format!("{}, {}", summary.realm, floor_text(view.run()).to_lowercase()),
        format!(
            "Time {}      Rooms won {}      Kills {}      Hits taken {}",
            format_time(view.world().now),
            view.world().progress.rooms_cleared,
            stats.kills,
            stats.hits_taken
        ),
        if summary.augments.is_empty() { "No augment".to_owned() } else { summary.augments.join(", ") },
        format!("{}, seed {seed}", summary.mode_text()),
    ];
    lines.join("\n")
}

fn save_note(context: &MenuContext, run_meta: &RunMeta, summary: &RunSummary) -> String {
    let has_carryover = run_meta.origin == SeedOrigin::Random && !summary.unranked && run_meta.bot.is_none();
    let boosts = context
        .save_listing
        .profile
        .carryover(context.content, &summary.mode, None, context.settings.keep_boosts)
        .boosts;
    match (context.save_status, summary.outcome) {
        (SaveStatus::Practice, _) => "This is practice: nothing of it is kept.".to_owned(),
        (SaveStatus::SaveFailed, _) => "The run could not be saved.".to_owned(),
        (SaveStatus::Saved, Ending::Unfinished) => {
            "The run is saved: it can be continued from the title.".to_owned()
        }
        (SaveStatus::Saved, Ending::Died) if has_carryover && !boosts.is_empty() => {
            format!("You keep {}.", describe_boosts(&boosts, context.content))
        }
        (SaveStatus::Saved, Ending::Died | Ending::Won)
        | (SaveStatus::Tutorial | SaveStatus::NeverSaved, _) => String::new(),
    }
}
