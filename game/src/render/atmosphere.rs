//! Draws the sky and the fog, in one pass over the depth buffer.

use super::draw::draw_full_screen;
use crate::mesh::DrawColor;
use ashroot_content::{Look, Rgb};
use ashroot_core::math::{Vec3, direction};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector4},
        pool::Handle,
    },
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderPassContainer, property},
    },
    scene::Scene,
};
use std::any::TypeId;

/// The sun stands to the left of Yggdrasil, the great tree that the sky shows due north.
const SUN_YAW: f32 = -2.05;

pub(super) struct AtmospherePass {
    shader: RenderPassContainer,
    pub scene: Handle<Scene>,
    pub look: Look,
    /// The index of a variant of `Sky`.
    pub sky_index: u8,
    pub mist_thickness: f32,
    pub has_mist_wisps: bool,
    /// The seconds for which the clouds and the mist have been moving.
    pub time: f32,
}

/// The direction towards the sun.
pub(crate) fn sun_direction(look: &Look) -> Vec3 {
    direction(SUN_YAW, look.sun_height.to_radians())
}

/// Converts an sRGB colour to the linear one that looks the same on screen.
fn linear_color(color: Rgb) -> Vec3 {
    // The engine's tone curve lifts mid-tones by about a half, which the 0.7 undoes.
    DrawColor::from(color).rgb.map(|channel| channel.powf(2.2) * 0.7)
}

impl AtmospherePass {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("atmosphere.shader"))?,
            scene: Handle::NONE,
            look: Look::default(),
            sky_index: 0,
            mist_thickness: 0.0,
            has_mist_wisps: false,
            time: 0.0,
        })
    }
}

impl SceneRenderPass for AtmospherePass {
    fn on_hdr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let camera = &context.observer.position;
        let look = &self.look;
        let view_rotation: Matrix4<f32> =
            camera.view_matrix.fixed_view::<3, 3>(0, 0).into_owned().to_homogeneous();
        let to_world = (camera.projection_matrix * view_rotation).try_inverse().unwrap_or_default();
        // `atmosphere.shader` says what each component of these vectors holds.
        let zenith = linear_color(look.zenith).push(0.0);
        let horizon = linear_color(look.horizon).push(0.0);
        let fog = linear_color(look.fog).push(look.fog_distance);
        let sun = sun_direction(look).push(self.time);
        let rune = linear_color(look.rune).push(0.0);
        let wisps_flag = if self.has_mist_wisps { 1.0 } else { 0.0 };
        let mood = Vector4::new(f32::from(self.sky_index), self.mist_thickness, self.time, wisps_flag);
        let camera_position = camera.translation.push(0.0);
        let properties = PropertyGroup::from([
            property("toWorld", &to_world),
            property("zenith", &zenith),
            property("horizon", &horizon),
            property("fog", &fog),
            property("sun", &sun),
            property("rune", &rune),
            property("mood", &mood),
            property("eye", &camera_position),
        ]);
        draw_full_screen(&self.shader, &properties, &mut context)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
