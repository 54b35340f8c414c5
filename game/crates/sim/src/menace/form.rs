//! The shapes of menaces, and what each covers.

use crate::{
    math::{Vec3, distance_xz, direction, distance_to_segment_xz, horizontal, normalize_or_zero, up},
    space::Cylinder,
    time::Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AttackShape {
    /// Flies from `from`, and lands at `at` at the age `flight`.
    Bomb { from: Vec3, target: Vec3, flight: Ticks, radius: f32 },
    /// `turn` is radians a second while it burns, and `drift` its owner's velocity.
    Laser { from: Vec3, yaw: f32, tilt: f32, length: f32, height: f32, turn: f32, drift: Vec3, aim: LaserAim },
    /// Its owner is at `from`, and has `way` still to run.
    Rush { from: Vec3, remaining: Vec3, speed: f32, body: Cylinder },
    /// Everywhere but within `radius` of a haven.
    Quake { safe_zones: Vec<Vec3>, radius: f32 },
}

/// How a beam is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LaserAim {
    /// At the player and so many radians to the left, with a line that shows it.
    Player(f32),
    /// At right angles to its owner's path, with no line.
    Sideways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpecialAttackKind {
    Bomb,
    Laser,
    Rush,
    Quake,
}

impl AttackShape {
    /// Metres from a beam's axis to its edge, and the furthest that it reaches.
    pub const LASER_RADIUS: f32 = 0.2;
    pub const LASER_RANGE: f32 = 70.0;
    /// Metres from the middle of a bomb within which it is touched.
    pub const BOMB_RADIUS: f32 = 0.5;

    pub fn kind(&self) -> SpecialAttackKind {
        match self {
            Self::Bomb { .. } => SpecialAttackKind::Bomb,
            Self::Laser { .. } => SpecialAttackKind::Laser,
            Self::Rush { .. } => SpecialAttackKind::Rush,
            Self::Quake { .. } => SpecialAttackKind::Quake,
        }
    }

    /// Where it comes from: a bomb at an age, in seconds; a beam's lens; a runner; the first haven.
    pub fn origin(&self, age: f32) -> Vec3 {
        match *self {
            Self::Bomb { from, target: at, flight, .. } => {
                let flown = (age / flight.seconds()).min(1.0);
                from.lerp(&(at + up(0.4)), flown) + up(flown * (1.0 - flown) * 12.0)
            }
            Self::Laser { from, .. } => from,
            Self::Rush { from, body, .. } => from + up(body.height / 2.0),
            Self::Quake { safe_zones: ref havens, .. } => havens.first().copied().unwrap_or_default(),
        }
    }

    /// Metres from a point to the ground that it covers, or will.
    pub(crate) fn distance_to(&self, point: Vec3) -> f32 {
        match *self {
            Self::Bomb { target: at, radius, .. } => distance_xz(at, point) - radius,
            Self::Laser { from, yaw, tilt, length, .. } => {
                distance_to_segment_xz(point, from, from + direction(yaw, tilt) * length)
            }
            Self::Rush { from, remaining: way, body, .. } => distance_to_segment_xz(point, from, from + way) - body.radius,
            Self::Quake { .. } => 0.0,
        }
    }

    /// As it will be in `ahead` seconds, for the last `acting` of which it has acted.
    pub(super) fn after(&self, ahead: f32, acting: f32) -> Self {
        let mut later = self.clone();
        match &mut later {
            Self::Laser { from, yaw, turn, drift, .. } => {
                (*from, *yaw) = (*from + *drift * ahead, *yaw + *turn * acting)
            }
            Self::Rush { from, remaining: way, speed, .. } => {
                *from += (normalize_or_zero(*way) * *speed * acting).cap_magnitude(way.norm())
            }
            _ => {}
        }
        later
    }

    pub(super) fn covers(&self, figure: Cylinder, feet: Vec3, margin: f32) -> bool {
        match *self {
            Self::Bomb { target: at, radius, .. } => {
                distance_xz(at, feet) < radius + margin && (at.y - feet.y).abs() < radius
            }
            Self::Laser { from, yaw, tilt, length, .. } => {
                let wider = Cylinder { radius: figure.radius + margin, ..figure };
                wider.sweep_sphere(feet, from, direction(yaw, tilt) * length, Self::LASER_RADIUS).is_some()
            }
            // Bodies never overlap, so a runner hurts at a hand's breadth.
            Self::Rush { from, body, .. } => {
                horizontal(from - feet).norm() < body.radius + Cylinder::PLAYER.radius + 0.1 + margin
                    && (-figure.height..body.height).contains(&(feet.y - from.y))
            }
            Self::Quake { safe_zones: ref havens, radius } => {
                havens.iter().all(|&haven| distance_xz(haven, feet) > radius - margin)
            }
        }
    }
}
