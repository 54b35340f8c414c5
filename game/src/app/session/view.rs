//! Keeps the 3D view, the HUD and the sound in step with a session's run. It never changes the run.

use super::camera::{LookAngles, align_controls_with_player};
use crate::{app::services::Services, scripts::send_tick, ui::Hud, view::FloorView};
use ashroot_sim::run::PlayerView;
use fyrox::plugin::PluginContext;

/// A time on a floor that is long after its fade-in and its name have gone.
const AFTER_FLOOR_INTRO_SECONDS: f32 = 60.0;

pub(super) struct SessionView {
    pub floor: FloorView,
    /// Drives the floor's fade-in and the display of its name.
    pub seconds_on_floor: f32,
    pub seconds_since_end: f32,
    /// Where the player looked before the last tick.
    pub previous_look: LookAngles,
}

impl SessionView {
    pub fn new(player_view: PlayerView, services: &mut Services, context: &mut PluginContext) -> Self {
        Self {
            floor: load_floor(player_view, services, context),
            seconds_on_floor: 0.0,
            seconds_since_end: 0.0,
            previous_look: LookAngles::of_player(player_view),
        }
    }

    /// Whether the floor's meshes have all been built.
    pub fn is_ready(&self) -> bool {
        self.floor.is_ready()
    }

    pub fn skip_floor_intro(&mut self) {
        self.seconds_on_floor = AFTER_FLOOR_INTRO_SECONDS;
    }

    pub fn rebuild_floor(
        &mut self,
        player_view: PlayerView,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        context.scenes.remove(self.floor.scene);
        self.floor = load_floor(player_view, services, context);
    }

    /// Rebuilds the floor's view if the run is on another floor than the one shown.
    pub fn match_floor(
        &mut self,
        player_view: PlayerView,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        if !self.floor.is_current(player_view.run()) {
            self.rebuild_floor(player_view, services, context);
        }
    }

    /// Passes the events of the tick that has just run to the floor's view, its scripts, the HUD and the sound.
    pub fn observe_tick(
        &mut self,
        player_view: PlayerView,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        if !self.floor.is_current(player_view.run()) {
            self.rebuild_floor(player_view, services, context);
            self.seconds_on_floor = 0.0;
        }
        self.floor.observe(player_view);
        send_tick(context.script_processor, self.floor.scene, player_view.events());
        services.hud.on_tick(player_view, &services.languages.current);
        services.soundtrack.play_tick_sounds(player_view);
    }

    /// Catches up with a console command, which may have moved or turned the player.
    pub fn observe_command(
        &mut self,
        player_view: PlayerView,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        self.match_floor(player_view, services, context);
        align_controls_with_player(&mut services.input_collector, player_view);
        // The view interpolates between the last two states. With both the same, nothing slides from where it was.
        self.floor.observe(player_view);
        self.floor.observe(player_view);
        send_tick(context.script_processor, self.floor.scene, player_view.events());
    }

    /// Catches up with a run that has jumped to another moment, and forgets what was shown before.
    pub fn observe_jump(
        &mut self,
        player_view: PlayerView,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        self.match_floor(player_view, services, context);
        self.floor.reset_after_seek(context.scenes, &services.library, player_view);
        services.hud.reset();
        self.previous_look = LookAngles::of_player(player_view);
        self.skip_floor_intro();
    }
}

/// Starts to build the view of the run's floor, and resets the HUD and the mouse look to match. In an endless
/// run, it also starts to generate the next floor.
fn load_floor(player_view: PlayerView, services: &mut Services, context: &mut PluginContext) -> FloorView {
    if let Some(job) = player_view.next_floor_job() {
        std::thread::spawn(|| job.finish());
    }
    services.icons.prepare_floor(player_view);
    services.hud = Hud::default();
    align_controls_with_player(&mut services.input_collector, player_view);
    FloorView::new(context.scenes, &services.library, &services.passes, player_view, services.icons.clone())
}
