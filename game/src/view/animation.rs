//! Easing and rotation helpers that all parts of the view share.

use ashroot_core::math::Vec3;
use fyrox::core::algebra::UnitQuaternion;

/// Moves `value` towards `target`, covering about two thirds of the way in `1 / rate` seconds.
pub(super) fn ease(value: &mut f32, target: f32, rate: f32, dt: f32) {
    *value += (target - *value) * (1.0 - (-rate * dt).exp());
}

/// Eases `value` towards 1 while `is_on`, and towards 0 otherwise.
pub(super) fn ease_toggle(value: &mut f32, is_on: bool, rate: f32, dt: f32) {
    ease(value, toggle_target(is_on), rate, dt);
}

/// The value at which [`ease_toggle`] comes to rest.
pub(super) fn toggle_target(is_on: bool) -> f32 {
    if is_on { 1.0 } else { 0.0 }
}

/// A turn about the vertical axis, in radians.
pub(super) fn yaw_rotation(yaw: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::new(Vec3::y() * yaw)
}

/// A tilt about the sideways axis, in radians. A positive angle tips the front down.
pub(super) fn tilt_rotation(angle: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::new(Vec3::x() * angle)
}
