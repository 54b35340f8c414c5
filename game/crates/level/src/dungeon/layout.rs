//! A layout: a floor's rooms and the links between them, before they are furnished. Every generator makes one.

use super::{
    cell::Cell,
    floor::{Lock, Placement},
    room_graph::RoomGraph,
};
use ashroot_content::{Content, DOOR_WIDTH, Doorway, RoomKind, RoomTemplate, Side, Tiles};
use ashroot_core::{
    math::{Vec3, distance_to_segment_xz, distance_xz},
    range::Count,
    rng::Rng,
};

/// A corridor runs straight out from a doorway for this many metres.
pub(super) const APPROACH_LENGTH: f32 = 4.0;
/// This many combat rooms are never turned into shops or challenges.
const MIN_COMBAT_ROOMS: usize = 2;

#[derive(Default)]
pub(super) struct Layout {
    /// The number of columns and rows, if the rooms lie on a grid.
    pub grid_size: Option<[u32; 2]>,
    /// The first room is the start.
    pub rooms: Vec<LayoutRoom>,
    pub links: Vec<LayoutLink>,
    /// How the rock is carved. There is no rock if the rooms stand wall to wall.
    pub carving: Option<CarveSettings>,
}

/// The rectangle that a room has to itself, and what fills it.
pub(super) struct LayoutRoom {
    pub kind: RoomKind,
    pub cells: Vec<Cell>,
    pub placement: Placement,
    /// The vector from the middle of the rectangle to its south-east corner.
    pub half_size: Vec3,
    pub interior: Interior,
    /// The doorways that the room's scene marks, in world coordinates. A cavern has none, and can open anywhere.
    pub doorways: Vec<Doorway>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Interior {
    /// The id of a scene in `rooms/`.
    Scene(String),
    /// A room that is carved from rock.
    Cavern(CavernShape),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CavernShape {
    Round,
    Rectangular,
    Irregular,
}

/// A connection between two rooms.
pub(super) struct LayoutLink {
    pub ends: [LinkEnd; 2],
    /// The center line of the corridor, between the [`approach_point`]s of its ends. It is empty if the rooms touch.
    pub path: Vec<Vec3>,
    pub lock: Lock,
}

/// Where a link enters a room.
#[derive(Clone, Copy)]
pub(super) struct LinkEnd {
    /// An index into [`Layout::rooms`].
    pub room: usize,
    pub doorway: Doorway,
}

/// How a layout's caverns and corridors are carved.
pub(super) struct CarveSettings {
    /// The width of a corridor, in metres.
    pub corridor_width: f32,
    /// The most metres that noise takes from the border of an irregular cavern.
    pub roughness: f32,
    /// The most metres that the domain warp moves that border.
    pub warp: f32,
    /// How many crates each cavern gets.
    pub crates: Count,
    /// The prefabs that decorate the ground and the walls.
    pub tiles: Tiles,
}

impl Default for CarveSettings {
    fn default() -> Self {
        Self {
            corridor_width: DOOR_WIDTH,
            roughness: 0.0,
            warp: 0.0,
            crates: Count::default(),
            tiles: Tiles::default(),
        }
    }
}

impl Layout {
    /// A layout of one scene, at the origin and not rotated.
    pub fn single_room(id: &str, template: &RoomTemplate) -> Self {
        let room = LayoutRoom::scene(template.likely_kind(), id, template, Placement::IDENTITY);
        Self { rooms: vec![room], ..Self::default() }
    }

    /// Turns the last treasure room into an altar, unless there is an altar already.
    pub fn ensure_altar(&mut self) {
        if self.rooms.iter().any(|room| room.kind == RoomKind::Altar) {
            return;
        }
        if let Some(room) = self.rooms.iter_mut().rfind(|room| room.kind == RoomKind::Treasure) {
            room.kind = RoomKind::Altar;
        }
    }

    /// Turns a random combat room into each of `kinds`, as long as enough are left. Set pieces and large rooms
    /// are taken last.
    pub fn convert_combat_rooms(&mut self, kinds: &[RoomKind], content: &Content, rng: &mut Rng) {
        let mut candidates: Vec<&mut LayoutRoom> =
            self.rooms.iter_mut().filter(|room| room.kind == RoomKind::Combat).collect();
        rng.shuffle(&mut candidates);
        candidates.sort_by_key(|room| !room.is_plain(content));
        candidates.truncate(candidates.len().saturating_sub(MIN_COMBAT_ROOMS));
        for (room, &kind) in candidates.into_iter().zip(kinds) {
            room.kind = kind;
        }
    }

    /// Swaps the shop with the plain combat room that has the most fights before it, so that a player comes to it
    /// with amber.
    pub fn move_shop_far_from_start(&mut self, content: &Content) {
        let Some(shop) = self.rooms.iter().position(|room| room.kind == RoomKind::Shop) else { return };
        self.rooms[shop].kind = RoomKind::Combat;
        let fights_before = self.fights_before();
        let is_plain_fight = |&index: &usize| {
            let room = &self.rooms[index];
            room.kind == RoomKind::Combat && room.is_plain(content)
        };
        let furthest = (0..self.rooms.len()).filter(is_plain_fight).max_by_key(|&index| fights_before[index]);
        self.rooms[furthest.unwrap_or(shop)].kind = RoomKind::Shop;
    }

    /// For each room, the fewest fights that a player has to win on the way there.
    pub fn fights_before(&self) -> Vec<u32> {
        let links = self.links.iter().map(|link| link.ends.map(|end| end.room));
        RoomGraph::new(self.rooms.len(), links)
            .fights_before(|room| matches!(self.rooms[room].kind, RoomKind::Combat | RoomKind::Boss))
    }
}

impl LayoutRoom {
    pub fn scene(kind: RoomKind, id: &str, template: &RoomTemplate, placement: Placement) -> Self {
        let place_doorway = |doorway: Doorway| Doorway {
            side: doorway.side.rotated_by(placement.facing),
            position: placement.apply(doorway.position),
        };
        Self {
            kind,
            cells: Vec::new(),
            placement,
            half_size: placement.facing.rotate(template.half_size()).abs(),
            interior: Interior::Scene(id.to_owned()),
            doorways: template.valid_doorways().map(place_doorway).collect(),
        }
    }

    pub fn cavern(kind: RoomKind, shape: CavernShape, origin: Vec3, half_size: Vec3) -> Self {
        let placement = Placement { origin, facing: Side::default() };
        Self {
            kind,
            cells: Vec::new(),
            placement,
            half_size,
            interior: Interior::Cavern(shape),
            doorways: Vec::new(),
        }
    }

    pub fn scene_id(&self) -> Option<&str> {
        match &self.interior {
            Interior::Scene(id) => Some(id),
            Interior::Cavern(_) => None,
        }
    }

    /// Whether it is neither a set piece nor a room of several cells.
    fn is_plain(&self, content: &Content) -> bool {
        self.cells.len() <= 1 && self.scene_id().is_none_or(|id| !content.rooms[id].is_set_piece())
    }

    /// Metres from a point to the nearest edge of the room's rectangle. The distance is negative outside the room.
    pub fn distance_inside(&self, point: Vec3) -> f32 {
        (self.half_size - (point - self.placement.origin).abs()).xz().min()
    }

    /// A doorway in the middle of one side, whether or not the room's scene marks one there.
    pub fn middle_doorway(&self, side: Side) -> Doorway {
        Doorway { side, position: self.placement.origin + side.outward().component_mul(&self.half_size) }
    }

    /// The doorways that the room's scene marks on one side.
    pub fn doorways_on(&self, side: Side) -> impl Iterator<Item = Doorway> {
        self.doorways.iter().copied().filter(move |doorway| doorway.side == side)
    }
}

impl LayoutLink {
    pub fn unlocked(ends: [LinkEnd; 2], path: Vec<Vec3>) -> Self {
        Self { ends, path, lock: Lock::None }
    }

    /// The point of the corridor's center line that is so many metres along it, and the line's direction there.
    pub fn point_along(&self, mut metres: f32) -> Option<(Vec3, Vec3)> {
        self.path.windows(2).find_map(|segment| {
            let length = distance_xz(segment[0], segment[1]);
            let point = (metres < length)
                .then(|| (segment[0].lerp(&segment[1], metres / length), (segment[1] - segment[0]) / length));
            metres -= length;
            point
        })
    }

    pub fn length(&self) -> f32 {
        self.path.windows(2).map(|segment| distance_xz(segment[0], segment[1])).sum()
    }

    /// Metres from a point to the corridor's center line.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let distances =
            self.path.windows(2).map(|segment| distance_to_segment_xz(point, segment[0], segment[1]));
        distances.fold(f32::MAX, f32::min)
    }
}

/// The point outside a doorway from which its corridor may turn.
pub(super) fn approach_point(doorway: Doorway) -> Vec3 {
    doorway.position + doorway.side.outward() * APPROACH_LENGTH
}

/// The nearest even number, so that walls lie on the 2 m lattice that rock is carved on.
pub(super) fn round_to_even(metres: f32) -> f32 {
    (metres / 2.0).round() * 2.0
}
