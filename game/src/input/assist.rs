//! Aim assist. It only turns the view, as a hand would, so the rules and replays know nothing of it.

use ashroot_sim::{
    math::{pitch_of, angle_delta, yaw_of},
    run::Run,
};
use fyrox::core::algebra::Vector2;

/// Radians beyond an enemy's edge within which it draws the aim.
const REACH: f32 = 0.09;

/// The enemy nearest to the crosshair, if one is in reach and in plain sight.
#[derive(Clone, Copy, Default)]
pub(super) struct Lure {
    /// The yaw and pitch from the view to its middle.
    pub offset: Vector2<f32>,
    /// 1 on it, and 0 out of reach.
    pub nearness: f32,
}

impl Lure {
    pub fn of(run: &Run, yaw: f32, pitch: f32) -> Self {
        // Over the shoulder, the crosshair's line begins at the camera.
        let player = &run.world().player;
        let camera = player.eye() + player.camera_boom().offset(yaw, pitch);
        let lures = run.enemies_in_sight().map(|enemy| {
            let line = enemy.body.center() - camera;
            let offset = Vector2::new(angle_delta(yaw, yaw_of(line)), pitch_of(line) - pitch);
            let beyond = offset.norm() - enemy.body.shape.radius / line.norm().max(1.0);
            Self { offset, nearness: (1.0 - beyond / REACH).clamp(0.0, 1.0) }
        });
        lures.max_by(|a, b| a.nearness.total_cmp(&b.nearness)).unwrap_or_default()
    }
}
