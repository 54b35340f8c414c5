//! Points whose convex hull stands for a collider or a mesh.

use crate::mesh::{self, Form};
use ashroot_sim::math::Vec3;
use fyrox::scene::{
    collider::ColliderShape,
    mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
    },
};

/// The points of a primitive collider, and what to scale them by.
pub(super) fn of_collider(shape: &ColliderShape) -> Option<(Vec<Vec3>, Vec3)> {
    let (form, half) = match shape {
        ColliderShape::Cuboid(cuboid) => (Form::Block, cuboid.half_extents),
        ColliderShape::Ball(ball) => (Form::Orb, Vec3::repeat(ball.radius)),
        ColliderShape::Cylinder(it) => (Form::Column, Vec3::new(it.radius, it.half_height, it.radius)),
        ColliderShape::Cone(it) => (Form::Spike, Vec3::new(it.radius, it.half_height, it.radius)),
        ColliderShape::Capsule(it) => {
            let ball = mesh::outline(Form::Orb, 0).into_iter().map(|point| point * it.radius * 2.0);
            return Some((ball.flat_map(|p| [p + it.begin, p + it.end]).collect(), Vec3::repeat(1.0)));
        }
        _ => return None,
    };
    Some((mesh::outline(form, 0), half * 2.0))
}

/// A mesh's furthest vertices in about a hundred directions, so that a fine model is no slower than a rock.
pub(super) fn of_mesh(mesh: &Mesh) -> Vec<Vec3> {
    let mut vertices = Vec::new();
    for surface in mesh.surfaces() {
        if let Some(data) = surface.data_ref().data_ref().as_loaded_ref() {
            let positions =
                data.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position));
            vertices.extend(positions.flatten());
        }
    }
    let Some(&first) = vertices.first() else { return vertices };
    let size =
        vertices.iter().fold(first, |max, v| max.sup(v)) - vertices.iter().fold(first, |min, v| min.inf(v));
    let mut outline: Vec<Vec3> = Vec::new();
    for step in 0..125 {
        let lattice =
            Vec3::new((step % 5) as f32, (step / 5 % 5) as f32, (step / 25) as f32).add_scalar(-2.0);
        let direction = lattice.component_div(&size.add_scalar(1e-6));
        let furthest = vertices.iter().max_by(|a, b| a.dot(&direction).total_cmp(&b.dot(&direction)));
        outline.extend(furthest.filter(|point| !outline.contains(point)));
    }
    outline
}
