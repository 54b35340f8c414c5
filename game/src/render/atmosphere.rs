//! Sky, fog and outlines, in one pass over the depth buffer.

use crate::mesh::Tint;
use ashroot_sim::{
    content::{Look, Rgb},
    math::{Vec3, direction},
};
use fyrox::{
    core::{
        ImmutableString,
        algebra::{Matrix4, Vector4},
        pool::Handle,
    },
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    scene::Scene,
};
use std::any::TypeId;

/// The sun stands to the left of Yggdrasil, which is due north.
const SUN_YAW: f32 = -2.05;

pub(crate) struct Atmosphere {
    shader: RenderPassContainer,
    pub(super) look: Look,
    /// As the shader takes it.
    pub(super) mood: Vector4<f32>,
    /// Looking for outlines takes time, so it is done only while there are any.
    pub(super) has_outlines: bool,
    pub(super) scene: Handle<Scene>,
}

/// The direction towards the sun.
pub(crate) fn sun_direction(look: &Look) -> Vec3 {
    direction(SUN_YAW, look.sun_height.to_radians())
}

impl Atmosphere {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("atmosphere.shader"))?,
            look: Look::default(),
            mood: Vector4::zeros(),
            has_outlines: false,
            scene: Handle::NONE,
        })
    }
}

impl SceneRenderPass for Atmosphere {
    fn on_hdr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let (eye, look, resources) = (&context.observer.position, &self.look, context.renderer_resources);
        let turn_only: Matrix4<f32> = eye.view_matrix.fixed_view::<3, 3>(0, 0).into_owned().to_homogeneous();
        let to_world = (eye.projection_matrix * turn_only).try_inverse().unwrap_or_default();
        // The engine's tone curve lifts mid-tones by about a half.
        let linear =
            |color: Rgb, extra: f32| Tint::from(color).rgb.map(|channel| channel.powf(2.2) * 0.7).push(extra);
        let (zenith, horizon, rune) = (
            linear(look.zenith, 0.0),
            linear(look.horizon, 0.0),
            linear(look.rune, self.has_outlines.into()),
        );
        let (fog, sun) = (linear(look.fog, look.fog_distance), sun_direction(look).push(self.mood.z));
        let place = eye.translation.push(0.0);
        let properties = PropertyGroup::from([
            property("toWorld", &to_world),
            property("zenith", &zenith),
            property("horizon", &horizon),
            property("fog", &fog),
            property("sun", &sun),
            property("rune", &rune),
            property("mood", &self.mood),
            property("eye", &place),
        ]);
        let material = RenderMaterial::from([
            binding("depthTexture", (context.depth_texture, &resources.nearest_clamp_sampler)),
            binding("normalTexture", (context.normal_texture, &resources.nearest_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let mut statistics = RenderPassStatistics::default();
        statistics += self.shader.run_pass(
            1,
            &ImmutableString::new("Primary"),
            context.framebuffer,
            &resources.quad,
            context.observer.viewport,
            &material,
            context.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
