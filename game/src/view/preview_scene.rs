//! The editor's previews: a floor, a row of trees or a run, in a scene of its own and lit as in the game.

use super::{
    animation::{tilt_rotation, yaw_rotation},
    environment::new_lit_scene,
    field_of_view,
    hazards::HazardViews,
    mesh_cache::MeshCache,
    preview_run::{PreviewRun, add_player_stand_in},
    scenery::Scenery,
    static_mesh::Surroundings,
};
use crate::{
    assets::AssetLibrary,
    mesh::{self, DrawColor, FlatMesh, Form, Paint, Palette, ShapeData, TreeDetail},
    render::{RenderPasses, add_mesh_node, shared_material},
    settings::{Quality, Settings},
};
use ashroot_content::{Look, TreeStyle};
use ashroot_core::{
    math::{Vec3, direction, up},
    seed::Seed,
};
use ashroot_level::dungeon::Floor;
use ashroot_sim::run::Run;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        pool::Handle,
    },
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, Exposure, PerspectiveProjection, Projection},
    },
};
use std::sync::Arc;

/// Metres between the trees of a row.
const TREE_SPACING: f32 = 12.0;

/// Rendering stops once the preview has been the same for this many frames. One would not do, because the
/// editor does not render every frame that is prepared.
const UNCHANGED_FRAMES_BEFORE_IDLE: u32 = 4;

/// Shows one preview at a time, and renders it into a texture.
pub struct PreviewScene {
    passes: RenderPasses,
    preview: Option<Preview>,
    texture: TextureResource,
    texture_size: Vector2<u32>,
}

/// A camera that looks at `focus` from `distance` metres, in the direction of `yaw` and `pitch` (in radians).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitCamera {
    pub focus: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub distance: f32,
}

/// The preview that is being shown.
struct Preview {
    scene: Handle<Scene>,
    camera: Handle<Camera>,
    look: Look,
    meshes: MeshCache,
    scenery: Option<Scenery>,
    run: Option<PreviewRun>,
    /// The camera of the last frame, or `None` if something else has changed since.
    last_orbit: Option<OrbitCamera>,
    unchanged_frames: u32,
}

impl PreviewScene {
    /// Adds the game's sky and billboards to a renderer. They are drawn only in the preview's scene.
    pub fn new(renderer: &mut Renderer) -> Result<Self, FrameworkError> {
        Ok(Self {
            passes: RenderPasses::install(renderer)?,
            preview: None,
            texture: TextureResource::new_render_target(1, 1),
            texture_size: Vector2::new(1, 1),
        })
    }

    pub fn clear(&mut self, scenes: &mut SceneContainer) {
        self.passes.set_scene(Handle::NONE);
        if let Some(preview) = self.preview.take() {
            scenes.remove(preview.scene);
        }
    }

    /// Shows a floor, with the first wave of each room on its spawn points.
    pub fn show_floor(&mut self, scenes: &mut SceneContainer, library: &AssetLibrary, floor: &Arc<Floor>) {
        let content = &library.content;
        self.passes.set_mood(content.mood(&floor.realm), 0.0, Quality::Low);
        let preview = self.start_preview(scenes, &content.realms[&floor.realm].look, 8.0);
        let graph = &mut scenes[preview.scene].graph;
        preview.scenery = Some(Scenery::new(graph, library, floor, content, Surroundings::Empty));
        let meshes = &mut preview.meshes;
        for room in &floor.rooms {
            for spawn in room.enemies.iter().filter(|spawn| spawn.wave == 0) {
                let prefab = &content.enemies[&spawn.kind].prefab;
                meshes.instantiate_at(graph, library, prefab, room.spawn_points[spawn.point], 0.0);
            }
            for offer in &room.pedestals {
                meshes.instantiate_at(graph, library, &offer.kind.to_string(), offer.position, 0.0);
            }
            for container in &room.containers {
                meshes.instantiate_at(
                    graph,
                    library,
                    &container.kind.to_string(),
                    container.position,
                    container.yaw,
                );
            }
        }
        // The hazards' models stay in the scene. Nothing moves them here, so their views are not kept.
        HazardViews::new(graph, library, meshes, floor, content);
    }

