//! A room scene as the rules see it.

use super::RoomKind;
use crate::{
    math::{Vec3, apart, up},
    space::{Ground, Reach, Solid, Solids, Tile},
};
use serde::{Deserialize, Serialize};

/// Metres along the side of a room. Its scene is centred on the origin, with the ground at height 0.
pub const ROOM_SIZE: f32 = 32.0;
/// Metres across a doorway.
pub const DOOR_WIDTH: f32 = 4.0;
/// The height of what shuts a doorway, in metres.
pub const WALL_HEIGHT: f32 = 5.0;
/// No enemy appears nearer to a doorway than this, in metres.
const SPAWN_TO_DOOR: f32 = 7.0;

/// What a room scene holds, in the scene's own coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomTemplate {
    pub solids: Vec<Solid>,
    pub doorways: Vec<Vec3>,
    pub spawn_points: Vec<Vec3>,
    pub loot: Vec<Vec3>,
    pub tree_areas: Vec<TreeArea>,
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

    /// A block that fills this side's doorway, from `inward` metres inside to `outward` outside.
    pub(super) fn filling(self, origin: Vec3, inward: f32, outward: f32) -> Solid {
        let corner = |x: f32, y, z| origin + self.threshold() + self.turn(Vec3::new(x * DOOR_WIDTH, y, z));
        Solid::block(corner(-0.5, 0.0, -inward), corner(0.5, WALL_HEIGHT, outward))
    }
}

impl RoomTemplate {
    /// What keeps it from serving as a room of `kind`, as phrases that follow its name.
    pub fn flaws(&self, kind: RoomKind) -> Vec<String> {
        let mut flaws = Vec::new();
        let (spawn_points, loot) = Self::markers_of(kind);
        for (what, has, needs) in
            [("spawn", self.spawn_points.len(), spawn_points), ("loot", self.loot.len(), loot)]
        {
            if needs > 0 && has != needs {
                flaws.push(format!("has {has} {what} markers, and a {kind} room needs {needs}"));
            }
        }
        if self.tree_areas.is_empty() {
            flaws.push("has no tree area".to_owned());
        }
        let (solids, half) = (Solids::new(self.solids.clone()), Vec3::repeat(ROOM_SIZE / 2.0));
        let ground = Ground::survey(solids.terrain(), -half, half, self.entrance());
        let walkable = |point: Vec3| ground.reach(Tile::at(point)) == Reach::Walking;
        for side in Side::ALL {
            let at = side.threshold();
            let sill = ground.footing(Tile::at(at * 0.99));
            if !self.doorways.iter().any(|&doorway| apart(doorway, at) < 0.5) {
                flaws.push(format!("has no doorway marker at {}", place(at)));
            } else if !walkable(sill) || sill.y.abs() > 0.2 {
                flaws.push(format!("has no way on foot to its {side} doorway at {}", place(at)));
            }
        }
        for &point in self.spawn_points.iter().chain(&self.loot).filter(|&&point| !walkable(point)) {
            flaws.push(format!("has a marker at {} that cannot be walked to", place(point)));
        }
        for (index, &point) in self.spawn_points.iter().enumerate() {
            if Side::ALL.iter().any(|side| apart(side.threshold(), point) < SPAWN_TO_DOOR) {
                flaws.push(format!(
                    "has a spawn marker at {}, within {SPAWN_TO_DOOR} m of a doorway",
                    place(point)
                ));
            }
            if self.spawn_points[..index].iter().any(|&other| apart(other, point) < 3.0) {
                flaws.push(format!("has a spawn marker at {}, within 3 m of another", place(point)));
            }
        }
        flaws.extend(leak(&ground).map(|at| format!("has a gap in its outer wall at {}", place(at))));
        flaws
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

/// A place where the player can get to the room's edge, away from its doorways.
fn leak(ground: &Ground) -> Option<Vec3> {
    let edge = ROOM_SIZE / 2.0 - 0.5;
    let along = (0..ROOM_SIZE as u32).map(|step| step as f32 - edge).filter(|x| x.abs() > DOOR_WIDTH / 2.0);
    along
        .flat_map(|x| Side::ALL.map(|side| side.turn(Vec3::new(x, 0.0, edge))))
        .find(|&point| ground.reach(Tile::at(point)) != Reach::Never)
}

fn place(point: Vec3) -> String {
    // Adding zero turns -0 into 0.
    format!("x {:.1}, z {:.1}", point.x + 0.0, point.z + 0.0)
}
