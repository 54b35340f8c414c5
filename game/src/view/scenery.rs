//! All of a floor that never moves. Its meshes are built off the frame, and drawn only where they can be seen.

use super::{
    facing,
    masonry::{extents, room_facets},
};
use crate::{
    assets::Library,
    mesh::Lamp,
    render::{mesh_node, shared_material},
};
use ashroot_sim::{
    content::Content,
    dungeon::{Floor, ROOM_SIZE},
    math::{Vec3, yaw_of},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node},
};
use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

pub(super) struct Scenery {
    arriving: Receiver<(Vec<Lamp>, SurfaceResource)>,
    parts: Vec<Part>,
    arrived: usize,
    is_on_grid: bool,
}

/// A room, or a block of rock.
struct Part {
    middle: Vec3,
    half: Vec3,
    /// Those that are in the scene so far.
    nodes: Vec<Handle<Node>>,
    lamps: Vec<Lamp>,
}

impl Scenery {
    pub fn new(
        graph: &mut Graph,
        library: &Library,
        floor: &Arc<Floor>,
        content: &Arc<Content>,
        in_forest: bool,
    ) -> Self {
        let mut parts: Vec<Part> = extents(floor)
            .into_iter()
            .map(|(middle, half)| Part { middle, half, nodes: Vec::new(), lamps: Vec::new() })
            .collect();
        for (room, part) in floor.rooms.iter().zip(&mut parts) {
            let Some(scene) = room.scene.as_ref().and_then(|name| library.room(name, content)) else {
                continue;
            };
            let (rest, _) = scene.copy_into(graph);
            graph[rest].set_position(room.placement.origin);
            graph[rest].set_rotation(facing(yaw_of(room.placement.facing.outward())));
            part.nodes.push(rest);
        }
        // A tile's shapes are merged into the rock. An imported model cannot be.
        let tilings = floor.rock.iter().flat_map(|rock| &rock.tilings);
        for tiling in tilings.filter(|tiling| !library.prefab(&tiling.prefab).is_plain()) {
            let (rest, _) = library.prefab(&tiling.prefab).copy_into(graph);
            graph[rest].set_position(tiling.at);
            graph[rest].set_rotation(facing(tiling.yaw));
            parts
                .iter_mut()
                .rfind(|part| part.gap(tiling.at) == 0.0)
                .into_iter()
                .for_each(|part| part.nodes.push(rest));
        }
        let (sender, arriving) = channel();
        let mut meshes = room_facets(library, floor, content, in_forest);
        // Sending fails once the stage is gone, which ends the work.
        std::thread::spawn(move || {
            meshes.try_for_each(|mesh| sender.send((mesh.lamps(), mesh.into_surface())))
        });
        Self { arriving, parts, arrived: 0, is_on_grid: floor.grid_size.is_some() }
    }

    pub fn is_ready(&self) -> bool {
        self.arrived == self.parts.len()
    }

    /// Adds the meshes that have been built since the last time.
    pub fn receive(&mut self, graph: &mut Graph) {
        for (lamps, surface) in self.arriving.try_iter() {
            self.parts[self.arrived].lamps = lamps;
            let (root, is_empty) = (graph.get_root(), surface.data_ref().geometry_buffer.is_empty());
            self.parts[self.arrived]
                .nodes
                .extend((!is_empty).then(|| mesh_node(graph, root, surface, shared_material())));
            self.arrived += 1;
        }
    }

    pub fn lamps_near(&self, eye: Vec3) -> impl Iterator<Item = Lamp> {
        self.parts
            .iter()
            .filter(move |part| part.gap(eye) < ROOM_SIZE)
            .flat_map(|part| part.lamps.iter().copied())
    }

    pub fn frame(&mut self, graph: &mut Graph, eye: Vec3, fog_distance: f32) {
        self.receive(graph);
        for part in &self.parts {
            // On a grid, walls hide all but the rooms next door and those seen down a line of doorways.
            let (gap, is_in_line) = (part.gap(eye), (part.middle - eye).xz().abs().min() < ROOM_SIZE / 2.0);
            let seen = gap < ROOM_SIZE || (gap < fog_distance * 1.5 && (is_in_line || !self.is_on_grid));
            // Shadows are drawn three times over, and those of a room well behind a wall are not seen.
            let shades = gap < ROOM_SIZE * 0.45;
            for &node in &part.nodes {
                graph[node].set_cast_shadows(shades);
                if graph[node].visibility() != seen {
                    graph[node].set_visibility(seen);
                }
            }
        }
    }
}

impl Part {
    /// Metres to it, along the axis on which it is further.
    fn gap(&self, point: Vec3) -> f32 {
        ((point - self.middle).abs() - self.half).xz().max().max(0.0)
    }
}
