//! Flat marks over the picture, in one instanced draw: the threat ring and the frame graph.
//!
//! As widgets they would cost a draw each.

use super::quads::Quads;
use crate::mesh::Tint;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, property},
    },
    scene::Scene,
};
use std::any::TypeId;

/// What a glyph looks like. `overlay.shader` knows these by number. All but a block and a band have a dark rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GlyphKind {
    Block = 0,
    /// A bar with round ends.
    Pill = 1,
    /// Points down, before it is turned.
    Chevron = 2,
    /// An outline that fills from its middle.
    Diamond = 3,
    /// A band round a circle. Its size is its outer radius, and its fill the share of that which is band.
    Band = 4,
}

/// Lengths are in the units of the screens' layout, from the middle of the window, with Y down.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Glyph {
    pub at: [f32; 2],
    pub half_size: [f32; 2],
    /// Radians, clockwise.
    pub angle: f32,
    /// How much of a diamond or a band is filled.
    pub fill: f32,
    pub kind: f32,
    unused: f32,
    color: [f32; 4],
}

pub(crate) struct Overlay {
    quads: Quads,
    /// What the next frame draws, from the bottom up.
    pub list: Vec<Glyph>,
    /// The window, in the units of the layout.
    pub size: Vector2<f32>,
    pub(super) scene: Handle<Scene>,
}

impl Glyph {
    pub fn new(kind: GlyphKind, at: Vector2<f32>, half_size: [f32; 2], tint: Tint, opacity: f32) -> Self {
        let (kind, color) = (f32::from(kind as u8), tint.rgb.push(opacity).into());
        Self { at: at.into(), half_size, angle: 0.0, fill: 0.0, kind, unused: 0.0, color }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn filled(self, fill: f32) -> Self {
        Self { fill, ..self }
    }
}

impl Overlay {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            quads: Quads::new(server, "Overlay", include_str!("overlay.shader"))?,
            list: Vec::new(),
            size: Vector2::repeat(1.0),
            scene: Handle::NONE,
        })
    }
}

impl SceneRenderPass for Overlay {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        // Never nothing, so that a driver that finishes a shader at its first draw has done so before a fight.
        let list = if self.list.is_empty() { &[Glyph::zeroed()][..] } else { &self.list };
        self.quads.fill(list);
        let properties = PropertyGroup::from([property("window", &self.size)]);
        self.quads.draw(context, &properties)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
