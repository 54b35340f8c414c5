//! A floor's light, fog and weather.

use super::{Viewpoint, ease, lamps::keep_nearest, weather::Drift};
use crate::{
    mesh::Lamp,
    render::{Mote, set_surroundings, sun_direction},
    settings::Quality,
};
use ashroot_sim::{
    content::{Look, Mood, Rgb},
    math::{Vec3, heading},
    run::Run,
};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        light::{
            BaseLightBuilder,
            directional::{CsmOptions, DirectionalLightBuilder, FrustumSplitOptions},
        },
    },
};

pub(super) struct Air {
    drift: Drift,
    /// Seconds for which it has been moving.
    pub time: f32,
    /// One over the metres of the fog, which a misty room thickens.
    pub haze: f32,
}

impl Air {
    pub fn new(run: &Run) -> Self {
        Self { drift: Drift::new(), time: 0.0, haze: haze_of(run) }
    }

    pub fn pass(&mut self, run: &Run, dt: f32) {
        self.time += dt;
        ease(&mut self.haze, haze_of(run), 2.0, dt);
    }

    pub fn show(
        &self,
        run: &Run,
        mood: &Mood,
        view: Viewpoint,
        mut lamps: Vec<Lamp>,
        quality: Quality,
        motes: &mut Vec<Mote>,
    ) {
        let look = &run.realm().look;
        self.drift.draw(mood, look.rune.into(), self.time, view.at, quality.share_of_weather(), motes);
        keep_nearest(&mut lamps, view.at, heading(view.yaw), quality.lamps());
        set_surroundings(look, mood.wind, self.time, quality, &lamps);
    }
}

fn haze_of(run: &Run) -> f32 {
    let scene = run.room().scene.as_ref().and_then(|scene| run.content().rooms.get(scene));
    1.0 / scene.and_then(|scene| scene.mist).unwrap_or(run.realm().look.fog_distance)
}

/// `shadow_reach` multiplies how far from the camera shadows are drawn.
pub(super) fn lit_scene(look: &Look, shadow_reach: f32) -> Scene {
    let color = |Rgb { r, g, b }| Color::opaque(r, g, b);
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = color(look.shade);
    let mut shadows = CsmOptions::default();
    shadows.split_options =
        FrustumSplitOptions::Absolute { far_planes: [7.0, 20.0, 50.0].map(|metres| metres * shadow_reach) };
    shadows.set_shadow_bias(0.0012);
    let light = BaseLightBuilder::new(BaseBuilder::new())
        .with_color(color(look.sun))
        .with_intensity(2.4)
        .with_scatter_enabled(false);
    let sun = DirectionalLightBuilder::new(light).with_csm_options(shadows).build(&mut scene.graph);
    scene.graph[sun]
        .set_rotation(UnitQuaternion::rotation_between(&Vec3::y(), &sun_direction(look)).unwrap_or_default());
    scene
}
