//! The shapes of menaces, and what each covers.

use crate::{
    math::{Vec3, apart, direction, from_line, level, unit, up},
    space::Figure,
    time::Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Form {
    /// Flies from `from`, and lands at `at` at the age `flight`.
    Bomb { from: Vec3, at: Vec3, flight: Ticks, radius: f32 },
    /// `turn` is radians a second while it burns, and `drift` its owner's velocity.
    Beam { from: Vec3, yaw: f32, tilt: f32, length: f32, height: f32, turn: f32, drift: Vec3, aim: Aim },
    /// Its owner is at `from`, and has `way` still to run.
    Rush { from: Vec3, way: Vec3, speed: f32, body: Figure },
    /// Everywhere but within `radius` of a haven.
    Quake { havens: Vec<Vec3>, radius: f32 },
}

/// How a beam is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// At the player and so many radians to the left, with a line that shows it.
    Player(f32),
    /// At right angles to its owner's path, with no line.
    Abeam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Bomb,
    Beam,
    Rush,
    Quake,
}

impl Form {
    /// Metres from a beam's axis to its edge, and the furthest that it reaches.
    pub const BEAM_RADIUS: f32 = 0.2;
    pub const BEAM_REACH: f32 = 70.0;
    /// Metres from the middle of a bomb within which it is touched.
    pub const BOMB_RADIUS: f32 = 0.5;

    pub fn kind(&self) -> Kind {
        match self {
            Self::Bomb { .. } => Kind::Bomb,
            Self::Beam { .. } => Kind::Beam,
            Self::Rush { .. } => Kind::Rush,
            Self::Quake { .. } => Kind::Quake,
        }
    }

    /// Where it comes from: a bomb at an age, in seconds; a beam's lens; a runner; the first haven.
    pub fn source(&self, age: f32) -> Vec3 {
        match *self {
            Self::Bomb { from, at, flight, .. } => {
                let flown = (age / flight.seconds()).min(1.0);
                from.lerp(&(at + up(0.4)), flown) + up(flown * (1.0 - flown) * 12.0)
            }
            Self::Beam { from, .. } => from,
            Self::Rush { from, body, .. } => from + up(body.height / 2.0),
            Self::Quake { ref havens, .. } => havens.first().copied().unwrap_or_default(),
        }
    }

    /// Metres from a point to the ground that it covers, or will.
    pub(crate) fn gap(&self, point: Vec3) -> f32 {
        match *self {
            Self::Bomb { at, radius, .. } => apart(at, point) - radius,
            Self::Beam { from, yaw, tilt, length, .. } => {
                from_line(point, from, from + direction(yaw, tilt) * length)
            }
            Self::Rush { from, way, body, .. } => from_line(point, from, from + way) - body.radius,
            Self::Quake { .. } => 0.0,
        }
    }

    /// As it will be in `ahead` seconds, for the last `acting` of which it has acted.
    pub(super) fn after(&self, ahead: f32, acting: f32) -> Self {
        let mut later = self.clone();
        match &mut later {
            Self::Beam { from, yaw, turn, drift, .. } => {
                (*from, *yaw) = (*from + *drift * ahead, *yaw + *turn * acting)
            }
            Self::Rush { from, way, speed, .. } => {
                *from += (unit(*way) * *speed * acting).cap_magnitude(way.norm())
            }
            _ => {}
        }
        later
    }

    pub(super) fn covers(&self, figure: Figure, feet: Vec3, margin: f32) -> bool {
        match *self {
            Self::Bomb { at, radius, .. } => {
                apart(at, feet) < radius + margin && (at.y - feet.y).abs() < radius
            }
            Self::Beam { from, yaw, tilt, length, .. } => {
                let wider = Figure { radius: figure.radius + margin, ..figure };
                wider.struck(feet, from, direction(yaw, tilt) * length, Self::BEAM_RADIUS).is_some()
            }
            // Bodies never overlap, so a runner hurts at a hand's breadth.
            Self::Rush { from, body, .. } => {
                level(from - feet).norm() < body.radius + Figure::PLAYER.radius + 0.1 + margin
                    && (-figure.height..body.height).contains(&(feet.y - from.y))
            }
            Self::Quake { ref havens, radius } => {
                havens.iter().all(|&haven| apart(haven, feet) > radius - margin)
            }
        }
    }
}
