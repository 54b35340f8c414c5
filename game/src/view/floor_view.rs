//! The scene of one floor. It owns every part of the view, and calls them in order for each tick and frame.

use super::{
    ability_models, bullets,
    companion::CompanionView,
    containers::ContainerViews,
    damage_numbers::DamageNumbers,
    debris::Debris,
    effects::Effects,
    enemies::EnemyViews,
    enemy_effects,
    environment::{Environment, new_lit_scene},
    exit::ExitView,
    frame_info::{FrameInfo, Viewpoint},
    gates::GateViews,
    hazards::HazardViews,
    instance_pool::InstancePool,
    mesh_cache::MeshCache,
    pedestals::PedestalViews,
    phase_parts,
    pickups::{self, PickupViews},
    player::PlayerAvatar,
    player_effects::PlayerEffects,
    scene_clock::{SceneClock, seek_animations},
    scenery::{Scenery, SceneryCamera},
    shots,
    sparks::Sparks,
    special_attacks,
    static_mesh::Surroundings,
};
use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, Palette},
    render::{Billboard, GpuWarmup, RenderPasses},
    settings::{Quality, Settings},
    ui::IconCache,
};
use ashroot_core::math::Vec3;
use ashroot_level::dungeon::Floor;
use ashroot_sim::{
    input::CameraBoom,
    run::{PlayerView, Run},
};
use fyrox::{
    core::pool::Handle,
    plugin::PluginContext,
    scene::{Scene, SceneContainer, graph::Graph},
};
use std::sync::Arc;

/// The first frames of a floor are slow, so this many are drawn behind the loading screen.
const WARMUP_FRAMES: u32 = 2;

/// How fast pickups and offers spin, in radians a second.
const LOOT_SPIN_SPEED: f32 = 1.6;

pub(crate) struct FloorView {
    pub scene: Handle<Scene>,
    floor: Arc<Floor>,
    meshes: MeshCache,
    scenery: Scenery,
    gates: GateViews,
    portal: ExitView,
    pedestals: PedestalViews,
    containers: ContainerViews,
    pickups: PickupViews,
    /// The models of pickups, lit bombs, offers and abilities.
    loot_models: InstancePool,
    hazards: HazardViews,
    enemies: EnemyViews,
    player: PlayerAvatar,
    player_effects: PlayerEffects,
    companion: CompanionView,
    damage_numbers: DamageNumbers,
    sparks: Sparks,
    debris: Debris,
    environment: Environment,
    effects: Effects,
    clock: SceneClock,
    /// Whether the scene's own animations have yet to be put at the time of the run.
    needs_seek: bool,
    /// Counts the frames drawn since the last mesh of the scenery arrived, until the view is ready.
    warmup_frames_drawn: u32,
}

impl FloorView {
    pub fn new(
        scenes: &mut SceneContainer,
        library: &AssetLibrary,
        passes: &RenderPasses,
        view: PlayerView,
        icons: IconCache,
    ) -> Self {
        let look = &view.realm().look;
        passes.set_look(look);
        let mut scene = new_lit_scene(look, 1.0);
        let graph = &mut scene.graph;
        let mut meshes = MeshCache::new(Palette::from_look(look));
        let player = PlayerAvatar::new(graph, library, &mut meshes, view);
        ability_models::preload(library, &mut meshes, view);
        passes.add_atmosphere(graph, player.camera.handle);
        Self {
            floor: view.floor().clone(),
            scenery: Scenery::new(graph, library, view.floor(), view.content(), Surroundings::Forest),
            gates: GateViews::new(graph, library, &mut meshes, view.run()),
            portal: ExitView::new(graph, library, &mut meshes, view.run()),
            pedestals: PedestalViews::new(graph, library, &mut meshes, view.run(), icons),
            containers: ContainerViews::new(graph, library, &mut meshes, view.run()),
            pickups: PickupViews::new(library, &mut meshes, view.content()),
            loot_models: InstancePool::default(),
            hazards: HazardViews::new(graph, library, &mut meshes, view.floor(), view.content()),
            enemies: EnemyViews::new(library, &mut meshes, view.run()),
            player,
            player_effects: PlayerEffects::default(),
            companion: CompanionView::default(),
            damage_numbers: DamageNumbers::default(),
            sparks: Sparks::new(look),
            debris: Debris::new(look),
            environment: Environment::new(view),
            effects: Effects::new(library, &mut meshes),
            clock: SceneClock::take_over(graph),
            needs_seek: true,
            warmup_frames_drawn: 0,
            meshes,
            scene: scenes.add(scene),
        }
    }

