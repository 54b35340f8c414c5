//! The player's shots: a glow, and a trail that is longer the faster the shot flies.

use super::{colors::SHOT_COLOR, frame_info::FrameInfo};
use crate::render::{Billboard, BillboardKind};
use ashroot_core::{
    math::{Vec3, normalize_or_zero},
    time::DT,
};
use ashroot_sim::run::Run;

/// A shot drifts from the muzzle onto its true line over this many metres.
const CONVERGENCE_DISTANCE: f32 = 9.0;

/// The rules fire shots from the player's eye. They are drawn as if they began `muzzle_offset` away from it.
pub(super) fn draw(run: &Run, frame: FrameInfo, muzzle_offset: Vec3, billboards: &mut Vec<Billboard>) {
    for shot in &run.world().projectiles.shots {
        let speed = shot.velocity.norm();
        let distance_flown = (shot.age.seconds() - (1.0 - frame.tick_fraction) * DT) * speed;
        if distance_flown <= 0.0 {
            continue;
        }
        let forward = normalize_or_zero(shot.velocity);
        let point_behind = |metres: f32| {
            let on_true_line = shot.position - forward * (speed * DT * (1.0 - frame.tick_fraction) + metres);
            if shot.is_from_muzzle {
                on_true_line
                    + muzzle_offset * (1.0 - (distance_flown - metres) / CONVERGENCE_DISTANCE).max(0.0)
            } else {
                on_true_line
            }
        };
        let tip = point_behind(0.0);
        let tail = point_behind((speed * 0.045).min(distance_flown * 0.8));
        let shot_type = shot.shot_type.as_ref().and_then(|id| run.content().shot_types.get(id));
        let color = shot_type.map_or(SHOT_COLOR, |shot_type| shot_type.color.into());
        let radius = shot.radius * (0.25 + distance_flown * 0.12).min(1.3);
        billboards.push(Billboard::new(BillboardKind::Glow, tip, radius, color, 1.5).with_direction(forward));
        billboards.push(Billboard::line(tip, tail, (radius * 0.2).min(0.03), color, 0.5));
    }
}
