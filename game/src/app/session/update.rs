//! A session's frame: it runs the ticks that are due, and then draws the result.

use super::{
    camera::{LookAngles, choose_camera, turn_towards_speaker},
    clock::MAX_FRAME_SECONDS,
    mode::SessionMode,
    state::Session,
};
use crate::{
    app::services::Services,
    audio::AudioFrame,
    settings::Settings,
    ui::{HudFrame, ScreenFile},
    view::{Accessibility, FrameInfo, draw_death_trace},
};
use ashroot_core::time::{DT, Ticks};
use fyrox::plugin::PluginContext;

/// The most that one frame counts for in the timing of dialogue.
const MAX_DIALOGUE_FRAME_SECONDS: f32 = 0.25;
/// The time that the view lets pass after a jump, so that doors, sparks and poses come to rest at once.
const JUMP_SETTLE_SECONDS: f32 = 2.0;

impl Session {
    /// Lets `seconds` of real time pass, and draws the result.
    pub fn update(&mut self, seconds: f32, services: &mut Services, context: &mut PluginContext) {
        let dt = if self.view.is_ready() { seconds.min(MAX_FRAME_SECONDS) } else { 0.0 };
        match self.mode {
            SessionMode::Backdrop | SessionMode::Live(_) => {
                self.update_dialogue(seconds, services);
                self.update_play(dt, services, context);
            }
            SessionMode::Replay(_) | SessionMode::DeathReview { .. } => {
                self.update_replay(dt, services, context)
            }
        }
    }

    /// Plays on to the tick `target` for a screenshot, however long that takes in real time.
    pub fn play_until(&mut self, target: Ticks, services: &mut Services, context: &mut PluginContext) {
        while self.view.is_ready() && !self.has_reached(target) {
            self.tick(services, context);
            self.draw(DT, 1.0, services, context);
            // The HUD compares what it writes with what its widgets hold, so they must keep up.
            services.loaded_screens.flush_input(ScreenFile::Hud, context.user_interfaces);
        }
        // A run that has ended before the target shows its end screen at once.
        if self.run.world().outcome.is_some() && self.run.world().now < target {
            self.view.seconds_since_end = f32::MAX;
        }
        self.draw(0.0, 1.0, services, context);
    }

    /// Where the run is heard from, and how fast it moves. `is_running` is false while a menu has paused it.
    pub fn audio_frame(&self, is_running: bool, is_muted: bool, settings: &Settings) -> AudioFrame {
        let is_waiting = self.is_loading() || self.get_ready_seconds > 0.0 || self.is_paused_for_dialogue();
        let speed = match self.viewer() {
            _ if !is_running || is_waiting => 0.0,
            Some(viewer) if viewer.is_paused => 0.0,
            Some(viewer) => viewer.speed(),
            None => self.game_speed(settings),
        };
        let (position, yaw) = self.view.floor.listener_pose();
        AudioFrame {
            listener_position: position,
            listener_yaw: yaw,
            run_speed: speed,
            seconds_since_tick: self.clock.tick_fraction() * DT,
            is_title: self.is_backdrop(),
            is_speech_paused: !is_running,
            is_muted,
        }
    }

    /// Has the scene's sound nodes follow the run's speed. They pause by themselves while no time passes.
    pub fn set_sound_speed(&mut self, run_speed: f32, context: &mut PluginContext) {
        if run_speed > 0.0 {
            self.view.floor.set_sound_speed(context.scenes, run_speed);
        }
    }

    /// Draws the run as it is now, after it has jumped to another moment.
    pub(super) fn draw_after_jump(&mut self, services: &mut Services, context: &mut PluginContext) {
        self.view.observe_jump(self.run.view(self.player), services, context);
        self.draw(JUMP_SETTLE_SECONDS, 1.0, services, context);
    }

    fn update_dialogue(&mut self, seconds: f32, services: &Services) {
        if let SessionMode::Live(live) = &mut self.mode
            && let Some(narrator) = live.narrator_mut()
            && self.view.is_ready()
        {
            narrator.update(&self.run, services, seconds.min(MAX_DIALOGUE_FRAME_SECONDS));
        }
    }

    fn update_play(&mut self, mut dt: f32, services: &mut Services, context: &mut PluginContext) {
        if self.get_ready_seconds > 0.0 {
            self.get_ready_seconds -= dt;
            dt = 0.0;
        }
        dt *= self.game_speed(&services.settings);
        if self.is_paused_for_dialogue() {
            turn_towards_speaker(&mut services.input_collector, self.run.view(self.player), dt);
            self.draw(dt, 1.0, services, context);
            return;
        }
        for _ in 0..self.clock.advance(dt) {
            let is_at_last_tick = self.live().is_some_and(|live| live.is_at_last_tick(&self.run));
            if self.view.is_ready() && !is_at_last_tick {
                self.tick(services, context);
            }
        }
        self.draw(dt, self.clock.tick_fraction(), services, context);
    }

