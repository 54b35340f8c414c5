//! A floor's sunlight, lamplight, fog and weather.

use super::{animation::ease, frame_info::Viewpoint, lamps::keep_nearest, weather::WeatherParticles};
use crate::{
    mesh::Lamp,
    render::{Billboard, set_environment, sun_direction},
    settings::Quality,
};
use ashroot_content::{Look, Mood, Rgb};
use ashroot_core::math::{Vec3, heading};
use ashroot_sim::run::PlayerView;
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

/// Metres from the camera to the end of each of the sun's three shadow cascades.
const SHADOW_CASCADE_DISTANCES: [f32; 3] = [7.0, 20.0, 50.0];

pub(super) struct Environment {
    weather: WeatherParticles,
    time: f32,
    /// One divided by the fog distance. It eases to a new value as the player enters or leaves a misty room.
    fog_density: f32,
}

impl Environment {
    pub fn new(view: PlayerView) -> Self {
        Self { weather: WeatherParticles::new(), time: 0.0, fog_density: 1.0 / view.fog_distance() }
    }

    /// The seconds for which the sky, the wind and the weather have been moving.
    pub fn time(&self) -> f32 {
        self.time
    }

    pub fn fog_distance(&self) -> f32 {
        1.0 / self.fog_density
    }

    pub fn update(&mut self, view: PlayerView, dt: f32) {
        self.time += dt;
        ease(&mut self.fog_density, 1.0 / view.fog_distance(), 2.0, dt);
    }

    pub fn draw_weather(
        &self,
        look: &Look,
        mood: &Mood,
        camera_position: Vec3,
        quality: Quality,
        billboards: &mut Vec<Billboard>,
    ) {
        self.weather.draw(
            mood,
            look.rune.into(),
            self.time,
            camera_position,
            quality.weather_density(),
            billboards,
        );
    }

    /// Hands the sky, the wind and the nearest of `lamps` to the scenery's material.
    pub fn light_scenery(
        &self,
        look: &Look,
        mood: &Mood,
        viewpoint: Viewpoint,
        mut lamps: Vec<Lamp>,
        quality: Quality,
    ) {
        keep_nearest(&mut lamps, viewpoint.position, heading(viewpoint.yaw), quality.max_lamps());
        set_environment(look, mood.wind, self.time, quality, &lamps);
    }
}

/// Creates a scene that holds only a realm's sun and ambient light. `shadow_distance_scale` multiplies how far
/// from the camera shadows are drawn.
pub(super) fn new_lit_scene(look: &Look, shadow_distance_scale: f32) -> Scene {
    let engine_color = |Rgb { r, g, b }| Color::opaque(r, g, b);
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene.rendering_options.ambient_lighting_color = engine_color(look.shade);

    let far_planes = SHADOW_CASCADE_DISTANCES.map(|metres| metres * shadow_distance_scale);
    let mut shadows = CsmOptions::default();
    shadows.split_options = FrustumSplitOptions::Absolute { far_planes };
    shadows.set_shadow_bias(0.0012);
    let light = BaseLightBuilder::new(BaseBuilder::new())
        .with_color(engine_color(look.sun))
        .with_intensity(2.4)
        .with_scatter_enabled(false);
    let sun = DirectionalLightBuilder::new(light).with_csm_options(shadows).build(&mut scene.graph);
    let rotation = UnitQuaternion::rotation_between(&Vec3::y(), &sun_direction(look)).unwrap_or_default();
    scene.graph[sun].set_rotation(rotation);
    scene
}
