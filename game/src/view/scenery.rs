//! The part of a floor that stays in place. A worker thread builds its meshes, one for each chunk (a room or a
//! block of rock), and chunks that cannot be seen are not drawn.

use super::{
    animation::yaw_rotation,
    effects::Effects,
    prefab_instance::PrefabInstance,
    static_mesh::{Surroundings, chunk_meshes},
    static_pieces::{ChunkBounds, Prop, chunk_bounds, rock_block_props, room_props},
    triggers::TriggerViews,
};
use crate::{
    assets::{AssetLibrary, ShapeSelection},
    mesh::{Lamp, Palette},
    nodes::AnimationState,
    render::{add_mesh_node, shared_material},
};
use ashroot_content::{Content, ROOM_SIZE};
use ashroot_core::math::Vec3;
use ashroot_level::dungeon::Floor;
use ashroot_sim::run::Run;
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node},
};
use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

pub(super) struct Scenery {
    chunks: Vec<Chunk>,
    /// The meshes arrive in the order of `chunks`.
    built_meshes: Receiver<BuiltMesh>,
    received_count: usize,
    /// Whether the floor's rooms lie on a grid.
    is_on_grid: bool,
}

struct Chunk {
    bounds: ChunkBounds,
    /// The chunk's nodes that are in the scene so far.
    nodes: Vec<Handle<Node>>,
    lamps: Vec<Lamp>,
    /// The parts of its prefabs that are not in its mesh.
    props: Vec<(PrefabInstance, TriggerViews)>,
}

struct BuiltMesh {
    lamps: Vec<Lamp>,
    surface: SurfaceResource,
}

impl Scenery {
    pub fn new(
        graph: &mut Graph,
        library: &AssetLibrary,
        floor: &Arc<Floor>,
        content: &Arc<Content>,
        backdrop: Surroundings,
    ) -> Self {
        let palette = Palette::from_look(&content.realms[&floor.realm].look);
        let mut chunks = Vec::new();
        for (index, bounds) in chunk_bounds(floor).into_iter().enumerate() {
            let mut chunk = Chunk { bounds, nodes: Vec::new(), lamps: Vec::new(), props: Vec::new() };
            let room = floor.rooms.get(index);
            let props = match room {
                Some(room) => room_props(room, floor, content, library),
                None => rock_block_props(bounds, floor, library),
            };
            let scene = room.and_then(|room| Some((room.id, library.room(room.scene.as_ref()?, content)?)));
            // Fixed shapes are merged into the chunk's mesh. All else, such as a model or a light, is copied here.
            for Prop { prefab, position, yaw, scale } in
                props.into_iter().filter(|prop| !prop.prefab.is_static())
            {
                let meshes = prefab.build_meshes(&palette, ShapeSelection::Moving);
                let instance = PrefabInstance::new(graph, prefab, &meshes, &shared_material());
                graph[instance.root]
                    .local_transform_mut()
                    .set_position(position)
                    .set_rotation(yaw_rotation(yaw))
                    .set_scale(scale);
                let triggers = match scene {
                    Some((room, scene)) if std::ptr::eq(scene, prefab) => {
                        TriggerViews::new(graph, room, prefab, &instance)
                    }
                    _ => TriggerViews::default(),
                };
                chunk.nodes.push(instance.root);
                chunk.props.push((instance, triggers));
            }
            chunks.push(chunk);
        }

        let (sender, built_meshes) = channel();
        let meshes = chunk_meshes(library, floor, content, backdrop);
        std::thread::spawn(move || {
            for mesh in meshes {
                let built = BuiltMesh { lamps: mesh.find_lamps(), surface: mesh.into_surface() };
                // Sending fails once the scenery has been dropped, and then the work is no longer needed.
                if sender.send(built).is_err() {
                    break;
                }
            }
        });
        Self { chunks, built_meshes, received_count: 0, is_on_grid: floor.grid_size.is_some() }
    }

    /// Whether the mesh of every chunk has arrived.
    pub fn is_ready(&self) -> bool {
        self.received_count == self.chunks.len()
    }

    /// Adds the meshes that have been built since the last call to the scene.
    pub fn receive_meshes(&mut self, graph: &mut Graph) {
        for BuiltMesh { lamps, surface } in self.built_meshes.try_iter() {
            let chunk = &mut self.chunks[self.received_count];
            chunk.lamps = lamps;
            let is_empty = surface.data_ref().geometry_buffer.is_empty();
            if !is_empty {
                let root = graph.get_root();
                chunk.nodes.push(add_mesh_node(graph, root, surface, shared_material()));
            }
            self.received_count += 1;
        }
    }

    pub fn lamps_near(&self, camera_position: Vec3) -> impl Iterator<Item = Lamp> {
        self.chunks
            .iter()
            .filter(move |chunk| chunk.bounds.distance_to(camera_position) < ROOM_SIZE)
            .flat_map(|chunk| chunk.lamps.iter().copied())
    }

    /// Poses the limbs of the props, and shows what the triggers have done.
    pub fn animate(&mut self, graph: &mut Graph, run: &Run, run_seconds: f32, effects: &mut Effects) {
        for (instance, triggers) in self.chunks.iter_mut().flat_map(|chunk| &mut chunk.props) {
            instance.pose(graph, AnimationState { time: run_seconds, ..AnimationState::default() });
            triggers.update(graph, instance, run, run_seconds, effects);
        }
    }

    /// Adds any new meshes, and hides the chunks that the camera cannot see.
    pub fn update(&mut self, graph: &mut Graph, camera_position: Vec3, fog_distance: f32) {
        self.receive_meshes(graph);
        for chunk in &self.chunks {
            let distance = chunk.bounds.distance_to(camera_position);
            // On a grid, walls hide all but the rooms next door and those seen down a line of doorways.
            let is_in_line = (chunk.bounds.center - camera_position).xz().abs().min() < ROOM_SIZE / 2.0;
            let is_behind_walls = self.is_on_grid && !is_in_line;
            let is_visible = distance < ROOM_SIZE || (distance < fog_distance * 1.5 && !is_behind_walls);
            // Shadows cost three more draws, and those of a room well behind a wall are not seen.
            let casts_shadows = distance < ROOM_SIZE * 0.45;
            for &node in &chunk.nodes {
                graph[node].set_cast_shadows(casts_shadows);
                if graph[node].visibility() != is_visible {
                    graph[node].set_visibility(is_visible);
                }
            }
        }
    }
}
