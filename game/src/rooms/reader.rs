//! Reads a room scene into the template that the rules use.

use super::outline;
use crate::{
    mesh,
    nodes::{Hull, Marker, MarkerKind, RoomSettings, Shape},
};
use ashroot_sim::{
    content::KnownIds,
    dungeon::{Flaw, HazardMark, Part, RoomKind, RoomTemplate, SpawnTerms, TreeArea},
    math::{Vec3, yaw_of},
    space::{Cylinder, STEP_HEIGHT, Solid},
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

/// Nothing in a room lies further than this many metres from its origin.
const FURTHEST: f32 = 200.0;
const TOO_FAR: &str = "is too far away or too large";
const UNREADABLE: &str = "has a collider shape that the rules cannot read; \
                          use cuboids, cylinders, cones, balls, capsules or polyhedra";

/// A room scene as the rules see it, and what they could not make of it.
#[derive(Default)]
pub struct RoomReading {
    pub template: RoomTemplate,
    /// Nodes that keep the game from starting. Each text follows its node's name.
    pub faults: Vec<Finding>,
    /// Nodes that are seen but can be walked through. Each text follows its node's name.
    pub ghosts: Vec<Finding>,
    nodes: BTreeMap<Part, Handle<Node>>,
    settings: Handle<Node>,
    /// The meshes that a hull speaks for.
    wrapped: HashSet<Handle<Node>>,
}

/// Something to say about a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// None if no one node is to blame.
    pub node: Handle<Node>,
    pub text: String,
}

impl RoomReading {
    /// Reads the nodes under `root`, whose global transforms must be up to date.
    pub fn of(graph: &Graph, root: Handle<Node>) -> Self {
        let inside: HashSet<_> = graph.traverse_handle_iter(root).collect();
        let nodes = || {
            graph.pair_iter().filter(|(handle, node)| inside.contains(handle) && node.is_globally_enabled())
        };
        let mut reading = Self::default();
        for (handle, node) in nodes() {
            if let Err(text) = reading.read(graph, handle, node) {
                reading.faults.push(Finding { node: handle, text: text.to_owned() });
            }
        }
        for (handle, node) in nodes().filter(|(_, node)| node.global_visibility()) {
            let text = reading.lacks_solid(graph, handle, node);
            reading.ghosts.extend(text.map(|text| Finding { node: handle, text: text.to_owned() }));
        }
        reading
    }

    /// What keeps it from serving as a room of `kind`. Each text follows the room's name.
    pub fn flaws(&self, kind: RoomKind) -> Vec<Finding> {
        self.findings(self.template.inspect(kind))
    }

    /// The markers that name what there is no file for. Each text follows the room's name.
    pub fn unknown_names(&self, names: &KnownIds) -> Vec<Finding> {
        self.findings(self.template.unknown_names(names))
    }

    fn findings(&self, flaws: Vec<Flaw>) -> Vec<Finding> {
        let node = |culprit: Option<Part>| culprit.and_then(|part| self.nodes.get(&part).copied());
        flaws
            .into_iter()
            .map(|flaw| Finding { node: node(flaw.culprit).unwrap_or(self.settings), text: flaw.text })
            .collect()
    }

