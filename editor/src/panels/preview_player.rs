//! Plays a dummy run in the viewport in real time, with buttons to pause and resume it.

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

/// Shows the whole yard (the empty room of a sandbox) from behind the dummy's shoulder.
pub const YARD_CAMERA: OrbitCamera =
    OrbitCamera { focus: Vec3::new(0.5, 0.0, 1.5), yaw: 3.75, pitch: -0.78, distance: 28.0 };

pub struct PreviewPlayer {
    pub dummy_run: Option<DummyRun>,
    /// A line of dots that is drawn on the ground from the next `play` or `seek` on.
    pub dummy_path: Vec<Vec3>,
    /// How far the previous run had got when it was replaced.
    previous_elapsed: Ticks,
    pause_button: Widget,
    resume_button: Widget,
    is_paused: bool,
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
            pause_button,
            resume_button,
            is_paused: false,
            unplayed_seconds: 0.0,
            initial_camera,
        }
    }

    /// The Pause and Resume buttons, of which one is visible at a time.
    pub fn buttons(&self) -> [Widget; 2] {
        [self.pause_button, self.resume_button]
    }

    /// Creates a run and plays it. Returns a copy of the run at its first tick.
    pub fn restart(
        &mut self,
        context: &mut PanelContext,
        sandbox: &Sandbox,
        setup: RunSetup,
        dummy: Dummy,
    ) -> Result<DummyRun, String> {
        let dummy_run = self.prepare_run(context, sandbox, setup, dummy)?;
        self.play(context, dummy_run.clone());
        Ok(dummy_run)
    }

    /// Drops the current run and creates another. Nothing plays until that is passed to [`play`](Self::play).
    pub fn prepare_run(
        &mut self,
        context: &PanelContext,
        sandbox: &Sandbox,
        setup: RunSetup,
        dummy: Dummy,
    ) -> Result<DummyRun, String> {
        if let Some(previous) = self.dummy_run.take() {
            self.previous_elapsed = previous.elapsed();
        }
        let library = &context.store.library;
        DummyRun::new(sandbox, &library.content, library.yard(), setup, dummy)
            .map_err(|error| error.to_string())
    }

    /// Plays a run from its start. While paused, shows it at the previous run's tick, so an edit can be compared.
    pub fn play(&mut self, context: &mut PanelContext, dummy_run: DummyRun) {
        self.dummy_run = Some(dummy_run);
        self.seek(context, if self.is_paused { self.previous_elapsed } else { Ticks(0) });
    }

    pub fn seek(&mut self, context: &mut PanelContext, tick: Ticks) {
        let Some(dummy_run) = &mut self.dummy_run else { return };
        dummy_run.seek(tick);
        if context.has_viewport {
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
    }

    /// Advances the run, and starts it again once `is_over`. Returns whether it is playing.
    pub fn update(
        &mut self,
        context: &mut PanelContext,
        dt: f32,
        is_over: impl Fn(&DummyRun) -> bool,
    ) -> bool {
        if !self.is_paused && self.dummy_run.as_ref().is_some_and(is_over) {
            self.seek(context, Ticks(0));
        }
        if !context.has_viewport {
            return false;
        }
        let Some(dummy_run) = &mut self.dummy_run else { return false };
        let Some(preview_scene) = context.viewport.preview_scene() else { return false };
        let dt = if self.is_paused { 0.0 } else { dt };
        self.unplayed_seconds += dt;
        while self.unplayed_seconds >= DT {
            self.unplayed_seconds -= DT;
            dummy_run.tick();
            preview_scene.observe(dummy_run.run());
        }
        preview_scene.animate(&mut context.editor.engine.scenes, &context.store.library, dummy_run.run(), dt);
        !self.is_paused
    }
}

pub fn has_no_enemies(dummy_run: &DummyRun) -> bool {
    dummy_run.run().world().enemies.is_empty()
}
