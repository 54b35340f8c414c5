//! Content on show by itself, in a scene of its own and in the game's light. The editor's previews are this.

use super::{
    Comfort, Gaze, Moment, bullets, facing, foes::Foes, lit_scene, perils::Perils, puppet::Wardrobe,
    scenery::Scenery, sparks::Sparks,
};
use crate::{
    assets::Library,
    mesh::{self, Detail, Facets, Form, Paint, Palette, Piece, Tint},
    render::{Mote, MoteKind, Passes, mesh_node, shared_material},
    settings::{Hues, Quality},
};
use ashroot_sim::{
    content::Look,
    dungeon::Floor,
    flora::TreeStyle,
    math::{Vec3, direction, up},
    run::Run,
    seed::Seed,
};
use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector2},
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
        graph::Graph,
        node::Node,
    },
};
use std::sync::Arc;

/// Metres between the trees of a row.
const TREE_SPACING: f32 = 12.0;

/// A picture is no longer drawn once it has been the same this often. Not every shot is rendered.
const SETTLING_SHOTS: u32 = 4;

/// Shows one thing at a time, and draws it into a texture.
pub struct Theatre {
    passes: Passes,
    set: Option<Set>,
    path: Vec<Vec3>,
    picture: (Vector2<u32>, TextureResource),
}

/// A camera that looks at `focus` along the radians `yaw` and `pitch`, from `distance` metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub focus: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub distance: f32,
}

struct Set {
    scene: Handle<Scene>,
    camera: Handle<Camera>,
    look: Look,
    wardrobe: Wardrobe,
    scenery: Option<Scenery>,
    cast: Option<Cast>,
    /// The last view, and for how many shots nothing has changed.
    still: (Option<Orbit>, u32),
}

/// What moves in a run.
struct Cast {
    foes: Foes,
    sparks: Sparks,
    player: Handle<Node>,
}

impl Theatre {
    /// Adds the game's sky and bullets to a renderer, for the theatre's scene alone.
    pub fn new(renderer: &mut Renderer) -> Result<Self, FrameworkError> {
        let picture = (Vector2::new(1, 1), TextureResource::new_render_target(1, 1));
        Ok(Self { passes: Passes::install(renderer)?, set: None, path: Vec::new(), picture })
    }

    pub fn clear(&mut self, scenes: &mut SceneContainer) {
        self.passes.set_scene(Handle::NONE);
        self.path.clear();
        self.set.take().into_iter().for_each(|set| scenes.remove(set.scene));
    }

    /// Shows a floor, with its first waves on their spawn points.
    pub fn show_floor(&mut self, scenes: &mut SceneContainer, library: &Library, floor: &Arc<Floor>) {
        self.passes.set_mood(library.content.mood(&floor.realm), 0.0, Quality::Low);
        let set = self.open(scenes, &library.content.realms[&floor.realm].look, 8.0);
        let graph = &mut scenes[set.scene].graph;
        set.scenery = Some(Scenery::new(graph, library, floor, &library.content, false));
        for room in &floor.rooms {
            let prefab = |kind: &str| library.content.enemies[kind].prefab.as_str();
            let first_wave = room.enemies.iter().filter(|spawn| spawn.wave == 0);
            let enemies = first_wave.map(|spawn| (prefab(&spawn.kind), room.spawn_points[spawn.point]));
            for (prefab, at) in enemies {
                set.wardrobe.prop(graph, library, prefab, at, 0.0);
            }
            for offer in &room.pedestals {
                set.wardrobe.prop(graph, library, &offer.kind.to_string(), offer.position, 0.0);
            }
            for cache in &room.containers {
                set.wardrobe.prop(graph, library, &cache.kind.to_string(), cache.position, cache.yaw);
            }
        }
        Perils::new(graph, library, &mut set.wardrobe, floor, &library.content);
    }

