//! Reads a room scene into the template that the rules use.

use super::{
    arena_parts::ArenaPartReader,
    hulls::{HullPoints, collider_hull, mesh_hull},
    markers::{read_bough, read_hazard, read_spawn},
    platforms::PlatformReader,
    triggers::TriggerReader,
};
use crate::{
    mesh::convex_parts,
    nodes::{Hull, Marker, MarkerKind, RoomSettings, Shape},
};
use ashroot_content::{Content, KnownIds, MovingPlatform, RoomKind, RoomTemplate, TreeArea};
use ashroot_core::{geometry::Solid, math::Vec3};
use ashroot_level::{
    dungeon::{RoomElement, RoomError, find_flaws, find_unknown_ids, validate_room},
    space::{Cylinder, STEP_HEIGHT},
};
use fyrox::{
    core::{algebra::Point3, pool::Handle},
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        mesh::Mesh,
        node::Node,
    },
};
use std::collections::{BTreeMap, HashSet};

/// Nothing in a room may lie further than this from its origin along any axis.
const MAX_DISTANCE_METRES: f32 = 200.0;
/// How far one sees in the mist of a marker with a scale of 1.
const MIST_METRES: f32 = 15.0;
const TOO_FAR_ERROR: &str = "is too far away or too large";
const COLLIDER_ERROR: &str = "has a collider shape that the rules cannot read; \
                              use cuboids, cylinders, cones, balls, capsules or polyhedra";

const ANIMATED_SOLID_FLAW: &str = "is solid, and is animated in a way that moves only its picture; move it with one clip of \
    positions and rotations or with a limb that bobs, sways or spins, or turn its Solid off";
const MOVING_ARENA_PART_ERROR: &str =
    "is solid, moves, and is shown only in some phases; give up one of the three";
const TOO_MANY_MOVING_ERROR: &str =
    "is one moving solid more than the 48 that a room may have; turn Solid off on small parts";

/// The error is the rest of a sentence that begins with a node's name.
pub(super) type NodeResult<T = ()> = Result<T, &'static str>;

/// A room scene as the rules see it, with the problems that were found while reading it.
#[derive(Default)]
pub struct ParsedRoom {
    pub template: RoomTemplate,
    /// The nodes that keep the game from starting. Each message follows its node's name.
    pub errors: Vec<RoomDiagnostic>,
    /// The nodes that look solid but can be walked through. Each message follows its node's name.
    pub non_solid: Vec<RoomDiagnostic>,
    /// The solids that an animation moves only in the picture. Each message follows its node's name.
    pub animated_solids: Vec<RoomDiagnostic>,
    /// The node that each part of the template came from.
    pub(crate) part_nodes: BTreeMap<RoomElement, Handle<Node>>,
    settings_node: Handle<Node>,
    /// The meshes that a Hull node covers, whether or not it makes them solid.
    hulled_meshes: HashSet<Handle<Node>>,
    platforms: PlatformReader,
    triggers: TriggerReader,
    arena_parts: ArenaPartReader,
}

/// A problem in a room.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomDiagnostic {
    /// The node that causes the problem, or `Handle::NONE` if no single node does.
    pub node: Handle<Node>,
    pub message: String,
}

impl ParsedRoom {
    /// Reads the nodes under `root`, whose global transforms must be up to date.
    pub fn read(graph: &Graph, root: Handle<Node>) -> Self {
        let under_root: HashSet<_> = graph.traverse_handle_iter(root).collect();
        let nodes = || {
            graph
                .pair_iter()
                .filter(|(handle, node)| under_root.contains(handle) && node.is_globally_enabled())
        };
        let mut room = Self {
            triggers: TriggerReader::new(graph, root),
            platforms: PlatformReader::new(graph, root),
            arena_parts: ArenaPartReader::new(graph, root),
            ..Self::default()
        };
        for (handle, node) in nodes() {
            if let Err(message) = room.read_node(graph, handle, node) {
                room.errors.push(RoomDiagnostic { node: handle, message: message.to_owned() });
            }
        }
        room.template.moving_platforms = std::mem::take(&mut room.platforms.platforms);
        room.template.arena_parts = std::mem::take(&mut room.arena_parts.parts);
        let part_errors = room.arena_parts.errors.drain(..);
        room.errors
            .extend(part_errors.map(|(node, message)| RoomDiagnostic { node, message: message.to_owned() }));
        let triggers = std::mem::take(&mut room.triggers).finish();
        room.template.triggers = triggers.all;
        room.part_nodes.extend(triggers.part_nodes);
        room.errors
            .extend(triggers.errors.into_iter().map(|(node, message)| RoomDiagnostic { node, message }));
        for (handle, node) in nodes().filter(|(_, node)| node.global_visibility()) {
            if let Some(message) = room.why_not_solid(graph, handle, node) {
                room.non_solid.push(RoomDiagnostic { node: handle, message: message.to_owned() });
            }
        }
        room
    }