    /// Plays one tick of a live run. The backdrop stands still.
    fn tick(&mut self, services: &mut Services, context: &mut PluginContext) {
        let SessionMode::Live(live) = &mut self.mode else { return };
        live.tick(&mut self.run, self.player, &mut self.view, services);
        self.view.observe_tick(self.run.view(self.player), services, context);
        live.observe_tick(self.run.view(self.player), services);
    }

    fn update_replay(&mut self, dt: f32, services: &mut Services, context: &mut PluginContext) {
        if let Some(viewer) = self.mode.viewer_mut()
            && viewer.is_seeking()
        {
            viewer.continue_seek(&mut self.run, dt);
            self.draw_after_jump(services, context);
        }

        let Some(viewer) = self.mode.viewer_mut() else { return };
        if viewer.is_at_end() && !viewer.is_seeking() {
            viewer.is_paused = true;
        }
        let speed = if viewer.is_paused || viewer.is_seeking() { 0.0 } else { viewer.speed() };
        for _ in 0..self.clock.advance_at_speed(dt, speed) {
            if !viewer.is_at_end() && self.view.is_ready() {
                self.view.previous_look = LookAngles::of_player(self.run.view(self.player));
                viewer.step(&mut self.run);
                self.view.observe_tick(self.run.view(self.player), services, context);
            }
        }
        viewer.camera.update(dt, self.run.view(self.player), viewer.review.as_ref(), viewer.now());

        // After the run has ended, the player's fall still plays out.
        let animation_speed = if self.run.world().outcome.is_some() { 1.0 } else { speed };
        let tick_fraction = if animation_speed > 0.0 { self.clock.tick_fraction() } else { 1.0 };
        self.draw(dt * animation_speed, tick_fraction, services, context);
        self.draw_fatal_path(services);
    }

    /// In a death review, draws the path of whatever killed the player.
    fn draw_fatal_path(&self, services: &Services) {
        let Some(viewer) = self.viewer() else { return };
        let Some(review) = &viewer.review else { return };
        let dims_others = viewer.camera.viewpoint().is_some();
        let billboards = &mut services.passes.billboards.borrow_mut().instances;
        draw_death_trace(review, self.run.view(self.player), viewer.now(), dims_others, billboards);
    }

    /// Updates the 3D view and the HUD. `dt` is the time that has passed in the run, and `tick_fraction` is how
    /// far to interpolate from the tick before last to the last one.
    fn draw(&mut self, dt: f32, tick_fraction: f32, services: &mut Services, context: &mut PluginContext) {
        let has_ended = self.run.world().outcome.is_some();
        self.view.seconds_on_floor += dt;
        if has_ended {
            self.view.seconds_since_end += dt;
        }
        // With no more ticks coming, there is nothing to interpolate.
        let tick_fraction = if has_ended { 1.0 } else { tick_fraction };
        let look = self
            .view
            .previous_look
            .interpolate(LookAngles::of_player(self.run.view(self.player)), tick_fraction);
        let camera = choose_camera(&self.mode, look, self.view.seconds_on_floor, services);
        let frame = FrameInfo {
            dt,
            tick_fraction,
            camera,
            accessibility: Accessibility::from_settings(&services.settings),
        };
        self.view.floor.update(
            context,
            &services.library,
            &services.passes,
            self.run.view(self.player),
            frame,
            &services.settings,
        );
        if camera.is_player_view {
            self.draw_hud(dt, camera.yaw, services, context);
        }
    }

    fn draw_hud(&self, dt: f32, yaw: f32, services: &mut Services, context: &PluginContext) {
        let frame = HudFrame {
            dt,
            seconds_on_floor: self.view.seconds_on_floor,
            yaw,
            augment_slot: services.input_collector.slot,
            prompts: services.devices.prompts(&services.settings, &services.languages.current),
            language: &services.languages.current,
            icons: &services.icons,
            meter: self.damage_meter(),
            is_getting_ready: self.get_ready_seconds > 0.0,
            is_new_player: self.live().is_some_and(|live| live.is_new_player),
            is_tutorial: self.tutorial().is_some(),
        };
        let writer = services.loaded_screens.writer(ScreenFile::Hud, context.user_interfaces);
        services.hud.update(
            writer,
            &mut services.passes.overlay.borrow_mut(),
            self.run.view(self.player),
            frame,
        );
    }

    /// The seconds that pass in a live run for each real second.
    fn game_speed(&self, settings: &Settings) -> f32 {
        if self.has_bot() { 1.0 } else { settings.game_speed }
    }
}