    /// Whether this is the view of the floor that the run is on.
    pub fn is_current(&self, run: &Run) -> bool {
        Arc::ptr_eq(&self.floor, run.floor())
    }

    /// Whether the meshes of every room have arrived, and the renderer has prepared them and their shaders.
    pub fn is_ready(&self) -> bool {
        self.warmup_frames_drawn > WARMUP_FRAMES
    }

    /// How far behind the player the camera was in the last frame.
    pub fn boom(&self) -> CameraBoom {
        self.player.camera.boom()
    }

    /// The position and yaw of the camera in the last frame, from which sounds are heard.
    pub fn listener_pose(&self) -> (Vec3, f32) {
        let viewpoint = self.viewpoint();
        (viewpoint.position, viewpoint.yaw)
    }

    fn viewpoint(&self) -> Viewpoint {
        self.player.camera.viewpoint()
    }

    /// Reads the events of the tick that has just run. Call it once after every tick.
    pub fn observe(&mut self, view: PlayerView) {
        self.player.observe(view);
        self.enemies.observe(view.run());
        self.sparks.observe(view);
        self.companion.observe(view);
        self.damage_numbers.observe(view.run());
        self.debris.observe(view);
        self.effects.observe(view);
    }

    /// Catches up with a run that has jumped to another time on the same floor.
    pub fn reset_after_seek(
        &mut self,
        scenes: &mut SceneContainer,
        library: &AssetLibrary,
        view: PlayerView,
    ) {
        self.enemies.reset(&mut scenes[self.scene].graph, library, &mut self.meshes, view.run());
        self.needs_seek = true;
        // Observing twice replaces both of the positions that the camera moves between, so it does not glide.
        self.player.observe(view);
        self.player.observe(view);
    }

    /// Plays the scene's sound nodes at a multiple of their own speed.
    pub fn set_sound_speed(&mut self, scenes: &mut SceneContainer, speed: f32) {
        self.clock.set_sound_speed(&mut scenes[self.scene].graph, speed);
    }

    /// Moves everything in the scene to where this frame shows it, and lists the frame's billboards.
    pub fn update(
        &mut self,
        context: &mut PluginContext,
        library: &AssetLibrary,
        passes: &RenderPasses,
        view: PlayerView,
        frame: FrameInfo,
        settings: &Settings,
    ) {
        let player = view.player();
        let frame_size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let aspect = frame_size.x / frame_size.y.max(1.0);
        let graph = &mut context.scenes[self.scene].graph;
        passes.set_scene(self.scene);
        let mut billboard_pass = passes.billboards.borrow_mut();
        billboard_pass.time = self.environment.time();
        let billboards = &mut billboard_pass.instances;
        billboards.clear();

        self.player.swap_weapon_if_changed(graph, library, &mut self.meshes, view);
        self.player.update(graph, view, frame, settings.field_of_view, aspect);
        let pixel_rows = (frame_size.y * settings.render_scale).max(1.0);
        let camera = SceneryCamera {
            position: self.viewpoint().position,
            pixel_metres: 2.0
                / graph[self.player.camera.handle].projection().matrix(frame_size)[(1, 1)]
                / pixel_rows,
            fog_distance: view.realm().look.fog_distance,
            quality: settings.quality,
        };
        self.scenery.update(graph, camera);
        self.update_objects(graph, library, view, frame, billboards);
        self.update_engine_nodes(graph, library, view.run(), frame);
        graph.update_hierarchical_data();
        self.player.camera.calculate_matrices(graph, frame_size);

        self.draw_attacks(graph, view, frame, billboards);
        self.update_particles(view, frame, billboards);
        self.update_environment(library, passes, view, frame, settings.quality, billboards);
        passes.prepare_atmosphere(&graph[self.player.camera.handle]);
        passes.set_has_outlines(self.enemies.has_outlines() || self.player.outline_color(player).is_some());
        self.warm_up_gpu(graph, library, passes);
    }

