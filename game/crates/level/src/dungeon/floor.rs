//! A generated floor, with its rooms and the links between them. Nothing in it changes during play.

use super::{cell::Cell, rock::Rock};
use crate::{
    hazard::Hazard,
    loot::{Container, Item, Offer, PedestalKind, Price},
    space::{NavGrid, Solids},
    trees::Bough,
};
use ashroot_content::{ArenaPart, Content, Edge, MovingPlatform, Outline, RoomKind, Side, Trigger};
use ashroot_core::{
    geometry::Solid,
    ids::Depth,
    math::{Vec3, distance_to_segment_xz},
    seed::Seed,
};
use serde::{Deserialize, Serialize};

/// Metres from a corridor's center line to the furthest ground in it.
const MAX_CORRIDOR_RADIUS: f32 = 7.0;

/// One level of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Floor {
    /// The id of a file in `realms/`.
    pub realm: String,
    pub depth: Depth,
    /// The number of columns and rows, if the rooms lie on a grid.
    pub grid_size: Option<[u32; 2]>,
    /// Players start in the first room.
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    /// The rock between the rooms. There is none if they stand wall to wall.
    pub rock: Option<Rock>,
    pub solids: Solids,
    pub nav_grid: NavGrid,
    /// Where a player's feet are on arrival.
    pub start: Vec3,
    /// The way down to the next floor, which opens when the boss is dead.
    pub exit: Exit,
    /// The boss's room in each phase of its fight, from the first. There are none if the room never changes.
    pub arena_stages: Vec<ArenaStage>,
}

/// What takes the place of a floor's solids and nav grid during one phase of its boss fight. It covers only that room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ArenaStage {
    pub solids: Solids,
    pub nav_grid: NavGrid,
}

/// An index into [`Floor::rooms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub usize);

/// An index into [`Floor::links`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LinkId(pub usize);

/// A connection between two rooms: a corridor, or a doorway that they share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub a: RoomId,
    pub b: RoomId,
    /// The center line of the corridor. It is empty between rooms that touch.
    pub path: Vec<Vec3>,
    pub lock: Lock,
    /// The door that holds the lock, seen from inside the locked room.
    pub lock_door: Door,
}

/// What keeps a link shut at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lock {
    None,
    /// A locked door. Opening it uses up a key.
    Key,
    /// A seal on the boss room, which opens when the realm's goal is met.
    Seal,
    /// A cracked wall, which a bomb opens.
    Hidden,
}

/// The stairs or the portal that lead to the next floor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exit {
    pub room: RoomId,
    pub position: Vec3,
    /// Stairs are there from the start, and must be reached even on the last floor. Any other exit is a portal.
    pub is_stairs: bool,
}

/// One room, and all that is in it when the floor begins. Positions are in world coordinates.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    /// The cells that the room covers, if the floor has a room grid.
    pub cells: Vec<Cell>,
    /// The id of the room's scene in `rooms/`. A cavern, which is carved from rock, has none.
    pub scene: Option<String>,
    pub placement: Placement,
    /// The vector from the middle of the room's rectangle to its south-east corner.
    pub half_size: Vec3,
    /// Whether it leaves out the quarter of that rectangle that is south-east in its scene.
    pub is_l_shaped: bool,
    /// A point on open, safe ground near the middle of the room.
    pub center: Vec3,
    pub doors: Vec<Door>,
    /// The solids that shut the doors during a fight.
    pub gates: Vec<Solid>,
    /// The solids that wall up the doorways that lead nowhere.
    pub doorway_walls: Vec<Solid>,
    pub spawn_points: Vec<Vec3>,
    /// The room's enemies, sorted by wave.
    pub enemies: Vec<EnemySpawn>,
    /// What multiplies the damage that enemies and hazards do here.
    pub damage_factor: f32,
    pub trees: Vec<Tree>,
    pub boughs: Vec<Bough>,
    /// The room's pedestals, beginning with those that its scene marks.
    pub pedestals: Vec<PedestalSpawn>,
    pub hazards: Vec<Hazard>,
    /// The positions of the solid crates that give cover in a cavern.
    pub crates: Vec<Vec3>,
    pub containers: Vec<Container>,
    /// The items that lie on the ground, with their positions.
    pub items: Vec<(Item, Vec3)>,
}

/// Where a room's scene stands in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placement {
    pub origin: Vec3,
    /// The side to which the scene's +Z points.
    pub facing: Side,
}

