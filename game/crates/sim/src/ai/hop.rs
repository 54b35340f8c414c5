//! An enemy's way from one piece of ground to another through the air, or up a wall.

use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, up},
    time::Ticks,
};
use ashroot_level::space::Traversal;
use serde::{Deserialize, Serialize};

/// Metres a second up a wall.
const CLIMB_SPEED: f32 = 4.0;
/// The share of a climb that is spent going up. The rest is spent getting over the edge.
const CLIMB_SHARE: f32 = 0.8;

/// The way has been found to be clear, so the enemy follows it to its end whatever it touches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hop {
    from: Vec3,
    to: Vec3,
    is_climb: bool,
    age: Ticks,
}

impl Hop {
    pub fn new(from: Vec3, to: Vec3, traversal: Traversal) -> Self {
        Self { from, to, is_climb: traversal == Traversal::Climb, age: Ticks(0) }
    }

    /// Lets a tick pass, and returns where the feet are and whether they have landed.
    pub fn advance(&mut self) -> (Vec3, bool) {
        self.age = self.age + Ticks(1);
        let progress = (self.age.seconds() / self.seconds()).min(1.0);
        (self.position(progress), progress >= 1.0)
    }

    /// Where the feet are at a share of the way.
    pub fn position(&self, progress: f32) -> Vec3 {
        let Self { from, to, .. } = *self;
        let rise = to.y - from.y;
        if self.is_climb {
            let over_edge = ((progress - CLIMB_SHARE) / (1.0 - CLIMB_SHARE)).max(0.0);
            return from + up(rise * (progress / CLIMB_SHARE).min(1.0)) + horizontal(to - from) * over_edge;
        }
        // The arc is high enough to pass over the edge of the higher ground.
        let bulge = 0.4 + 0.45 * rise.abs() + 0.15 * distance_xz(from, to);
        from.lerp(&to, progress) + up(4.0 * bulge * progress * (1.0 - progress))
    }

    fn seconds(&self) -> f32 {
        let rise = (self.to.y - self.from.y).abs();
        if self.is_climb {
            0.3 + rise / CLIMB_SPEED
        } else {
            0.35 + 0.07 * rise + 0.04 * distance_xz(self.from, self.to)
        }
    }
}
