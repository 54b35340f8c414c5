//! A room scene as the rules see it.

use super::{Depth, RoomKind};
use crate::{
    math::{Vec3, apart, up},
    space::Solid,
};
use serde::{Deserialize, Serialize};

/// Metres along the side of a room. Its scene is centred on the origin, with the ground at height 0.
pub const ROOM_SIZE: f32 = 32.0;
/// Metres across a doorway.
pub const DOOR_WIDTH: f32 = 4.0;
/// The height of what shuts a doorway, in metres.
pub const WALL_HEIGHT: f32 = 5.0;

/// What a room scene holds, in the scene's own coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomTemplate {
    pub solids: Vec<Solid>,
    pub doorways: Vec<Vec3>,
    pub spawn_points: Vec<Vec3>,
    pub loot: Vec<Vec3>,
    pub tree_areas: Vec<TreeArea>,
    #[serde(default)]
    pub terms: RoomTerms,
}

/// When and how a generator may use a room. By default there are no limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomTerms {
    /// Multiplies its weight in every list.
    pub weight: f32,
    pub min_depth: Depth,
    pub max_depth: Depth,
    /// Where the scene's +Z may point.
    pub facings: Vec<Side>,
}

impl Default for RoomTerms {
    fn default() -> Self {
        Self { weight: 1.0, min_depth: Depth(0), max_depth: Depth(u32::MAX), facings: Side::ALL.into() }
    }
}

/// A parallelogram of ground in which trees may grow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TreeArea {
    pub centre: Vec3,
    /// From the centre to the middles of two adjacent edges.
    pub half_axes: [Vec3; 2],
}

/// A side of a room, as on the map: south is +Z and east is +X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    #[default]
    South,
    East,
    North,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::South, Self::East, Self::North, Self::West];

    /// `v` turned about the vertical so that +Z points this way. Exact, unlike a sine.
    pub fn turn(self, v: Vec3) -> Vec3 {
        match self {
            Self::South => v,
            Self::East => Vec3::new(v.z, v.y, -v.x),
            Self::North => Vec3::new(-v.x, v.y, -v.z),
            Self::West => Vec3::new(-v.z, v.y, v.x),
        }
    }

    pub fn outward(self) -> Vec3 {
        self.turn(Vec3::z())
    }

    /// The middle of this side's threshold, from the room's centre.
    pub fn threshold(self) -> Vec3 {
        self.outward() * ROOM_SIZE / 2.0
    }

    pub(super) fn is_marked_by(self, doorway: Vec3) -> bool {
        apart(doorway, self.threshold()) < 0.5
    }

    /// A block that fills this side's doorway, from `inward` metres inside to `outward` outside.
    pub(super) fn filling(self, origin: Vec3, inward: f32, outward: f32) -> Solid {
        let corner = |x: f32, y, z| origin + self.threshold() + self.turn(Vec3::new(x * DOOR_WIDTH, y, z));
        Solid::block(corner(-0.5, 0.0, -inward), corner(0.5, WALL_HEIGHT, outward))
    }
}

impl RoomTemplate {
    /// Whether a door can be on this side of the scene. Every other side is walled up.
    pub fn has_doorway(&self, side: Side) -> bool {
        self.doorways.iter().any(|&doorway| side.is_marked_by(doorway))
    }

    /// The kind of room its markers suggest.
    pub fn likely_kind(&self) -> RoomKind {
        match (self.spawn_points.len(), self.loot.len()) {
            (0, 0) => RoomKind::Start,
            (0, _) => RoomKind::Treasure,
            (1, 1..) => RoomKind::Boss,
            _ => RoomKind::Combat,
        }
    }

    /// A point just inside its first doorway.
    pub(super) fn entrance(&self) -> Vec3 {
        self.doorways.first().map_or(Vec3::zeros(), |&doorway| doorway * 0.85 + up(doorway.y * 0.15))
    }

    /// The spawn and loot markers that a kind of room uses.
    pub(super) fn markers_of(kind: RoomKind) -> (usize, usize) {
        match kind {
            RoomKind::Start => (0, 0),
            RoomKind::Combat => (5, 0),
            RoomKind::Treasure => (0, 1),
            RoomKind::Boss => (1, 3),
        }
    }
}
