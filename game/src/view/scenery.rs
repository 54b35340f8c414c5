//! The part of a floor that stays in place. A worker thread builds its meshes, one for each chunk (a room or a
//! block of rock), and cuts them into cells. A cell that cannot be seen is not drawn, and a far one has less detail.

use super::{
    animation::yaw_rotation,
    effects::Effects,
    horizon::Horizon,
    phase_parts::PhaseParts,
    prefab_instance::{PrefabInstance, SMALL_OBJECT_DRAW_DISTANCE},
    scene_clock::pose_clips,
    scenery_cell::SceneryCell,
    static_mesh::{Surroundings, chunk_meshes},
    static_pieces::{ChunkBounds, Prop, chunk_bounds, rock_block_props, room_props},
    triggers::TriggerViews,
};
use crate::{
    assets::{AssetLibrary, ShapeSelection},
    mesh::{CellMesh, Detail, Flame, Lamp, Occluder, Palette},
    nodes::AnimationState,
    render::{Billboard, GpuWarmup, add_mesh_node, shadow_material, shared_material},
    settings::Quality,
};
use ashroot_content::{Content, ROOM_SIZE, WALL_HEIGHT};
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

/// Only the chunks within this many metres cast shadows.
const SHADOW_CASTER_DISTANCE: f32 = 18.0;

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
    cells: Vec<SceneryCell>,
    shadow_caster: Option<Handle<Node>>,
    features: Features,
    /// The parts of its prefabs that are not in its mesh.
    props: Vec<(PrefabInstance, TriggerViews, PhaseParts)>,
}

/// What a chunk's mesh has beside its faces.
#[derive(Default)]
struct Features {
    lamps: Vec<Lamp>,
    flames: Vec<Flame>,
    occluders: Vec<Occluder>,
}

struct BuiltMesh {
    features: Features,
    cells: Vec<CellMesh>,
    shadow_caster: SurfaceResource,
}

/// What decides how much of the scenery is drawn.
#[derive(Clone, Copy)]
pub(super) struct SceneryCamera {
    pub position: Vec3,
    /// The width of a pixel at a distance of one metre.
    pub pixel_metres: f32,
    pub fog_distance: f32,
    pub quality: Quality,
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
            let mut chunk = Chunk {
                bounds,
                cells: Vec::new(),
                shadow_caster: None,
                features: Features::default(),
                props: Vec::new(),
            };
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
                let phase_parts = PhaseParts::new(prefab, &instance);
                chunk.props.push((instance, triggers, phase_parts));
            }
            chunks.push(chunk);
        }

        let (sender, built_meshes) = channel();
        let meshes = chunk_meshes(library, floor, content, backdrop).zip(chunk_bounds(floor));
        std::thread::spawn(move || {
            for (mut mesh, bounds) in meshes {
                let features = Features {
                    lamps: mesh.find_lamps(),
                    flames: mesh.flames.take().unwrap_or_default(),
                    occluders: std::mem::take(&mut mesh.occluders),
                };
                let built = BuiltMesh {
                    features,
                    shadow_caster: mesh.shadow_caster(),
                    cells: mesh.into_cells(bounds.center),
                };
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
        for BuiltMesh { features, cells, shadow_caster } in self.built_meshes.try_iter() {
            let chunk = &mut self.chunks[self.received_count];
            chunk.features = features;
            chunk.cells = cells.into_iter().map(|cell| SceneryCell::new(graph, cell)).collect();
            let root = graph.get_root();
            chunk.shadow_caster = Some(add_mesh_node(graph, root, shadow_caster, shadow_material()));
            self.received_count += 1;
        }
    }

    pub fn lamps_near(&self, camera_position: Vec3) -> impl Iterator<Item = Lamp> {
        self.chunks
            .iter()
            .filter(move |chunk| chunk.bounds.distance_to(camera_position) < ROOM_SIZE)
            .flat_map(|chunk| chunk.features.lamps.iter().copied())
    }

    /// Poses the limbs of the props, and shows what the triggers and the boss have done.
    pub fn animate(&mut self, graph: &mut Graph, run: &Run, run_seconds: f32, effects: &mut Effects) {
        for (instance, triggers, phase_parts) in self.chunks.iter_mut().flat_map(|chunk| &mut chunk.props) {
            instance.pose(graph, AnimationState { time: run_seconds, ..AnimationState::default() });
            triggers.update(graph, instance, run, run_seconds, effects);
            phase_parts.pose(graph, run.world().floor_state.arena, run_seconds);
        }
    }

    /// Puts the clips of the players' rooms at the exact time of the frame, since the rules move solids by them.
    pub fn pose_platforms(&self, graph: &mut Graph, run: &Run, run_seconds: f32) {
        let rooms = run.world().players.iter().map(|player| run.floor().room(player.room));
        for room in rooms.filter(|room| !room.moving_platforms(run.content()).is_empty()) {
            for (instance, ..) in &self.chunks[room.id.0].props {
                pose_clips(graph, instance.root, run_seconds);
            }
        }
    }

    pub fn add_to_warmup(&self, warmup: &mut GpuWarmup) {
        self.chunks.iter().flat_map(|chunk| &chunk.cells).for_each(|cell| cell.add_to_warmup(warmup));
    }

    pub fn draw_flames(&self, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
        let near = self
            .chunks
            .iter()
            .filter(|chunk| chunk.bounds.distance_to(camera_position) < SMALL_OBJECT_DRAW_DISTANCE);
        for flame in near.flat_map(|chunk| &chunk.features.flames) {
            billboards.push(Billboard::flame(flame.base, flame.radius, flame.height, flame.color, 1.0));
        }
    }

    /// Adds any new meshes, hides what the camera cannot see, and chooses the detail of the rest.
    pub fn update(&mut self, graph: &mut Graph, camera: SceneryCamera) {
        self.receive_meshes(graph);
        let eye = camera.position;
        let is_walled_in = self.is_on_grid && eye.y < WALL_HEIGHT;
        let may_be_seen = |chunk: &Chunk| {
            let distance = chunk.bounds.distance_to(eye);
            // On a grid, walls hide all but the rooms next door and those seen down a line of doorways.
            let is_in_line = ((chunk.bounds.center - eye).abs() - chunk.bounds.half_size).xz().min() < 0.0;
            distance < ROOM_SIZE || (distance < camera.fog_distance * 1.5 && (is_in_line || !is_walled_in))
        };
        let candidates = self.chunks.iter().filter(|chunk| may_be_seen(chunk));
        let horizon = Horizon::new(eye, candidates.flat_map(|chunk| &chunk.features.occluders));
        let error_per_metre = camera.pixel_metres * camera.quality.max_error_pixels();
        for chunk in &mut self.chunks {
            let distance = chunk.bounds.distance_to(eye);
            let is_visible = may_be_seen(chunk);
            for (instance, ..) in &chunk.props {
                instance.set_visible(graph, is_visible);
            }
            if let Some(caster) = chunk.shadow_caster {
                graph[caster]
                    .set_visibility(camera.quality.has_shadows() && distance < SHADOW_CASTER_DISTANCE);
            }
            for cell in &mut chunk.cells {
                let cell_distance = (cell.bounds().nearest_point(eye) - eye).norm();
                let is_drawn = is_visible && !horizon.hides(cell.bounds());
                cell.show(graph, is_drawn.then(|| Detail::for_error(cell_distance * error_per_metre)));
            }
        }
    }
}