    /// Shows one tree for each of `seeds` in a row, and a figure of the player's height.
    pub fn show_trees(
        &mut self,
        scenes: &mut SceneContainer,
        look: &Look,
        style: &TreeStyle,
        seeds: &[Seed],
    ) {
        let scene = self.start_preview(scenes, look, 1.6).scene;
        let graph = &mut scenes[scene].graph;
        let row_width = seeds.len() as f32 * TREE_SPACING;
        let mut builder = FlatMesh::default();
        let ground_size = Vec3::new(row_width + 4.0, 1.0, 20.0);
        let ground = ShapeData {
            paint: Paint::Turf,
            ..ShapeData::new(Form::Turf, ground_size, DrawColor::new(0, 0, 0))
        };
        ground.add_to(builder.set_transform(Matrix4::new_translation(&up(-0.5))), &Palette::from_look(look));
        for (index, &seed) in seeds.iter().enumerate() {
            let foot = Vec3::x() * ((index as f32 + 0.5) * TREE_SPACING - row_width / 2.0);
            mesh::add_tree(
                builder.set_transform(Matrix4::new_translation(&foot)),
                style,
                seed,
                TreeDetail::Near,
            );
        }
        add_mesh_node(graph, graph.root(), builder.into_surface(), shared_material());
        let stand_in = add_player_stand_in(graph, look);
        graph[stand_in].set_position(Vec3::new(3.0, 0.0, 3.0));
    }

    /// Shows a run. Call [`observe`](Self::observe) after each of its ticks.
    pub fn show_run(&mut self, scenes: &mut SceneContainer, library: &AssetLibrary, run: &Run) {
        self.passes.set_mood(library.content.mood(&run.floor().realm), 0.0, Quality::Low);
        let preview = self.start_preview(scenes, &run.realm().look, 1.6);
        let graph = &mut scenes[preview.scene].graph;
        preview.scenery = Some(Scenery::new(graph, library, run.floor(), run.content(), Surroundings::Empty));
        preview.run = Some(PreviewRun::new(graph, library, &mut preview.meshes, &preview.look, run));
    }

    /// Jumps to another time of the run that is shown, or to another run in the same room.
    pub fn jump_to_run(&mut self, scenes: &mut SceneContainer, library: &AssetLibrary, run: &Run) {
        let Some(preview) = &mut self.preview else { return };
        let Some(preview_run) = &mut preview.run else { return };
        preview_run.reset(&mut scenes[preview.scene].graph, library, &mut preview.meshes, &preview.look, run);
        preview.last_orbit = None;
    }

    /// Draws a line of dots through the room of the run that is shown, until another preview replaces it.
    pub fn show_path(&mut self, path: &[Vec3]) {
        if let Some(Preview { run: Some(preview_run), .. }) = &mut self.preview {
            preview_run.path = path.to_vec();
        }
    }

    /// Chooses whether the run that is shown is seen through its player's eyes, or by the orbit camera.
    pub fn set_eye_view(&mut self, is_eye_view: bool) {
        if let Some(Preview { run: Some(preview_run), last_orbit, .. }) = &mut self.preview
            && preview_run.is_eye_view != is_eye_view
        {
            preview_run.is_eye_view = is_eye_view;
            *last_orbit = None;
        }
    }

    pub fn is_eye_view(&self) -> bool {
        matches!(&self.preview, Some(Preview { run: Some(preview_run), .. }) if preview_run.is_eye_view)
    }

