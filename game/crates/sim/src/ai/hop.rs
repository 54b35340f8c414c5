//! An enemy's way from one piece of ground to another through the air, up a wall or under the ground.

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
const BURROW_SECONDS: f32 = 2.0;
/// The share of a burrow that is spent sinking, and again rising.
const BURROW_SHARE: f32 = 0.42;

/// The way has been found to be clear, so the enemy follows it to its end whatever it touches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hop {
    from: Vec3,
    to: Vec3,
    style: HopStyle,
    age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum HopStyle {
    Arc,
    Climb,
    /// It sinks by this many metres before it moves along.
    Burrow(f32),
}

impl Hop {
    pub fn burrow(from: Vec3, to: Vec3, depth: f32) -> Self {
        Self { from, to, style: HopStyle::Burrow(depth), age: Ticks(0) }
    }

    pub fn is_burrow(&self) -> bool {
        matches!(self.style, HopStyle::Burrow(_))
    }

    pub fn new(from: Vec3, to: Vec3, traversal: Traversal) -> Self {
        let style = if traversal == Traversal::Climb { HopStyle::Climb } else { HopStyle::Arc };
        Self { from, to, style, age: Ticks(0) }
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
        if let HopStyle::Burrow(depth) = self.style {
            let along = ((progress - BURROW_SHARE) / (1.0 - 2.0 * BURROW_SHARE)).clamp(0.0, 1.0);
            let sunk = (progress.min(1.0 - progress) / BURROW_SHARE).min(1.0);
            return from.lerp(&to, along) - up(depth * sunk * sunk);
        }
        if self.style == HopStyle::Climb {
            let over_edge = ((progress - CLIMB_SHARE) / (1.0 - CLIMB_SHARE)).max(0.0);
            return from + up(rise * (progress / CLIMB_SHARE).min(1.0)) + horizontal(to - from) * over_edge;
        }
        // The arc is high enough to pass over the edge of the higher ground.
        let bulge = 0.4 + 0.45 * rise.abs() + 0.15 * distance_xz(from, to);
        from.lerp(&to, progress) + up(4.0 * bulge * progress * (1.0 - progress))
    }

    fn seconds(&self) -> f32 {
        let rise = (self.to.y - self.from.y).abs();
        match self.style {
            HopStyle::Climb => 0.3 + rise / CLIMB_SPEED,
            HopStyle::Arc => 0.35 + 0.07 * rise + 0.04 * distance_xz(self.from, self.to),
            HopStyle::Burrow(_) => BURROW_SECONDS,
        }
    }
}
