//! Bullets that react to what they meet: they rebound, home, or turn round after a hit.

use super::{Bullet, MovementType};
use crate::threat::ThreatState;
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// Ticks that a zigzag flies on after a hit. The way back is long enough to warn of it again.
const ZIGZAG_OVERSHOOT: u8 = 45;
/// A homing bullet gives up at this age, or this many metres from its target, so that a late side-step beats it.
const HOMING_TIME: Ticks = Ticks(120);
const HOMING_MIN_DISTANCE: f32 = 3.0;
/// Ticks between two corrections of a homing bullet's course.
const HOMING_INTERVAL: u32 = 6;

/// Whether a bullet that moves like this has to be steered in each tick.
#[inline]
pub(super) fn can_steer(movement: MovementType) -> bool {
    use MovementType::*;
    matches!(movement, Rebounding(1..) | Homing(1..) | Zigzag | Returning(1..))
}

/// Changes a bullet's course before its next step, if need be. `target` is the ground under the nearest player.
pub(super) fn steer(bullet: &mut Bullet, threat: &ThreatState, collision: CollisionWorld, target: Vec3) {
    match bullet.movement {
        MovementType::Rebounding(_) => {
            if let Some((_, bounced)) = bullet.next_bounce(collision, DT * 1.5) {
                bullet.motion.set_velocity(bounced.velocity());
                bullet.movement = bounced.movement;
            }
        }
        MovementType::Homing(degrees @ 1..) => home(bullet, f32::from(degrees).to_radians(), target),
        MovementType::Zigzag if threat.has_hit_anyone() => {
            bullet.movement = MovementType::Returning(ZIGZAG_OVERSHOOT);
            bullet.lifetime = bullet.age + Ticks(4 * u32::from(ZIGZAG_OVERSHOOT));
        }
        MovementType::Returning(ticks_left @ 1..) => {
            bullet.movement = MovementType::Returning(ticks_left - 1);
            if ticks_left == 1 {
                bullet.motion.set_velocity(-bullet.velocity());
                bullet.aimed_at = bullet.age;
            }
        }
        _ => {}
    }
}

/// Curves a bullet towards its target, by at most `max_curve` radians a second.
fn home(bullet: &mut Bullet, max_curve: f32, target: Vec3) {
    if bullet.age >= HOMING_TIME || distance_xz(bullet.position(), target) < HOMING_MIN_DISTANCE {
        bullet.motion.set_turn(Vec3::y(), 0.0);
        bullet.movement = MovementType::Homing(0);
    } else if bullet.age.0.is_multiple_of(HOMING_INTERVAL) {
        let error = angle_delta(yaw_of(bullet.velocity()), yaw_of(target - bullet.position()));
        bullet.motion.set_turn(Vec3::y(), (error * 4.0).clamp(-max_curve, max_curve));
    }
}