    /// Shows the trees of `seeds` in a row, and a figure of the player's height.
    pub fn show_trees(
        &mut self,
        scenes: &mut SceneContainer,
        look: &Look,
        style: &TreeStyle,
        seeds: &[Seed],
    ) {
        let scene = self.open(scenes, look, 1.6).scene;
        let graph = &mut scenes[scene].graph;
        let (mut facets, width) = (Facets::default(), seeds.len() as f32 * TREE_SPACING);
        let turf = Piece::plain(Form::Turf, Vec3::new(width + 4.0, 1.0, 20.0), Tint::new(0, 0, 0));
        Piece { paint: Paint::Turf, ..turf }
            .draw(facets.at(Matrix4::new_translation(&up(-0.5))), &Palette::of(look));
        for (place, &seed) in seeds.iter().enumerate() {
            let foot = Vec3::x() * ((place as f32 + 0.5) * TREE_SPACING - width / 2.0);
            mesh::tree(facets.at(Matrix4::new_translation(&foot)), style, seed, Detail::Near);
        }
        mesh_node(graph, graph.root(), facets.into_surface(), shared_material());
        let figure = figure(graph, look);
        graph[figure].set_position(Vec3::new(3.0, 0.0, 3.0));
    }

    /// Shows a run. Call [`observe`](Self::observe) after each of its ticks.
    pub fn show_run(&mut self, scenes: &mut SceneContainer, library: &Library, run: &Run) {
        self.passes.set_mood(library.content.mood(&run.floor().realm), 0.0, Quality::Low);
        let set = self.open(scenes, &run.realm().look, 1.6);
        let graph = &mut scenes[set.scene].graph;
        set.scenery = Some(Scenery::new(graph, library, run.floor(), run.content(), false));
        let foes = Foes::new(library, &mut set.wardrobe, run);
        set.cast = Some(Cast { foes, sparks: Sparks::new(&set.look), player: figure(graph, &set.look) });
    }

    /// Jumps to another moment, or another run in the same room.
    pub fn cut(&mut self, scenes: &mut SceneContainer, library: &Library, run: &Run) {
        if let Some(Set { scene, wardrobe, look, cast: Some(cast), still, .. }) = &mut self.set {
            *still = (None, 0);
            std::mem::replace(&mut cast.foes, Foes::new(library, wardrobe, run))
                .remove(&mut scenes[*scene].graph);
            cast.sparks = Sparks::new(look);
        }
    }

    /// Draws a line of dots through a run's room, until another thing is shown.
    pub fn trace(&mut self, path: &[Vec3]) {
        self.path = path.to_vec();
    }

    pub fn observe(&mut self, run: &Run) {
        if let Some(Set { cast: Some(cast), .. }) = &mut self.set {
            cast.foes.observe(run);
            cast.sparks.observe(run);
        }
    }

    /// Moves all that a run moves, `dt` seconds after the last time.
    pub fn animate(&mut self, scenes: &mut SceneContainer, library: &Library, run: &Run, dt: f32) {
        let Some(Set { scene, camera, wardrobe, cast: Some(cast), still, .. }) = &mut self.set else {
            return;
        };
        let (graph, motes) = (&mut scenes[*scene].graph, &mut self.passes.motes.borrow_mut().list);
        let (eye, player) = (graph[*camera].global_position(), &run.world().player);
        motes.clear();
        still.0.take_if(|_| dt > 0.0);
        graph[cast.player].set_position(player.body.feet);
        graph[cast.player].set_rotation(facing(player.yaw));
        let moment = Moment {
            dt,
            between: 1.0,
            gaze: Gaze {
                yaw: 0.0,
                pitch: 0.0,
                armed: false,
                camera: crate::settings::Camera::First,
                apart: None,
            },
            comfort: Comfort::of(&Default::default()),
        };
        cast.foes.frame(graph, library, wardrobe, run, moment, motes);
        bullets::draw(run, 1.0, eye, Vec3::zeros(), Hues::Standard, motes);
        for (step, &at) in self.path.iter().enumerate() {
            // From green at the start to white at the end.
            let tint =
                Tint::new(77, 255, 128).mixed(Tint::new(255, 255, 255), step as f32 / self.path.len() as f32);
            motes.push(Mote::new(MoteKind::Mark, at + up(0.06), 0.13, tint, 0.9));
        }
        cast.sparks.frame(dt, eye, 1.0, motes);
    }

