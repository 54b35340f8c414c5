//! The picture of a run: one Fyrox scene for each floor, kept in step with the rules.

mod air;
mod allies;
mod auras;
mod avatar;
mod bullets;
mod comfort;
mod debris;
mod eyes;
mod foes;
mod gaze;
mod hands;
mod lamps;
mod lens;
mod loot;
mod masonry;
mod menaces;
mod numbers;
mod perils;
mod props;
mod puppet;
mod scenery;
mod sparks;
mod stands;
mod theatre;
mod trace;
mod troupe;
mod weather;

pub(crate) use comfort::Comfort;
pub(crate) use gaze::{Gaze, Viewpoint};
pub use masonry::room_meshes;
pub use theatre::{Orbit, Theatre};
pub(crate) use trace::draw_trace;

use crate::{
    assets::Library,
    mesh::Palette,
    render::{Keep, Passes},
    settings::Settings,
    ui::Icons,
};
use air::lit_scene;
use ashroot_sim::{dungeon::Floor, math::Vec3, run::Run, sight::CameraBoom, time::DT};
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    plugin::PluginContext,
    scene::{Scene, SceneContainer},
};
use puppet::Wardrobe;
use std::sync::Arc;

/// The prefabs that the view asks for by name.
pub(crate) const PROPS: &[&str] = &[
    "gate",
    "locked_door",
    "seal",
    "cracked_wall",
    "pedestal",
    "portal",
    "stairs",
    "chest",
    "pot",
    "crate",
    "key",
    "rune",
    "amber",
    "heart",
    "horn",
    "hammer",
    "tongs",
    "stall",
    "anvil",
    "weapon_crate",
    "health_crate",
    "stump",
    "merchant",
    "sign_shop",
    "sign_challenge",
    "sign_start",
    "sign_combat",
    "sign_treasure",
    "sign_boss",
    "sign_altar",
];

/// Small things are not drawn from further off than this many metres.
const NEARBY: f32 = 42.0;

/// Drawn behind the curtain, so that play does not begin with the slow ones.
const WARMING_FRAMES: u32 = 2;

/// What a frame is drawn for.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// Seconds since the last frame; 0 while paused.
    pub dt: f32,
    /// How far from the tick before last to the last one.
    pub between: f32,
    pub gaze: Gaze,
    pub comfort: Comfort,
}

/// One floor on show.
pub(crate) struct Stage {
    pub scene: Handle<Scene>,
    floor: Arc<Floor>,
    wardrobe: Wardrobe,
    scenery: scenery::Scenery,
    props: props::Props,
    loot: loot::Loot,
    stands: stands::Stands,
    troupe: troupe::Troupe,
    allies: allies::Allies,
    numbers: numbers::Numbers,
    perils: perils::Perils,
    foes: foes::Foes,
    eyes: eyes::Eyes,
    sparks: sparks::Sparks,
    debris: debris::Debris,
    air: air::Air,
    /// Frames drawn since all its meshes arrived.
    warmed: u32,
}

impl Stage {
    pub fn new(
        scenes: &mut SceneContainer,
        library: &Library,
        passes: &Passes,
        run: &Run,
        icons: Icons,
    ) -> Self {
        let look = &run.realm().look;
        let mut scene = lit_scene(look, 1.0);
        passes.set_look(look);
        let (graph, mut wardrobe) = (&mut scene.graph, Wardrobe::new(Palette::of(look)));
        Self {
            floor: run.floor().clone(),
            scenery: scenery::Scenery::new(graph, library, run.floor(), run.content(), true),
            props: props::Props::new(graph, library, &mut wardrobe, run),
            stands: stands::Stands::new(graph, library, &mut wardrobe, run, icons),
            troupe: troupe::Troupe::default(),
            allies: allies::Allies::default(),
            numbers: numbers::Numbers::default(),
            loot: loot::Loot::new(graph, library, &mut wardrobe, run),
            perils: perils::Perils::new(graph, library, &mut wardrobe, run.floor(), run.content()),
            foes: foes::Foes::new(library, &mut wardrobe, run),
            eyes: eyes::Eyes::new(graph, library, &mut wardrobe, run),
            sparks: sparks::Sparks::new(look),
            debris: debris::Debris::new(look),
            air: air::Air::new(run),
            warmed: 0,
            wardrobe,
            scene: scenes.add(scene),
        }
    }

    pub fn shows(&self, run: &Run) -> bool {
        Arc::ptr_eq(&self.floor, run.floor())
    }

