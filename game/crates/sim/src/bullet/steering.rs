//! Bullets that change course: they rebound, home or zigzag. To the pool, each change begins a new flight.

use super::{Bullet, Hurtbox, Motion};
use crate::threat::ThreatState;
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, rotate_about, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// The length of one leg of a zigzag, in ticks.
const ZIGZAG_LEG: u32 = 24;
/// Radians between each leg of a zigzag and the line that it was aimed along.
const ZIGZAG_ANGLE: f32 = 0.6;
/// Ticks that a zigzag flies on after a hit. The way back is long enough to warn of it again.
const ZIGZAG_OVERSHOOT: u8 = 45;
/// A homing bullet gives up at this age, or this many metres from its target, so that a late side-step beats it.
const HOMING_TIME: Ticks = Ticks(120);
const HOMING_MIN_DISTANCE: f32 = 3.0;
/// Ticks between two corrections of a homing bullet's course.
const HOMING_INTERVAL: u32 = 6;

/// Whether a bullet that moves like this can still change course.
#[inline]
pub(super) fn can_steer(motion: Motion) -> bool {
    matches!(motion, Motion::Rebounding(1..) | Motion::Homing(1..) | Motion::Zigzag | Motion::Returning(1..))
}

/// What a bullet becomes before its next step, if it changes course.
pub(super) fn steer(
    bullet: &Bullet,
    threat: &mut ThreatState,
    collision: CollisionWorld,
    targets: &[Hurtbox],
) -> Option<Bullet> {
    match bullet.motion {
        Motion::Rebounding(_) => {
            let (_, bounced) = next_bounce(bullet, collision, DT * 1.5)?;
            Some(Bullet { position: bullet.position, ..bounced })
        }
        Motion::Homing(degrees) => home(bullet, f32::from(degrees).to_radians(), targets),
        Motion::Zigzag if threat.has_hit_anyone() => Some(Bullet {
            motion: Motion::Returning(ZIGZAG_OVERSHOOT),
            lifetime: bullet.age + Ticks(4 * u32::from(ZIGZAG_OVERSHOOT)),
            ..*bullet
        }),
        Motion::Zigzag => velocity_after_corner(bullet).map(|velocity| Bullet { velocity, ..*bullet }),
        Motion::Returning(ticks_left @ 2..) => {
            Some(Bullet { motion: Motion::Returning(ticks_left - 1), ..*bullet })
        }
        Motion::Returning(_) => {
            // On its way back it is a new threat, and must be shown again.
            threat.restart_warnings();
            Some(Bullet { motion: Motion::Returning(0), velocity: -bullet.velocity, ..*bullet })
        }
        Motion::Straight | Motion::Curving | Motion::Low | Motion::Darting => None,
    }
}

/// Curves a bullet towards the nearest target, by at most `max_curve` radians a second.
fn home(bullet: &Bullet, max_curve: f32, targets: &[Hurtbox]) -> Option<Bullet> {
    let distance = |feet: &Vec3| distance_xz(bullet.position, *feet);
    let target =
        targets.iter().map(|target| target.feet).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    if bullet.age >= HOMING_TIME || distance(&target) < HOMING_MIN_DISTANCE {
        return Some(Bullet { curve: 0.0, motion: Motion::Homing(0), ..*bullet });
    }
    if !bullet.age.0.is_multiple_of(HOMING_INTERVAL) {
        return None;
    }
    let error = angle_delta(yaw_of(bullet.velocity), yaw_of(target - bullet.position));
    Some(Bullet { curve: (error * 4.0).clamp(-max_curve, max_curve), ..*bullet })
}

/// The velocity of the first leg of a zigzag that is aimed along `velocity`.
pub(super) fn first_zigzag_leg(velocity: Vec3) -> Vec3 {
    rotate_about(velocity, Vec3::y(), ZIGZAG_ANGLE)
}

/// A zigzagging bullet after so many ticks.
pub(super) fn zigzag_for(bullet: &Bullet, ticks: Ticks) -> Bullet {
    let mut later = *bullet;
    for _ in 0..ticks.0 {
        later.velocity = velocity_after_corner(&later).unwrap_or(later.velocity);
        later.position += later.velocity * DT;
        later.age = later.age + Ticks(1);
    }
    later
}

/// The new velocity of a zigzag that turns in this tick. Its first leg is half as long as the others, so that it
/// weaves about the line that it was aimed along.
fn velocity_after_corner(bullet: &Bullet) -> Option<Vec3> {
    let ticks = bullet.age.0 + ZIGZAG_LEG / 2;
    let turn = if (ticks / ZIGZAG_LEG) % 2 == 1 { -2.0 } else { 2.0 } * ZIGZAG_ANGLE;
    ticks.is_multiple_of(ZIGZAG_LEG).then(|| rotate_about(bullet.velocity, Vec3::y(), turn))
}

/// If a rebounding bullet meets a solid within `seconds`: the seconds until then, and the bullet just after.
pub(super) fn next_bounce(bullet: &Bullet, collision: CollisionWorld, seconds: f32) -> Option<(f32, Bullet)> {
    let Motion::Rebounding(bounces_left @ 1..) = bullet.motion else { return None };
    let (fraction, reflected) = collision.ricochet(bullet.position, bullet.velocity * seconds)?;
    let bounced = Bullet {
        position: bullet.position + bullet.velocity * seconds * fraction * 0.9,
        velocity: reflected / seconds,
        motion: Motion::Rebounding(bounces_left - 1),
        ..*bullet
    };
    Some((seconds * fraction, bounced))
}
