//! Bullets, their marks on the ground, shots and sparks: all in one instanced draw.
//!
//! They are drawn after tone mapping and fog, so that danger has the same colour everywhere.

use crate::mesh::Tint;
use ashroot_sim::math::Vec3;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{ImmutableString, math::TriangleDefinition, pool::Handle},
    graphics::{
        buffer::BufferUsage,
        error::FrameworkError,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        server::GraphicsServer,
    },
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    scene::Scene,
};
use std::any::TypeId;

/// What a mote looks like. `motes.shader` knows these by number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MoteKind {
    Orb = 0,
    Whirl = 1,
    Puck = 2,
    Dart = 3,
    /// Soft light, stretched along its heading.
    Glow = 4,
    /// A spot lying on the ground.
    Mark = 5,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Mote {
    at: [f32; 3],
    radius: f32,
    heading: [f32; 3],
    kind: f32,
    color: [f32; 4],
}

pub(crate) struct Motes {
    shader: RenderPassContainer,
    geometry: GpuGeometryBuffer,
    /// What the next frame draws.
    pub list: Vec<Mote>,
    pub(super) scene: Handle<Scene>,
}

impl Mote {
    pub fn new(kind: MoteKind, at: Vec3, radius: f32, tint: Tint, opacity: f32) -> Self {
        Self {
            at: at.into(),
            radius,
            heading: [0.0; 3],
            kind: f32::from(kind as u8),
            color: tint.rgb.push(opacity).into(),
        }
    }

    /// The same mote, pointing along a vector of length 1 or less.
    pub fn heading(self, heading: Vec3) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// Sorts marks first, and the rest from far to near.
    fn order(&self, eye: Vec3) -> u32 {
        let is_mark = self.kind == f32::from(MoteKind::Mark as u8);
        // The bits of a positive float sort as the float does.
        if is_mark { 0 } else { !(Vec3::from(self.at) - eye).norm_squared().to_bits() }
    }
}

impl Motes {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let floats = |location, component_count, divisor| AttributeDefinition {
            location,
            kind: AttributeKind::Float,
            component_count,
            normalized: false,
            divisor,
        };
        let corners: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let geometry = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Motes",
            elements: ElementsDescriptor::Triangles(&[
                TriangleDefinition([0, 1, 2]),
                TriangleDefinition([0, 2, 3]),
            ]),
            buffers: &[
                VertexBufferDescriptor {
                    usage: BufferUsage::StaticDraw,
                    attributes: &[floats(0, 2, 0)],
                    data: VertexBufferData::new(Some(&corners)),
                },
                VertexBufferDescriptor {
                    usage: BufferUsage::DynamicDraw,
                    attributes: &[floats(1, 4, 1), floats(2, 4, 1), floats(3, 4, 1)],
                    data: VertexBufferData::new::<Mote>(None),
                },
            ],
            usage: BufferUsage::StaticDraw,
        })?;
        Ok(Self {
            shader: RenderPassContainer::from_str(server, include_str!("motes.shader"))?,
            geometry,
            list: Vec::new(),
            scene: Handle::NONE,
        })
    }
}

impl SceneRenderPass for Motes {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let eye = &context.observer.position;
        self.list.sort_by_cached_key(|mote| mote.order(eye.translation));
        self.geometry.set_buffer_data_of_type(1, &self.list);
        let properties = PropertyGroup::from([
            property("view", &eye.view_matrix),
            property("projection", &eye.projection_matrix),
        ]);
        let mut statistics = RenderPassStatistics::default();
        statistics += self.shader.run_pass(
            self.list.len(),
            &ImmutableString::new("Primary"),
            context.framebuffer,
            &self.geometry,
            context.observer.viewport,
            &RenderMaterial::from([binding("properties", &properties)]),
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
