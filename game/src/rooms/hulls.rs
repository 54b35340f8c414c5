//! Approximates the engine's colliders and meshes by convex hulls, which are the only solids that the rules have.

use crate::mesh::{Form, hull_points};
use ashroot_core::math::Vec3;
use fyrox::scene::{
    collider::ColliderShape,
    mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
    },
};

/// Points whose convex hull, once they are multiplied by `scale`, is a solid.
pub(super) struct HullPoints {
    pub points: Vec<Vec3>,
    pub scale: Vec3,
}

impl HullPoints {
    pub fn unscaled(points: Vec<Vec3>) -> Self {
        Self { points, scale: Vec3::repeat(1.0) }
    }
}

/// The hull of a primitive collider, or `None` for any other kind.
pub(super) fn collider_hull(shape: &ColliderShape) -> Option<HullPoints> {
    let (form, half_size) = match shape {
        ColliderShape::Cuboid(cuboid) => (Form::Block, cuboid.half_extents),
        ColliderShape::Ball(ball) => (Form::Orb, Vec3::repeat(ball.radius)),
        ColliderShape::Cylinder(cylinder) => {
            (Form::Column, Vec3::new(cylinder.radius, cylinder.half_height, cylinder.radius))
        }
        ColliderShape::Cone(cone) => (Form::Spike, Vec3::new(cone.radius, cone.half_height, cone.radius)),
        ColliderShape::Capsule(capsule) => {
            let ball = hull_points(Form::Orb, 0).into_iter().map(|point| point * capsule.radius * 2.0);
            let both_ends = ball.flat_map(|point| [point + capsule.begin, point + capsule.end]);
            return Some(HullPoints::unscaled(both_ends.collect()));
        }
        _ => return None,
    };
    Some(HullPoints { points: hull_points(form, 0), scale: half_size * 2.0 })
}

/// A mesh's furthest vertices in about a hundred directions, so that a detailed model is no slower than a rock.
pub(super) fn mesh_hull(mesh: &Mesh) -> HullPoints {
    let vertices = vertex_positions(mesh);
    let Some(&first) = vertices.first() else { return HullPoints::unscaled(Vec::new()) };
    let max = vertices.iter().fold(first, |max, vertex| max.sup(vertex));
    let min = vertices.iter().fold(first, |min, vertex| min.inf(vertex));
    let size = (max - min).add_scalar(1e-6);
    // The directions lead to the points of a 5×5×5 grid, and are scaled to suit the mesh's proportions.
    let steps = [-2.0, -1.0, 0.0, 1.0, 2.0];
    let mut points = Vec::new();
    for z in steps {
        for y in steps {
            for x in steps {
                let direction = Vec3::new(x, y, z).component_div(&size);
                let furthest = vertices.iter().max_by(|a, b| a.dot(&direction).total_cmp(&b.dot(&direction)));
                if let Some(point) = furthest
                    && !points.contains(point)
                {
                    points.push(*point);
                }
            }
        }
    }
    HullPoints::unscaled(points)
}

fn vertex_positions(mesh: &Mesh) -> Vec<Vec3> {
    let mut vertices = Vec::new();
    for surface in mesh.surfaces() {
        if let Some(data) = surface.data_ref().data_ref().as_loaded_ref() {
            let positions =
                data.vertex_buffer.iter().map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position));
            vertices.extend(positions.flatten());
        }
    }
    vertices
}
