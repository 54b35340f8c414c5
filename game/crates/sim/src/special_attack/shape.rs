//! The shapes of special attacks, and what each of them covers.

use ashroot_core::{
    math::{Vec3, direction, distance_to_segment_xz, distance_xz, horizontal, normalize_or_zero, up},
    time::Ticks,
};
use ashroot_level::space::Cylinder;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AttackShape {
    /// It flies from `from`, and lands on `target` at the age `flight`.
    Lob { from: Vec3, target: Vec3, flight: Ticks, radius: f32 },
    /// `turn` is its radians a second while it is active, and `drift` is its owner's velocity.
    Laser { from: Vec3, yaw: f32, tilt: f32, length: f32, height: f32, turn: f32, drift: Vec3, aim: LaserAim },
    /// Its owner is at `from`, and has `remaining` still to run.
    Rush { from: Vec3, remaining: Vec3, speed: f32, body: Cylinder },
    /// It covers everything but the `radius` round each safe zone.
    Quake { safe_zones: Vec<Vec3>, radius: f32 },
    /// It covers the `radius` round its owner's feet.
    Stomp { center: Vec3, radius: f32 },
}

/// How a laser is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LaserAim {
    /// This many radians to the left of the player, with a line that shows where.
    Player(f32),
    /// At right angles to its owner's path, with no line.
    Sideways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpecialAttackKind {
    Lob,
    Laser,
    Rush,
    Quake,
    Stomp,
}

impl SpecialAttackKind {
    /// The word that players read, as in "Fenrir's rush".
    pub fn title(self) -> &'static str {
        match self {
            Self::Lob => "bomb",
            Self::Laser => "beam",
            Self::Rush => "rush",
            Self::Quake => "quake",
            Self::Stomp => "stomp",
        }
    }
}

impl AttackShape {
    /// Metres from a laser's axis to its edge.
    pub const LASER_RADIUS: f32 = 0.2;
    /// Metres that a laser reaches if no solid stops it.
    pub const LASER_RANGE: f32 = 70.0;
    /// Metres from the center of a bomb within which a player touches it.
    pub const BOMB_RADIUS: f32 = 0.5;

    pub fn kind(&self) -> SpecialAttackKind {
        match self {
            Self::Lob { .. } => SpecialAttackKind::Lob,
            Self::Laser { .. } => SpecialAttackKind::Laser,
            Self::Rush { .. } => SpecialAttackKind::Rush,
            Self::Quake { .. } => SpecialAttackKind::Quake,
            Self::Stomp { .. } => SpecialAttackKind::Stomp,
        }
    }

    /// Where the attack comes from at an age in seconds: the bomb itself, the start of the laser, the center of the
    /// rushing or stomping enemy, or the first safe zone of the quake.
    pub fn origin(&self, age: f32) -> Vec3 {
        match *self {
            Self::Lob { from, target, flight, .. } => {
                let flown = (age / flight.seconds()).min(1.0);
                from.lerp(&(target + up(0.4)), flown) + up(flown * (1.0 - flown) * 12.0)
            }
            Self::Laser { from, .. } => from,
            Self::Rush { from, body, .. } => from + up(body.height / 2.0),
            Self::Quake { ref safe_zones, .. } => safe_zones.first().copied().unwrap_or_default(),
            Self::Stomp { center, .. } => center + up(1.1),
        }
    }

    /// Metres from a point to the ground that the attack covers, or will cover.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        match *self {
            Self::Lob { target: center, radius, .. } | Self::Stomp { center, radius } => {
                distance_xz(center, point) - radius
            }
            Self::Laser { from, yaw, tilt, length, .. } => {
                distance_to_segment_xz(point, from, from + direction(yaw, tilt) * length)
            }
            Self::Rush { from, remaining, body, .. } => {
                distance_to_segment_xz(point, from, from + remaining) - body.radius
            }
            Self::Quake { .. } => 0.0,
        }
    }

    /// The shape in `seconds`, for the last `seconds_active` of which the attack is active.
    pub(super) fn predict(&self, seconds: f32, seconds_active: f32) -> Self {
        let mut later = self.clone();
        match &mut later {
            Self::Laser { from, yaw, turn, drift, .. } => {
                *from += *drift * seconds;
                *yaw += *turn * seconds_active;
            }
            Self::Rush { from, remaining, speed, .. } => {
                *from +=
                    (normalize_or_zero(*remaining) * *speed * seconds_active).cap_magnitude(remaining.norm());
            }
            Self::Lob { .. } | Self::Quake { .. } | Self::Stomp { .. } => {}
        }
        later
    }

    pub(super) fn covers(&self, victim: Cylinder, feet: Vec3, margin: f32) -> bool {
        match *self {
            Self::Lob { target: center, radius, .. } | Self::Stomp { center, radius } => {
                distance_xz(center, feet) < radius + margin && (center.y - feet.y).abs() < radius
            }
            Self::Laser { from, yaw, tilt, length, .. } => {
                let widened = Cylinder { radius: victim.radius + margin, ..victim };
                widened.sweep_sphere(feet, from, direction(yaw, tilt) * length, Self::LASER_RADIUS).is_some()
            }
            // Bodies never overlap, so a rush hurts from 10 cm away.
            Self::Rush { from, body, .. } => {
                horizontal(from - feet).norm() < body.radius + Cylinder::PLAYER.radius + 0.1 + margin
                    && (-victim.height..body.height).contains(&(feet.y - from.y))
            }
            Self::Quake { ref safe_zones, radius } => {
                safe_zones.iter().all(|&zone| distance_xz(zone, feet) > radius - margin)
            }
        }
    }
}