    fn read(&mut self, graph: &Graph, handle: Handle<Node>, node: &Node) -> Result<(), &'static str> {
        if node.is_resource_instance_root() && node.resource().is_some_and(|model| !model.is_ok()) {
            return Err("is an instance of a model that is missing or cannot be read");
        }
        if let Some(marker) = node.cast::<Marker>() {
            return self.mark(graph, handle, marker);
        } else if let Some(settings) = node.cast::<RoomSettings>() {
            if std::mem::replace(&mut self.settings, handle).is_some() {
                return Err("is the room's second Room Settings node");
            }
            self.template.terms = settings.terms();
        } else if let Some(shape) = node.cast::<Shape>().filter(|shape| *shape.solid) {
            for corners in mesh::outlines(*shape.form, *shape.variant) {
                self.solid(handle, node, &corners, Vec3::repeat(1.0))?;
            }
        } else if let Some(hull) = node.cast::<Hull>() {
            return self.wrap(graph, hull);
        } else if let Some(collider) = node.cast::<Collider>().filter(|collider| !collider.is_sensor()) {
            if let ColliderShape::Polyhedron(polyhedron) = collider.shape() {
                let source = graph
                    .try_get_node(polyhedron.geometry_source.0)
                    .map_err(|_| "has no mesh as its source")?;
                let mesh = source.cast::<Mesh>().ok_or("has no mesh as its source")?;
                return self.solid(handle, source, &outline::of_mesh(mesh), Vec3::repeat(1.0));
            }
            // The engine ignores a collider's scale; here it counts, as it does for what is drawn.
            let (corners, size) = outline::of_collider(collider.shape()).ok_or(UNREADABLE)?;
            return self.solid(handle, node, &corners, size);
        }
        Ok(())
    }

    fn mark(&mut self, graph: &Graph, handle: Handle<Node>, marker: &Marker) -> Result<(), &'static str> {
        let (transform, at, room) = (marker.global_transform(), marker.global_position(), &mut self.template);
        if !transform.iter().all(|value| value.abs() <= FURTHEST) {
            return Err(TOO_FAR);
        }
        let part = match *marker.kind {
            MarkerKind::Spawn => {
                let mut terms = SpawnTerms::default();
                terms.wave = (1..=8)
                    .position(|wave| wave == *marker.wave)
                    .ok_or("has a wave outside the allowed 1 to 8")? as u32;
                terms.enemies = marker
                    .names
                    .split(',')
                    .map(|name| name.trim().to_owned())
                    .filter(|name| !name.is_empty())
                    .collect();
                terms.waypoints = marker.waypoints(graph);
                room.spawn_terms.push(terms);
                Part::Spawn(append(&mut room.spawn_points, at))
            }
            MarkerKind::Hazard => {
                let (mut mark, ahead) = (HazardMark::default(), transform.transform_vector(&Vec3::z()));
                (mark.name, mark.at, mark.waypoints) =
                    (marker.names.trim().to_owned(), at, marker.waypoints(graph));
                (mark.yaw, mark.scale, mark.phase) = (yaw_of(ahead), ahead.norm(), *marker.phase);
                if !(0.2..=5.0).contains(&mark.scale) || !(0.0..=1.0).contains(&mark.phase) {
                    return Err("needs a scale from 0.2 to 5, and a phase from 0 to 1");
                }
                Part::Hazard(append(&mut room.hazards, mark))
            }
            MarkerKind::Waypoint => {
                let is_led = graph[marker.parent()].cast::<Marker>().is_some_and(Marker::can_patrol);
                return is_led.then_some(()).ok_or("must be a child of a spawn or hazard marker");
            }
            MarkerKind::Chest => Part::Chest(append(&mut room.chests, at)),
            MarkerKind::Pot => Part::Pot(append(&mut room.pots, at)),
            MarkerKind::Key => Part::Key(append(&mut room.keys, at)),
            MarkerKind::Mist => {
                let scale = transform.transform_vector(&Vec3::z()).norm();
                room.mist = Some(15.0 * scale);
                return (0.5..=10.0).contains(&scale).then_some(()).ok_or("needs a scale from 0.5 to 10");
            }
            MarkerKind::Lock => {
                room.is_locked = true;
                return Ok(());
            }
            MarkerKind::Portal => room
                .portal
                .replace(at)
                .map_or(Ok(Part::Portal), |_| Err("is the room's second portal marker"))?,
            MarkerKind::Doorway => Part::Doorway(append(&mut room.doorways, at)),
            MarkerKind::Loot => Part::Loot(append(&mut room.loot, at)),
            MarkerKind::TreeArea => {
                let half_axes = [Vec3::x(), Vec3::z()].map(|axis| transform.transform_vector(&axis) / 2.0);
                Part::TreeArea(append(&mut room.tree_areas, TreeArea { centre: at, half_axes }))
            }
        };
        self.nodes.insert(part, handle);
        Ok(())
    }

    fn wrap(&mut self, graph: &Graph, hull: &Hull) -> Result<(), &'static str> {
        let meshes = graph.traverse_iter(hull.parent()).filter(|(_, node)| node.is_globally_enabled());
        let meshes: Vec<_> =
            meshes.filter_map(|(handle, node)| Some((handle, node, node.cast::<Mesh>()?))).collect();
        self.wrapped.extend(meshes.iter().map(|&(handle, ..)| handle));
        // A model may well have flat parts, such as a banner; only one with no body at all is at fault.
        let mut outcome = if *hull.solid { Err("has no mesh in or under its parent") } else { return Ok(()) };
        for (_, node, mesh) in meshes {
            let solid = self.solid(hull.parent(), node, &outline::of_mesh(mesh), Vec3::repeat(1.0));
            outcome = outcome.or(solid);
        }
        outcome
    }

    /// Adds the hull of `corners`, scaled by `size` and placed as `frame` is.
    fn solid(
        &mut self,
        blamed: Handle<Node>,
        frame: &Node,
        corners: &[Vec3],
        size: Vec3,
    ) -> Result<(), &'static str> {
        let transform = frame.global_transform();
        let place =
            |corner: Vec3| transform.transform_point(&Point3::from(corner.component_mul(&size))).coords;
        if !corners.iter().all(|&corner| place(corner).iter().all(|value| value.abs() <= FURTHEST)) {
            return Err(TOO_FAR);
        }
        let solid = Solid::hull(corners, place).ok_or("is solid, but has no thickness")?;
        self.nodes.insert(Part::Solid(append(&mut self.template.solids, solid)), blamed);
        Ok(())
    }

    /// Why a node that stands in the player's way does not stop them.
    fn lacks_solid(&self, graph: &Graph, handle: Handle<Node>, node: &Node) -> Option<&'static str> {
        let text = match node.cast::<Shape>() {
            Some(shape) => (!*shape.solid).then_some("is not solid")?,
            None => (node.is_mesh() && !self.wrapped.contains(&handle))
                .then_some("is a mesh without a collider")?,
        };
        let bounds = node.local_bounding_box().transform(&node.global_transform());
        let in_the_way =
            bounds.max.y - bounds.min.y > STEP_HEIGHT && bounds.min.y < 2.0 * Cylinder::PLAYER.height;
        let covers = |(index, solid): (usize, &Solid)| {
            let ((min, max), middle) = (solid.bounds(), bounds.center());
            middle.sup(&min).inf(&max) == middle
                && graph[self.nodes[&Part::Solid(index)]].cast::<Collider>().is_some()
        };
        (in_the_way && !self.template.solids.iter().enumerate().any(covers)).then_some(text)
    }
}

fn append<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}
