//! One quad, drawn once for each of a list of instances.

use bytemuck::Pod;
use fyrox::{
    core::{ImmutableString, math::TriangleDefinition},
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
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding},
    },
};

/// The buffer that takes the instances. Each is three vectors of four floats, at locations 1 to 3.
const INSTANCES: usize = 1;

pub(super) struct Quads {
    shader: RenderPassContainer,
    geometry: GpuGeometryBuffer,
    count: usize,
}

impl Quads {
    pub fn new(server: &dyn GraphicsServer, name: &str, shader: &str) -> Result<Self, FrameworkError> {
        let (shader, geometry) = (RenderPassContainer::from_str(server, shader)?, geometry(server, name)?);
        Ok(Self { shader, geometry, count: 0 })
    }

    pub fn fill(&mut self, instances: &[impl Pod]) {
        self.geometry.set_buffer_data_of_type(INSTANCES, instances);
        self.count = instances.len();
    }

    pub fn draw<const N: usize>(
        &self,
        context: SceneRenderPassContext,
        properties: &PropertyGroup<N>,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        statistics += self.shader.run_pass(
            self.count,
            &ImmutableString::new("Primary"),
            context.framebuffer,
            &self.geometry,
            context.observer.viewport,
            &RenderMaterial::from([binding("properties", properties)]),
            context.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(statistics)
    }
}

fn geometry(server: &dyn GraphicsServer, name: &str) -> Result<GpuGeometryBuffer, FrameworkError> {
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
