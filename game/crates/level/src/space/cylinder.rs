//! The upright cylinder that is the collision shape of every player and enemy.

use super::collision_world::CollisionWorld;
use ashroot_core::math::{Vec3, horizontal, up};
use serde::{Deserialize, Serialize};

/// A body walks onto a ledge that is this high or lower, in metres.
pub const STEP_HEIGHT: f32 = 0.4;
/// The step height with a little slack, so that rounding never rejects a ledge of exactly that height.
pub(super) const STEP_LIMIT: f32 = STEP_HEIGHT + 0.005;
/// How often a cylinder is pushed out of a solid before it counts as stuck.
const MAX_PUSHES: u32 = 5;

/// The size of an upright cylinder, in metres. Its position is always given by `feet`, the center of its base.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cylinder {
    pub radius: f32,
    pub height: f32,
}

impl Cylinder {
    /// Collision finds the solids round no wider a body than this.
    pub const MAX_RADIUS: f32 = 4.5;
    pub const PLAYER: Self = Self { radius: 0.4, height: 1.8 };

    /// Whether the cylinder can stand at `feet` without overlapping a solid above step height.
    pub fn fits(self, collision: CollisionWorld, feet: Vec3) -> bool {
        self.deepest_overlap(collision, feet).is_none()
    }

    /// The fraction of `delta` at which a sphere that starts at `from` first touches the cylinder.
    #[inline]
    pub fn sweep_sphere(self, feet: Vec3, from: Vec3, delta: Vec3, sphere_radius: f32) -> Option<f32> {
        let mut enter = 0.0_f32;
        let mut leave = 1.0_f32;

        // Seen from above, this is a line against a circle: a·t² + 2·b·t + c = 0.
        let offset = horizontal(from - feet);
        let motion = horizontal(delta);
        let radius = self.radius + sphere_radius;
        let a = motion.norm_squared();
        let b = offset.dot(&motion);
        let c = offset.norm_squared() - radius * radius;
        let discriminant = b * b - a * c;
        if a > 1e-12 && discriminant >= 0.0 {
            enter = enter.max((-b - discriminant.sqrt()) / a);
            leave = leave.min((-b + discriminant.sqrt()) / a);
        } else if c > 0.0 {
            return None;
        }

        // The sphere must also be between the bottom and the top.
        let to_bottom = feet.y - sphere_radius - from.y;
        let to_top = feet.y + self.height + sphere_radius - from.y;
        if delta.y.abs() > 1e-9 {
            enter = enter.max((to_bottom / delta.y).min(to_top / delta.y));
            leave = leave.min((to_bottom / delta.y).max(to_top / delta.y));
        } else if to_bottom > 0.0 || to_top < 0.0 {
            return None;
        }
        (enter <= leave).then_some(enter)
    }

    /// Feet are narrower than the body, so that it does not hover over slopes and edges.
    #[inline]
    pub fn feet_radius(self) -> f32 {
        self.radius * 0.6
    }

    /// The height of the highest ground under `feet`, or within a step above them.
    pub fn ground_height(self, collision: CollisionWorld, feet: Vec3) -> Option<f32> {
        let mut highest = None::<f32>;
        collision.for_each_column(feet, self.feet_radius(), |column| {
            if column.top <= feet.y + STEP_LIMIT && !column.steep {
                highest = Some(highest.map_or(column.top, |highest| highest.max(column.top)));
            }
        });
        highest
    }

    /// The position near `feet`, at the same height, where the cylinder fits. There is none if it is stuck.
    ///
    /// The deepest overlap is resolved first, which keeps the seams of a straight wall from catching the body.
    pub fn resolve_overlaps(self, collision: CollisionWorld, mut feet: Vec3) -> Option<Vec3> {
        for _ in 0..MAX_PUSHES {
            match self.deepest_overlap(collision, feet) {
                Some(push) => feet += push,
                None => return Some(feet),
            }
        }
        None
    }

    /// The push that takes the cylinder out of the solid that it is deepest in.
    fn deepest_overlap(self, collision: CollisionWorld, feet: Vec3) -> Option<Vec3> {
        let bottom = feet.y + STEP_LIMIT;
        let top = feet.y + self.height;
        let extent = Vec3::new(self.radius, 0.0, self.radius);
        let mut deepest = None::<Vec3>;
        collision.for_each_near(feet - extent + up(STEP_LIMIT), feet + extent + up(self.height), |solid| {
            if let Some(push) = solid.push_out(feet, self.radius, bottom, top)
                && deepest.is_none_or(|deepest| push.norm_squared() > deepest.norm_squared())
            {
                deepest = Some(push);
            }
        });
        deepest
    }
}
