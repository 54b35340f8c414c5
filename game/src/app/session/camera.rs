//! Chooses where the camera looks in each mode of a session.

use super::mode::SessionMode;
use crate::{
    app::services::Services, input::InputCollector, settings::CameraPerspective, view::CameraRequest,
};
use ashroot_core::math::{angle_delta, yaw_of};
use ashroot_sim::run::PlayerView;
use std::f32::consts::PI;

/// A boss that is speaking is brought to within this many radians of the middle of the view.
const SPEAKER_MAX_ANGLE: f32 = 0.45;
/// The share of the remaining angle that the view turns towards that boss in a second.
const SPEAKER_TURN_RATE: f32 = 3.0;

/// The direction in which the player looks, in radians.
#[derive(Clone, Copy)]
pub(super) struct LookAngles {
    yaw: f32,
    pitch: f32,
}

impl LookAngles {
    pub fn of_player(player_view: PlayerView) -> Self {
        let player = player_view.player();
        Self { yaw: player.yaw, pitch: player.pitch }
    }

    /// The angles that lie `fraction` of the way from these to `target`, turning the shorter way.
    pub fn interpolate(self, target: Self, fraction: f32) -> Self {
        Self {
            yaw: self.yaw + angle_delta(self.yaw, target.yaw) * fraction,
            pitch: self.pitch + (target.pitch - self.pitch) * fraction,
        }
    }
}

/// The camera for this frame. `interpolated` is where the run's player looks, between the last two ticks.
pub(super) fn choose_camera(
    mode: &SessionMode,
    interpolated: LookAngles,
    seconds_on_floor: f32,
    services: &Services,
) -> CameraRequest {
    let camera = services.settings.camera;
    let LookAngles { yaw, pitch } = interpolated;
    match mode {
        SessionMode::Backdrop => {
            let swaying_yaw = PI + 0.2 + 0.1 * (seconds_on_floor * 0.12).sin();
            CameraRequest {
                yaw: swaying_yaw,
                pitch: 0.3,
                is_player_view: false,
                perspective: CameraPerspective::First,
                detached: None,
            }
        }
        SessionMode::Live(live) if live.bot.is_some() => {
            CameraRequest { yaw, pitch, is_player_view: true, perspective: camera, detached: None }
        }
        // The view follows the mouse directly, without waiting for a tick.
        SessionMode::Live(_) => {
            let controls = &services.input_collector;
            CameraRequest {
                yaw: controls.yaw,
                pitch: controls.pitch,
                is_player_view: true,
                perspective: camera,
                detached: None,
            }
        }
        SessionMode::Replay(viewer) | SessionMode::DeathReview { viewer, .. } => {
            let viewpoint = viewer.camera.viewpoint();
            CameraRequest {
                yaw,
                pitch,
                is_player_view: viewpoint.is_none(),
                perspective: camera,
                detached: viewpoint,
            }
        }
    }
}

/// Points the mouse look in the direction that the run's player faces.
pub(super) fn align_controls_with_player(controls: &mut InputCollector, player_view: PlayerView) {
    let player = player_view.player();
    controls.yaw = player.yaw;
    controls.pitch = player.pitch;
}

/// Turns the view until a boss that is speaking is well within it.
pub(super) fn turn_towards_speaker(controls: &mut InputCollector, player_view: PlayerView, dt: f32) {
    let world = player_view.world();
    let Some(boss) = world.enemies.iter().find(|enemy| enemy.is_entering) else { return };
    let angle = angle_delta(controls.yaw, yaw_of(boss.body.feet - player_view.player().body.feet));
    let excess = angle - angle.clamp(-SPEAKER_MAX_ANGLE, SPEAKER_MAX_ANGLE);
    controls.yaw += excess * (dt * SPEAKER_TURN_RATE).min(1.0);
}
