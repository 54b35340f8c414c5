//! Reads a scene's picture back with a transparent background, as a portrait needs it.

use super::draw::draw_full_screen;
use fyrox::{
    core::pool::Handle,
    graphics::{error::FrameworkError, framebuffer::ReadTarget, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderPassContainer},
    },
    scene::Scene,
};
use std::any::TypeId;

pub(crate) struct CutoutPass {
    shader: RenderPassContainer,
    pub scene: Handle<Scene>,
    /// The RGBA bytes of the scene's last frame, from the bottom row up.
    pub pixels: Option<Vec<u8>>,
}

impl CutoutPass {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let shader = RenderPassContainer::from_str(server, include_str!("cutout.shader"))?;
        Ok(Self { shader, scene: Handle::NONE, pixels: None })
    }
}

impl SceneRenderPass for CutoutPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let statistics = draw_full_screen(&self.shader, &PropertyGroup::from([]), &mut context)?;
        self.pixels = context.framebuffer.read_pixels(ReadTarget::Color(0));
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
