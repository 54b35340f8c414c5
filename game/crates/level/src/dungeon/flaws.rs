//! What keeps a room scene from being played, and which part of it is to blame.

use crate::space::{Cylinder, NavGrid, Reach, STEP_HEIGHT, Solids, Tile};
use ashroot_content::{DOOR_WIDTH, KnownIds, Mouth, ROOM_SIZE, RoomKind, RoomTemplate, Side};
use ashroot_core::math::{Vec3, distance_xz, up};

/// No enemy appears nearer to a doorway than this, in metres, and no hazard lies nearer than that.
pub(super) const SPAWN_TO_DOOR: f32 = 7.0;
const HAZARD_TO_DOOR: f32 = 5.0;

/// One thing that is wrong with a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// A phrase that follows the room's name.
    pub text: String,
    /// None if it is the room as a whole.
    pub culprit: Option<Part>,
}

/// An index into one of a [`RoomTemplate`]'s lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Solid(usize),
    Doorway(usize),
    Spawn(usize),
    Loot(usize),
    TreeArea(usize),
    Hazard(usize),
    Chest(usize),
    Pot(usize),
    Key(usize),
    Portal,
}

/// What keeps it from serving as a room of `kind`, as phrases that follow its name.
pub fn room_error_messages(template: &RoomTemplate, kind: RoomKind) -> Vec<String> {
    validate_room(template, kind).into_iter().map(|flaw| flaw.text).collect()
}

/// The same flaws, each with the part at fault.
pub fn validate_room(template: &RoomTemplate, kind: RoomKind) -> Vec<Flaw> {
    let mut inspection = Inspection { room: template, ground: main_ground(template), flaws: Vec::new() };
    inspection.counts(kind);
    inspection.terms();
    inspection.doorways();
    inspection.markers();
    inspection.outer_wall();
    inspection.flaws
}

/// The markers that name an enemy or a hazard for which there is no file.
pub fn find_unknown_ids(template: &RoomTemplate, names: &KnownIds) -> Vec<Flaw> {
    let lacking = |folder: &str, part: Part, name: &str| {
        let known: Vec<&str> = names.get(folder).into_iter().flatten().map(String::as_str).collect();
        (!known.contains(&name)).then(|| {
            let hint = ashroot_content::suggestion(name, known);
            Flaw {
                text: format!("has a marker that names \"{name}\", which {folder}/ lacks{hint}"),
                culprit: Some(part),
            }
        })
    };
    let spawns = (0..).map(Part::Spawn).zip(&template.spawn_terms);
    let enemies = spawns.flat_map(|(part, terms)| terms.enemies.iter().map(move |name| (part, name)));
    let hazards = (0..).map(Part::Hazard).zip(&template.hazards);
    let enemies = enemies.filter_map(|(part, name)| lacking("enemies", part, name));
    enemies.chain(hazards.filter_map(|(part, mark)| lacking("hazards", part, &mark.name))).collect()
}

/// The ground as seen from the doorway that leads to most of it, so that one blocked doorway
/// does not put all else out of reach.
fn main_ground(template: &RoomTemplate) -> NavGrid {
    let (solids, half) = (Solids::new(template.solids.clone()), template.half());
    let survey = |start: Vec3| NavGrid::survey(solids.terrain(), -half, half, start);
    let mut best = survey(template.entrance());
    for mouth in template.mouths() {
        let sill = mouth.at - mouth.side.outward() * 0.16;
        if best.reach(Tile::at(sill)) != Reach::Walking {
            best = std::cmp::max_by_key(survey(sill), best, NavGrid::walkable_area);
        }
    }
    best
}

