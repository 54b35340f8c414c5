//! Cheap noise, for patches of moss and uneven rock.

use ashroot_core::math::Vec3;

/// Smooth noise from -1 to 1, in patches a few units across.
pub(super) fn noise(point: Vec3) -> f32 {
    let [x, y, z] = [point.x, point.y, point.z];
    let wave = |phase: f32, warp: f32| (phase + 1.7 * warp.sin()).sin();
    0.6 * wave(x * 0.9 + y, z * 0.7) * wave(z * 1.1 - y * 0.6, x * 0.6)
        + 0.4 * wave(x * 2.1 - z * 1.3, z * 1.9 + y * 2.0)
}