    /// Reads the events of the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        if let Some(Preview { run: Some(preview_run), .. }) = &mut self.preview {
            preview_run.observe(run);
        }
    }

    /// Moves everything that a run moves, `dt` seconds after the last call.
    pub fn animate(&mut self, scenes: &mut SceneContainer, library: &AssetLibrary, run: &Run, dt: f32) {
        let Some(preview) = &mut self.preview else { return };
        let Some(preview_run) = &mut preview.run else { return };
        if dt > 0.0 {
            preview.last_orbit = None;
        }
        let graph = &mut scenes[preview.scene].graph;
        let camera_position = graph[preview.camera].global_position();
        let billboards = &mut self.passes.billboards.borrow_mut().instances;
        billboards.clear();
        preview_run.enemies.create_missing_models(graph, library, &mut preview.meshes, run);
        preview_run.update(graph, run, dt, camera_position, billboards);
        preview_run.update_engine_nodes(graph, library, &mut preview.meshes, dt);
        self.passes.set_has_outlines(preview_run.enemies.has_outlines());
    }

    /// Whether meshes are still being built.
    pub fn is_loading(&self) -> bool {
        let scenery = self.preview.as_ref().and_then(|preview| preview.scenery.as_ref());
        scenery.is_some_and(|scenery| !scenery.is_ready())
    }

    /// Prepares the next frame, `size` pixels large, and returns the texture that it will be rendered into.
    pub fn prepare_frame(
        &mut self,
        scenes: &mut SceneContainer,
        orbit: OrbitCamera,
        size: Vector2<u32>,
    ) -> &TextureResource {
        let size = size.map(|pixels| pixels.max(16));
        let is_resized = self.texture_size != size;
        if is_resized {
            self.texture_size = size;
            self.texture = TextureResource::new_render_target(size.x, size.y);
        }
        let was_loading = self.is_loading();
        let Some(preview) = &mut self.preview else { return &self.texture };
        let scene = &mut scenes[preview.scene];
        scene.rendering_options.render_target = Some(self.texture.clone());
        if let Some(scenery) = &mut preview.scenery {
            scenery.receive_meshes(&mut scene.graph);
        }
        let has_changed = is_resized || was_loading || preview.last_orbit != Some(orbit);
        preview.unchanged_frames = if has_changed { 0 } else { preview.unchanged_frames.saturating_add(1) };
        preview.last_orbit = Some(orbit);

        let camera = &mut scene.graph[preview.camera];
        camera.set_enabled(preview.unchanged_frames < UNCHANGED_FRAMES_BEFORE_IDLE);
        let eyes = preview.run.as_ref().filter(|run| run.is_eye_view).map(|run| run.eyes);
        match eyes {
            Some(eyes) => place_eye_camera(camera, eyes, size.x as f32 / size.y as f32),
            None => orbit.place_camera(camera),
        }
        // The engine updates only the scene that is being edited, so this one is updated here.
        scene.graph.update_hierarchical_data();
        scene.graph[preview.camera].calculate_matrices(size.cast());
        self.passes.set_look(&preview.look);
        // From this far away, the realm's own fog would hide the preview.
        let extra_distance = if eyes.is_some() { 0.0 } else { orbit.distance * 6.0 };
        self.passes.set_fog_distance(preview.look.fog_distance + extra_distance);
        self.passes.prepare_atmosphere(&scene.graph[preview.camera]);
        &self.texture
    }

    /// Replaces the current preview with an empty, lit scene.
    fn start_preview(
        &mut self,
        scenes: &mut SceneContainer,
        look: &Look,
        shadow_distance_scale: f32,
    ) -> &mut Preview {
        self.clear(scenes);
        // The renderer ties a texture to the first scene that is drawn into it, so each scene needs a new one.
        self.texture = TextureResource::new_render_target(self.texture_size.x, self.texture_size.y);
        let mut scene = new_lit_scene(look, shadow_distance_scale);
        scene.rendering_options.render_target = Some(self.texture.clone());
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_exposure(Exposure::Manual(1.0))
            .build(&mut scene.graph);
        self.passes.add_atmosphere(&mut scene.graph, camera);
        let scene = scenes.add(scene);
        self.passes.set_scene(scene);
        self.passes.billboards.borrow_mut().instances.clear();
        self.preview.insert(Preview {
            scene,
            camera,
            look: look.clone(),
            meshes: MeshCache::new(Palette::from_look(look)),
            scenery: None,
            run: None,
            last_orbit: None,
            unchanged_frames: 0,
        })
    }
}

/// The field of view is that of the game's default settings.
fn place_eye_camera(camera: &mut Camera, (position, yaw, pitch): (Vec3, f32, f32), aspect: f32) {
    camera.set_position(position);
    camera.set_rotation(yaw_rotation(yaw) * tilt_rotation(-pitch));
    camera.set_projection(Projection::Perspective(PerspectiveProjection {
        fov: field_of_view::vertical_angle(Settings::default().field_of_view, aspect),
        z_near: 0.05,
        z_far: 300.0,
    }));
}

impl OrbitCamera {
    fn place_camera(self, camera: &mut Camera) {
        camera.set_position(self.focus - direction(self.yaw, self.pitch) * self.distance);
        camera.set_rotation(yaw_rotation(self.yaw) * tilt_rotation(-self.pitch));
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov: 0.8,
            z_near: self.distance * 0.02,
            z_far: self.distance * 3.0 + 200.0,
        }));
    }
}
