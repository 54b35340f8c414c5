//! What every generator makes. Nothing in it changes during play.

use super::{Cell, Depth, ROOM_SIZE, Side};
use crate::{
    augment::Augment,
    content::Content,
    math::Vec3,
    seed::Seed,
    space::{Ground, Solid, Solids},
};
use serde::{Deserialize, Serialize};

/// One level of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Floor {
    pub realm: String,
    pub depth: Depth,
    /// Columns and rows of the room grid.
    pub grid_size: [u32; 2],
    /// The first is where the player begins.
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub solids: Solids,
    pub ground: Ground,
    /// Where the player's feet are on arrival.
    pub start: Vec3,
}

/// A room's place in [`Floor::rooms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum RoomKind {
    Start,
    Combat,
    Treasure,
    Boss,
}

/// Two rooms with a doorway between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    pub a: RoomId,
    pub b: RoomId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    pub cell: Cell,
    /// The stem of its scene in `rooms/`.
    pub scene: String,
    pub placement: Placement,
    /// Open ground near its middle.
    pub centre: Vec3,
    pub doors: Vec<Door>,
    /// What fills its doorways during a fight.
    pub gates: Vec<Solid>,
    /// What fills the doorways that lead nowhere.
    pub plugs: Vec<Solid>,
    pub spawn_points: Vec<Vec3>,
    pub enemies: Vec<Spawn>,
    pub trees: Vec<Tree>,
    /// Only one of a room's offers can be had.
    pub offers: Vec<Offer>,
}

/// Where a room's scene stands in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placement {
    pub origin: Vec3,
    /// Where the scene's +Z points.
    pub facing: Side,
}

/// A doorway, seen from inside a room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Door {
    pub to: RoomId,
    pub side: Side,
    /// The middle of the threshold.
    pub at: Vec3,
}

/// An enemy that comes when its room is entered.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spawn {
    pub kind: String,
    /// An index into [`Room::spawn_points`].
    pub point: usize,
}

/// Enough to grow a tree again, and its trunk.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tree {
    pub style: String,
    pub seed: Seed,
    pub foot: Vec3,
    pub trunk: Solid,
}

/// An augment on a pedestal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    pub at: Vec3,
    pub augment: Augment,
}

impl RoomKind {
    pub const ALL: [Self; 4] = [Self::Start, Self::Combat, Self::Treasure, Self::Boss];
}

impl Floor {
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[id.0]
    }

    /// Whether `content` still has every file that it names.
    pub fn fits(&self, content: &Content) -> bool {
        content.realms.contains_key(&self.realm)
            && self.rooms.iter().all(|room| {
                content.rooms.contains_key(&room.scene)
                    && room.enemies.iter().all(|spawn| content.enemies.contains_key(&spawn.kind))
                    && room.trees.iter().all(|tree| content.trees.contains_key(&tree.style))
            })
    }

    /// Every offer, in the order of a run's pedestals.
    pub(crate) fn offers(&self) -> impl Iterator<Item = (&Room, &Offer)> {
        self.rooms.iter().flat_map(|room| room.offers.iter().map(move |offer| (room, offer)))
    }

    /// The room over whose ground a point lies.
    pub fn room_at(&self, point: Vec3) -> Option<&Room> {
        self.rooms.iter().find(|room| room.depth_inside(point) >= 0.0)
    }
}

impl Room {
    /// Metres from a point to the room's nearest edge; negative outside it.
    pub fn depth_inside(&self, point: Vec3) -> f32 {
        let offset = point - self.placement.origin;
        ROOM_SIZE / 2.0 - offset.x.abs().max(offset.z.abs())
    }
}

impl Placement {
    /// A point of the scene, in the world.
    pub fn apply(self, point: Vec3) -> Vec3 {
        self.origin + self.facing.turn(point)
    }
}
