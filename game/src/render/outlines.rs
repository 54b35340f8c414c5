//! Draws the outlines of enemies and of the player, in one pass over the marks that `surface.shader` leaves.

use super::draw::draw_full_screen;
use fyrox::{
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderPassContainer, property},
    },
};

pub(super) struct Outlines {
    shader: RenderPassContainer,
    /// An outline fades out beyond this many metres, as its mesh is lost in the fog.
    pub fog_distance: f32,
    /// Looking for outlines takes time, so it is done only while there are any.
    pub has_outlines: bool,
}

impl Outlines {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("outlines.shader"))?,
            fog_distance: f32::MAX,
            has_outlines: false,
        })
    }

    pub fn draw(&self, context: &mut SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let camera = &context.observer.position;
        // Some drivers finish compiling a shader at its first draw. A quad of no size gets that done before a fight.
        let quad_size: f32 = if self.has_outlines { 1.0 } else { 0.0 };
        let properties = PropertyGroup::from([
            property("quadSize", &quad_size),
            property("zNear", &camera.z_near),
            property("zFar", &camera.z_far),
            property("fogDistance", &self.fog_distance),
        ]);
        draw_full_screen(&self.shader, &properties, context)
    }
}