/// One end of a link, seen from inside a room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Door {
    pub to: RoomId,
    pub link: LinkId,
    pub side: Side,
    /// The middle of the door's threshold.
    pub position: Vec3,
}

/// An enemy that appears when its room is entered, or when the wave before its own is dead.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnemySpawn {
    /// The id of a file in `enemies/`.
    pub kind: String,
    /// The id of a file in `elites/`.
    pub elite: Option<String>,
    /// An index into [`Room::spawn_points`].
    pub point: usize,
    /// The enemy's wave, counted from 0.
    pub wave: u32,
    /// The waypoints that the enemy walks round, if it patrols.
    pub patrol: Vec<Vec3>,
}

/// A tree on a floor. Its style and its seed are enough to grow it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    /// The id of a file in `trees/`.
    pub style: String,
    pub seed: Seed,
    /// Where the trunk meets the ground.
    pub position: Vec3,
    pub trunk: Solid,
}

/// A pedestal, with the offer that it has when the floor begins.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PedestalSpawn {
    pub position: Vec3,
    pub kind: PedestalKind,
    pub offer: Offer,
    pub price: Price,
}

impl Floor {
    #[inline]
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[id.0]
    }

    #[inline]
    pub fn link(&self, id: LinkId) -> &Link {
        &self.links[id.0]
    }

    /// The solids that never move, and their nav grid, in a phase of the boss fight. Phase 0 is any other time.
    #[inline]
    pub fn space_in_phase(&self, phase: u32) -> (&Solids, &NavGrid) {
        match self.arena_stages[..self.arena_stages.len().min(phase as usize)].last() {
            Some(stage) => (&stage.solids, &stage.nav_grid),
            None => (&self.solids, &self.nav_grid),
        }
    }

    /// Whether `content` still has every file that the floor names.
    pub fn is_valid_for(&self, content: &Content) -> bool {
        content.realms.contains_key(&self.realm)
            && self.rooms.iter().all(|room| {
                room.scene.iter().all(|scene| content.rooms.contains_key(scene))
                    && room.enemies.iter().all(|spawn| content.enemies.contains_key(&spawn.kind))
                    && room.pedestals.iter().all(|pedestal| pedestal.offer.is_valid_for(content))
                    && room.trees.iter().all(|tree| content.trees.contains_key(&tree.style))
                    && room.boughs.iter().all(|bough| content.trees.contains_key(&bough.style))
                    && room.hazards.iter().all(|hazard| content.hazards.contains_key(&hazard.kind))
            })
    }

    /// Whether every room, link and spawn point that the floor refers to exists. In a damaged file, one may not.
    pub fn has_valid_indices(&self) -> bool {
        let has_room = |room: RoomId| room.0 < self.rooms.len();
        let is_valid_door = |door: &Door| has_room(door.to) && door.link.0 < self.links.len();
        has_room(self.exit.room)
            && self
                .links
                .iter()
                .all(|link| has_room(link.a) && has_room(link.b) && is_valid_door(&link.lock_door))
            && self.rooms.iter().enumerate().all(|(index, room)| {
                room.id.0 == index
                    && room.doors.iter().all(is_valid_door)
                    && room.enemies.iter().all(|spawn| spawn.point < room.spawn_points.len())
                    && room.hazards.iter().all(|hazard| !hazard.route.is_empty())
            })
    }

    /// Every pedestal with its room, in the order in which a run numbers them.
    pub fn pedestals(&self) -> impl Iterator<Item = (&Room, &PedestalSpawn)> {
        self.rooms.iter().flat_map(|room| room.pedestals.iter().map(move |pedestal| (room, pedestal)))
    }

    /// Every chest and pot with its room, in the order in which a run numbers them.
    pub fn containers(&self) -> impl Iterator<Item = (&Room, &Container)> {
        self.rooms.iter().flat_map(|room| room.containers.iter().map(move |container| (room, container)))
    }

    /// The room that a point lies over. There is none in a corridor.
    pub fn room_at(&self, point: Vec3) -> Option<&Room> {
        self.rooms.iter().find(|room| room.distance_inside(point) >= 0.0)
    }

    /// The door at the other end of `door`'s link.
    pub fn far_end(&self, door: &Door) -> Door {
        self.room(door.to).doors.iter().find(|other| other.link == door.link).copied().unwrap_or(*door)
    }

    /// How many of an item lie on the ground when the floor begins.
    pub fn count(&self, item: &Item) -> u32 {
        self.rooms.iter().map(|room| room.count(item)).sum()
    }
}

