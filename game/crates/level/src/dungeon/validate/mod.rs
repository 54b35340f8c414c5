//! Validates a room scene: finds what keeps it from being played, and which of its solids or markers needs fixing.

mod arena;
mod boughs;
mod flaws;
mod nav;
mod triggers;

pub use flaws::find_flaws;

use crate::space::{Cylinder, NavGrid, NavNode, STEP_HEIGHT, Solids, Tile};
use ashroot_content::{
    DOOR_WIDTH, Edge, HazardDef, KnownIds, ROOM_SIZE, RoomKind, RoomTemplate, Table, TriggerLoot, suggestion,
};
use ashroot_core::math::{Vec3, distance_xz, up};

/// No enemy spawns nearer to a doorway than this, in metres.
pub(super) const MIN_SPAWN_TO_DOOR: f32 = 7.0;
/// No hazard lies nearer to a doorway than this, in metres.
const MIN_HAZARD_TO_DOOR: f32 = 5.0;
/// The least distance between two spawn markers of one wave, in metres.
const MIN_SPAWN_SPACING: f32 = 3.0;
/// The greatest distance from a boss's spawn marker to the middle of its room, in metres.
const MAX_BOSS_TO_MIDDLE: f32 = 3.0;

/// One error in a room scene.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomError {
    /// A phrase that follows the room's name, such as "has no tree area".
    pub message: String,
    /// The solid or marker that needs fixing. There is none if the error is about the whole room.
    pub culprit: Option<RoomElement>,
}

/// A solid or a marker of a room scene, as an index into one of the lists of its [`RoomTemplate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomElement {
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
    Bough(usize),
    Trigger(usize),
    /// The index of a trigger, and that of one of its spawns.
    TriggerSpawn(usize, usize),
    /// The index of a trigger, and that of one of the things that it drops.
    TriggerLoot(usize, usize),
}

/// Lists what keeps a scene from serving as a room of `kind`.
pub fn validate_room(template: &RoomTemplate, kind: RoomKind, hazards: &Table<HazardDef>) -> Vec<RoomError> {
    let solids = Solids::new(nav::all_solids(template, 0));
    let nav_grid = nav::build_nav_grid(template, &solids, hazards);
    let errors = boughs::find_errors(template, &nav_grid);
    let mut validator = RoomValidator { template, nav_grid, errors };
    validator.check_required_markers(kind);
    validator.check_settings();
    validator.check_doorways();
    validator.check_markers_are_walkable();
    validator.check_spawn_spacing();
    validator.check_hazards();
    validator.check_outer_wall();
    validator.errors.extend(arena::find_errors(template, hazards));
    validator.errors.extend(triggers::find_unreachable(template, hazards));
    validator.errors
}

/// Lists the markers that name an enemy, a hazard, a tree or an item for which there is no file.
pub fn find_unknown_ids(template: &RoomTemplate, known_ids: &KnownIds) -> Vec<RoomError> {
    let mut errors = Vec::new();
    let mut check = |folder: &str, id: &str, marker: RoomElement| {
        let known: Vec<&str> = known_ids.get(folder).into_iter().flatten().map(String::as_str).collect();
        if !known.contains(&id) {
            let hint = suggestion(id, known);
            errors.push(RoomError {
                message: format!("has a marker that names \"{id}\", which {folder}/ lacks{hint}"),
                culprit: Some(marker),
            });
        }
    };
    for (index, options) in template.spawn_options.iter().enumerate() {
        for id in &options.enemies {
            check("enemies", id, RoomElement::Spawn(index));
        }
    }
    for (index, marker) in template.hazards.iter().enumerate() {
        check("hazards", &marker.name, RoomElement::Hazard(index));
    }
    for (index, marker) in template.boughs.iter().enumerate() {
        for id in &marker.styles {
            check("trees", id, RoomElement::Bough(index));
        }
    }
    for (owner, trigger) in template.triggers.iter().enumerate() {
        for (index, spawn) in trigger.spawns.iter().enumerate() {
            for id in &spawn.enemies {
                check("enemies", id, RoomElement::TriggerSpawn(owner, index));
            }
        }
        for (index, loot) in trigger.loot.iter().enumerate() {
            if ![TriggerLoot::AMBER, TriggerLoot::KEY].contains(&loot.item.as_str()) {
                check("items", &loot.item, RoomElement::TriggerLoot(owner, index));
            }
        }
    }
    errors
}

struct RoomValidator<'a> {
    template: &'a RoomTemplate,
    nav_grid: NavGrid,
    errors: Vec<RoomError>,
}

