//! A flat-shaded mesh that is built one face at a time.

use super::color::{DrawColor, SurfaceType};
use ashroot_core::math::Vec3;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3},
        math::TriangleDefinition,
    },
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage,
            VertexBuffer, VertexTrait,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use strum::VariantArray;

/// Triangles with one colour each. They have no normals and no front side: the shader works both out.
pub(crate) struct FlatMesh {
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
    /// Applied to each face as it is added.
    transform: Matrix4<f32>,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Vertex {
    position: [f32; 3],
    /// Red, green, blue and glow.
    color: [u8; 4],
    /// The number of a [`SurfaceType`], and three bytes of padding.
    surface: [u8; 4],
}

impl Default for FlatMesh {
    fn default() -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new(), transform: Matrix4::identity() }
    }
}

impl FlatMesh {
    /// Sets the transform of the faces that are added from now on.
    pub fn set_transform(&mut self, transform: Matrix4<f32>) -> &mut Self {
        self.transform = transform;
        self
    }

    pub fn transform(&self) -> Matrix4<f32> {
        self.transform
    }

    /// Where a corner of the next face would end up in the mesh.
    pub fn transform_point(&self, point: Vec3) -> Vec3 {
        self.transform.transform_point(&Point3::from(point)).coords
    }

    /// Adds a convex face of one colour.
    pub fn add_face(&mut self, corners: &[Vec3], color: DrawColor) {
        let first = self.vertices.len() as u32;
        for &corner in corners {
            self.vertices.push(Vertex {
                position: self.transform_point(corner).into(),
                color: color.to_bytes(),
                surface: [color.surface as u8, 0, 0, 0],
            });
        }
        let fan = (2..corners.len() as u32).map(|corner| [first, first + corner - 1, first + corner]);
        self.triangles.extend(fan.map(TriangleDefinition));
    }

    /// The corners and the colour of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], DrawColor)> {
        self.triangles.iter().map(|TriangleDefinition(indices)| {
            let vertices = indices.map(|index| self.vertices[index as usize]);
            (vertices.map(|vertex| vertex.position.into()), vertices[0].unpack_color())
        })
    }

    /// Turns the mesh into a resource that the engine can draw.
    pub fn into_surface(self) -> SurfaceResource {
        let vertices =
            VertexBuffer::new(self.vertices.len(), self.vertices).expect("the layout describes `Vertex`");
        SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(self.triangles)))
    }
}

impl Vertex {
    fn unpack_color(self) -> DrawColor {
        let [r, g, b, glow] = self.color;
        let surface = SurfaceType::VARIANTS[usize::from(self.surface[0])];
        DrawColor::new(r, g, b).glowing(f32::from(glow) / 255.0).with_surface(surface)
    }
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        &[
            VertexAttributeDescriptor {
                usage: VertexAttributeUsage::Position,
                data_type: VertexAttributeDataType::F32,
                size: 3,
                divisor: 0,
                shader_location: 0,
                normalized: false,
            },
            VertexAttributeDescriptor {
                usage: VertexAttributeUsage::Color,
                data_type: VertexAttributeDataType::U8,
                size: 4,
                divisor: 0,
                shader_location: 1,
                normalized: true,
            },
            VertexAttributeDescriptor {
                usage: VertexAttributeUsage::Custom0,
                data_type: VertexAttributeDataType::U8,
                size: 4,
                divisor: 0,
                shader_location: 2,
                normalized: true,
            },
        ]
    }
}
