//! A mesh in the making.

use super::{Stuff, Tint};
use ashroot_sim::math::Vec3;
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

/// Faces have no normals and no front: the shader works both out.
pub(crate) struct Facets {
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
    pose: Matrix4<f32>,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Vertex {
    position: [f32; 3],
    tint: [u8; 4],
    /// A [`Stuff`], and three bytes to spare.
    stuff: [u8; 4],
}

impl Default for Facets {
    fn default() -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new(), pose: Matrix4::identity() }
    }
}

impl Facets {
    /// Sets where the faces added from now on are placed.
    pub fn at(&mut self, pose: Matrix4<f32>) -> &mut Self {
        self.pose = pose;
        self
    }

    pub fn pose(&self) -> Matrix4<f32> {
        self.pose
    }

    /// Where a point of the next face will end up.
    pub fn world(&self, point: Vec3) -> Vec3 {
        self.pose.transform_point(&Point3::from(point)).coords
    }

    /// Adds a convex face of one colour.
    pub fn face(&mut self, corners: &[Vec3], tint: Tint) {
        let first = self.vertices.len() as u32;
        for &corner in corners {
            self.vertices.push(Vertex {
                position: self.world(corner).into(),
                tint: tint.bytes(),
                stuff: [tint.stuff as u8, 0, 0, 0],
            });
        }
        self.triangles
            .extend((2..corners.len() as u32).map(|n| TriangleDefinition([first, first + n - 1, first + n])));
    }

    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], Tint)> {
        self.triangles.iter().map(|TriangleDefinition(corners)| {
            let Vertex { tint: [r, g, b, glow], stuff: [stuff, ..], .. } = self.vertices[corners[0] as usize];
            let tint = Tint::new(r, g, b)
                .glowing(f32::from(glow) / 255.0)
                .made_of(Stuff::VARIANTS[usize::from(stuff)]);
            (corners.map(|corner| self.vertices[corner as usize].position.into()), tint)
        })
    }

    pub fn into_surface(self) -> SurfaceResource {
        let vertices =
            VertexBuffer::new(self.vertices.len(), self.vertices).expect("the layout describes `Vertex`");
        SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(self.triangles)))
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
