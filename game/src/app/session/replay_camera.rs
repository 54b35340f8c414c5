//! The camera of a replay: the player's own, one that flies freely, or one that orbits the fatal hit.

use crate::{input::Sticks, view::Viewpoint};
use ashroot_core::{
    ids::Depth,
    math::{Vec3, direction, heading, right_of, up, yaw_of},
    time::Ticks,
};
use ashroot_save::recording::DeathReview;
use ashroot_sim::{
    event::ThreatKind,
    input::MAX_PITCH,
    run::{PlayerView, Run},
};
use fyrox::keyboard::KeyCode;

/// The free camera's speed in metres a second.
const FLY_SPEED: f32 = 10.0;
/// How many times faster the free camera flies while Shift is held.
const SHIFT_SPEED_FACTOR: f32 = 3.0;
/// How far the camera turns when the pointer is dragged.
const RADIANS_PER_PIXEL: f32 = 0.005;
/// The limits of the distance from the orbiting camera to its target, in metres.
const MIN_ORBIT_DISTANCE: f32 = 1.5;
const MAX_ORBIT_DISTANCE: f32 = 30.0;
/// What a notch of the wheel multiplies that distance by.
const ZOOM_PER_NOTCH: f32 = 0.85;

#[derive(Clone, Copy, Default, PartialEq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum CameraMode {
    #[default]
    Player,
    Free,
    Orbit,
}

#[derive(Default)]
pub(in crate::app) struct ReplayCamera {
    mode: CameraMode,
    viewpoint: Viewpoint,
    orbit_target: Vec3,
    orbit_distance: f32,
    /// The floor that was shown in the last frame. The free camera follows the player to another floor.
    last_depth: Option<Depth>,
    held_keys: Vec<KeyCode>,
    pub sticks: Sticks,
}

impl ReplayCamera {
    /// An orbiting camera. It starts behind the fatal attack and to one side, so that both the attack and the
    /// player are in view, and low enough to see under the crowns of trees.
    pub(super) fn orbiting(review: &DeathReview) -> Self {
        let origin = review.path.first().map_or(review.impact + Vec3::x(), |(_, position)| *position);
        Self {
            mode: CameraMode::Orbit,
            viewpoint: Viewpoint { position: origin, yaw: yaw_of(review.impact - origin) + 0.8, pitch: -0.3 },
            orbit_target: orbit_target(review, review.from),
            orbit_distance: 6.0,
            ..Self::default()
        }
    }