    /// Whether the meshes of every room have arrived, and the renderer has had them and their shaders.
    pub fn is_ready(&self) -> bool {
        self.warmed > WARMING_FRAMES
    }

    /// Where the camera was in the last frame.
    pub fn boom(&self) -> CameraBoom {
        self.eyes.boom()
    }

    /// Where the camera was in the last frame, and its yaw.
    pub fn ears(&self) -> (Vec3, f32) {
        (self.eyes.view.at, self.eyes.view.yaw)
    }

    /// Takes note of the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        self.eyes.observe(run);
        self.foes.observe(run);
        self.sparks.observe(run);
        self.allies.observe(run);
        self.numbers.observe(run);
        self.debris.observe(run);
    }

    /// Catches up with a run that has jumped to another time on the same floor.
    pub fn jump(&mut self, scenes: &mut SceneContainer, library: &Library, run: &Run) {
        let foes = foes::Foes::new(library, &mut self.wardrobe, run);
        std::mem::replace(&mut self.foes, foes).remove(&mut scenes[self.scene].graph);
        // Twice, so that nothing is drawn on its way from where it was.
        (0..2).for_each(|_| self.eyes.observe(run));
    }

    pub fn frame(
        &mut self,
        context: &mut PluginContext,
        library: &Library,
        passes: &Passes,
        run: &Run,
        moment: Moment,
        settings: &Settings,
    ) {
        passes.set_scene(self.scene);
        let frame_size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let (graph, motes) = (&mut context.scenes[self.scene].graph, &mut passes.motes.borrow_mut().list);
        motes.clear();
        self.eyes.rearm(graph, library, &mut self.wardrobe, run);
        let eye =
            self.eyes.frame(graph, run, moment, settings.field_of_view, frame_size.x / frame_size.y.max(1.0));
        self.scenery.frame(graph, eye, run.realm().look.fog_distance);
        self.props.frame(graph, run, moment.dt, eye, motes);
        self.loot.open_caches(graph, run, moment.dt, eye);
        self.loot.show_items(&mut self.troupe, run, eye, moment.comfort.hues.high(), motes);
        self.stands.frame(graph, &mut self.troupe, run, moment.dt, eye, motes);
        self.allies.show_companion(graph, library, &mut self.wardrobe, run, moment);
        self.allies.draw(run, self.eyes.head(), moment, motes);
        let seconds = (run.world().now.seconds() - (1.0 - moment.between) * DT).max(0.0);
        self.troupe.show(graph, library, &mut self.wardrobe, seconds * 1.6);
        self.perils.frame(graph, run.content(), seconds, eye, motes);
        self.foes.frame(graph, library, &mut self.wardrobe, run, moment, motes);
        // The engine's own update has run already, and would leave all this a frame behind.
        graph.update_hierarchical_data();
        let from_muzzle = self.eyes.finish(graph, frame_size, moment.comfort.flash, motes);
        bullets::draw(run, moment.between, eye, from_muzzle, moment.comfort.hues, motes);
        self.sparks.frame(moment.dt, eye, moment.comfort.flash, motes);
        for (feet, height, prefab) in self.foes.take_fallen() {
            let pieces = library.prefab(&prefab).pieces.iter();
            self.debris.shatter(feet, height, &pieces.map(|placed| placed.piece.own).collect::<Vec<_>>());
        }
        self.debris.frame(moment.dt, eye, motes);
        self.numbers.frame(moment.dt, eye, motes);
        let mood = library.content.mood(&run.floor().realm);
        let lit = self.foes.lamps(moment.comfort).chain(self.eyes.lamp(moment.comfort.flash));
        self.air.pass(run, moment.dt);
        self.air.show(
            run,
            mood,
            self.eyes.view,
            self.scenery.lamps_near(eye).chain(lit).collect(),
            settings.quality,
            motes,
        );
        passes.set_mood(mood, self.air.time, settings.quality);
        passes.set_air(1.0 / self.air.haze, self.foes.has_outlines() || self.eyes.outline(run).is_some());
        if self.scenery.is_ready() && !self.is_ready() {
            if self.warmed == 0 {
                let mut keep = Keep::default();
                keep.add_all(graph);
                self.wardrobe.keep_all(library, &mut keep);
                passes.keep.replace(keep);
            }
            self.warmed += 1;
        }
    }
}

/// Moves `value` towards `target`, covering about two thirds of the way in `1 / rate` seconds.
fn ease(value: &mut f32, target: f32, rate: f32, dt: f32) {
    *value += (target - *value) * (1.0 - (-rate * dt).exp());
}

fn facing(yaw: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::new(Vec3::y() * yaw)
}
