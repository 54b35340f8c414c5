//! Upright cylinders that walk: the player and every enemy.

use super::CollisionWorld;
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero, up},
    time::DT,
};
use serde::{Deserialize, Serialize};

/// A ledge this high or lower is walked onto, in metres.
pub const STEP_HEIGHT: f32 = 0.4;
/// Keeps a ledge of exactly the step height on the right side of rounding.
const STEP: f32 = STEP_HEIGHT + 0.005;
/// No move is longer than this between collision checks, so no speed skips a thin wall.
const STRIDE: f32 = 0.2;

/// The size of an upright cylinder, in metres.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cylinder {
    pub radius: f32,
    pub height: f32,
}

/// A figure in motion.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub shape: Cylinder,
    pub feet: Vec3,
    pub velocity: Vec3,
    pub grounded: bool,
}

impl Cylinder {
    pub const PLAYER: Self = Self { radius: 0.4, height: 1.8 };

    /// Whether it can stand at `feet` with nothing in it above step height.
    pub fn fits(self, terrain: CollisionWorld, feet: Vec3) -> bool {
        self.deepest_overlap(terrain, feet).is_none()
    }

    /// The share of the way along `delta` at which a ball first touches it.
    #[inline]
    pub fn sweep_sphere(self, feet: Vec3, from: Vec3, delta: Vec3, ball: f32) -> Option<f32> {
        let (offset, along, reach) = (horizontal(from - feet), horizontal(delta), self.radius + ball);
        let (a, b, c) = (along.norm_squared(), offset.dot(&along), offset.norm_squared() - reach * reach);
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        let square = b * b - a * c;
        if a > 1e-12 && square >= 0.0 {
            enter = enter.max((-b - square.sqrt()) / a);
            leave = leave.min((-b + square.sqrt()) / a);
        } else if c > 0.0 {
            return None;
        }
        let (below, above) = (feet.y - ball - from.y, feet.y + self.height + ball - from.y);
        if delta.y.abs() > 1e-9 {
            enter = enter.max((below / delta.y).min(above / delta.y));
            leave = leave.min((below / delta.y).max(above / delta.y));
        } else if below > 0.0 || above < 0.0 {
            return None;
        }
        (enter <= leave).then_some(enter)
    }

    /// The highest ground under `feet`, or within a step above them.
    pub(super) fn support(self, terrain: CollisionWorld, feet: Vec3) -> Option<f32> {
        let mut best = None::<f32>;
        terrain.each_column(feet, self.sole(), |column| {
            if column.top <= feet.y + STEP && !column.steep {
                best = Some(best.map_or(column.top, |best| best.max(column.top)));
            }
        });
        best
    }

    /// Feet are narrower than the body, so that it does not hover over slopes and edges.
    pub(super) fn sole(self) -> f32 {
        self.radius * 0.6
    }

    /// Resolving the deepest overlap first keeps the seams of a straight wall from catching.
    fn deepest_overlap(self, terrain: CollisionWorld, feet: Vec3) -> Option<Vec3> {
        let (low, high) = (feet.y + STEP, feet.y + self.height);
        let reach = Vec3::new(self.radius, 0.0, self.radius);
        let mut deepest = None::<Vec3>;
        terrain.each_near(feet - reach + up(STEP), feet + reach + up(self.height), |solid| {
            if let Some(push) = solid.push_out(feet, self.radius, low, high)
                && deepest.is_none_or(|deepest| push.norm_squared() > deepest.norm_squared())
            {
                deepest = Some(push);
            }
        });
        deepest
    }

    /// The nearest place to `feet`, at the same height, where it fits.
    fn freed(self, terrain: CollisionWorld, mut feet: Vec3) -> Option<Vec3> {
        for _ in 0..5 {
            match self.deepest_overlap(terrain, feet) {
                Some(push) => feet += push,
                None => return Some(feet),
            }
        }
        None
    }
}

impl Body {
    pub fn new(figure: Cylinder, feet: Vec3) -> Self {
        Self { shape: figure, feet, velocity: Vec3::zeros(), grounded: true }
    }

    pub fn center(&self) -> Vec3 {
        self.feet + up(self.shape.height / 2.0)
    }

    /// Moves for one tick: along walls, up steps, and down under `gravity`.
    pub fn advance(&mut self, terrain: CollisionWorld, gravity: f32) {
        self.slide(terrain, horizontal(self.velocity) * DT);
        self.fall(terrain, gravity);
    }

    /// Moves level by `delta`, giving up the part of it, and of the velocity, that runs into walls.
    pub fn slide(&mut self, terrain: CollisionWorld, delta: Vec3) {
        let strides = (delta.norm() / STRIDE).ceil();
        for _ in 0..strides as u32 {
            let wanted = self.feet + delta / strides;
            let Some(feet) = self.shape.freed(terrain, wanted) else {
                self.velocity = up(self.velocity.y);
                return;
            };
            let wall = normalize_or_zero(feet - wanted);
            self.velocity -= wall * self.velocity.dot(&wall).min(0.0);
            // Sticking to the ground keeps a run down stairs from becoming a string of falls.
            let follows = |ground: &f32| *ground > feet.y || (self.grounded && *ground >= feet.y - STEP);
            let stepped =
                self.shape.support(terrain, feet).filter(follows).map(|y| Vec3::new(feet.x, y, feet.z));
            self.feet =
                stepped.filter(|&step| step == feet || self.shape.fits(terrain, step)).unwrap_or(feet);
        }
    }

    fn fall(&mut self, terrain: CollisionWorld, gravity: f32) {
        // The mean of the speeds before and after makes a jump's height exact.
        let mut height = self.feet.y + (self.velocity.y - gravity * DT / 2.0) * DT;
        self.velocity.y -= gravity * DT;
        if height > self.feet.y {
            terrain.each_column(self.feet, self.shape.radius, |column| {
                let limit = column.bottom - self.shape.height - 1e-3;
                if limit >= self.feet.y - 2e-3 && limit < height {
                    (height, self.velocity.y) = (limit, 0.0);
                }
            });
        }
        let ground = self.shape.support(terrain, self.feet).filter(|&ground| ground >= height);
        let wanted = Vec3::new(self.feet.x, ground.unwrap_or(height), self.feet.z);
        // A steep face sheds the body sideways; wedged between two, it stands.
        let freed = self.shape.freed(terrain, wanted);
        self.feet = freed.unwrap_or(self.feet);
        self.grounded = (ground.is_some() || freed.is_none()) && self.velocity.y <= 0.0;
        if self.grounded {
            self.velocity.y = 0.0;
        }
    }
}