struct Inspection<'a> {
    room: &'a RoomTemplate,
    ground: NavGrid,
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
            let may_have_more = kind == RoomKind::Combat;
            if has < needs || (needs > 0 && has > needs && !may_have_more) {
                let text = format!("has {has} {what} markers, and a {kind} room needs {needs}");
                self.note(has.checked_sub(1).map(part), text);
            }
        };
        count("spawn", room.spawn_points.len(), spawn_points, Part::Spawn);
        count("loot", room.loot.len(), loot, Part::Loot);
        if kind == RoomKind::Boss
            && room.spawn_points.first().is_some_and(|&at| distance_xz(at, Vec3::zeros()) > 3.0)
        {
            self.note(Some(Part::Spawn(0)), "has its boss's spawn marker more than 3 m from its middle");
        }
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
        let (least, most) = RoomTemplate::SIZES.into_inner();
        if terms.size.iter().any(|metres| metres % 2 == 1 || !RoomTemplate::SIZES.contains(metres)) {
            let [width, length] = terms.size;
            self.note(
                None,
                format!("is {width} by {length} m; each must be an even number from {least} to {most}"),
            );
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
        for (index, &marker) in room.doorways.iter().enumerate() {
            let Some(Mouth { side, at }) = room.mouth(marker) else {
                let text = format!(
                    "has a doorway marker at {}, not on its edge or within 4 m of a corner",
                    place(marker)
                );
                self.note(Some(Part::Doorway(index)), text);
                continue;
            };
            // A turn of the room can put either tile beside the middle on the way in.
            let sills = [-0.5, 0.5].map(|aside| Tile::at(at + side.turn(Vec3::new(aside, 0.0, -0.5))));
            if sills
                .map(|tile| self.ground.footing(tile))
                .iter()
                .any(|&sill| !self.is_walkable(sill) || sill.y.abs() > 0.2)
            {
                let blocker = self.obstacle_near(at - side.outward() * 0.8, DOOR_WIDTH / 2.0 - 0.3);
                let text = format!("has no way on foot to its {side} doorway at {}", place(at));
                self.note(blocker.or(Some(Part::Doorway(index))), text);
            }
        }
    }

    fn markers(&mut self) {
        let room = self.room;
        let spawns = (0..).map(Part::Spawn).zip(&room.spawn_points);
        let lists = [
            (Part::Loot as fn(usize) -> Part, &room.loot),
            (Part::Chest, &room.chests),
            (Part::Pot, &room.pots),
            (Part::Key, &room.keys),
        ];
        let things = lists.into_iter().flat_map(|(part, places)| (0..).map(part).zip(places));
        let routes = (0..).map(Part::Spawn).zip(&room.spawn_terms);
        let waypoints = routes.flat_map(|(part, terms)| terms.waypoints.iter().map(move |at| (part, at)));
        let portal = room.portal.iter().map(|at| (Part::Portal, at));
        for (part, &point) in spawns.chain(things).chain(waypoints).chain(portal) {
            if !self.is_walkable(point) {
                self.note(Some(part), format!("has a marker at {} that cannot be walked to", place(point)));
            }
        }
        for (index, &point) in room.spawn_points.iter().enumerate() {
            let (part, at) = (Some(Part::Spawn(index)), place(point));
            if room.mouths().any(|mouth| distance_xz(mouth.at, point) < SPAWN_TO_DOOR) {
                self.note(part, format!("has a spawn marker at {at}, within {SPAWN_TO_DOOR} m of a doorway"));
            }
            let wave = |index: usize| room.spawn_terms.get(index).map(|terms| terms.wave);
            if (0..index)
                .any(|other| wave(other) == wave(index) && distance_xz(room.spawn_points[other], point) < 3.0)
            {
                self.note(part, format!("has a spawn marker at {at}, within 3 m of another"));
            }
        }
        for (index, mark) in room.hazards.iter().enumerate() {
            let mut route = [&mark.at].into_iter().chain(&mark.waypoints);
            if let Some(&at) =
                route.find(|&&at| room.mouths().any(|mouth| distance_xz(mouth.at, at) < HAZARD_TO_DOOR))
            {
                let text = format!("has a hazard at {}, within {HAZARD_TO_DOOR} m of a doorway", place(at));
                self.note(Some(Part::Hazard(index)), text);
            }
        }
    }

    /// Looks for a place where the player can get to the room's edge, away from where doorways go.
    fn outer_wall(&mut self) {
        let room = self.room;
        let mut rim = Side::ALL.into_iter().flat_map(|side| {
            let (middle, along) = (room.middle_of(side), side.turn(Vec3::x()));
            let reach = along.dot(&room.half()).abs();
            let mut gaps: Vec<Vec3> =
                room.mouths().filter(|mouth| mouth.side == side).map(|mouth| mouth.at).collect();
            gaps.extend(gaps.is_empty().then_some(middle));
            let edge = (0..reach as u32 * 2).map(move |step| middle + along * (step as f32 + 0.5 - reach));
            let walled =
                edge.filter(move |&at| gaps.iter().all(|&gap| distance_xz(gap, at) > DOOR_WIDTH / 2.0));
            walled.map(move |at| at - side.outward() * 0.5)
        });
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
            let distance = distance_xz(point, (point + up(1.0)).sup(&min).inf(&max));
            (max.y > STEP_HEIGHT && min.y < Cylinder::PLAYER.height && distance < metres)
                .then_some((index, distance))
        });
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| Part::Solid(index))
    }
}

fn place(point: Vec3) -> String {
    // Adding zero turns -0 into 0.
    format!("x {:.1}, z {:.1}", point.x + 0.0, point.z + 0.0)
}
