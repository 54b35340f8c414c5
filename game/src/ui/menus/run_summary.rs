//! What the pause menu and the death and victory screens say about a run, and their buttons that depend on it.

use super::run_recap::{self, RecapWidgets};
use crate::ui::{
    descriptions::{describe_boosts, describe_run, join_lines},
    menu_context::{MenuContext, SaveStatus},
    objective::floor_text,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_language::tr;
use ashroot_save::{Ending, RunMeta, RunSummary, SeedOrigin, format_time};

declare_widgets! {
    pub(in crate::ui) struct RunSummaryWidgets {
        required summary,
        optional recap: RecapWidgets,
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
    let language = context.language;
    ui.set_text(
        widgets.abandon_text,
        tr!(language, if is_confirming_abandon { "abandon.confirm" } else { "abandon" }),
    );
    let Some(run_meta) = context.run_meta else { return };
    let summary = RunSummary::of(context.view.run(), run_meta);
    let status = context.save_status;
    if status == SaveStatus::Tutorial {
        ui.set_text(widgets.summary, tr!(language, "the-tutorial"));
    } else if ui.has(widgets.recap.figures[0].root) {
        ui.set_text(widgets.summary, describe_run(&summary, language));
    } else {
        ui.set_text(widgets.summary, summary_text(context, &summary));
    }
    let is_kept = matches!(status, SaveStatus::Saved | SaveStatus::SaveFailed);
    let earns_feats = is_kept && !summary.unranked && run_meta.bot.is_none();
    run_recap::update(ui, &widgets.recap, context, &run_meta.recap, earns_feats);
    let killer = summary
        .killer
        .as_ref()
        .map(|killer| tr!(language, "last-blow", killer = context.names().killer(killer)));
    ui.set_text(widgets.killer, killer.unwrap_or_default());

    let is_practice = status == SaveStatus::Practice;
    let can_be_continued = status == SaveStatus::Saved && summary.outcome == Ending::Unfinished;
    ui.set_text(widgets.again_text, tr!(language, if is_practice { "try-again" } else { "new-run" }));
    ui.set_visible(widgets.retry_button, !is_practice);
    ui.set_text(
        widgets.title_text,
        tr!(language, if can_be_continued { "save-and-leave" } else { "to-title" }),
    );
    ui.set_visible(widgets.abandon_button, is_kept);

    let feats = context.feats.iter().filter_map(|id| context.view.content().feats.get(id));
    let mut feats_note = language.list(feats.map(|feat| language.text(&feat.title)));
    if ui.has(widgets.recap.unlocks[0].root) {
        feats_note.clear();
    } else if !feats_note.is_empty() {
        feats_note = tr!(language, "feats-done", feats = feats_note);
    }
    ui.set_text(widgets.save_note, join_lines([save_note(context, run_meta, &summary), feats_note]));
}

/// For a screen that has no slots to show these in.
fn summary_text(context: &MenuContext, summary: &RunSummary) -> String {
    let &MenuContext { view, language, .. } = context;
    let time = format_time(view.world().now);
    let rooms = view.world().progress.rooms_cleared;
    join_lines([
        tr!(
            language,
            "run-place",
            realm = language.phrase(&summary.realm),
            floor = floor_text(view.run(), language)
        ),
        tr!(language, "run-figures", time = time, rooms = rooms, kills = summary.kills, hits = summary.hits),
        language.list(summary.augments.iter().map(|name| context.names().gear(name))),
        describe_run(summary, language),
    ])
}

fn save_note(context: &MenuContext, run_meta: &RunMeta, summary: &RunSummary) -> String {
    let language = context.language;
    let has_carryover = run_meta.origin == SeedOrigin::Random && !summary.unranked && run_meta.bot.is_none();
    let boosts = context
        .save_listing
        .profile
        .carryover(context.content, &summary.mode, None, context.settings.keep_boosts)
        .boosts;
    match (context.save_status, summary.outcome) {
        (SaveStatus::Practice, _) => tr!(language, "save-note.practice"),
        (SaveStatus::SaveFailed, _) => tr!(language, "save-note.failed"),
        (SaveStatus::Saved, Ending::Unfinished) => {
            tr!(language, "save-note.saved")
        }
        (SaveStatus::Saved, Ending::Died) if has_carryover && !boosts.is_empty() => {
            tr!(language, "save-note.kept", boosts = describe_boosts(&boosts, context.content, language))
        }
        (SaveStatus::Saved, Ending::Died | Ending::Won)
        | (SaveStatus::Tutorial | SaveStatus::NeverSaved, _) => String::new(),
    }
}