    /// Finds what keeps the scene from serving as a room of `kind`. Each message follows the room's name.
    pub fn validate(&self, kind: RoomKind, content: &Content) -> Vec<RoomDiagnostic> {
        self.attach_nodes(validate_room(&self.template, kind, &content.hazards))
    }

    /// Finds what would not play as it looks. Each message follows its node's name.
    pub fn flaws(&self, content: &Content) -> Vec<RoomDiagnostic> {
        [self.animated_solids.clone(), self.attach_nodes(find_flaws(&self.template, content))].concat()
    }

    /// Finds the markers that name an enemy or a hazard that has no file. Each message follows the room's name.
    pub fn unknown_names(&self, known_ids: &KnownIds) -> Vec<RoomDiagnostic> {
        self.attach_nodes(find_unknown_ids(&self.template, known_ids))
    }

    /// Points each of the rules' diagnostics at the node that causes it, or else at the room's settings.
    fn attach_nodes(&self, diagnostics: Vec<RoomError>) -> Vec<RoomDiagnostic> {
        let attach = |diagnostic: RoomError| {
            let node = diagnostic.culprit.and_then(|part| self.part_nodes.get(&part).copied());
            RoomDiagnostic { node: node.unwrap_or(self.settings_node), message: diagnostic.message }
        };
        diagnostics.into_iter().map(attach).collect()
    }

    fn read_node(&mut self, graph: &Graph, handle: Handle<Node>, node: &Node) -> NodeResult {
        if let Some(marker) = node.cast::<Marker>() {
            self.read_marker(graph, handle, marker)?;
        } else if let Some(settings) = node.cast::<RoomSettings>() {
            if std::mem::replace(&mut self.settings_node, handle).is_some() {
                return Err("is the room's second Room Settings node");
            }
            self.template.options = settings.to_rules();
        } else if let Some(shape) = node.cast::<Shape>().filter(|shape| *shape.solid) {
            for points in convex_parts(*shape.form, *shape.variant) {
                self.add_solid(graph, handle, node, HullPoints::unscaled(points))?;
            }
        } else if let Some(hull) = node.cast::<Hull>() {
            self.read_hull(graph, hull)?;
        } else if let Some(collider) = node.cast::<Collider>().filter(|collider| !collider.is_sensor()) {
            self.read_collider(graph, handle, collider.shape())?;
        }
        Ok(())
    }

    fn read_marker(&mut self, graph: &Graph, handle: Handle<Node>, marker: &Marker) -> NodeResult {
        let transform = marker.global_transform();
        if !transform.iter().all(|value| value.abs() <= MAX_DISTANCE_METRES) {
            return Err(TOO_FAR_ERROR);
        }
        let position = marker.global_position();
        let room = &mut self.template;
        let part = match *marker.kind {
            MarkerKind::Spawn => {
                let options = read_spawn(graph, marker)?;
                if self.triggers.take_spawn(handle, position, &options) {
                    return Ok(());
                }
                room.spawn_options.push(options);
                RoomElement::Spawn(push_indexed(&mut room.spawn_points, position))
            }
            MarkerKind::Hazard => {
                RoomElement::Hazard(push_indexed(&mut room.hazards, read_hazard(graph, marker)?))
            }
            MarkerKind::Bough => {
                let bough = read_bough(graph, marker, room.boughs.len())?;
                RoomElement::Bough(push_indexed(&mut room.boughs, bough))
            }
            MarkerKind::Doorway => RoomElement::Doorway(push_indexed(&mut room.doorways, position)),
            MarkerKind::Loot => RoomElement::Loot(push_indexed(&mut room.loot, position)),
            MarkerKind::Chest => RoomElement::Chest(push_indexed(&mut room.chests, position)),
            MarkerKind::Pot => RoomElement::Pot(push_indexed(&mut room.pots, position)),
            MarkerKind::Key => RoomElement::Key(push_indexed(&mut room.keys, position)),
            MarkerKind::TreeArea => {
                let half_axes = [Vec3::x(), Vec3::z()].map(|axis| transform.transform_vector(&axis) / 2.0);
                RoomElement::TreeArea(push_indexed(
                    &mut room.tree_areas,
                    TreeArea { center: position, half_axes },
                ))
            }
            MarkerKind::Portal => {
                if room.portal.replace(position).is_some() {
                    return Err("is the room's second portal marker");
                }
                RoomElement::Portal
            }
            // A waypoint is read together with its parent.
            MarkerKind::Waypoint => {
                if !graph[marker.parent()].cast::<Marker>().is_some_and(Marker::takes_waypoints) {
                    return Err("must be a child of a spawn, hazard or bough marker");
                }
                return Ok(());
            }
            MarkerKind::Mist => {
                let scale = transform.transform_vector(&Vec3::z()).norm();
                room.fog_distance = Some(MIST_METRES * scale);
                if !(0.5..=10.0).contains(&scale) {
                    return Err("needs a scale from 0.5 to 10");
                }
                return Ok(());
            }
            MarkerKind::Lock => {
                room.is_locked = true;
                return Ok(());
            }
            MarkerKind::Volume => return Ok(()),
        };
        self.part_nodes.insert(part, handle);
        Ok(())
    }

