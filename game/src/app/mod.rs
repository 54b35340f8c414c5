//! The running game. [`App`] owns its parts, and [`App::frame`] lists what happens in each frame.
//!
//! Input arrives in `events.rs`. `input_router.rs` works out what it means on the open screen, and
//! `navigation.rs` opens screens and starts runs in answer. `session/` ticks and draws the run.

mod applied_settings;
mod autosave;
mod cursor;
mod events;
mod frame_stats;
mod hot_reload;
mod input_router;
mod input_state;
mod languages;
mod messages;
mod mod_switching;
mod navigation;
mod options;
mod report;
mod report_builder;
mod screens;
mod screenshot;
mod services;
mod session;
mod startup;
mod storage;
mod window;

pub use options::{Measurement, Options, Screenshot, StartMode};
pub use report::{InventoryReport, ReplayReport, Report};

use crate::ui::ScreenName;
use applied_settings::AppliedSettings;
use frame_stats::FrameStats;
use fyrox::plugin::PluginContext;
use hot_reload::HotReload;
use input_state::InputState;
use mod_switching::ModSwitcher;
use navigation::Navigator;
use screens::ScreenState;
use screenshot::ScreenshotTaker;
use services::Services;
use session::{PendingSession, Session};
use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};
use storage::Storage;
use window::WindowState;

/// A window that has kept its size for this long is no longer being resized.
const RESIZE_SETTLE_TIME: Duration = Duration::from_millis(500);

pub(crate) struct App {
    options: Options,
    services: Services,
    window: WindowState,
    applied_settings: AppliedSettings,
    input: InputState,
    screens: ScreenState,
    storage: Storage,
    session: Session,
    /// The session that will replace the present one as soon as it is ready.
    pending_session: Option<PendingSession>,
    hot_reload: Option<HotReload>,
    mod_switcher: ModSwitcher,
    frame_stats: FrameStats,
    screenshot: ScreenshotTaker,
    /// Set when the system asks the process to end.
    shutdown_requested: Arc<AtomicBool>,
}

impl App {
    pub fn frame(&mut self, context: &mut PluginContext) {
        self.schedule_next_frame(context);
        let frame = self.frame_stats.begin_frame(&self.session, &self.services.passes, context);
        let seconds = self.options.fixed_frame_seconds().unwrap_or(frame.seconds_since_last);
        self.poll_gamepads(seconds, context);
        self.sync_settings(RESIZE_SETTLE_TIME, context);
        self.reload_changed_files(context);
        self.services.prepare_screens(context);
        self.navigator().start_pending_session(context);
        self.update_session(seconds, context);
        autosave::save_progress(&mut self.session, &mut self.storage, &mut self.services);
        self.navigator().open_end_screen_if_due(context);
        self.navigator().advance_ending(seconds, context);
        self.draw_screens(context);
        self.send_report(context);
        self.frame_stats.end_frame(frame, &self.session, self.screens.current());
        self.screenshot.take_if_due(&mut self.options, &self.session, &self.services, context);
        self.frame_stats.look_for_flashes(&self.session, context);
        self.frame_stats.finish_measuring_if_due(&mut self.options.measure, &self.session, context);
    }

    /// Applies the frame cap, and pauses the game if nobody can see the window.
    fn schedule_next_frame(&mut self, context: &mut PluginContext) {
        if self.options.is_automated() {
            return;
        }
        self.window.schedule_next_frame(self.services.settings.frame_cap, context);
        if self.window.is_hidden() {
            self.navigator().pause(context);
        }
    }

    /// Copies the window's size into the settings once it has held for `resize_settle_time`. Then applies and
    /// saves whatever has changed in the settings.
    fn sync_settings(&mut self, resize_settle_time: Duration, context: &mut PluginContext) {
        self.window.remember_size(resize_settle_time, &mut self.services.settings, &self.options, context);
        let Services { settings, messages, languages, .. } = &mut self.services;
        if let Some(changed) =
            self.applied_settings.apply(settings, &self.options, messages, &languages.current, context)
        {
            self.storage.save_settings(changed, &self.options.home);
        }
    }

    fn reload_changed_files(&mut self, context: &mut PluginContext) {
        if let Some(hot_reload) = &mut self.hot_reload
            && self.pending_session.is_none()
        {
            self.mod_switcher.update(&mut self.options, &mut self.screens, hot_reload, &mut self.services);
            hot_reload.update(&mut self.session, &mut self.screens, &mut self.services, context);
        }
    }

    /// Lets the run's time pass, unless a menu has paused it, and updates the sound.
    fn update_session(&mut self, seconds: f32, context: &mut PluginContext) {
        let is_hidden = self.window.is_hidden();
        let is_running = (self.screens.layers.is_in_run() || self.session.is_backdrop()) && !is_hidden;
        if let Some(screenshot) = &self.options.screenshot {
            self.session.play_until(screenshot.tick.unwrap_or_default(), &mut self.services, context);
        } else {
            let seconds = if is_running { seconds } else { 0.0 };
            self.session.update(seconds, &mut self.services, context);
        }
        let Services { soundtrack, settings, .. } = &mut self.services;
        if self.screens.current() == ScreenName::Calibration && !is_hidden {
            soundtrack.update_metronome(self.screens.calibration.advance(seconds), settings.volume);
        } else {
            let audio_frame = self.session.audio_frame(is_running, is_hidden, settings);
            self.session.set_sound_speed(audio_frame.run_speed, context);
            soundtrack.update(self.session.player_view(), audio_frame, settings);
        }
    }

    fn draw_screens(&mut self, context: &mut PluginContext) {
        self.screens.draw_scene(&self.session, &self.services.settings, self.window.is_hidden(), context);
        self.screens.draw_ui(
            &self.session,
            &self.storage,
            self.frame_stats.history(),
            &mut self.services,
            context,
        );
        self.screens.draw_messages(&mut self.services, self.pending_session.is_some(), context);
        if let Some(hot_reload) = &mut self.hot_reload {
            hot_reload.draw_banner(context);
        }
    }

    /// Tells whoever started the game what this frame shows.
    fn send_report(&mut self, context: &PluginContext) {
        let report = report_builder::build_report(
            &self.session,
            &self.screens,
            &self.services,
            &self.storage,
            self.hot_reload.as_ref(),
            &self.window,
            context.user_interfaces,
        );
        (self.options.on_frame)(report);
    }

    fn navigator(&mut self) -> Navigator<'_> {
        Navigator {
            options: &self.options,
            services: &mut self.services,
            input: &mut self.input,
            screens: &mut self.screens,
            storage: &mut self.storage,
            session: &mut self.session,
            pending_session: &mut self.pending_session,
        }
    }
}
