//! Plays a dummy run in the viewport in real time, with buttons to pause it and to change the view.

use super::context::PanelContext;
use crate::widgets::{self, Widget, editor_ui};
use ashroot::preview::OrbitCamera;
use ashroot_bot::sandbox::{Dummy, DummyRun, Sandbox};
use ashroot_core::{
    math::Vec3,
    time::{DT, Ticks},
};
use ashroot_level::dungeon::RunSetup;
use fyrox::gui::{BuildContext, message::UiMessage};
use std::time::{Duration, Instant};

/// Shows the whole yard (the empty room of a sandbox) from behind the dummy's shoulder.
pub const YARD_CAMERA: OrbitCamera =
    OrbitCamera { focus: Vec3::new(0.5, 0.0, 1.5), yaw: 3.75, pitch: -0.78, distance: 28.0 };
/// The most time that one frame spends on ticks. A run with very many bullets slows down, and the editor does not.
const TICK_BUDGET: Duration = Duration::from_millis(60);

pub struct PreviewPlayer {
    pub dummy_run: Option<DummyRun>,
    /// A line of dots that is drawn on the ground from the next `play` or `seek` on.
    pub dummy_path: Vec<Vec3>,
    /// How far the previous run had got when it was replaced.
    previous_elapsed: Ticks,
    /// The time that the run is still being wound to.
    seek_target: Option<Ticks>,
    pause_button: Widget,
    resume_button: Widget,
    is_paused: bool,
    eye_view_button: Widget,
    orbit_view_button: Widget,
    is_eye_view: bool,
    /// Time that has passed but is less than a tick, and so has not been played yet.
    unplayed_seconds: f32,
    initial_camera: OrbitCamera,
}

impl PreviewPlayer {
    pub fn new(ctx: &mut BuildContext, initial_camera: OrbitCamera) -> Self {
        let pause_button = widgets::button(ctx, "Pause", "");
        let resume_button = widgets::button(ctx, "Resume", "");
        ctx[resume_button].set_visibility(false);
        Self {
            dummy_run: None,
            dummy_path: Vec::new(),
            previous_elapsed: Ticks(0),
            seek_target: None,
            pause_button,
            resume_button,
            is_paused: false,
            eye_view_button: Widget::NONE,
            orbit_view_button: Widget::NONE,
            is_eye_view: false,
            unplayed_seconds: 0.0,
            initial_camera,
        }
    }

    /// The Pause and Resume buttons, of which one is visible at a time.
    pub fn buttons(&self) -> [Widget; 2] {
        [self.pause_button, self.resume_button]
    }

    /// Makes the two buttons that change the view, of which one is visible at a time.
    pub fn add_view_buttons(&mut self, ctx: &mut BuildContext) -> [Widget; 2] {
        self.eye_view_button = widgets::button(ctx, "Look from the eyes", "See what the player would see");
        self.orbit_view_button = widgets::button(ctx, "Look from above", "See the whole room");
        ctx[self.orbit_view_button].set_visibility(false);
        [self.eye_view_button, self.orbit_view_button]
    }

    /// Creates a run and plays it. Returns a copy of the run at its first tick.
    pub fn restart(
        &mut self,
        context: &mut PanelContext,
        sandbox: &Sandbox,
        setup: RunSetup,
        dummy: Dummy,
    ) -> Result<DummyRun, String> {
        self.stop();
        let library = &context.store.library;
        let dummy_run = DummyRun::new(sandbox, &library.content, library.yard(), setup, dummy)
            .map_err(|error| error.to_string())?;
        self.play(context, dummy_run.clone());
        Ok(dummy_run)
    }

    /// Drops the current run. Nothing moves until the next [`play`](Self::play).
    pub fn stop(&mut self) {
        if let Some(previous) = self.dummy_run.take() {
            self.previous_elapsed = self.seek_target.take().unwrap_or(previous.elapsed());
        }
    }

