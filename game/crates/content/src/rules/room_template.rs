//! A room scene as the rules see it.

use ashroot_core::{
    geometry::Solid,
    hash::cosmetic,
    ids::Depth,
    math::{Vec3, distance_xz, up},
};
use serde::{Deserialize, Serialize};

/// Metres along the side of a room on a grid. A scene is centred on the origin, with the ground at height 0.
pub const ROOM_SIZE: f32 = 32.0;
/// Metres across a doorway.
pub const DOOR_WIDTH: f32 = 4.0;
/// The height of what shuts a doorway, in metres.
pub const WALL_HEIGHT: f32 = 5.0;

/// What a room scene holds, in the scene's own coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomTemplate {
    pub solids: Vec<Solid>,
    pub doorways: Vec<Vec3>,
    pub spawn_points: Vec<Vec3>,
    pub loot: Vec<Vec3>,
    pub tree_areas: Vec<TreeArea>,
    pub terms: RoomTerms,
    /// For each spawn point, in the same order. One that has none is plain.
    pub spawn_terms: Vec<SpawnTerms>,
    pub hazards: Vec<HazardMark>,
    pub chests: Vec<Vec3>,
    pub pots: Vec<Vec3>,
    pub keys: Vec<Vec3>,
    /// Where the way down opens, if it is in this room.
    pub portal: Option<Vec3>,
    /// Whether its door is locked wherever it is a dead end.
    pub is_locked: bool,
    /// Metres at which fog hides about two thirds of a thing, if it has fog of its own.
    #[serde(serialize_with = "cosmetic")]
    pub mist: Option<f32>,
}

/// What a spawn marker says besides its place.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpawnTerms {
    /// Counted from 0.
    pub wave: u32,
    /// The kinds that it draws from. With none, it draws from the realm's.
    pub enemies: Vec<String>,
    pub waypoints: Vec<Vec3>,
}

/// A hazard marker.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HazardMark {
    /// The stem of a file in `hazards/`.
    pub name: String,
    pub at: Vec3,
    pub yaw: f32,
    /// Multiplies the kind's radius.
    pub scale: f32,
    /// The share of its cycle or its round that it is ahead by.
    pub phase: f32,
    pub waypoints: Vec<Vec3>,
}

/// When and how a generator may use a room. By default there are no limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomTerms {
    /// Multiplies its weight in every list.
    pub weight: f32,
    pub min_depth: Depth,
    pub max_depth: Depth,
    /// Where the scene's +Z may point.
    pub facings: Vec<Side>,
    /// Metres along X and Z.
    pub size: [u32; 2],
    /// Whether its waves come in order, and the realm adds no hazards.
    pub is_set_piece: bool,
}

impl Default for RoomTerms {
    fn default() -> Self {
        Self {
            weight: 1.0,
            min_depth: Depth(0),
            max_depth: Depth(u32::MAX),
            facings: Side::ALL.into(),
            size: [ROOM_SIZE as u32; 2],
            is_set_piece: false,
        }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum_macros::Display)]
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

    /// The middle of this side's threshold, from the centre of a room on a grid.
    pub fn threshold(self) -> Vec3 {
        self.outward() * ROOM_SIZE / 2.0
    }

    /// Where this side of a scene is when the scene's +Z points to `facing`.
    pub fn turned_by(self, facing: Self) -> Self {
        Self::ALL[(self as usize + facing as usize) % 4]
    }

    /// A block that fills a doorway in this side, from `inward` metres inside to `outward` outside.
    pub fn filling(self, threshold: Vec3, inward: f32, outward: f32) -> Solid {
        let corner = |x: f32, y, z| threshold + self.turn(Vec3::new(x * DOOR_WIDTH, y, z));
        Solid::block(corner(-0.5, 0.0, -inward), corner(0.5, WALL_HEIGHT, outward))
    }
}

impl RoomTemplate {
    /// Whether the two have the same solids.
    pub fn is_built_like(&self, other: &Self) -> bool {
        ashroot_core::hash::hash_of(&self.solids) == ashroot_core::hash::hash_of(&other.solids)
    }

    /// The least and the most metres along a side.
    pub const SIZES: std::ops::RangeInclusive<u32> = 12..=96;

    /// From its middle to its south-east corner. A size that is not allowed is a flaw, and counts as one that is.
    pub fn half(&self) -> Vec3 {
        let [x, z] =
            self.terms.size.map(|metres| (metres.clamp(*Self::SIZES.start(), *Self::SIZES.end()) / 2) as f32);
        Vec3::new(x, 0.0, z)
    }

    /// Whether a door can be on this side of the scene. Every other side is walled up.
    pub fn has_doorway(&self, side: Side) -> bool {
        self.mouths().any(|mouth| mouth.side == side)
    }

    /// The middle of a side, on the scene's edge.
    pub fn middle_of(&self, side: Side) -> Vec3 {
        side.outward().component_mul(&self.half())
    }

    pub fn mouths(&self) -> impl Iterator<Item = Mouth> {
        self.doorways.iter().filter_map(|&doorway| self.mouth(doorway))
    }

    /// The doorway of a marker that is on an edge, at a whole number of metres from its middle.
    pub fn mouth(&self, marker: Vec3) -> Option<Mouth> {
        Side::ALL.into_iter().find_map(|side| {
            let along = side.turn(Vec3::x());
            let aside = along.dot(&marker).round();
            let at = self.middle_of(side) + along * aside;
            let is_off_corner = aside.abs() <= along.dot(&self.half()).abs() - DOOR_WIDTH;
            (distance_xz(marker, at) < 0.75 && is_off_corner).then_some(Mouth { side, at })
        })
    }

    pub fn is_set_piece(&self) -> bool {
        self.terms.is_set_piece
    }

    /// The kind of room its markers suggest.
    pub fn likely_kind(&self) -> RoomKind {
        match (self.spawn_points.len(), self.loot.len()) {
            (0, 0) => RoomKind::Start,
            (0, 3..) => RoomKind::Altar,
            (0, _) => RoomKind::Treasure,
            (1, 1..) => RoomKind::Boss,
            _ => RoomKind::Combat,
        }
    }

    /// A point just inside its first doorway.
    pub fn entrance(&self) -> Vec3 {
        self.doorways.first().map_or(Vec3::zeros(), |&doorway| doorway * 0.85 + up(doorway.y * 0.15))
    }

    /// The spawn and loot markers that a kind of room needs. A fight may have more spawn markers.
    pub fn markers_of(kind: RoomKind) -> (usize, usize) {
        match kind {
            RoomKind::Start | RoomKind::Shop => (0, 0),
            RoomKind::Combat | RoomKind::Challenge => (5, 0),
            RoomKind::Treasure | RoomKind::Secret => (0, 1),
            RoomKind::Altar => (0, 3),
            RoomKind::Boss => (1, 3),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomKind {
    Start,
    Combat,
    Treasure,
    Boss,
    /// Offers three relics or augments, one of which can be had for health.
    Altar,
    /// A treasure room behind a cracked wall.
    Secret,
    /// Wares for amber, and a forge.
    Shop,
    /// A fight that begins only if the player asks for it, for a relic.
    Challenge,
}

impl RoomKind {
    /// The kinds that a room list has entries for.
    pub const ALL: [Self; 4] = [Self::Start, Self::Combat, Self::Treasure, Self::Boss];
}

/// The middle of a threshold, on the edge of a plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouth {
    pub side: Side,
    pub at: Vec3,
}
