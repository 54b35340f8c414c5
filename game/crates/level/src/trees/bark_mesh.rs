//! Builds the mesh of a tree's bark, by wrapping its skeleton in continuous tubes.
//!
//! A joint's thickest child continues the joint's tube and shares its ring of vertices, so bends have no
//! gaps. Every other child starts a new tube inside the parent. The direction of each ring's first vertex is
//! carried over from the ring before, which keeps tubes from twisting.

use super::skeleton::{Joint, Skeleton};
use ashroot_core::math::{Vec3, normalize_or_zero};
use std::f32::consts::TAU;

/// The bark of a tree. Triangles wind anticlockwise, seen from outside.
#[derive(Clone, Debug, Default)]
pub struct BarkMesh {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// A circle of vertices round a branch.
#[derive(Clone, Copy)]
struct Ring {
    first_vertex: u32,
    sides: u32,
    /// The direction from the ring's center to its first vertex.
    spoke: Vec3,
}

impl BarkMesh {
    /// Builds tubes for all branches whose radius is at least `min_radius` metres where they begin.
    pub fn build(tree: &Skeleton, min_radius: f32) -> Self {
        let joints = &tree.joints;
        let thickest_children = find_thickest_children(joints);
        let direction =
            |index: usize| normalize_or_zero(joints[index].position - joints[joints[index].parent].position);
        let mut mesh = Self::default();
        let mut rings: Vec<Option<Ring>> = vec![None; joints.len()];
        for (index, joint) in joints.iter().enumerate().skip(1) {
            let parent = &joints[joint.parent];
            if parent.radius < min_radius {
                continue;
            }
            let continues_parent = thickest_children[joint.parent] == Some(index);
            let start = match rings[joint.parent] {
                Some(parent_ring) if continues_parent => parent_ring,
                _ => {
                    let radius = (joint.radius * 1.5).max(parent.radius * 0.4).min(parent.radius);
                    let sides = (radius * 14.0).clamp(3.0, 8.0).ceil() as u32;
                    mesh.add_ring(parent.position, direction(index), radius, sides, Vec3::x())
                }
            };
            let next_direction = thickest_children[index].map_or(Vec3::zeros(), direction);
            let axis = normalize_or_zero(direction(index) + next_direction);
            let end = mesh.add_ring(joint.position, axis, joint.radius, start.sides, start.spoke);
            mesh.connect_rings(start, end);
            rings[index] = Some(end);
        }
        mesh
    }

    /// Adds a ring round `axis`, with its first vertex as close to the direction `spoke_hint` as it can be.
    fn add_ring(&mut self, center: Vec3, axis: Vec3, radius: f32, sides: u32, spoke_hint: Vec3) -> Ring {
        let perpendicular = |vector: Vec3| (vector - axis * axis.dot(&vector)).try_normalize(0.05);
        let spoke = perpendicular(spoke_hint).or(perpendicular(Vec3::y())).unwrap_or(Vec3::z());
        let first_vertex = self.vertices.len() as u32;
        for side in 0..sides {
            let (sin, cos) = libm::sincosf(side as f32 * TAU / sides as f32);
            self.vertices.push(center + (spoke * cos + axis.cross(&spoke) * sin) * radius);
        }
        Ring { first_vertex, sides, spoke }
    }

    fn connect_rings(&mut self, start: Ring, end: Ring) {
        let lower = start.first_vertex;
        let upper = end.first_vertex;
        for side in 0..start.sides {
            let next = (side + 1) % start.sides;
            self.triangles.push([lower + side, lower + next, upper + next]);
            self.triangles.push([lower + side, upper + next, upper + side]);
        }
    }
}

/// For each joint, the index of its thickest child.
fn find_thickest_children(joints: &[Joint]) -> Vec<Option<usize>> {
    let mut thickest: Vec<Option<usize>> = vec![None; joints.len()];
    for (index, joint) in joints.iter().enumerate().skip(1) {
        if thickest[joint.parent].is_none_or(|sibling| joints[sibling].radius < joint.radius) {
            thickest[joint.parent] = Some(index);
        }
    }
    thickest
}
