//! The Pattern panel: one firing of a bullet pattern at a dummy, a timeline to scrub through it, and its proof.

mod proof;
mod timeline;

use super::{
    context::PanelContext,
    panel::Panel,
    preview_player::{PreviewPlayer, YARD_CAMERA},
    preview_setup::{DEFAULT_DIFFICULTY, advance_seed, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::id_in_folder,
    widgets::{self, Label, Widget, editor_ui},
};
use ashroot_bot::sandbox::{Dummy, DummyRun, Sandbox, Subject};
use ashroot_core::time::{TICK_RATE, Ticks};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};
use proof::{DodgeSearch, ProofView};
use timeline::{Sample, Timeline};

/// The timeline ends here even if bullets are still in the air.
const MAX_DURATION: Ticks = Ticks(45 * TICK_RATE);
/// The distance between the dots of the dummy's path.
const PATH_SPACING_METRES: f32 = 0.2;

pub struct PatternPanel {
    root: Widget,
    settings: SettingsForm<PatternSettings>,
    playback: PreviewPlayer,
    timeline: Timeline,
    status: Label,
    proof: ProofView,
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
            dummy: Dummy::Dodges,
            seed: "1".into(),
        };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "pattern"));
        let ctx = &mut ui.build_ctx();
        let playback = PreviewPlayer::new(ctx, YARD_CAMERA);
        let reroll_button = widgets::button(ctx, "Reroll", "Roll every range again, from the next seed");
        let play_button = widgets::button(ctx, "Dodge it yourself", "Start the game against this pattern");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new pattern from this one");
        let timeline = Timeline::new(ctx);
        let status = Label::wrapping(ctx);
        let proof = ProofView::new(ctx);
        let mut buttons = playback.buttons().to_vec();
        buttons.extend([reroll_button, play_button, copy_button, proof.watch_failure_button]);
        let toolbar = widgets::wrapping_row(ctx, buttons);
        let header = [settings.root(), toolbar, proof.root(), status.root()];
        let root = widgets::header_and_body(ctx, header, timeline.root());
        Self { root, settings, playback, timeline, status, proof, reroll_button, play_button, copy_button }
    }

    fn file(&self) -> String {
        format!("patterns/{}.ron", self.settings.value.pattern)
    }

    /// Plays a run with its timeline and the dummy's path, or says why there is none.
    fn show_run(&mut self, context: &mut PanelContext, dummy_run: Result<DummyRun, String>) {
        self.timeline.samples.clear();
        let preview = dummy_run.map(|dummy_run| {
            let summary = self.record_run(dummy_run.clone());
            self.playback.play(context, dummy_run);
            summary
        });
        let file = self.file();
        context.show_status(&mut self.status, &file, preview);
        self.timeline.draw(editor_ui(context.editor));
    }

    /// Runs to the end at once, to fill the timeline and the dummy's path. Returns a summary for the status line.
    fn record_run(&mut self, mut dummy_run: DummyRun) -> String {
        let path = &mut self.playback.dummy_path;
        path.clear();
        loop {
            let world = dummy_run.run().world();
            let dummy = dummy_run.run().first_view().player();
            self.timeline.samples.push(Sample {
                bullets: world.projectiles.bullets.len(),
                total_hits: dummy.run_stats.hits_taken,
            });
            let position = dummy.body.feet;
            if path.last().is_none_or(|last| (position - last).norm() > PATH_SPACING_METRES) {
                path.push(position);
            }
            if dummy_run.elapsed() >= MAX_DURATION || dummy_run.is_over() {
                return format!(
                    "This roll lasts {:.1} s and peaks at {} bullets. Hits on the dummy: {}.",
                    dummy_run.elapsed().seconds(),
                    world.progress.peak_bullets,
                    dummy.run_stats.hits_taken,
                );
            }
            dummy_run.tick();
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
        self.settings.show(editor_ui(context.editor), &context.store.known_ids);
        let PatternSettings { pattern, difficulty, dummy, seed } = self.settings.value.clone();
        let sandbox = Sandbox { subject: Some(Subject::Pattern(pattern.clone())), ..Sandbox::default() };
        let setup = preview_setup(&seed, &difficulty);
        let dodge_search = match self.playback.prepare_run(context, &sandbox, setup.clone(), dummy) {
            // Searching for a dodge is slow, so the proof's worker does it and `update` shows the result.
            Ok(dummy_run) if dummy == Dummy::Dodges => Some(DodgeSearch { dummy_run, until: MAX_DURATION }),
            dummy_run => {
                self.show_run(context, dummy_run);
                None
            }
        };
        self.proof.start(context, setup, pattern, dodge_search);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        if let Some(tick) = self.timeline.on_message(message, editor_ui(context.editor)) {
            self.playback.set_paused(context, true);
            self.playback.seek(context, tick);
        } else if let Some(failed_run) = self.proof.requested_failure(message) {
            self.playback.set_paused(context, false);
            self.show_run(context, Ok(failed_run));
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
        if let Some(dodging_run) = self.proof.update(editor_ui(context.editor)) {
            self.show_run(context, Ok(dodging_run));
        }
        let tick_count = self.timeline.samples.len();
        let is_playing =
            self.playback.update(context, dt, |dummy_run| dummy_run.elapsed().0 as usize >= tick_count);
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
        is_playing || self.proof.is_running()
    }
}
