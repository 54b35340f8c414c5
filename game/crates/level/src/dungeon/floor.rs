//! What every generator makes. Nothing in it changes during play.

use super::{Cell, Rock};
use crate::{
    hazard::Hazard,
    loot::{Container, Item, Offer, PedestalKind, Price},
    space::{NavGrid, Solids},
};
use ashroot_content::{Content, RoomKind, Side};
use ashroot_core::{
    geometry::Solid,
    ids::Depth,
    math::{Vec3, distance_to_segment_xz},
    seed::Seed,
};
use serde::{Deserialize, Serialize};

/// Metres from a corridor's middle line to the furthest ground in it.
const CORRIDOR_REACH: f32 = 6.0;

/// One level of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Floor {
    pub realm: String,
    pub depth: Depth,
    /// Columns and rows, if the rooms lie on a grid.
    pub grid_size: Option<[u32; 2]>,
    /// The first is where the player begins.
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    /// What lies between the rooms, unless they stand wall to wall.
    pub rock: Option<Rock>,
    pub solids: Solids,
    pub nav_grid: NavGrid,
    /// Where the player's feet are on arrival.
    pub start: Vec3,
    /// The way down, which opens when the boss is dead.
    pub exit: Exit,
}

/// A room's place in [`Floor::rooms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub usize);

/// A link's place in [`Floor::links`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LinkId(pub usize);

/// A way between two rooms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub a: RoomId,
    pub b: RoomId,
    /// The middle line of its corridor. Empty between rooms that touch.
    pub path: Vec<Vec3>,
    pub lock: Lock,
    /// The doorway that the lock is in, seen from the room it guards.
    pub guarded: Door,
}

/// What keeps a link shut at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lock {
    None,
    /// A key opens it, and is used up.
    Key,
    /// The realm's goal opens it.
    Seal,
    /// A bomb opens it.
    Hidden,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exit {
    pub room: RoomId,
    pub position: Vec3,
    /// Stairs are there from the start, and must be reached even on the last floor. Otherwise it is a portal.
    pub is_stairs: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    /// Its place on the room grid, if there is one.
    pub cell: Option<Cell>,
    /// The stem of its scene in `rooms/`; none if it is cut from rock.
    pub scene: Option<String>,
    pub placement: Placement,
    /// From the middle of its rectangle to the south-east corner.
    pub half_size: Vec3,
    /// Open, safe ground near its middle.
    pub center: Vec3,
    pub doors: Vec<Door>,
    /// What fills its doorways during a fight.
    pub gates: Vec<Solid>,
    /// What fills the doorways that lead nowhere.
    pub plugs: Vec<Solid>,
    pub spawn_points: Vec<Vec3>,
    /// Wave by wave.
    pub enemies: Vec<Spawn>,
    pub trees: Vec<Tree>,
    /// What is on its stands, those of its scene first.
    pub pedestals: Vec<PedestalSpawn>,
    pub hazards: Vec<Hazard>,
    pub crates: Vec<Vec3>,
    pub containers: Vec<Container>,
    /// What lies on the ground.
    pub items: Vec<(Item, Vec3)>,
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
pub struct Door {
    pub to: RoomId,
    pub link: LinkId,
    pub side: Side,
    /// The middle of the threshold.
    pub position: Vec3,
}

/// An enemy that comes when its room is entered, or when the wave before its own is dead.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: String,
    /// The stem of a file in `elites/`.
    pub elite: Option<String>,
    /// An index into [`Room::spawn_points`].
    pub point: usize,
    /// Counted from 0.
    pub wave: u32,
    /// The waypoints that it walks round, if it patrols.
    pub patrol: Vec<Vec3>,
}

/// Enough to grow a tree again, and its trunk.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    pub style: String,
    pub seed: Seed,
    pub foot: Vec3,
    pub trunk: Solid,
}

/// A ware on a stand.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PedestalSpawn {
    pub position: Vec3,
    pub kind: PedestalKind,
    pub offer: Offer,
    pub price: Price,
}

impl PedestalSpawn {
    pub(super) fn free(at: Vec3, stand: PedestalKind, ware: Offer) -> Self {
        Self { position: at, kind: stand, offer: ware, price: Price::Free }
    }
}

