//! Begins the changes of motion that stages ask for. Each takes some ticks, or is made at once if that is 0.

use super::state::Frame;
use crate::bullet::{Bullet, single::NEVER};
use ashroot_content::DriftAxis;
use ashroot_core::{
    math::{Vec3, horizontal, right_of, rotate_about},
    time::Ticks,
};

pub(super) fn change_speed(body: &mut Bullet, speed: f32, ticks: Ticks) {
    if ticks == Ticks(0) {
        body.motion.speed = speed;
        body.motion.acceleration = 0.0;
        body.ends.speed = NEVER;
    } else {
        body.motion.acceleration = (speed - body.motion.speed) / ticks.seconds();
        body.ends.speed = body.age + ticks;
    }
}

/// Turns by the shortest way. A half turn is made within the frame's plane.
pub(super) fn turn_to(body: &mut Bullet, heading: Vec3, frame: &Frame, ticks: Ticks) {
    let current = body.motion.heading;
    if ticks == Ticks(0) {
        body.motion.heading = heading;
        return curve(body, frame.normal, 0.0, ticks);
    }
    let cross = current.cross(&heading);
    let axis = cross.try_normalize(1e-4).unwrap_or_else(|| frame.right_of(current).cross(&current));
    curve(body, axis, libm::atan2f(cross.norm(), current.dot(&heading)) / ticks.seconds(), ticks);
}

/// `rate` is in radians a second.
pub(super) fn curve(body: &mut Bullet, axis: Vec3, rate: f32, ticks: Ticks) {
    let is_over = ticks == Ticks(0);
    body.motion.set_turn(axis, if is_over { 0.0 } else { rate });
    body.ends.turn = if is_over { NEVER } else { body.age + ticks };
}

/// Changes the drift along a unit axis. A change along another axis that is under way ends together with this one,
/// and gravity ends at once.
pub(super) fn change_drift(body: &mut Bullet, axis: Vec3, speed: f32, ticks: Ticks) {
    let motion = &mut body.motion;
    let seconds_left = if body.ends.drift == NEVER { 0.0 } else { body.ends.drift.since(body.age).seconds() };
    let pending = motion.gravity * seconds_left;
    let change = pending + axis * (speed - (motion.drift + pending).dot(&axis));
    if ticks == Ticks(0) {
        motion.drift += change;
        motion.gravity = Vec3::zeros();
        body.ends.drift = NEVER;
    } else {
        motion.gravity = change / ticks.seconds();
        body.ends.drift = body.age + ticks;
    }
}

/// Brings a bullet to rest, and keeps its heading.
pub(super) fn stop(body: &mut Bullet) {
    change_speed(body, 0.0, Ticks(0));
    curve(body, Vec3::y(), 0.0, Ticks(0));
    body.motion.drift = Vec3::zeros();
    body.motion.gravity = Vec3::zeros();
    body.ends.drift = NEVER;
}

impl Frame {
    /// A unit vector turned to the left within the plane, and then upwards out of it. The angles are in radians.
    #[inline]
    pub fn turned(&self, direction: Vec3, angle: f32, pitch: f32) -> Vec3 {
        let level = if angle == 0.0 { direction } else { rotate_about(direction, self.normal, angle) };
        if pitch == 0.0 { level } else { rotate_about(level, self.right_of(level), pitch) }
    }

    pub fn drift_axis(&self, axis: DriftAxis) -> Vec3 {
        let ahead = horizontal(self.fixed).try_normalize(1e-4).unwrap_or_else(Vec3::z);
        match axis {
            DriftAxis::Right => right_of(ahead),
            DriftAxis::Up => Vec3::y(),
            DriftAxis::Ahead => ahead,
        }
    }

    /// A unit vector in the plane, at a right angle to a direction.
    fn right_of(&self, direction: Vec3) -> Vec3 {
        let right_of = |forward: Vec3| forward.cross(&self.normal).try_normalize(1e-4);
        right_of(direction).or_else(|| right_of(self.fixed)).unwrap_or_else(Vec3::x)
    }
}
