//! A room scene as the rules see it: its solids and its markers.

use super::{arena_part::ArenaPart, moving_platform::MovingPlatform, outline::Outline, trigger::Trigger};
use crate::room_kind::RoomKind;
use ashroot_core::{
    geometry::Solid,
    hash::{cosmetic, hash_of},
    ids::Depth,
    math::{Vec3, distance_xz, up},
};
use serde::{Deserialize, Serialize};

/// The side of a room on a grid, in metres. A scene is centered on the origin, with the ground at height 0.
pub const ROOM_SIZE: f32 = 32.0;
/// The width of a doorway, in metres.
pub const DOOR_WIDTH: f32 = 4.0;
/// The height of the door or wall that closes a doorway, in metres.
pub const WALL_HEIGHT: f32 = 5.0;

/// Ground is high ground if it is at least this many metres above other ground.
pub const HIGH_GROUND: f32 = 1.6;

/// What a room scene holds, in the scene's own coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomTemplate {
    pub solids: Vec<Solid>,
    /// The positions of the doorway markers.
    pub doorways: Vec<Vec3>,
    pub spawn_points: Vec<Vec3>,
    /// The positions of the loot markers.
    pub loot: Vec<Vec3>,
    pub tree_areas: Vec<TreeArea>,
    pub options: RoomOptions,
    /// The options of each spawn point, in the same order. A spawn point without an entry has the defaults.
    pub spawn_options: Vec<SpawnOptions>,
    pub hazards: Vec<HazardMarker>,
    pub chests: Vec<Vec3>,
    pub pots: Vec<Vec3>,
    pub keys: Vec<Vec3>,
    /// Where the way down opens, if it is in this room.
    pub portal: Option<Vec3>,
    /// Whether the room's door is locked wherever the room is a dead end.
    pub is_locked: bool,
    /// The distance in metres at which fog hides about two thirds of an object, if the room has fog of its
    /// own.
    #[serde(serialize_with = "cosmetic")]
    pub fog_distance: Option<f32>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub moving_platforms: Vec<MovingPlatform>,
    pub boughs: Vec<BoughMarker>,
    pub arena_parts: Vec<ArenaPart>,
}

/// Where a root or a bough that can be walked on starts, and what it should reach.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BoughMarker {
    pub start: Vec3,
    /// The points that it may reach. Each floor picks one.
    pub targets: Vec<Vec3>,
    /// The metres across its flat top.
    pub width: f32,
    /// The ids of the tree styles to pick from. If empty, it picks from the realm's trees.
    pub styles: Vec<String>,
}

impl BoughMarker {
    /// The widths that a bough may have, in metres. No path could be found along a narrower one.
    pub const WIDTHS: std::ops::RangeInclusive<f32> = 2.2..=8.0;
    /// The width of the bough of a marker whose scale is 1.
    pub const DEFAULT_WIDTH: f32 = 2.8;
    /// The metres from its start to a target, seen from above.
    pub const LENGTHS: std::ops::RangeInclusive<f32> = 4.0..=64.0;
    /// The most metres that it climbs for each metre along the ground.
    pub const MAX_SLOPE: f32 = 0.55;
    pub const MAX_IN_A_ROOM: usize = 16;
    pub const MAX_TARGETS: usize = 4;
}

/// The settings of a spawn marker, apart from its position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpawnOptions {
    /// The wave that the spawn point belongs to, counted from 0.
    pub wave: u32,
    /// The ids of the enemies that the spawn point draws from. If empty, it draws from the realm's enemies.
    pub enemies: Vec<String>,
    pub waypoints: Vec<Vec3>,
}

/// A hazard marker.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HazardMarker {
    /// The id of a file in `hazards/`.
    pub name: String,
    pub position: Vec3,
    pub yaw: f32,
    /// Multiplies the radius in the hazard's definition.
    pub scale: f32,
    /// How far ahead the hazard starts, as a share of its cycle or its patrol.
    pub phase: f32,
    pub waypoints: Vec<Vec3>,
}

/// When and how a generator may use a room. By default there are no limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomOptions {
    /// Multiplies the room's weight in every list.
    pub weight: f32,
    pub min_depth: Depth,
    pub max_depth: Depth,
    /// The directions in which the scene's +Z may point.
    pub facings: Vec<Side>,
    /// The room's size along X and Z, in metres.
    pub size: [u32; 2],
    /// Whether the room leaves out its south-east quarter.
    pub is_l_shaped: bool,
    /// Whether the room's waves come in order, and the realm adds no hazards to it.
    pub is_set_piece: bool,
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self {
            weight: 1.0,
            min_depth: Depth(0),
            max_depth: Depth(u32::MAX),
            facings: Side::ALL.into(),
            size: [ROOM_SIZE as u32; 2],
            is_l_shaped: false,
            is_set_piece: false,
        }
    }
}

