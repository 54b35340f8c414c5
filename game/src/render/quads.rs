//! One quad, drawn once for each of a list of instances.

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
};

/// The buffer that takes the instances. Each is three vectors of four floats, at locations 1 to 3.
pub(super) const INSTANCES: usize = 1;

pub(super) fn quads(server: &dyn GraphicsServer, name: &str) -> Result<GpuGeometryBuffer, FrameworkError> {
    let floats = |location, component_count, divisor| AttributeDefinition {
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
                attributes: &[floats(0, 2, 0)],
                data: VertexBufferData::new(Some(&corners)),
            },
            VertexBufferDescriptor {
                usage: BufferUsage::DynamicDraw,
                attributes: &[floats(1, 4, 1), floats(2, 4, 1), floats(3, 4, 1)],
                data: VertexBufferData::new::<[f32; 12]>(None),
            },
        ],
        usage: BufferUsage::StaticDraw,
    })
}
