//! Draws the outlines of enemies and of the player, in one pass over the marks that `surface.shader` leaves.
//!
//! They are drawn after the billboards, so that an enemy's silhouette shows through any number of bullets.

use fyrox::{
    core::{ImmutableString, pool::Handle},
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    scene::Scene,
};
use std::any::TypeId;

pub(super) struct OutlinePass {
    shader: RenderPassContainer,
    pub scene: Handle<Scene>,
    /// An outline fades out beyond this many metres, as its mesh is lost in the fog.
    pub fog_distance: f32,
    /// Looking for outlines takes time, so it is done only while there are any.
    pub has_outlines: bool,
}

impl OutlinePass {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("outlines.shader"))?,
            scene: Handle::NONE,
            fog_distance: f32::MAX,
            has_outlines: false,
        })
    }
}

impl SceneRenderPass for OutlinePass {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let camera = &context.observer.position;
        let resources = context.renderer_resources;
        // Some drivers finish compiling a shader at its first draw. A quad of no size gets that done before a fight.
        let quad_size: f32 = if self.has_outlines { 1.0 } else { 0.0 };
        let properties = PropertyGroup::from([
            property("quadSize", &quad_size),
            property("zNear", &camera.z_near),
            property("zFar", &camera.z_far),
            property("fogDistance", &self.fog_distance),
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
