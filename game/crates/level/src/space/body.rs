//! The character controller that moves every player and enemy.

use super::{
    collision_world::CollisionWorld,
    cylinder::{Cylinder, STEP_LIMIT},
};
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero, up},
    time::DT,
};
use serde::{Deserialize, Serialize};

/// The most metres that a body moves between collision checks, so that no speed skips a thin wall.
const MAX_SUBSTEP: f32 = 0.2;

/// A cylinder that walks, jumps and falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub shape: Cylinder,
    pub feet: Vec3,
    pub velocity: Vec3,
    pub grounded: bool,
}

impl Body {
    pub fn new(shape: Cylinder, feet: Vec3) -> Self {
        Self { shape, feet, velocity: Vec3::zeros(), grounded: true }
    }

    #[inline]
    pub fn center(&self) -> Vec3 {
        self.feet + up(self.shape.height / 2.0)
    }

    /// Moves the body for one tick: along walls, up steps, and down under `gravity`.
    pub fn advance(&mut self, collision: CollisionWorld, gravity: f32) {
        self.slide(collision, horizontal(self.velocity) * DT);
        self.move_vertically(collision, gravity);
    }

    /// Moves the body horizontally by `delta`. The part of the move and of the velocity that runs into walls is lost.
    pub fn slide(&mut self, collision: CollisionWorld, delta: Vec3) {
        let substeps = (delta.norm() / MAX_SUBSTEP).ceil();
        for _ in 0..substeps as u32 {
            let target = self.feet + delta / substeps;
            let Some(feet) = self.shape.resolve_overlaps(collision, target) else {
                self.velocity = up(self.velocity.y);
                return;
            };
            let wall_normal = normalize_or_zero(feet - target);
            self.velocity -= wall_normal * self.velocity.dot(&wall_normal).min(0.0);
            self.feet = self.snap_to_ground(collision, feet).unwrap_or(feet);
        }
    }

    /// The height of a ledge just ahead of the body that it could stand on, if that is more than a step and at most
    /// `reach` metres above its feet.
    pub fn ledge_ahead(&self, collision: CollisionWorld, direction: Vec3, reach: f32) -> Option<f32> {
        let is_blocked = !self.shape.fits(collision, self.feet + direction * 0.25);
        let ledge_at = |metres: f32| {
            let ahead = self.feet + direction * (self.shape.radius + metres);
            let height = self.shape.ground_height(collision, ahead + up(reach - STEP_LIMIT))?;
            let has_room_over = |point: Vec3| self.shape.fits(collision, Vec3::new(point.x, height, point.z));
            (height > self.feet.y + STEP_LIMIT && has_room_over(ahead) && has_room_over(self.feet))
                .then_some(height)
        };
        // The second probe finds the top of a steep slope.
        if is_blocked { ledge_at(0.3).or_else(|| ledge_at(0.9)) } else { None }
    }

    /// `feet` moved up or down onto the ground, if that is within a step and the body fits there.
    fn snap_to_ground(&self, collision: CollisionWorld, feet: Vec3) -> Option<Vec3> {
        let ground = self.shape.ground_height(collision, feet)?;
        let steps_up = ground > feet.y;
        // Sticking to the ground keeps a run down stairs from becoming a series of falls.
        let steps_down = self.grounded && ground >= feet.y - STEP_LIMIT;
        let snapped = Vec3::new(feet.x, ground, feet.z);
        let can_snap = (steps_up || steps_down) && (snapped == feet || self.shape.fits(collision, snapped));
        can_snap.then_some(snapped)
    }

    fn move_vertically(&mut self, collision: CollisionWorld, gravity: f32) {
        // Using the mean of the speeds before and after the tick makes a jump's height exact.
        let mut height = self.feet.y + (self.velocity.y - gravity * DT / 2.0) * DT;
        self.velocity.y -= gravity * DT;
        if height > self.feet.y {
            // A ceiling ends the jump.
            collision.for_each_column(self.feet, self.shape.radius, |column| {
                let limit = column.bottom - self.shape.height - 1e-3;
                if limit >= self.feet.y - 2e-3 && limit < height {
                    height = limit;
                    self.velocity.y = 0.0;
                }
            });
        }
        let landing = self.shape.ground_height(collision, self.feet).filter(|&ground| ground >= height);
        let target = Vec3::new(self.feet.x, landing.unwrap_or(height), self.feet.z);
        // A steep face pushes the body sideways. A body that is wedged between two of them stands there.
        let resolved = self.shape.resolve_overlaps(collision, target);
        self.feet = resolved.unwrap_or(self.feet);
        self.grounded = (landing.is_some() || resolved.is_none()) && self.velocity.y <= 0.0;
        if self.grounded {
            self.velocity.y = 0.0;
        }
    }
}