    /// Plays a run from its start. While paused, shows it at the previous run's tick, so an edit can be compared.
    pub fn play(&mut self, context: &mut PanelContext, dummy_run: DummyRun) {
        self.stop();
        self.dummy_run = Some(dummy_run);
        self.seek(context, if self.is_paused { self.previous_elapsed } else { Ticks(0) });
    }

    /// Winds the run to a time. If that takes long, the following updates go on with it.
    pub fn seek(&mut self, context: &mut PanelContext, tick: Ticks) {
        let Some(dummy_run) = &mut self.dummy_run else { return };
        if tick < dummy_run.elapsed() {
            dummy_run.seek(Ticks(0));
        }
        let started = Instant::now();
        while dummy_run.elapsed() < tick && started.elapsed() < TICK_BUDGET {
            dummy_run.tick();
        }
        self.seek_target = (dummy_run.elapsed() < tick).then_some(tick);
        // The picture waits for the target, because drawing very many bullets takes longer than moving them.
        if context.has_viewport && self.seek_target.is_none() {
            context.viewport.show_run(context.editor, self.initial_camera, context.store, dummy_run.run());
            if let Some(preview_scene) = context.viewport.preview_scene() {
                preview_scene.show_path(&self.dummy_path);
            }
        }
    }

    pub fn set_paused(&mut self, context: &mut PanelContext, is_paused: bool) {
        self.is_paused = is_paused;
        let ui = editor_ui(context.editor);
        widgets::set_visible(ui, self.pause_button, !is_paused);
        widgets::set_visible(ui, self.resume_button, is_paused);
    }

    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) {
        if self.buttons().iter().any(|&button| widgets::is_click(message, button)) {
            self.set_paused(context, !self.is_paused);
        }
        let view_buttons = [self.eye_view_button, self.orbit_view_button];
        if view_buttons.iter().any(|&button| button.is_some() && widgets::is_click(message, button)) {
            self.is_eye_view = !self.is_eye_view;
            let ui = editor_ui(context.editor);
            widgets::set_visible(ui, self.eye_view_button, !self.is_eye_view);
            widgets::set_visible(ui, self.orbit_view_button, self.is_eye_view);
        }
    }

    /// Advances the run, and starts it again once `is_over`. Returns whether it is moving.
    pub fn update(
        &mut self,
        context: &mut PanelContext,
        dt: f32,
        is_over: impl Fn(&DummyRun) -> bool,
    ) -> bool {
        if let Some(tick) = self.seek_target {
            self.seek(context, tick);
        } else if !self.is_paused && self.dummy_run.as_ref().is_some_and(&is_over) {
            self.seek(context, Ticks(0));
        }
        if !context.has_viewport || self.seek_target.is_some() {
            return self.seek_target.is_some();
        }
        let Some(dummy_run) = &mut self.dummy_run else { return false };
        let Some(preview_scene) = context.viewport.preview_scene() else { return false };
        let dt = if self.is_paused { 0.0 } else { dt };
        self.unplayed_seconds += dt;
        let started = Instant::now();
        while self.unplayed_seconds >= DT && !is_over(dummy_run) && started.elapsed() < TICK_BUDGET {
            self.unplayed_seconds -= DT;
            dummy_run.tick();
            preview_scene.observe(dummy_run.run());
        }
        self.unplayed_seconds %= DT;
        preview_scene.set_eye_view(self.is_eye_view);
        preview_scene.animate(&mut context.editor.engine.scenes, &context.store.library, dummy_run.run(), dt);
        !self.is_paused
    }
}

pub fn has_no_enemies(dummy_run: &DummyRun) -> bool {
    dummy_run.run().world().enemies.is_empty()
}

/// What the damage meter of a dummy run reads.
pub fn meter_text(dummy_run: &DummyRun) -> String {
    ashroot::damage_meter_text(dummy_run.meter(), ashroot_language::Language::english())
}
