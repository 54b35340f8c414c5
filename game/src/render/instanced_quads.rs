//! Draws one quad for each of a list of instances, in a single draw. Billboards and the overlay both use it.

use super::draw::draw_instances;
use bytemuck::Pod;
use fyrox::{
    core::math::TriangleDefinition,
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
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderPassContainer},
    },
};

/// The index of the vertex buffer of instances. Each is three vectors of four floats, at locations 1 to 3.
const INSTANCE_BUFFER: usize = 1;

pub(super) struct InstancedQuads {
    shader: RenderPassContainer,
    geometry: GpuGeometryBuffer,
    instance_count: usize,
}

impl InstancedQuads {
    pub fn new(server: &dyn GraphicsServer, name: &str, shader_source: &str) -> Result<Self, FrameworkError> {
        let shader = RenderPassContainer::from_str(server, shader_source)?;
        let geometry = create_geometry(server, name)?;
        Ok(Self { shader, geometry, instance_count: 0 })
    }

    pub fn upload(&mut self, instances: &[impl Pod]) {
        self.geometry.set_buffer_data_of_type(INSTANCE_BUFFER, instances);
        self.instance_count = instances.len();
    }

    pub fn draw<const N: usize>(
        &self,
        context: &mut SceneRenderPassContext,
        properties: &PropertyGroup<N>,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        draw_instances(&self.shader, &self.geometry, self.instance_count, properties, context)
    }
}

fn create_geometry(server: &dyn GraphicsServer, name: &str) -> Result<GpuGeometryBuffer, FrameworkError> {
    let float_attribute = |location, component_count, divisor| AttributeDefinition {
        location,
        kind: AttributeKind::Float,
        component_count,
        normalized: false,
        divisor,
    };
    let corners: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name,
        elements: ElementsDescriptor::Triangles(&[
            TriangleDefinition([0, 1, 2]),
            TriangleDefinition([0, 2, 3]),
        ]),
        buffers: &[
            VertexBufferDescriptor {
                usage: BufferUsage::StaticDraw,
                attributes: &[float_attribute(0, 2, 0)],
                data: VertexBufferData::new(Some(&corners)),
            },
            VertexBufferDescriptor {
                usage: BufferUsage::DynamicDraw,
                attributes: &[float_attribute(1, 4, 1), float_attribute(2, 4, 1), float_attribute(3, 4, 1)],
                data: VertexBufferData::new::<[f32; 12]>(None),
            },
        ],
        usage: BufferUsage::StaticDraw,
    })
}
