//! The Pattern panel: one firing of a bullet pattern at a dummy, a timeline to scrub through it, and its proof.

mod import;
mod lanes;
mod list_names;
mod proof;
mod recording;
mod timeline;
mod worker;

use super::{
    context::PanelContext,
    panel::Panel,
    preview_player::{PreviewPlayer, YARD_CAMERA},
    preview_setup::{DEFAULT_DIFFICULTY, advance_seed, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::id_in_folder,
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot_bot::sandbox::Dummy;
use ashroot_content::Content;
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};
use import::BulletmlImport;
use proof::ProofView;
use recording::Recording;
use std::sync::mpsc::{Receiver, TryRecvError};
use timeline::Timeline;
use worker::{Job, Report};

pub struct PatternPanel {
    root: Widget,
    settings: SettingsForm<PatternSettings>,
    /// The difficulty that the rank setting was last taken from, and its rank then.
    rank_source: Option<(String, f32)>,
    /// The pattern of the last refresh.
    shown_pattern: String,
    playback: PreviewPlayer,
    timeline: Timeline,
    status: Label,
    proof: ProofView,
    import: BulletmlImport,
    /// None when the worker has finished.
    worker: Option<Receiver<Report>>,
    reroll_button: Widget,
    play_button: Widget,
    copy_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct PatternSettings {
    /// The file in patterns/ to preview.
    #[reflect(tag = "patterns")]
    pattern: String,
    /// The difficulty changes how fast bullets fly.
    #[reflect(tag = "difficulties")]
    difficulty: String,
    /// The `rank` in the pattern's formulas. It starts as the difficulty's, and in a run it rises with each floor.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    rank: f32,
    /// What the dummy, which stands in for the player, does.
    dummy: Dummy,
    /// The seed decides how each range in the pattern is rolled.
    seed: String,
}

impl PatternPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = PatternSettings {
            pattern: "thorn_spiral".into(),
            difficulty: DEFAULT_DIFFICULTY.into(),
            rank: 0.0,
            dummy: Dummy::Dodges,
            seed: "1".into(),
        };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "pattern"));
        let ctx = &mut ui.build_ctx();
        let mut playback = PreviewPlayer::new(ctx, YARD_CAMERA);
        let reroll_button = widgets::button(ctx, "Reroll", "Roll every range again, from the next seed");
        let play_button = widgets::button(ctx, "Dodge it yourself", "Start the game against this pattern");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new pattern from this one");
        let timeline = Timeline::new(ctx);
        let status = Label::wrapping(ctx);
        let proof = ProofView::new(ctx);
        let import = BulletmlImport::new(ctx);
        let mut buttons = [playback.buttons(), playback.add_view_buttons(ctx)].concat();
        buttons.extend([reroll_button, play_button, copy_button, import.button, proof.watch_failure_button]);
        let toolbar = widgets::wrapping_row(ctx, buttons);
        let header = [settings.root(), toolbar, import.error_label(), proof.root(), status.root()];
        Self {
            root: widgets::header_and_body(ctx, header, timeline.root()),
            settings,
            rank_source: None,
            shown_pattern: String::new(),
            playback,
            timeline,
            status,
            proof,
            import,
            worker: None,
            reroll_button,
            play_button,
            copy_button,
        }
    }

    fn file(&self) -> String {
        format!("patterns/{}.ron", self.settings.value.pattern)
    }

    /// Gives the rank setting the difficulty's own rank, whenever that is another difficulty or has been edited.
    fn follow_difficulty(&mut self, content: &Content) {
        let settings = &mut self.settings.value;
        let Some(difficulty) = content.difficulties.get(&settings.difficulty) else { return };
        let source = Some((settings.difficulty.clone(), difficulty.rank));
        if self.rank_source != source {
            self.rank_source = source;
            settings.rank = difficulty.rank;
        }
    }

    /// Plays a recording with its timeline and the dummy's path, or says why there is none.
    fn show_recording(&mut self, context: &mut PanelContext, recording: Result<Box<Recording>, String>) {
        let summary = recording.as_deref().map(Recording::summary).map_err(String::clone);
        let ui = editor_ui(context.editor);
        if let Ok(recording) = recording {
            let Recording { dummy_run, samples, lanes, dummy_path, .. } = *recording;
            self.timeline.show(ui, samples, lanes);
            self.playback.dummy_path = dummy_path;
            self.playback.play(context, dummy_run);
        } else {
            self.timeline.show(ui, Vec::new(), Vec::new());
            self.proof.hide(ui);
        }
        let file = self.file();
        context.show_status(&mut self.status, &file, summary);
    }

    fn receive_reports(&mut self, context: &mut PanelContext) {
        while let Some(worker) = &self.worker {
            let ui = editor_ui(context.editor);
            match worker.try_recv() {
                Ok(Report::Progress(time)) if self.playback.dummy_run.is_none() => {
                    let text = format!("Running the pattern\u{2026} {:.1} s", time.seconds());
                    self.status.set(ui, &text, Some(colors::DIM));
                }
                Ok(Report::Progress(_)) => {}
                Ok(Report::Recorded(recording)) => self.show_recording(context, recording),
                Ok(Report::RollTried(result)) => self.proof.add_roll(ui, *result),
                Ok(Report::FailureRecorded(failure)) => self.proof.set_failure(ui, failure),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.worker = None,
            }
        }
    }
}

