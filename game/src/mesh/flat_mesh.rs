//! A flat-shaded mesh that is built one face at a time.

use super::{
    color::{DrawColor, SurfaceType},
    detail::{
        Detail::{self, Distant, Fine},
        Details, PendingLeaves,
    },
};
use ashroot_core::math::{Vec3, up};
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

/// Faces with one colour each. They have no normals and no front side: the shader works both out.
pub(crate) struct FlatMesh {
    vertices: Vec<Vertex>,
    faces: Vec<Face>,
    /// Applied to each face as it is added.
    transform: Matrix4<f32>,
    /// The levels of the faces that are added from now on.
    details: Details,
    pub(super) pending_leaves: PendingLeaves,
    pub occluders: Vec<Occluder>,
    /// The middle and the half size of the room that the mesh is seen from, if it is a room's.
    pub room: Option<(Vec3, Vec3)>,
    /// Only the scenery's fires are billboards. In any other mesh they are faces, and this is `None`.
    pub flames: Option<Vec<Flame>>,
    /// Whether roofs are closed. They are not in a mesh that is looked at from above.
    pub has_roofs: bool,
    /// Whether the faces that are added from now on cast a shadow.
    casts_shadow: bool,
}

/// An upright wall that stands on the ground, and that nothing can be seen through.
#[derive(Clone, Copy)]
pub(crate) struct Occluder {
    /// The two ends of its top.
    pub ends: [Vec3; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Flame {
    pub base: Vec3,
    pub radius: f32,
    pub height: f32,
    pub color: DrawColor,
}

#[derive(Clone, Copy)]
pub(super) struct Face {
    first_vertex: u32,
    corner_count: u16,
    /// The highest and the lowest level at which it is drawn.
    details: [Detail; 2],
    pub casts_shadow: bool,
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
    /// A mesh that has only the fine level of detail.
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            faces: Vec::new(),
            transform: Matrix4::identity(),
            details: Fine..=Fine,
            pending_leaves: PendingLeaves::default(),
            occluders: Vec::new(),
            room: None,
            flames: None,
            has_roofs: false,
            casts_shadow: true,
        }
    }
}

impl FlatMesh {
    /// A mesh that has every level of detail.
    pub fn for_scenery() -> Self {
        Self { details: Fine..=Distant, flames: Some(Vec::new()), ..Self::default() }
    }

    /// The faces that `add` adds are drawn at these levels only. It may draw random numbers only if they include the
    /// fine one, since it is not called for levels that the mesh lacks.
    pub(super) fn only_at(&mut self, details: Details, add: impl FnOnce(&mut Self)) {
        let outer = self.details.clone();
        self.details = *outer.start().max(details.start())..=*outer.end().min(details.end());
        if !self.details.is_empty() {
            add(self);
        }
        self.details = outer;
    }

    pub(super) fn without_shadow(&mut self, add: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.casts_shadow, false);
        add(self);
        self.casts_shadow = outer;
    }

    /// Adds the faces of a roof, if the mesh has roofs. They cast no shadow, or a hall would be lit in one way with
    /// shadows and in another without.
    pub(super) fn only_with_roofs(&mut self, add: impl FnOnce(&mut Self)) {
        if self.has_roofs {
            self.without_shadow(add);
        }
    }

    /// A long, tall box round the current origin hides what is behind its middle, if it stands upright on the ground.
    pub(super) fn add_box_occluder(&mut self, size: Vec3) {
        const MIN_HEIGHT: f32 = 3.5;
        let along = if size.x >= size.z { Vec3::x() * size.x } else { Vec3::z() * size.z };
        let ends = [-0.5, 0.5].map(|share| self.transform_point(along * share + up(size.y / 2.0)));
        let foot = self.transform_point(along / 2.0 - up(size.y / 2.0));
        let is_upright = (ends[1] - foot).xz().norm() < 0.01 && (ends[1].y - ends[0].y).abs() < 0.01;
        if is_upright && foot.y < 0.05 && ends[0].y >= MIN_HEIGHT {
            self.occluders.push(Occluder { ends });
        }
    }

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

    /// Whether a point, given as a corner of the next face would be, lies beyond the edge of the mesh's room.
    pub(super) fn is_outside_room(&self, point: Vec3) -> bool {
        self.room.is_some_and(|(center, half_size)| {
            ((self.transform_point(point) - center).abs() - half_size).xz().max() > 0.0
        })
    }

    /// Adds a convex face of one colour.
    pub fn add_face(&mut self, corners: &[Vec3], color: DrawColor) {
        self.faces.push(Face {
            first_vertex: self.vertices.len() as u32,
            corner_count: corners.len() as u16,
            details: [*self.details.start(), *self.details.end()],
            casts_shadow: self.casts_shadow,
        });
        for &corner in corners {
            self.vertices.push(Vertex {
                position: self.transform_point(corner).into(),
                color: color.to_bytes(),
                surface: [color.surface as u8, 0, 0, 0],
            });
        }
    }

    pub(super) fn faces(&self) -> &[Face] {
        &self.faces
    }

    fn vertices_of(&self, face: Face) -> &[Vertex] {
        &self.vertices[face.first_vertex as usize..][..face.corner_count.into()]
    }

    pub(super) fn corners(&self, face: Face) -> impl ExactSizeIterator<Item = Vec3> {
        self.vertices_of(face).iter().map(|vertex| vertex.position.into())
    }

    fn area(&self, face: Face) -> f32 {
        let corner = |index: usize| Vec3::from(self.vertices_of(face)[index].position);
        let doubled =
            |index: usize| (corner(index - 1) - corner(0)).cross(&(corner(index) - corner(0))).norm();
        (2..face.corner_count.into()).map(doubled).sum::<f32>() / 2.0
    }

    pub(super) fn color(&self, face: Face) -> DrawColor {
        self.vertices[face.first_vertex as usize].unpack_color()
    }

    /// The corners and the colour of each triangle of the fine level.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], DrawColor)> {
        self.faces.iter().filter(|face| face.is_drawn_at(Fine)).flat_map(|&face| {
            let (vertices, color) = (self.vertices_of(face), self.color(face));
            (2..vertices.len()).map(move |corner| {
                ([0, corner - 1, corner].map(|index| vertices[index].position.into()), color)
            })
        })
    }

    /// Turns the mesh's fine level into a resource that the engine can draw.
    pub fn into_surface(self) -> SurfaceResource {
        self.surface(&self.faces, Fine)
    }

    /// A resource with those of `faces` that are drawn at one level.
    pub(super) fn surface(&self, faces: &[Face], detail: Detail) -> SurfaceResource {
        let mut vertices = Vec::new();
        let mut triangles = Vec::new();
        let is_drawn = |face: &&Face| face.is_drawn_at(detail) && self.area(**face) >= detail.min_face_area();
        for &face in faces.iter().filter(is_drawn) {
            let first = vertices.len() as u32;
            vertices.extend_from_slice(self.vertices_of(face));
            triangles.extend(
                (first + 2..vertices.len() as u32)
                    .map(|corner| TriangleDefinition([first, corner - 1, corner])),
            );
        }
        let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the layout describes `Vertex`");
        SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(triangles)))
    }
}

impl Face {
    pub(super) fn is_drawn_at(self, detail: Detail) -> bool {
        (self.details[0]..=self.details[1]).contains(&detail)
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