    /// Where the camera is, or `None` while the player's own camera is used.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        (self.mode != CameraMode::Player).then_some(self.viewpoint)
    }

    /// `player`, `free` or `orbit`.
    pub fn mode_name(&self) -> &'static str {
        self.mode.into()
    }

    pub(super) fn cycle_mode(&mut self, player_view: PlayerView, can_orbit: bool) {
        self.mode = match self.mode {
            CameraMode::Player if can_orbit => CameraMode::Orbit,
            CameraMode::Player => {
                self.viewpoint = behind_player(player_view);
                CameraMode::Free
            }
            CameraMode::Orbit => CameraMode::Free,
            CameraMode::Free => CameraMode::Player,
        };
    }

    pub fn set_key_held(&mut self, key: KeyCode, is_down: bool) {
        self.held_keys.retain(|held| *held != key);
        if is_down {
            self.held_keys.push(key);
        }
    }

    pub fn release_all_keys(&mut self) {
        self.held_keys.clear();
    }

    /// Turns the camera as a drag of the pointer does.
    pub fn drag(&mut self, pixels_right: f32, pixels_down: f32) {
        let viewpoint = &mut self.viewpoint;
        viewpoint.yaw -= pixels_right * RADIANS_PER_PIXEL;
        viewpoint.pitch = (viewpoint.pitch - pixels_down * RADIANS_PER_PIXEL).clamp(-MAX_PITCH, MAX_PITCH);
    }

    pub fn zoom(&mut self, notches: f32) {
        let distance = self.orbit_distance * ZOOM_PER_NOTCH.powf(notches);
        self.orbit_distance = distance.clamp(MIN_ORBIT_DISTANCE, MAX_ORBIT_DISTANCE);
    }

    /// Moves the camera by the held keys and the sticks. `dt` is real time, which also passes while paused.
    pub(super) fn update(
        &mut self,
        dt: f32,
        player_view: PlayerView,
        review: Option<&DeathReview>,
        now: Ticks,
    ) {
        let depth = player_view.world().floor_state.depth;
        let has_changed_floor = self.last_depth.replace(depth).is_some_and(|last| last != depth);
        if has_changed_floor && self.mode == CameraMode::Free {
            self.viewpoint = behind_player(player_view);
        }

        let [move_stick, look_stick] = self.sticks.map(|stick| stick * dt);
        self.drag(look_stick.x * 450.0, look_stick.y * -300.0);
        let forward = self.key_axis(KeyCode::KeyW, KeyCode::KeyS) * dt + move_stick.y;
        let right = self.key_axis(KeyCode::KeyD, KeyCode::KeyA) * dt + move_stick.x;
        let rise = self.key_axis(KeyCode::KeyE, KeyCode::KeyQ) * dt;

        match (self.mode, review) {
            (CameraMode::Free, _) => {
                let Viewpoint { yaw, pitch, .. } = self.viewpoint;
                let movement = direction(yaw, pitch) * forward + right_of(heading(yaw)) * right + up(rise);
                let factor =
                    if self.held_keys.contains(&KeyCode::ShiftLeft) { SHIFT_SPEED_FACTOR } else { 1.0 };
                self.viewpoint.position += movement * FLY_SPEED * factor;
            }
            (CameraMode::Orbit, Some(review)) => {
                self.drag(right * -350.0, rise * 250.0);
                self.zoom(forward * 8.0);
                let smoothing = 1.0 - (-8.0 * dt).exp();
                self.orbit_target = self.orbit_target.lerp(&orbit_target(review, now), smoothing);
                let offset = -direction(self.viewpoint.yaw, self.viewpoint.pitch) * self.orbit_distance;
                self.viewpoint.position =
                    self.orbit_target + clip_to_walls(player_view.run(), self.orbit_target, offset);
            }
            (CameraMode::Orbit, None) | (CameraMode::Player, _) => {}
        }
    }

    /// 1 or -1 while just one of the two keys is held, and otherwise 0.
    fn key_axis(&self, positive: KeyCode, negative: KeyCode) -> f32 {
        match (self.held_keys.contains(&positive), self.held_keys.contains(&negative)) {
            (true, false) => 1.0,
            (false, true) => -1.0,
            _ => 0.0,
        }
    }
}

fn behind_player(player_view: PlayerView) -> Viewpoint {
    let player = player_view.player();
    let eye = player.eye();
    let offset = up(1.5) - heading(player.yaw) * 4.0;
    Viewpoint { position: eye + clip_to_walls(player_view.run(), eye, offset), yaw: player.yaw, pitch: -0.3 }
}

/// The point to orbit at the tick `now`. A bullet is followed all the way. Any other threat may act from far
/// away, so the camera stays near the player.
fn orbit_target(review: &DeathReview, now: Ticks) -> Vec3 {
    let sample = review.path.iter().find(|(tick, _)| *tick >= now).or(review.path.last());
    let threat = sample.map_or(review.impact, |(_, position)| *position);
    let target = if review.killer.kind == ThreatKind::Bullet {
        threat
    } else {
        review.impact + (threat - review.impact).cap_magnitude(3.0)
    };
    up(0.4) + target
}

/// Shortens `offset` so that, starting at `origin`, it ends before the first solid.
fn clip_to_walls(run: &Run, origin: Vec3, offset: Vec3) -> Vec3 {
    let hit_fraction = run.collision().raycast(origin, offset).filter(|fraction| *fraction > 0.0);
    offset * hit_fraction.map_or(1.0, |fraction| fraction * 0.9)
}
