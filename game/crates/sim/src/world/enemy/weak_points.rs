//! Where an enemy's weak points are, and which of them are open.

use super::Enemy;
use ashroot_content::{Content, WeakPoint};
use ashroot_core::math::{Vec3, rotate_about};

/// A weak point that can be hit now.
#[derive(Clone, Copy)]
pub struct OpenWeakPoint<'a> {
    /// Its index among those of the enemy's phase.
    pub index: usize,
    pub definition: &'a WeakPoint,
    pub position: Vec3,
    /// From 0 to 1: how near it is to breaking.
    pub wear: f32,
}

impl Enemy {
    pub fn weak_points<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = OpenWeakPoint<'a>> {
        let enemy = &content.enemies[&self.kind];
        enemy.phases[self.phase].weak_points.iter().enumerate().filter_map(move |(index, definition)| {
            let damage = self.weak_point_damage.get(index).copied().unwrap_or_default();
            let wear =
                if definition.health > 0.0 { damage / (definition.health * self.max_health) } else { 0.0 };
            if self.is_entering || wear >= 1.0 || (definition.while_attacking && self.wind_up == 0.0) {
                return None;
            }
            let at = Vec3::from(definition.at);
            let position = if definition.in_arena {
                self.arena?.apply(at)
            } else {
                self.body.feet + rotate_about(at * self.body.shape.height / enemy.height, Vec3::y(), self.yaw)
            };
            Some(OpenWeakPoint { index, definition, position, wear })
        })
    }
}

impl OpenWeakPoint<'_> {
    /// The fraction of `delta` after which a sphere that moves from `from` is nearest to it, if it touches it there.
    pub(crate) fn sweep_sphere(&self, from: Vec3, delta: Vec3, radius: f32) -> Option<f32> {
        let offset = self.position - from;
        let fraction = (offset.dot(&delta) / delta.norm_squared().max(1e-9)).clamp(0.0, 1.0);
        ((offset - delta * fraction).norm() <= self.definition.radius + radius).then_some(fraction)
    }
}
