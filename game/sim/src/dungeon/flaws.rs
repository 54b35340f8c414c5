//! What keeps a room scene from being played, and which part of it is to blame.

use super::{DOOR_WIDTH, ROOM_SIZE, RoomKind, RoomTemplate, Side};
use crate::{
    math::{Vec3, apart, up},
    space::{Figure, Ground, Reach, STEP_HEIGHT, Solids, Tile},
};

/// No enemy appears nearer to a doorway than this, in metres.
const SPAWN_TO_DOOR: f32 = 7.0;

/// One thing that is wrong with a room.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flaw {
    /// A phrase that follows the room's name.
    pub text: String,
    /// None if it is the room as a whole.
    pub culprit: Option<Part>,
}

/// An index into one of a [`RoomTemplate`]'s lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Part {
    Solid(usize),
    Doorway(usize),
    Spawn(usize),
    Loot(usize),
    TreeArea(usize),
}

impl RoomTemplate {
    /// What keeps it from serving as a room of `kind`, as phrases that follow its name.
    pub fn flaws(&self, kind: RoomKind) -> Vec<String> {
        self.inspect(kind).into_iter().map(|flaw| flaw.text).collect()
    }

    /// The same flaws, each with the part at fault.
    pub fn inspect(&self, kind: RoomKind) -> Vec<Flaw> {
        let mut inspection = Inspection { room: self, ground: self.main_ground(), flaws: Vec::new() };
        inspection.counts(kind);
        inspection.terms();
        inspection.doorways();
        inspection.markers();
        inspection.outer_wall();
        inspection.flaws
    }

    /// The ground as seen from the doorway that leads to most of it, so that one blocked doorway
    /// does not put all else out of reach.
    fn main_ground(&self) -> Ground {
        let (solids, half) = (Solids::new(self.solids.clone()), Vec3::repeat(ROOM_SIZE / 2.0));
        let survey = |start: Vec3| Ground::survey(solids.terrain(), -half, half, start);
        let mut best = survey(self.entrance());
        for side in Side::ALL.into_iter().filter(|&side| self.has_doorway(side)) {
            let sill = side.threshold() * 0.99;
            if best.reach(Tile::at(sill)) != Reach::Walking {
                best = std::cmp::max_by_key(survey(sill), best, Ground::walkable_area);
            }
        }
        best
    }
}

struct Inspection<'a> {
    room: &'a RoomTemplate,
    ground: Ground,
    flaws: Vec<Flaw>,
}