impl Link {
    /// Whether open ground at a point belongs to this link's corridor.
    pub fn contains(&self, point: Vec3) -> bool {
        self.path
            .windows(2)
            .any(|segment| distance_to_segment_xz(point, segment[0], segment[1]) < MAX_CORRIDOR_RADIUS)
    }

    /// The solid that blocks the door while the link is locked.
    pub fn barrier(&self) -> Option<Solid> {
        let half_thickness = match self.lock {
            Lock::None => return None,
            Lock::Key | Lock::Seal => 0.3,
            // A cracked wall is as thick as the walls of the two rooms together.
            Lock::Hidden => 1.0,
        };
        Some(self.lock_door.side.doorway_block(self.lock_door.position, half_thickness, half_thickness))
    }
}

impl Room {
    /// Metres from a point to the room's nearest edge. The distance is negative outside the room.
    #[inline]
    pub fn distance_inside(&self, point: Vec3) -> f32 {
        self.outline().distance_inside(self.placement.undo(point))
    }

    /// The edges of its outline, in world coordinates.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        let placement = self.placement;
        self.outline().edges().into_iter().map(move |edge| Edge {
            side: edge.side.rotated_by(placement.facing),
            middle: placement.apply(edge.middle),
            ..edge
        })
    }

    /// The parts of the room's scene that come and go in a boss fight, in that scene's coordinates.
    pub fn arena_parts<'a>(&self, content: &'a Content) -> &'a [ArenaPart] {
        let template = self.scene.as_ref().and_then(|id| content.rooms.get(id));
        template.map_or(&[], |template| &template.arena_parts)
    }

    /// The id of the room's boss, if it has one.
    pub fn boss(&self) -> Option<&str> {
        self.enemies.first().filter(|_| self.kind == RoomKind::Boss).map(|spawn| spawn.kind.as_str())
    }

    /// The moving platforms of the room's scene, in that scene's coordinates.
    pub fn moving_platforms<'a>(&self, content: &'a Content) -> &'a [MovingPlatform] {
        let template = self.scene.as_ref().and_then(|id| content.rooms.get(id));
        template.map_or(&[], |template| &template.moving_platforms)
    }

    /// In its scene's coordinates.
    #[inline]
    fn outline(&self) -> Outline {
        Outline {
            half_size: self.placement.facing.rotate(self.half_size).abs(),
            is_l_shaped: self.is_l_shaped,
        }
    }

    /// The number of waves in the room's fight.
    pub fn wave_count(&self) -> u32 {
        self.enemies.last().map_or(0, |spawn| spawn.wave + 1)
    }

    /// The triggers of the room's scene, in that scene's coordinates.
    pub fn triggers<'a>(&self, content: &'a Content) -> &'a [Trigger] {
        let template = self.scene.as_ref().and_then(|id| content.rooms.get(id));
        template.map_or(&[], |template| &template.triggers)
    }

    /// How many of an item lie on the room's ground when the floor begins.
    pub fn count(&self, item: &Item) -> u32 {
        self.items.iter().filter(|(other, _)| other == item).count() as u32
    }

    /// The positions of the room's pedestals, chests and pots.
    pub(super) fn loot_positions(&self) -> impl Iterator<Item = Vec3> {
        let pedestals = self.pedestals.iter().map(|pedestal| pedestal.position);
        pedestals.chain(self.containers.iter().map(|container| container.position))
    }

    pub(super) fn item_positions(&self) -> impl Iterator<Item = Vec3> {
        self.items.iter().map(|&(_, position)| position)
    }

    /// Whether a point is more than `margin` metres from all the ground that the room's hazards cover.
    pub(super) fn is_clear_of_hazards(&self, point: Vec3, margin: f32) -> bool {
        self.hazards.iter().all(|hazard| hazard.distance_to(point) > margin)
    }
}

impl Placement {
    /// Leaves a scene where it is.
    pub const IDENTITY: Self = Self { origin: Vec3::new(0.0, 0.0, 0.0), facing: Side::South };

    /// Transforms a point from the scene's coordinates to the world's.
    #[inline]
    pub fn apply(self, point: Vec3) -> Vec3 {
        self.origin + self.facing.rotate(point)
    }

    /// Transforms a point from the world's coordinates to the scene's.
    #[inline]
    pub fn undo(self, point: Vec3) -> Vec3 {
        self.facing.inverse().rotate(point - self.origin)
    }

    pub fn apply_to_solid(self, solid: &Solid) -> Solid {
        solid.placed(|vector| self.facing.rotate(vector), self.origin)
    }
}
