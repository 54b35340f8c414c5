//! The moving parts of a run in one of the editor's previews: enemies, attacks, sparks and a stand-in player with its weapon.

use super::{
    accessibility::Accessibility,
    animation::{tilt_rotation, yaw_rotation},
    bullets,
    colors::WHITE,
    effects::{EffectKind, EffectRequest, Effects},
    enemies::EnemyViews,
    first_person_weapon::{FirstPersonWeapon, WeaponPose},
    frame_info::{CameraRequest, FrameInfo},
    mesh_cache::MeshCache,
    scene_clock::SceneClock,
    shots,
    sparks::Sparks,
    special_attacks,
};
use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, FlatMesh, Form, Palette, ShapeData},
    nodes::AnimationState,
    render::{Billboard, BillboardKind, add_mesh_node, shared_material},
    settings::{CameraPerspective, Settings},
};
use ashroot_content::Look;
use ashroot_core::math::{Vec3, up};
use ashroot_sim::{event::Event, run::Run};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};

/// The dots of a path turn from this colour at its start to white at its end.
const PATH_START_COLOR: DrawColor = DrawColor::new(77, 255, 128);

/// The first-person weapon is scaled up about the eyes, so that it looks the same from there and is lifelike from outside.
const WEAPON_SCALE: f32 = 3.0;
const KICK_SECONDS: f32 = 0.15;

pub(super) struct PreviewRun {
    pub enemies: EnemyViews,
    /// The points of a path that is drawn on the ground.
    pub path: Vec<Vec3>,
    /// Whether the camera is at the player's eyes, where the stand-in would be in its way.
    pub is_eye_view: bool,
    /// The position, the yaw and the pitch of the player's eyes at the last update.
    pub eyes: (Vec3, f32, f32),
    sparks: Sparks,
    effects: Effects,
    clock: SceneClock,
    player_stand_in: Handle<Node>,
    /// It is where the player's eyes are, and holds the weapon.
    head: Handle<Node>,
    weapon: FirstPersonWeapon,
    /// Jumps to 1 at a shot, and dies away.
    kick: f32,
}

impl PreviewRun {
    pub fn new(
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        look: &Look,
        run: &Run,
    ) -> Self {
        let head = graph.add_node(PivotBuilder::new(BaseBuilder::new()).build_node());
        graph[head].set_scale(Vec3::repeat(WEAPON_SCALE));
        Self {
            head,
            weapon: FirstPersonWeapon::new(graph, library, meshes, run.first_view(), head),
            kick: 0.0,
            enemies: EnemyViews::new(library, meshes, run),
            path: Vec::new(),
            is_eye_view: false,
            eyes: Default::default(),
            sparks: Sparks::new(look),
            effects: Effects::new(library, meshes),
            clock: SceneClock::default(),
            player_stand_in: add_player_stand_in(graph, look),
        }
    }

    /// Starts again from the run's enemies, with no sparks.
    pub fn reset(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        look: &Look,
        run: &Run,
    ) {
        self.enemies.reset(graph, library, meshes, run);
        self.sparks = Sparks::new(look);
        if self.weapon.prefab != run.first_view().weapon().prefab {
            self.weapon.remove(graph);
            self.weapon = FirstPersonWeapon::new(graph, library, meshes, run.first_view(), self.head);
        }
    }

    pub fn observe(&mut self, run: &Run) {
        self.enemies.observe(run);
        self.sparks.observe(run.first_view());
        if run.events().iter().any(|event| matches!(event, Event::Fired { .. })) {
            self.kick = 1.0;
            let flash = EffectRequest::at(EffectKind::MuzzleFlash, Vec3::zeros());
            self.effects.request(EffectRequest {
                owner: self.weapon.prefab.clone(),
                parent: Some(self.weapon.muzzle),
                ..flash
            });
        }
    }

    /// Starts the effects of deaths, and lets `dt` pass for the engine's animations, particles and sounds.
    pub fn update_engine_nodes(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        dt: f32,
    ) {
        for enemy in self.enemies.take_newly_dead() {
            self.effects.request(enemy.effect());
        }
        self.effects.update(graph, library, meshes, dt);
        self.clock.advance(graph, dt);
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        dt: f32,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        let view = run.first_view();
        let player = view.player();
        // A preview shows the latest tick, with the default settings. Nothing here uses the player's camera.
        let frame = FrameInfo {
            dt,
            tick_fraction: 1.0,
            camera: CameraRequest {
                yaw: 0.0,
                pitch: 0.0,
                is_player_view: false,
                perspective: CameraPerspective::First,
                detached: None,
            },
            accessibility: Accessibility::from_settings(&Settings::default()),
        };
        self.eyes = (player.eye(), player.yaw, player.pitch);
        graph[self.player_stand_in].set_visibility(!self.is_eye_view);
        graph[self.player_stand_in].set_position(player.body.feet);
        graph[self.player_stand_in].set_rotation(yaw_rotation(player.yaw));
        graph[self.head].set_position(player.eye());
        graph[self.head].set_rotation(yaw_rotation(player.yaw) * tilt_rotation(-player.pitch));
        let pose = WeaponPose {
            kick: self.kick * view.weapon().recoil,
            aim: 0.0,
            lowering: 0.0,
            swing: 1.0,
            block: 0.0,
            bob_strength: 0.0,
        };
        self.weapon.update(graph, true, AnimationState::default(), pose, dt);
        self.kick = (self.kick - dt / KICK_SECONDS).max(0.0);
        self.enemies.update(graph, run, player.body.feet, frame, billboards);
        shots::draw(run, frame, Vec3::zeros(), billboards);
        special_attacks::draw(view, frame, billboards);
        bullets::draw(view, frame, camera_position, billboards);
        for (index, &point) in self.path.iter().enumerate() {
            let color = PATH_START_COLOR.mixed(WHITE, index as f32 / self.path.len() as f32);
            billboards.push(Billboard::new(BillboardKind::FlatDisc, point + up(0.06), 0.13, color, 0.9));
        }
        self.sparks.update(dt, camera_position, 1.0, billboards);
    }
}

/// Adds a pale figure as tall as the player, with a bar that points where it looks.
pub(super) fn add_player_stand_in(graph: &mut Graph, look: &Look) -> Handle<Node> {
    add_mesh_node(graph, graph.root(), player_stand_in(look).into_surface(), shared_material())
}

pub(crate) fn player_stand_in(look: &Look) -> FlatMesh {
    let color = DrawColor::new(150, 220, 245).glowing(0.35);
    let mut builder = FlatMesh::default();
    for (form, position, size) in [
        (Form::Rod, up(0.7), Vec3::new(0.75, 1.4, 0.6)),
        (Form::Orb, up(1.6), Vec3::repeat(0.44)),
        (Form::Block, Vec3::new(-0.2, 1.25, 0.45), Vec3::new(0.12, 0.12, 0.7)),
    ] {
        ShapeData::new(form, size, color)
            .add_to(builder.set_transform(Matrix4::new_translation(&position)), &Palette::from_look(look));
    }
    builder
}
