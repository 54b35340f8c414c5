//! Vectors and angles that come out the same on every machine.
//!
//! Lengths are metres and Y is up. Yaw 0 faces +Z, and a growing yaw turns left.

use std::f32::consts::{PI, TAU};

pub type Vec3 = fyrox_core::algebra::Vector3<f32>;
pub type Rotation = fyrox_core::algebra::UnitQuaternion<f32>;
/// A rotation, and then a translation.
pub type Isometry = fyrox_core::algebra::Isometry3<f32>;

/// A vector that points straight up.
#[inline]
pub fn up(height: f32) -> Vec3 {
    Vec3::new(0.0, height, 0.0)
}

/// The horizontal unit vector of a yaw.
#[inline]
pub fn heading(yaw: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(yaw);
    Vec3::new(sin, 0.0, cos)
}

/// The unit vector of a yaw and a pitch above the horizon.
#[inline]
pub fn direction(yaw: f32, pitch: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(pitch);
    heading(yaw) * cos + up(sin)
}

#[inline]
pub fn yaw_of(v: Vec3) -> f32 {
    libm::atan2f(v.x, v.z)
}

#[inline]
pub fn pitch_of(v: Vec3) -> f32 {
    libm::atan2f(v.y, horizontal(v).norm())
}

/// `v` without its height.
#[inline]
pub fn horizontal(v: Vec3) -> Vec3 {
    Vec3::new(v.x, 0.0, v.z)
}

/// The distance between two points, seen from above.
#[inline]
pub fn distance_xz(a: Vec3, b: Vec3) -> f32 {
    horizontal(a - b).norm()
}

/// The distance from a point to the line segment between two others, seen from above.
#[inline]
pub fn distance_to_segment_xz(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    let line = horizontal(to - from);
    let fraction = ((point - from).dot(&line) / line.norm_squared().max(1e-6)).clamp(0.0, 1.0);
    distance_xz(point, from + line * fraction)
}

/// The horizontal vector to the right of `forward`.
#[inline]
pub fn right_of(forward: Vec3) -> Vec3 {
    Vec3::new(-forward.z, 0.0, forward.x)
}

/// `v` at length 1, or zero if it has no direction.
#[inline]
pub fn normalize_or_zero(v: Vec3) -> Vec3 {
    v.try_normalize(1e-6).unwrap_or_default()
}

/// `v` turned about a unit axis.
#[inline]
pub fn rotate_about(v: Vec3, axis: Vec3, angle: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(angle);
    v * cos + axis.cross(&v) * sin + axis * axis.dot(&v) * (1.0 - cos)
}

/// The rotation about a unit axis. The engine's own constructor takes a sine that differs between platforms.
pub fn rotation_about(axis: Vec3, angle: f32) -> Rotation {
    let (sin, cos) = libm::sincosf(angle / 2.0);
    Rotation::new_unchecked(fyrox_core::algebra::Quaternion::from_parts(cos, axis * sin))
}

/// The shortest turn from one angle to another.
#[inline]
pub fn angle_delta(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// `from` moved towards `to` by at most `step`.
#[inline]
pub fn move_towards(from: Vec3, to: Vec3, step: f32) -> Vec3 {
    from + (to - from).cap_magnitude(step)
}