impl Panel for PatternPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        let Some(id) = id_in_folder(file, "patterns") else { return false };
        self.settings.value.pattern = id.to_owned();
        true
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        let library = &context.store.library;
        let ui = editor_ui(context.editor);
        self.follow_difficulty(&library.content);
        self.settings.show(ui, &context.store.known_ids);
        let PatternSettings { pattern, difficulty, rank, dummy, seed } = self.settings.value.clone();
        if self.shown_pattern != pattern {
            self.shown_pattern.clone_from(&pattern);
            self.timeline.reset_view();
            self.import.clear_error(ui);
        }
        self.playback.stop();
        self.proof.restart(ui);
        let setup = preview_setup(&seed, &difficulty);
        let job = Job {
            content: library.content.clone(),
            yard: library.yard().clone(),
            setup,
            pattern,
            dummy,
            rank,
        };
        self.worker = Some(job.start());
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        self.import.on_message(message, context);
        if let Some(tick) = self.timeline.on_message(message, editor_ui(context.editor)) {
            self.playback.set_paused(context, true);
            self.playback.seek(context, tick);
        } else if let Some(failed_run) = self.proof.requested_failure(message) {
            self.playback.set_paused(context, false);
            self.show_recording(context, Ok(failed_run));
        } else if widgets::is_click(message, self.reroll_button) {
            advance_seed(&mut self.settings.value.seed);
            return true;
        } else if widgets::is_click(message, self.play_button) {
            context.start_sandbox(&self.file(), &self.settings.value.seed);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&self.file());
        }
        self.settings.on_message(message, editor_ui(context.editor), || &context.store.known_ids)
    }

    fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        self.receive_reports(context);
        // Beyond the recording, a dummy that dodges would search for its way on this thread.
        let last_tick = self.timeline.last_tick();
        let is_playing = self.playback.update(context, dt, |dummy_run| dummy_run.elapsed() >= last_tick);
        let ui = editor_ui(context.editor);
        self.timeline.redraw_if_resized(ui);
        if context.has_viewport
            && let Some(dummy_run) = &self.playback.dummy_run
        {
            self.timeline.move_playhead(ui, dummy_run.elapsed());
            let pattern = &self.settings.value.pattern;
            let seconds = dummy_run.elapsed().seconds();
            let bullets = dummy_run.run().world().projectiles.bullets.len();
            context.viewport.set_caption(ui, &format!("{pattern} at {seconds:.2} s: {bullets} bullets"));
        }
        is_playing || self.worker.is_some()
    }
}