    /// Whether meshes are still being built.
    pub fn is_loading(&self) -> bool {
        self.set.as_ref().and_then(|set| set.scenery.as_ref()).is_some_and(|scenery| !scenery.is_ready())
    }

    /// Sets up the next picture, and returns the texture that it will be in.
    pub fn shoot(
        &mut self,
        scenes: &mut SceneContainer,
        orbit: Orbit,
        pixels: Vector2<u32>,
    ) -> &TextureResource {
        let pixels = pixels.map(|side| side.max(16));
        let has_changed = self.picture.0 != pixels || self.is_loading();
        if self.picture.0 != pixels {
            self.picture = (pixels, TextureResource::new_render_target(pixels.x, pixels.y));
        }
        if let Some(set) = &mut self.set {
            let scene = &mut scenes[set.scene];
            scene.rendering_options.render_target = Some(self.picture.1.clone());
            set.scenery.iter_mut().for_each(|scenery| scenery.receive(&mut scene.graph));
            set.still = (
                Some(orbit),
                if has_changed || set.still.0 != Some(orbit) { 0 } else { set.still.1.saturating_add(1) },
            );
            let camera = &mut scene.graph[set.camera];
            camera.set_enabled(set.still.1 < SETTLING_SHOTS);
            camera.set_position(orbit.focus - direction(orbit.yaw, orbit.pitch) * orbit.distance);
            camera.set_rotation(facing(orbit.yaw) * UnitQuaternion::new(Vec3::x() * -orbit.pitch));
            let (z_near, z_far) = (orbit.distance * 0.02, orbit.distance * 3.0 + 200.0);
            camera.set_projection(Projection::Perspective(PerspectiveProjection { fov: 0.8, z_near, z_far }));
            // The engine updates no scene but the one being edited.
            scene.graph.update_hierarchical_data();
            scene.graph[set.camera].calculate_matrices(pixels.cast());
            let mut look = set.look.clone();
            // Seen from this far, the realm's own fog would hide it.
            look.fog_distance += orbit.distance * 6.0;
            self.passes.set_look(&look);
        }
        &self.picture.1
    }

    fn open(&mut self, scenes: &mut SceneContainer, look: &Look, shadow_reach: f32) -> &mut Set {
        self.clear(scenes);
        // The renderer ties a texture to the first scene that is drawn into it.
        self.picture.1 = TextureResource::new_render_target(self.picture.0.x, self.picture.0.y);
        let mut scene = lit_scene(look, shadow_reach);
        scene.rendering_options.render_target = Some(self.picture.1.clone());
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_exposure(Exposure::Manual(1.0))
            .build(&mut scene.graph);
        let (scene, wardrobe) = (scenes.add(scene), Wardrobe::new(Palette::of(look)));
        self.passes.set_scene(scene);
        self.passes.motes.borrow_mut().list.clear();
        self.set.insert(Set {
            scene,
            camera,
            look: look.clone(),
            wardrobe,
            scenery: None,
            cast: None,
            still: (None, 0),
        })
    }
}

/// A pale pawn as tall as the player, with a beak where it looks.
fn figure(graph: &mut Graph, look: &Look) -> Handle<Node> {
    let (mut facets, tint) = (Facets::default(), Tint::new(150, 220, 245).glowing(0.35));
    for (form, at, size) in [
        (Form::Rod, up(0.7), Vec3::new(0.75, 1.4, 0.6)),
        (Form::Orb, up(1.6), Vec3::repeat(0.44)),
        (Form::Block, Vec3::new(-0.2, 1.25, 0.45), Vec3::new(0.12, 0.12, 0.7)),
    ] {
        Piece::plain(form, size, tint).draw(facets.at(Matrix4::new_translation(&at)), &Palette::of(look));
    }
    mesh_node(graph, graph.root(), facets.into_surface(), shared_material())
}
