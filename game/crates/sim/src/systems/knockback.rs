//! Pushes and pulls enemies.

use crate::world::Enemy;
use ashroot_core::math::{Vec3, horizontal, normalize_or_zero};
use ashroot_level::space::{CollisionWorld, NavGrid};

/// An enemy of up to the first radius is pushed in full, and one of the second not at all.
const RADII: [f32; 2] = [0.8, 1.6];
/// The share of what is left of a push that is made in each tick.
const STEP_SHARE: f32 = 0.2;

/// Pushes an enemy so many metres away from a point. Below 0, it is pulled to no nearer than `min_distance`.
pub fn push(enemy: &mut Enemy, from: Vec3, metres: f32, min_distance: f32) {
    let away = horizontal(enemy.body.feet - from);
    let lightness = ((RADII[1] - enemy.body.shape.radius) / (RADII[1] - RADII[0])).clamp(0.0, 1.0);
    let metres = (metres * lightness).max(-(away.norm() - min_distance).max(0.0));
    enemy.knockback = normalize_or_zero(away) * metres;
}

/// Moves an enemy by a tick of its push. One that does not fly stops at a pit.
pub fn advance(enemy: &mut Enemy, collision: CollisionWorld, nav_grid: &NavGrid) {
    if enemy.knockback == Vec3::zeros() {
        return;
    }
    let mut pushed = enemy.body;
    pushed.slide(collision, enemy.knockback * STEP_SHARE);
    let is_safe = enemy.hop.is_none() && (enemy.altitude.is_some() || nav_grid.is_over_ground(pushed.feet));
    if is_safe {
        enemy.body.feet = pushed.feet;
    }
    enemy.knockback *= if is_safe && enemy.knockback.norm() > 0.05 { 1.0 - STEP_SHARE } else { 0.0 };
}
