//! Aim assist. It only turns the view, as the player's hand would, so the rules and replays know nothing of it.

use ashroot_core::{
    ids::EnemyId,
    math::{angle_delta, pitch_of, yaw_of},
};
use ashroot_sim::run::PlayerView;
use fyrox::core::algebra::Vector2;

/// How far beyond an enemy's edge the assist reaches, in radians.
const REACH_RADIANS: f32 = 0.09;
/// The share by which turning slows over an enemy, at full strength.
const FRICTION: f32 = 0.55;
/// How quickly the aim closes in on an enemy at full strength, as an exponential rate per second.
const PULL_RATE: f32 = 7.0;

/// The enemy in plain sight that is nearest to the crosshair. The default value is no enemy.
#[derive(Clone, Copy, Default)]
pub(super) struct AssistTarget {
    /// The yaw and pitch from the crosshair to the enemy's middle.
    offset: Vector2<f32>,
    /// 1 with the crosshair on the enemy, falling to 0 at [`REACH_RADIANS`] from it.
    nearness: f32,
    id: Option<EnemyId>,
}

impl AssistTarget {
    pub fn find(view: PlayerView, yaw: f32, pitch: f32) -> Self {
        // In the third person, the crosshair's line begins at the camera and not at the eye.
        let player = view.player();
        let camera = player.eye() + player.camera_boom().offset(yaw, pitch);
        let targets = view.enemies_in_sight().map(|enemy| {
            let to_enemy = enemy.body.center() - camera;
            let offset = Vector2::new(angle_delta(yaw, yaw_of(to_enemy)), pitch_of(to_enemy) - pitch);
            let angle_to_edge = offset.norm() - enemy.body.shape.radius / to_enemy.norm().max(1.0);
            Self {
                id: Some(enemy.id),
                offset,
                nearness: (1.0 - angle_to_edge / REACH_RADIANS).clamp(0.0, 1.0),
            }
        });
        targets.max_by(|a, b| a.nearness.total_cmp(&b.nearness)).unwrap_or_default()
    }

    /// The enemy, if it is within the reach of the assist.
    pub fn enemy(self) -> Option<EnemyId> {
        self.id.filter(|_| self.nearness > 0.0)
    }

    /// The share by which turning is slowed. `strength` is the player's setting, from 0 to 1.
    pub fn friction(self, strength: f32) -> f32 {
        FRICTION * strength * self.nearness
    }

    /// The yaw and pitch by which the aim is pulled towards the enemy in `dt` seconds.
    pub fn pull(self, strength: f32, dt: f32) -> Vector2<f32> {
        let pull = self.offset * (1.0 - (-PULL_RATE * strength * self.nearness * dt).exp());
        // The pull is half as strong up and down.
        Vector2::new(pull.x, pull.y * 0.5)
    }
}