impl Floor {
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[id.0]
    }

    pub fn link(&self, id: LinkId) -> &Link {
        &self.links[id.0]
    }

    /// Whether `content` still has every file that it names.
    pub fn fits(&self, content: &Content) -> bool {
        content.realms.contains_key(&self.realm)
            && self.rooms.iter().all(|room| {
                room.scene.iter().all(|scene| content.rooms.contains_key(scene))
                    && room.enemies.iter().all(|spawn| content.enemies.contains_key(&spawn.kind))
                    && room.pedestals.iter().all(|offer| offer.offer.is_in(content))
                    && room.trees.iter().all(|tree| content.trees.contains_key(&tree.style))
                    && room.hazards.iter().all(|hazard| content.hazards.contains_key(&hazard.kind))
            })
    }

    /// Whether every id in it is of a room, link or spawn point that it has, as those read from a file may not be.
    pub fn is_joined_up(&self) -> bool {
        let has_room = |room: RoomId| room.0 < self.rooms.len();
        let has_ends = |door: &Door| has_room(door.to) && door.link.0 < self.links.len();
        has_room(self.exit.room)
            && self.links.iter().all(|link| has_room(link.a) && has_room(link.b) && has_ends(&link.guarded))
            && self.rooms.iter().enumerate().all(|(index, room)| {
                room.id.0 == index
                    && room.doors.iter().all(has_ends)
                    && room.enemies.iter().all(|spawn| spawn.point < room.spawn_points.len())
                    && room.hazards.iter().all(|hazard| !hazard.route.is_empty())
            })
    }

    /// Every offer, in the order of a run's pedestals.
    pub fn pedestals(&self) -> impl Iterator<Item = (&Room, &PedestalSpawn)> {
        self.rooms.iter().flat_map(|room| room.pedestals.iter().map(move |offer| (room, offer)))
    }

    /// Every chest and pot, in the order of a run's [`opened`](crate::run::State::opened).
    pub fn containers(&self) -> impl Iterator<Item = (&Room, &Container)> {
        self.rooms.iter().flat_map(|room| room.containers.iter().map(move |cache| (room, cache)))
    }

    /// The room over whose ground a point lies; none in a corridor.
    pub fn room_at(&self, point: Vec3) -> Option<&Room> {
        self.rooms.iter().find(|room| room.distance_inside(point) >= 0.0)
    }

    /// The doorway at the far end of a door's link, seen from inside the room it leads to.
    pub fn far_end(&self, door: &Door) -> Door {
        self.room(door.to).doors.iter().find(|other| other.link == door.link).copied().unwrap_or(*door)
    }

    /// How many of an item lie on it at first.
    pub fn count(&self, item: &Item) -> u32 {
        self.rooms.iter().map(|room| room.count(item)).sum()
    }
}

impl Link {
    /// Whether open ground at a point belongs to its corridor.
    pub fn passes(&self, point: Vec3) -> bool {
        self.path.windows(2).any(|pair| distance_to_segment_xz(point, pair[0], pair[1]) < CORRIDOR_REACH)
    }

    /// What stands in its doorway while it is locked.
    pub fn barrier(&self) -> Option<Solid> {
        // A cracked wall is as thick as the two walls that it is in.
        let half = if self.lock == Lock::Hidden { 1.0 } else { 0.3 };
        (self.lock != Lock::None).then(|| self.guarded.side.filling(self.guarded.position, half, half))
    }
}

impl Room {
    /// Metres from a point to the room's nearest edge; negative outside it.
    pub fn distance_inside(&self, point: Vec3) -> f32 {
        (self.half_size - (point - self.placement.origin).abs()).xz().min()
    }

    pub fn waves(&self) -> u32 {
        self.enemies.last().map_or(0, |spawn| spawn.wave + 1)
    }

    /// How many of an item lie in it at first.
    pub fn count(&self, item: &Item) -> u32 {
        self.items.iter().filter(|lying| lying.0 == *item).count() as u32
    }
}

impl Placement {
    /// A point of the scene, in the world.
    pub fn apply(self, point: Vec3) -> Vec3 {
        self.origin + self.facing.turn(point)
    }
}