    fn read_hull(&mut self, graph: &Graph, hull: &Hull) -> NodeResult {
        // A model may well have flat parts, such as a banner, so it is enough that one mesh makes a solid.
        let mut result = if *hull.solid { Err("has no mesh in or under its parent") } else { Ok(()) };
        for (handle, node) in
            graph.traverse_iter(hull.parent()).filter(|(_, node)| node.is_globally_enabled())
        {
            let Some(mesh) = node.cast::<Mesh>() else { continue };
            self.hulled_meshes.insert(handle);
            if *hull.solid {
                result = result.or(self.add_solid(graph, hull.parent(), node, mesh_hull(mesh)));
            }
        }
        result
    }

    fn read_collider(&mut self, graph: &Graph, handle: Handle<Node>, shape: &ColliderShape) -> NodeResult {
        if let ColliderShape::Polyhedron(polyhedron) = shape {
            let no_mesh = "has no mesh as its source";
            let source = graph.try_get_node(polyhedron.geometry_source.0).map_err(|_| no_mesh)?;
            let mesh = source.cast::<Mesh>().ok_or(no_mesh)?;
            return self.add_solid(graph, handle, source, mesh_hull(mesh));
        }
        // The engine ignores a collider's scale. Here it counts, as it does for what is drawn.
        self.add_solid(graph, handle, &graph[handle], collider_hull(shape).ok_or(COLLIDER_ERROR)?)
    }

    /// Adds a solid whose points are in the local space of `space`. Diagnostics about it will point at `owner`.
    fn add_solid(
        &mut self,
        graph: &Graph,
        owner: Handle<Node>,
        space: &Node,
        hull: HullPoints,
    ) -> NodeResult {
        let transform = space.global_transform();
        let to_room =
            |point: Vec3| transform.transform_point(&Point3::from(point.component_mul(&hull.scale))).coords;
        let is_in_range =
            |point: &Vec3| to_room(*point).iter().all(|value| value.abs() <= MAX_DISTANCE_METRES);
        if !hull.points.iter().all(is_in_range) {
            return Err(TOO_FAR_ERROR);
        }
        let solid = Solid::hull(&hull.points, to_room).ok_or("is solid, but has no thickness")?;
        let Some(solid) = self.triggers.take_solid(space.handle(), solid) else { return Ok(()) };
        if self.arena_parts.contains(graph, space.handle()) && self.platforms.moves(graph, space.handle()) {
            return Err(MOVING_ARENA_PART_ERROR);
        }
        let Some(solid) = self.arena_parts.take_solid(graph, space.handle(), solid)? else { return Ok(()) };
        if self.platforms.is_unreadable(graph, space.handle())
            && self.animated_solids.iter().all(|known| known.node != owner)
        {
            self.animated_solids
                .push(RoomDiagnostic { node: owner, message: ANIMATED_SOLID_FLAW.to_owned() });
        }
        let Some(solid) = self.platforms.take_solid(graph, space.handle(), solid) else {
            let is_one_too_many = self.platforms.solid_count() == MovingPlatform::MAX_SOLIDS_IN_A_ROOM + 1;
            return if is_one_too_many { Err(TOO_MANY_MOVING_ERROR) } else { Ok(()) };
        };
        let index = push_indexed(&mut self.template.solids, solid);
        self.part_nodes.insert(RoomElement::Solid(index), owner);
        Ok(())
    }

    /// If a node stands in the player's way and does not stop them, says why.
    fn why_not_solid(&self, graph: &Graph, handle: Handle<Node>, node: &Node) -> Option<&'static str> {
        let message = match node.cast::<Shape>() {
            // What moves and is not solid is taken to be decoration, such as a flag.
            _ if self.platforms.moves(graph, handle) => return None,
            Some(shape) if !*shape.solid => "is not solid",
            None if node.is_mesh() && !self.hulled_meshes.contains(&handle) => "is a mesh without a collider",
            _ => return None,
        };
        let bounds = node.local_bounding_box().transform(&node.global_transform());
        let is_in_the_way = bounds.max.y - bounds.min.y > STEP_HEIGHT
            && bounds.min.y < 2.0 * Cylinder::PLAYER.height
            && bounds.max.y > STEP_HEIGHT;
        (is_in_the_way && !self.has_collider_at(graph, bounds.center())).then_some(message)
    }

    /// Whether a point lies in the bounding box of a solid that came from a collider.
    fn has_collider_at(&self, graph: &Graph, point: Vec3) -> bool {
        self.template.solids.iter().enumerate().any(|(index, solid)| {
            let (min, max) = solid.bounds();
            let is_inside = point.sup(&min).inf(&max) == point;
            is_inside && graph[self.part_nodes[&RoomElement::Solid(index)]].cast::<Collider>().is_some()
        })
    }
}

/// Appends an item to a list, and returns its index.
fn push_indexed<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}