/// A parallelogram of ground in which trees may grow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TreeArea {
    pub center: Vec3,
    /// The vectors from the center to the middles of two adjacent edges.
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

    /// Rotates `v` about the vertical so that +Z points to this side. Unlike a sine, this is exact.
    pub fn rotate(self, v: Vec3) -> Vec3 {
        match self {
            Self::South => v,
            Self::East => Vec3::new(v.z, v.y, -v.x),
            Self::North => Vec3::new(-v.x, v.y, -v.z),
            Self::West => Vec3::new(-v.z, v.y, v.x),
        }
    }

    /// The rotation that undoes this one.
    pub fn inverse(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    pub fn outward(self) -> Vec3 {
        self.rotate(Vec3::z())
    }

    /// The middle of the doorway on this side of a room on a grid, relative to the room's center.
    pub fn threshold(self) -> Vec3 {
        self.outward() * ROOM_SIZE / 2.0
    }

    /// Where this side of a scene is when the scene's +Z points to `facing`.
    pub fn rotated_by(self, facing: Self) -> Self {
        Self::ALL[(self as usize + facing as usize) % 4]
    }

    /// A block that fills a doorway in this side, from `inward` metres inside to `outward` outside.
    pub fn doorway_block(self, doorway: Vec3, inward: f32, outward: f32) -> Solid {
        let corner = |x: f32, y, z| doorway + self.rotate(Vec3::new(x * DOOR_WIDTH, y, z));
        Solid::block(corner(-0.5, 0.0, -inward), corner(0.5, WALL_HEIGHT, outward))
    }
}

impl RoomTemplate {
    /// The lengths that a room's side may have, in metres.
    pub const SIZES: std::ops::RangeInclusive<u32> = 12..=96;

    /// Whether two rooms have the same solids and triggers.
    pub fn has_same_solids(&self, other: &Self) -> bool {
        let hash =
            |room: &Self| hash_of(&(&room.solids, &room.triggers, &room.moving_platforms, &room.arena_parts));
        hash(self) == hash(other)
    }

    /// The vector from the room's center to its south-east corner. A size that is not allowed is clamped here, and
    /// reported when the room is validated.
    pub fn half_size(&self) -> Vec3 {
        let [x, z] = self
            .options
            .size
            .map(|metres| (metres.clamp(*Self::SIZES.start(), *Self::SIZES.end()) / 2) as f32);
        Vec3::new(x, 0.0, z)
    }

    pub fn outline(&self) -> Outline {
        Outline { half_size: self.half_size(), is_l_shaped: self.options.is_l_shaped }
    }

    /// Whether a door can be on this side of the scene. Every other side is walled up.
    pub fn has_doorway(&self, side: Side) -> bool {
        self.valid_doorways().any(|doorway| doorway.side == side)
    }

    /// The middle of a side, on the scene's edge.
    pub fn middle_of(&self, side: Side) -> Vec3 {
        side.outward().component_mul(&self.half_size())
    }

    /// The doorways of all markers that are in a valid position.
    pub fn valid_doorways(&self) -> impl Iterator<Item = Doorway> {
        self.doorways.iter().filter_map(|&marker| self.doorway_at(marker))
    }

    /// The doorway that a marker stands for, snapped to a whole number of metres from the middle of an edge. `None`
    /// if the marker is not on an edge, or is too close to a corner.
    pub fn doorway_at(&self, marker: Vec3) -> Option<Doorway> {
        self.outline().edges().into_iter().find_map(|edge| {
            let offset = edge.offset_of(marker).round();
            let position = edge.point(offset);
            let is_clear_of_corner = offset.abs() <= edge.half_length - DOOR_WIDTH;
            (distance_xz(marker, position) < 0.75 && is_clear_of_corner)
                .then_some(Doorway { side: edge.side, position })
        })
    }

    /// The ids of the enemies that the spawn marker of a boss's room names. If there are none, it gets the realm's boss.
    pub fn named_bosses(&self) -> &[String] {
        self.spawn_options.first().map_or(&[], |options| &options.enemies)
    }

    /// The solids that stand in a phase of the room's fight, given those that stand outside it. `place` takes a solid
    /// from the scene to where those are.
    pub fn solids_in_phase<'a>(
        &self,
        phase: u32,
        outside_fight: impl Iterator<Item = &'a Solid>,
        place: impl Fn(&Solid) -> Solid,
    ) -> Vec<Solid> {
        let solids_of = |phase| {
            self.arena_parts
                .iter()
                .filter(move |part| part.stands_in(phase))
                .flat_map(|part| &part.solids)
                .map(&place)
        };
        let replaced: Vec<u64> = solids_of(0).map(|solid| hash_of(&solid)).collect();
        outside_fight
            .filter(|solid| !replaced.contains(&hash_of(solid)))
            .cloned()
            .chain(solids_of(phase))
            .collect()
    }

    pub fn is_set_piece(&self) -> bool {
        self.options.is_set_piece
    }

    /// The kind of room that the markers suggest.
    pub fn likely_kind(&self) -> RoomKind {
        match (self.spawn_points.len(), self.loot.len()) {
            (0, 0) => RoomKind::Start,
            (0, 3..) => RoomKind::Altar,
            (0, _) => RoomKind::Treasure,
            (1, 1..) => RoomKind::Boss,
            _ => RoomKind::Combat,
        }
    }

    /// A point a little way inside the room's first doorway.
    pub fn entrance(&self) -> Vec3 {
        let Some(&marker) = self.doorways.first() else { return Vec3::zeros() };
        match self.doorway_at(marker) {
            Some(doorway) => doorway.position - doorway.side.outward() * 2.4,
            None => marker * 0.85 + up(marker.y * 0.15),
        }
    }

    /// How many spawn markers and how many loot markers a kind of room needs. A fight may have more spawn markers.
    pub fn required_markers(kind: RoomKind) -> (usize, usize) {
        match kind {
            RoomKind::Start | RoomKind::Shop => (0, 0),
            RoomKind::Combat | RoomKind::Challenge => (5, 0),
            RoomKind::Treasure | RoomKind::Secret => (0, 1),
            RoomKind::Altar => (0, 3),
            RoomKind::Boss => (1, 3),
        }
    }
}

/// A doorway on the edge of a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doorway {
    pub side: Side,
    /// The middle of the doorway's threshold.
    pub position: Vec3,
}
