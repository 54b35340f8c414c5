//! Moves a session between play, a death review and practice, on the floor that is already loaded.
//!
//! Each change returns whether it was possible.

use super::{
    live_run::{LiveRun, RunKind},
    mode::SessionMode,
    run_recording::RunRecording,
    state::{GET_READY_SECONDS, Session},
};
use crate::{app::services::Services, input::InputCollector};
use ashroot_bot::sandbox::Sandbox;
use fyrox::plugin::PluginContext;

impl Session {
    /// Starts the death review that was prepared when the death screen opened.
    pub fn start_review(&mut self, services: &mut Services, context: &mut PluginContext) -> bool {
        let SessionMode::Live(live) = &mut self.mode else { return false };
        let Some(review) = live.take_review() else { return false };
        live.end_story();
        self.run = review.run;
        self.mode = match std::mem::take(&mut self.mode) {
            SessionMode::Live(live) => SessionMode::DeathReview {
                viewer: Box::new(review.viewer),
                live,
                final_run: Box::new(review.final_run),
            },
            unchanged => unchanged,
        };
        services.soundtrack.set_speech(None);
        self.draw_after_jump(services, context);
        true
    }

    /// Goes back from a death review to the run as it ended.
    pub fn leave_review(&mut self, services: &mut Services, context: &mut PluginContext) -> bool {
        match std::mem::take(&mut self.mode) {
            SessionMode::DeathReview { live, final_run, .. } => {
                self.mode = SessionMode::Live(live);
                self.run = *final_run;
                self.draw_after_jump(services, context);
                true
            }
            unchanged => {
                self.mode = unchanged;
                false
            }
        }
    }

    /// Lets the player play on, as practice, from the moment of a replay or a death review that is shown.
    pub fn take_over(&mut self, services: &mut Services, context: &mut PluginContext) -> bool {
        let Some(viewer) = self.mode.viewer_mut() else { return false };
        viewer.seek_to_take_over(&mut self.run);
        if self.run.world().outcome.is_some() {
            return false;
        }
        self.mode = match std::mem::take(&mut self.mode) {
            SessionMode::Replay(viewer) => {
                let recording = RunRecording::for_practice(&mut self.run, viewer.meta, Sandbox::default());
                SessionMode::Live(Box::new(LiveRun::new(recording, RunKind::Plain)))
            }
            SessionMode::DeathReview { mut live, .. } => {
                live.switch_to_practice(&mut self.run);
                SessionMode::Live(live)
            }
            unchanged @ (SessionMode::Backdrop | SessionMode::Live(_)) => unchanged,
        };
        self.begin_practice(services, context);
        true
    }

    /// If the run is practice, starts it again from its beginning.
    pub fn restart_practice(&mut self, services: &mut Services, context: &mut PluginContext) -> bool {
        let SessionMode::Live(live) = &mut self.mode else { return false };
        let Some(start) = live.recording.practice_start() else { return false };
        self.run = start.clone();
        live.switch_to_practice(&mut self.run);
        self.begin_practice(services, context);
        true
    }

    fn begin_practice(&mut self, services: &mut Services, context: &mut PluginContext) {
        services.input_collector = InputCollector::for_run(self.player_view());
        self.draw_after_jump(services, context);
        self.get_ready_seconds = GET_READY_SECONDS;
        self.view.seconds_since_end = 0.0;
    }
}
