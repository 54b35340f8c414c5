//! Draws flat shapes over the scene in one instanced draw: the threat ring and the frame graph.
//!
//! As widgets, they would cost a draw each.

use super::instanced_quads::InstancedQuads;
use crate::mesh::DrawColor;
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

/// `overlay.shader` has the same numbers. All shapes but a rectangle have a dark rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OverlayShapeKind {
    Rectangle = 0,
    /// A piece of a circle about the middle of the screen. Its angle must be its bearing from there.
    Arc = 1,
    /// An arc with a point on its outer side.
    PointedArc = 2,
    /// An arc with a gap in its middle.
    SplitArc = 3,
    /// An arrowhead that points down until it is rotated.
    Chevron = 4,
    /// A hollow arc that fills from its middle.
    FillingArc = 5,
}

/// One shape, laid out as the shader reads it. Lengths are in the units of the UI's layout, measured from
/// the middle of the window, with Y down.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct OverlayShape {
    position: [f32; 2],
    half_size: [f32; 2],
    /// In radians, clockwise.
    angle: f32,
    /// How much of a filling arc is filled, from 0 to 1.
    fill: f32,
    kind: f32,
    padding: f32,
    color: [f32; 4],
}

pub(crate) struct OverlayPass {
    quads: InstancedQuads,
    /// The shapes that the next frame draws. Later ones cover earlier ones.
    pub shapes: Vec<OverlayShape>,
    /// The size of the window, in the units of the UI's layout.
    pub window_size: Vector2<f32>,
    pub(super) scene: Handle<Scene>,
}

impl OverlayShape {
    pub fn new(
        kind: OverlayShapeKind,
        position: Vector2<f32>,
        half_size: [f32; 2],
        color: DrawColor,
        opacity: f32,
    ) -> Self {
        Self {
            position: position.into(),
            half_size,
            angle: 0.0,
            fill: 0.0,
            kind: f32::from(kind as u8),
            padding: 0.0,
            color: color.rgb.push(opacity).into(),
        }
    }

    pub fn with_angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn with_fill(self, fill: f32) -> Self {
        Self { fill, ..self }
    }

    #[cfg(test)]
    pub fn position(&self) -> Vector2<f32> {
        self.position.into()
    }
}

impl OverlayPass {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            quads: InstancedQuads::new(server, "Overlay", include_str!("overlay.shader"))?,
            shapes: Vec::new(),
            window_size: Vector2::repeat(1.0),
            scene: Handle::NONE,
        })
    }
}

impl SceneRenderPass for OverlayPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        if self.shapes.is_empty() {
            // Some drivers finish compiling a shader at its first draw. An invisible shape gets that done
            // before a fight.
            self.quads.upload(&[OverlayShape::zeroed()]);
        } else {
            self.quads.upload(&self.shapes);
        }
        let properties = PropertyGroup::from([property("window", &self.window_size)]);
        self.quads.draw(&mut context, &properties)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