    /// Updates everything that has nodes in the scene, apart from the player.
    fn update_objects(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        view: PlayerView,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        let player = view.player();
        let dt = frame.dt;
        let camera_position = self.viewpoint().position;
        let run_seconds = frame.run_seconds(view.run()).max(0.0);
        self.scenery.draw_flames(camera_position, billboards);
        phase_parts::draw_warnings(view.run(), run_seconds, billboards);
        self.gates.update(graph, view.run(), dt, camera_position);
        self.portal.update(graph, view.run(), dt, camera_position, billboards);
        self.containers.update(graph, view.run(), dt, camera_position);
        self.pickups.update(&mut self.loot_models, view.run(), dt, camera_position, billboards);
        pickups::draw_lit_bombs(
            &mut self.loot_models,
            view.run(),
            frame.accessibility.palette.high_color(),
            billboards,
        );
        self.pedestals.update(graph, view.run(), dt, camera_position, billboards);
        self.pedestals.show_offers(
            graph,
            &mut self.loot_models,
            library,
            view.run(),
            camera_position,
            billboards,
        );
        self.companion.update(graph, library, &mut self.meshes, view, frame);
        self.player_effects.update(view, self.player.camera.head(), frame, billboards);
        ability_models::request(&mut self.loot_models, view, frame, billboards);
        self.loot_models.place_requested(graph, library, &mut self.meshes, run_seconds * LOOT_SPIN_SPEED);
        self.hazards.update(graph, view.content(), run_seconds, camera_position, billboards);
        enemy_effects::draw_death_emitters(view.run(), run_seconds, billboards);
        self.enemies.create_missing_models(graph, library, &mut self.meshes, view.run());
        self.enemies.update(graph, view.run(), player.body.feet, frame, billboards);
        self.enemies.update_health_bars(view.run(), camera_position, frame, billboards);
    }

    /// Starts effects, and then lets the frame's time pass for the engine's animations, particles and sounds.
    fn update_engine_nodes(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        run: &Run,
        frame: FrameInfo,
    ) {
        let run_seconds = frame.run_seconds(run).max(0.0);
        for enemy in self.enemies.take_newly_dead() {
            let pieces = &library.prefab(&enemy.prefab).shapes;
            let colors: Vec<DrawColor> = pieces.iter().map(|placed| placed.shape.color).collect();
            self.debris.shatter(enemy.feet, enemy.height, &colors);
            self.effects.request(enemy.effect());
        }
        if let Some(flash) = self.player.take_muzzle_flash(frame.accessibility.flash) {
            self.effects.request(flash);
        }
        self.scenery.animate(graph, run, run_seconds, &mut self.effects);
        self.effects.update(graph, library, &mut self.meshes, frame.dt);
        self.clock.advance(graph, frame.dt);
        if std::mem::take(&mut self.needs_seek) {
            seek_animations(graph, run_seconds);
        }
        self.scenery.pose_platforms(graph, run, run_seconds);
    }

    /// Draws the attacks of the player and of the enemies. The scene's transforms must be up to date.
    fn draw_attacks(
        &self,
        graph: &Graph,
        view: PlayerView,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        shots::draw(view.run(), frame, self.player.muzzle_offset(graph), billboards);
        special_attacks::draw(view, frame, billboards);
        bullets::draw(view, frame, self.viewpoint().position, billboards);
    }

    fn update_particles(&mut self, view: PlayerView, frame: FrameInfo, billboards: &mut Vec<Billboard>) {
        let camera_position = self.viewpoint().position;
        self.sparks.update(frame.dt, camera_position, frame.accessibility.flash, billboards);
        self.debris.update(frame.dt, camera_position, billboards);
        let is_in_sight = |point| view.run().collision().is_clear(camera_position, point);
        self.damage_numbers.update(frame.dt, camera_position, is_in_sight, billboards);
    }

    /// Updates the weather, the lamps, the sky and the fog.
    fn update_environment(
        &mut self,
        library: &AssetLibrary,
        passes: &RenderPasses,
        view: PlayerView,
        frame: FrameInfo,
        quality: Quality,
        billboards: &mut Vec<Billboard>,
    ) {
        let viewpoint = self.viewpoint();
        let mood = library.content.mood(&view.floor().realm);
        let lamps = self
            .scenery
            .lamps_near(viewpoint.position)
            .chain(self.enemies.wind_up_lamps())
            .chain(self.player.muzzle_lamp(frame.accessibility.flash));
        self.environment.update(view, frame.dt);
        self.environment.draw_weather(&view.realm().look, mood, viewpoint.position, quality, billboards);
        self.environment.light_scenery(&view.realm().look, mood, viewpoint, lamps.collect(), quality);
        passes.set_mood(mood, self.environment.time(), quality);
        passes.set_fog_distance(self.environment.fog_distance());
    }

    /// Once the scenery has arrived, hands the renderer all that the floor can need, and counts frames.
    fn warm_up_gpu(&mut self, graph: &Graph, library: &AssetLibrary, passes: &RenderPasses) {
        if !self.scenery.is_ready() || self.is_ready() {
            return;
        }
        if self.warmup_frames_drawn == 0 {
            let mut warmup = GpuWarmup::default();
            warmup.add_graph(graph);
            warmup.add_liquids();
            self.scenery.add_to_warmup(&mut warmup);
            self.meshes.add_to_warmup(library, &mut warmup);
            passes.set_warmup(warmup);
        }
        self.warmup_frames_drawn += 1;
    }
}
