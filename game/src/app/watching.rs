//! A session that shows a replay or a death review, and the ways into one and out of it.

use super::{
    Kit, Session,
    log::Log,
    session::{BREATH, SETTLED},
    viewer::Viewer,
};
use crate::{input::Controls, view::draw_trace};
use ashroot_sim::{run::Run, tryout::Tryout};
use fyrox::plugin::PluginContext;
use std::time::{Duration, Instant};

/// Seconds that are let pass after a jump, so that doors, sparks and poses come to rest at once.
const JUMP: f32 = 2.0;
/// The least of a frame that a seek may take.
const SEEKING: f32 = 0.02;

impl Session {
    pub fn watch(run: Run, viewer: Viewer, kit: &mut Kit, context: &mut PluginContext) -> Self {
        let mut session = Self::new(run, kit, context);
        (session.viewer, session.on_floor) = (Some(viewer), SETTLED);
        session
    }

    pub fn review(&mut self, (run, viewer): (Run, Viewer), kit: &mut Kit, context: &mut PluginContext) {
        (self.run, self.viewer, self.narrator) = (run, Some(viewer), None);
        kit.soundtrack.say(None);
        self.jump(kit, context);
    }

    /// Goes back to the run as it ended. Says whether there was a review to leave.
    pub fn leave_review(&mut self, kit: &mut Kit, context: &mut PluginContext) -> bool {
        let Some((_, ended)) = self.viewer.take_if(|it| it.review.is_some()).and_then(|it| it.review) else {
            return false;
        };
        self.run = ended;
        self.jump(kit, context);
        true
    }

    /// Plays on from the moment on show, as practice. Says whether it could.
    pub fn take_over(&mut self, kit: &mut Kit, context: &mut PluginContext) -> bool {
        if let Some(viewer) = &mut self.viewer {
            let tick = viewer.moment_to_take_over();
            viewer.playback.seek(&mut self.run, tick);
        }
        let Some(viewer) = self.viewer.take_if(|_| self.run.world().outcome.is_none()) else { return false };
        let mut run = self.run.clone();
        let log = match &self.log {
            Some(log) => log.branch(&mut run),
            None => Log::practice(&mut run, viewer.label, Tryout::default()),
        };
        self.practise(run, log, kit, context);
        true
    }

    /// Begins practice on the stage that is up.
    pub fn practise(&mut self, run: Run, log: Log, kit: &mut Kit, context: &mut PluginContext) {
        kit.controls = Controls::of(&run);
        (self.run, self.log, self.bot) = (run, Some(log), None);
        self.jump(kit, context);
        (self.breath, self.since_end) = (BREATH, 0.0);
    }

    /// `dt` is real time.
    pub(super) fn watch_frame(&mut self, dt: f32, kit: &mut Kit, context: &mut PluginContext) {
        if self.seek(dt) {
            self.jump(kit, context);
        }
        let Some(viewer) = &mut self.viewer else { return };
        viewer.is_paused |= viewer.is_at_end() && viewer.sought.is_none();
        let speed = if viewer.is_paused || viewer.sought.is_some() { 0.0 } else { viewer.speed() };
        for _ in 0..self.clock.ticks_at(speed, dt) {
            if let Some(viewer) = self.viewer.as_mut().filter(|it| !it.is_at_end() && self.stage.is_ready()) {
                self.looked = (self.run.world().player.yaw, self.run.world().player.pitch);
                viewer.playback.step(&mut self.run);
                self.observe(kit, context);
            }
        }
        let Some(viewer) = &mut self.viewer else { return };
        viewer.rig.frame(dt, &self.run, viewer.review.as_ref().map(|it| &it.0), viewer.playback.now());
        // Once the run has ended, the fall is still played out.
        let speed = if self.run.world().outcome.is_some() { 1.0 } else { speed };
        self.show(dt * speed, if speed > 0.0 { self.clock.between() } else { 1.0 }, kit, context);
        if let Some(Viewer { review: Some((review, _)), playback, rig, .. }) = &self.viewer {
            let dims = rig.viewpoint().is_some();
            draw_trace(review, &self.run, playback.now(), dims, &mut kit.passes.motes.borrow_mut().list);
        }
    }

    /// Works towards the tick that is sought, for part of a frame. Says whether there was one.
    fn seek(&mut self, dt: f32) -> bool {
        let Some((tick, viewer)) = self.viewer.as_mut().and_then(|it| Some((it.sought?, it))) else {
            return false;
        };
        let until = Instant::now() + Duration::from_secs_f32(SEEKING.max(dt / 2.0));
        viewer.playback.approach(&mut self.run, tick);
        while viewer.playback.now() < tick && Instant::now() < until && viewer.playback.step(&mut self.run) {}
        viewer.sought.take_if(|tick| viewer.playback.now() >= *tick);
        true
    }

    /// Shows the run as it is now, whatever was on show before.
    fn jump(&mut self, kit: &mut Kit, context: &mut PluginContext) {
        self.restage(false, kit, context);
        self.stage.jump(context.scenes, &kit.library, &self.run);
        kit.hud.forget();
        (self.looked, self.on_floor) =
            ((self.run.world().player.yaw, self.run.world().player.pitch), SETTLED);
        self.show(JUMP, 1.0, kit, context);
    }
}