impl Inspection<'_> {
    fn note(&mut self, culprit: Option<Part>, text: impl Into<String>) {
        self.flaws.push(Flaw { text: text.into(), culprit });
    }

    fn is_walkable(&self, point: Vec3) -> bool {
        self.ground.reach(Tile::at(point)) == Reach::Walking
    }

    fn counts(&mut self, kind: RoomKind) {
        let (room, (spawn_points, loot)) = (self.room, RoomTemplate::markers_of(kind));
        let mut count = |what: &str, has: usize, needs: usize, part: fn(usize) -> Part| {
            if needs > 0 && has != needs {
                let text = format!("has {has} {what} markers, and a {kind} room needs {needs}");
                self.note(has.checked_sub(1).map(part), text);
            }
        };
        count("spawn", room.spawn_points.len(), spawn_points, Part::Spawn);
        count("loot", room.loot.len(), loot, Part::Loot);
        if room.tree_areas.is_empty() {
            self.note(None, "has no tree area");
        }
    }

    fn terms(&mut self) {
        let terms = &self.room.terms;
        if !(0.0..=1e6).contains(&terms.weight) {
            self.note(None, format!("has a weight of {}, outside the allowed 0 to 1000000", terms.weight));
        }
        if terms.min_depth > terms.max_depth {
            self.note(None, "has a min depth greater than its max depth");
        }
        if terms.facings.is_empty() {
            self.note(None, "allows no rotation at all");
        }
    }

    fn doorways(&mut self) {
        let room = self.room;
        if room.doorways.is_empty() {
            self.note(None, "has no doorway marker");
        }
        let has_all = Side::ALL.iter().all(|&side| room.has_doorway(side));
        for (index, &at) in room.doorways.iter().enumerate() {
            let Some(side) = Side::ALL.into_iter().find(|side| side.is_marked_by(at)) else {
                if !has_all {
                    let text = format!("has a doorway marker at {}, not in the middle of a side", place(at));
                    self.note(Some(Part::Doorway(index)), text);
                }
                continue;
            };
            // A turn of the room can put either tile beside the middle on the way in.
            let sills =
                [-0.5, 0.5].map(|aside| Tile::at(side.threshold() + side.turn(Vec3::new(aside, 0.0, -0.5))));
            if sills
                .map(|tile| self.ground.footing(tile))
                .iter()
                .any(|&sill| !self.is_walkable(sill) || sill.y.abs() > 0.2)
            {
                let blocker = self.obstacle_near(side.threshold() * 0.95, DOOR_WIDTH / 2.0 - 0.3);
                let text = format!("has no way on foot to its {side} doorway at {}", place(side.threshold()));
                self.note(blocker.or(Some(Part::Doorway(index))), text);
            }
        }
    }

    fn markers(&mut self) {
        let room = self.room;
        let spawns = (0..).map(Part::Spawn).zip(&room.spawn_points);
        for (part, &point) in spawns.chain((0..).map(Part::Loot).zip(&room.loot)) {
            if !self.is_walkable(point) {
                self.note(Some(part), format!("has a marker at {} that cannot be walked to", place(point)));
            }
        }
        for (index, &point) in room.spawn_points.iter().enumerate() {
            let (part, at) = (Some(Part::Spawn(index)), place(point));
            let too_near =
                |side: Side| room.has_doorway(side) && apart(side.threshold(), point) < SPAWN_TO_DOOR;
            if Side::ALL.into_iter().any(too_near) {
                self.note(part, format!("has a spawn marker at {at}, within {SPAWN_TO_DOOR} m of a doorway"));
            }
            if room.spawn_points[..index].iter().any(|&other| apart(other, point) < 3.0) {
                self.note(part, format!("has a spawn marker at {at}, within 3 m of another"));
            }
        }
    }

    /// Looks for a place where the player can get to the room's edge, away from where doorways go.
    fn outer_wall(&mut self) {
        let edge = ROOM_SIZE / 2.0 - 0.5;
        let along =
            (0..ROOM_SIZE as u32).map(|step| step as f32 - edge).filter(|x| x.abs() > DOOR_WIDTH / 2.0);
        let mut rim = along.flat_map(|x| Side::ALL.map(|side| side.turn(Vec3::new(x, 0.0, edge))));
        if let Some(at) = rim.find(|&point| self.ground.reach(Tile::at(point)) != Reach::Never) {
            self.note(
                self.obstacle_near(at, ROOM_SIZE),
                format!("has a gap in its outer wall at {}", place(at)),
            );
        }
    }

    /// The nearest solid within `metres` that a body at ground level cannot step onto or pass under.
    fn obstacle_near(&self, point: Vec3, metres: f32) -> Option<Part> {
        let distances = self.room.solids.iter().enumerate().filter_map(|(index, solid)| {
            let (min, max) = solid.bounds();
            let distance = apart(point, (point + up(1.0)).sup(&min).inf(&max));
            (max.y > STEP_HEIGHT && min.y < Figure::PLAYER.height && distance < metres)
                .then_some((index, distance))
        });
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| Part::Solid(index))
    }
}

fn place(point: Vec3) -> String {
    // Adding zero turns -0 into 0.
    format!("x {:.1}, z {:.1}", point.x + 0.0, point.z + 0.0)
}