impl RoomValidator<'_> {
    fn check_required_markers(&mut self, kind: RoomKind) {
        let template = self.template;
        let (spawns_needed, loot_needed) = RoomTemplate::required_markers(kind);
        let mut check_count =
            |marker_name: &str, count: usize, needed: usize, element: fn(usize) -> RoomElement| {
                let has_too_many = needed > 0 && count > needed && kind != RoomKind::Combat;
                if count < needed || has_too_many {
                    let last_marker = count.checked_sub(1).map(element);
                    self.report(
                        last_marker,
                        format!("has {count} {marker_name} markers, and a {kind} room needs {needed}"),
                    );
                }
            };
        check_count("spawn", template.spawn_points.len(), spawns_needed, RoomElement::Spawn);
        check_count("loot", template.loot.len(), loot_needed, RoomElement::Loot);
        if kind == RoomKind::Boss
            && let Some(&spawn) = template.spawn_points.first()
            && distance_xz(spawn, Vec3::zeros()) > MAX_BOSS_TO_MIDDLE
        {
            let message =
                format!("has its boss's spawn marker more than {MAX_BOSS_TO_MIDDLE} m from its middle");
            self.report(Some(RoomElement::Spawn(0)), message);
        }
        if template.tree_areas.is_empty() {
            self.report(None, "has no tree area");
        }
    }

    fn check_settings(&mut self) {
        let options = &self.template.options;
        if !(0.0..=1e6).contains(&options.weight) {
            self.report(
                None,
                format!("has a weight of {}, outside the allowed 0 to 1000000", options.weight),
            );
        }
        if options.min_depth > options.max_depth {
            self.report(None, "has a min depth greater than its max depth");
        }
        if options.size.iter().any(|metres| metres % 2 == 1 || !RoomTemplate::SIZES.contains(metres)) {
            let [width, length] = options.size;
            let (min, max) = RoomTemplate::SIZES.into_inner();
            self.report(
                None,
                format!("is {width} by {length} m; each must be an even number from {min} to {max}"),
            );
        }
        if options.is_l_shaped && options.size != [2 * ROOM_SIZE as u32; 2] {
            self.report(None, format!("is L-shaped, so it must be {0} by {0} m", 2.0 * ROOM_SIZE));
        }
        if options.facings.is_empty() {
            self.report(None, "allows no rotation at all");
        }
    }

    fn check_doorways(&mut self) {
        let template = self.template;
        if template.doorways.is_empty() {
            self.report(None, "has no doorway marker");
        }
        for (index, &marker) in template.doorways.iter().enumerate() {
            let Some(doorway) = template.doorway_at(marker) else {
                let message = format!(
                    "has a doorway marker at {}; it must be on the room's edge, at least 4 m from a corner",
                    format_position(marker)
                );
                self.report(Some(RoomElement::Doorway(index)), message);
                continue;
            };
            // Depending on how the room is rotated, players enter on either of the two tiles beside the marker.
            let is_blocked = [-0.5, 0.5].into_iter().any(|sideways| {
                let point = doorway.position + doorway.side.rotate(Vec3::new(sideways, 0.0, -0.5));
                !self
                    .nav_grid
                    .ground_at(point)
                    .is_some_and(|node| node.is_walkable() && node.position.y.abs() <= 0.2)
            });
            if is_blocked {
                let obstacle = self.nearest_obstacle(
                    doorway.position - doorway.side.outward() * 0.8,
                    DOOR_WIDTH / 2.0 - 0.3,
                );
                let message = format!(
                    "has no way on foot to its {} doorway at {}",
                    doorway.side,
                    format_position(doorway.position)
                );
                self.report(obstacle.or(Some(RoomElement::Doorway(index))), message);
            }
        }
    }

    fn check_markers_are_walkable(&mut self) {
        let template = self.template;
        let mut markers: Vec<(RoomElement, Vec3)> = Vec::new();
        markers.extend((0..).map(RoomElement::Spawn).zip(template.spawn_points.iter().copied()));
        markers.extend((0..).map(RoomElement::Loot).zip(template.loot.iter().copied()));
        markers.extend((0..).map(RoomElement::Chest).zip(template.chests.iter().copied()));
        markers.extend((0..).map(RoomElement::Pot).zip(template.pots.iter().copied()));
        markers.extend((0..).map(RoomElement::Key).zip(template.keys.iter().copied()));
        for (index, options) in template.spawn_options.iter().enumerate() {
            markers.extend(options.waypoints.iter().map(|&waypoint| (RoomElement::Spawn(index), waypoint)));
        }
        for (owner, trigger) in template.triggers.iter().enumerate() {
            for (index, spawn) in trigger.spawns.iter().enumerate() {
                let route = std::iter::once(&spawn.position).chain(&spawn.waypoints);
                markers.extend(route.map(|&point| (RoomElement::TriggerSpawn(owner, index), point)));
            }
        }
        markers.extend(template.portal.map(|position| (RoomElement::Portal, position)));
        for (marker, position) in markers {
            if !self.is_walkable(position) {
                self.report(
                    Some(marker),
                    format!("has a marker at {} that cannot be walked to", format_position(position)),
                );
            }
        }
    }

    fn check_spawn_spacing(&mut self) {
        let template = self.template;
        let wave = |index: usize| template.spawn_options.get(index).map(|options| options.wave);
        for (index, &point) in template.spawn_points.iter().enumerate() {
            let marker = Some(RoomElement::Spawn(index));
            let position = format_position(point);
            if self.is_near_doorway(point, MIN_SPAWN_TO_DOOR) {
                self.report(
                    marker,
                    format!("has a spawn marker at {position}, within {MIN_SPAWN_TO_DOOR} m of a doorway"),
                );
            }
            let is_too_close = |other: usize| {
                wave(other) == wave(index)
                    && (template.spawn_points[other] - point).norm() < MIN_SPAWN_SPACING
            };
            if (0..index).any(is_too_close) {
                self.report(
                    marker,
                    format!("has a spawn marker at {position}, within {MIN_SPAWN_SPACING} m of another"),
                );
            }
        }
    }

    fn check_hazards(&mut self) {
        for (index, marker) in self.template.hazards.iter().enumerate() {
            let mut route = std::iter::once(&marker.position).chain(&marker.waypoints);
            if let Some(&point) = route.find(|&&point| self.is_near_doorway(point, MIN_HAZARD_TO_DOOR)) {
                let message = format!(
                    "has a hazard at {}, within {MIN_HAZARD_TO_DOOR} m of a doorway",
                    format_position(point)
                );
                self.report(Some(RoomElement::Hazard(index)), message);
            }
        }
    }

    fn check_outer_wall(&mut self) {
        if let Some(gap) =
            self.template.outline().edges().into_iter().find_map(|edge| self.find_wall_gap(edge))
        {
            let message = format!("has a gap in its outer wall at {}", format_position(gap));
            self.report(self.nearest_obstacle(gap, ROOM_SIZE), message);
        }
    }

    /// Finds a point where a player can stand at one edge of the room, away from its doorways. A pit closes a room as
    /// well as a wall does.
    fn find_wall_gap(&self, edge: Edge) -> Option<Vec3> {
        let doorways = self.template.valid_doorways().filter(|doorway| doorway.side == edge.side);
        let mut openings: Vec<Vec3> = doorways.map(|doorway| doorway.position).collect();
        if openings.is_empty() {
            // Generation walls up the middle of a side that has no doorway.
            openings.push(self.template.middle_of(edge.side));
        }
        edge.metres()
            .map(|offset| edge.point(offset))
            .filter(|&on_edge| {
                openings.iter().all(|&opening| distance_xz(opening, on_edge) > DOOR_WIDTH / 2.0)
            })
            .map(|on_edge| on_edge - edge.side.outward() * 0.5)
            .find(|&inside| !self.nav_grid.levels(Tile::at(inside)).iter().all(NavNode::is_pit))
    }

    /// The nearest solid within `range` metres that a player on the ground can neither step onto nor walk under.
    fn nearest_obstacle(&self, point: Vec3, range: f32) -> Option<RoomElement> {
        let obstacles = self.template.solids.iter().enumerate().filter_map(|(index, solid)| {
            let (min, max) = solid.bounds();
            let nearest_point = (point + up(1.0)).sup(&min).inf(&max);
            let distance = distance_xz(point, nearest_point);
            let is_in_the_way = max.y > STEP_HEIGHT && min.y < Cylinder::PLAYER.height;
            (is_in_the_way && distance < range).then_some((index, distance))
        });
        obstacles.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| RoomElement::Solid(index))
    }

    fn is_walkable(&self, point: Vec3) -> bool {
        self.nav_grid.walkable_level(point).is_some()
    }

    fn is_near_doorway(&self, point: Vec3, range: f32) -> bool {
        self.template.valid_doorways().any(|doorway| distance_xz(doorway.position, point) < range)
    }

    fn report(&mut self, solid_or_marker: Option<RoomElement>, message: impl Into<String>) {
        self.errors.push(RoomError { message: message.into(), culprit: solid_or_marker });
    }
}

fn format_position(point: Vec3) -> String {
    // Adding zero turns -0 into 0.
    format!("x {:.1}, z {:.1}", point.x + 0.0, point.z + 0.0)
}
