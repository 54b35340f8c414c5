//! The mesher: wraps a skeleton in continuous tubes.
//!
//! A joint's thickest child carries on its tube, sharing its ring of vertices, so bends have no
//! gaps. Every other child starts a new tube inside the parent. Each ring's first vertex is
//! carried over from the ring before, which keeps tubes from twisting.

use super::Skeleton;
use ashroot_core::math::{Vec3, normalize_or_zero};
use std::f32::consts::TAU;

/// The bark of a tree. Triangles wind anticlockwise seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Tubes {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

#[derive(Clone, Copy)]
struct Ring {
    first: u32,
    sides: u32,
    /// From the centre towards the first vertex.
    spoke: Vec3,
}

impl Tubes {
    /// Tubes for all wood at least `thinnest` metres in radius where it begins.
    pub fn wrap(tree: &Skeleton, thinnest: f32) -> Self {
        let joints = &tree.joints;
        let mut heirs: Vec<Option<usize>> = vec![None; joints.len()];
        for (index, joint) in joints.iter().enumerate().skip(1) {
            let heir = &mut heirs[joint.parent];
            if heir.is_none_or(|heir| joints[heir].radius < joint.radius) {
                *heir = Some(index);
            }
        }
        let along = |index: usize| normalize_or_zero(joints[index].at - joints[joints[index].parent].at);
        let mut tubes = Self::default();
        let mut rings: Vec<Option<Ring>> = vec![None; joints.len()];
        for (index, joint) in joints.iter().enumerate().skip(1) {
            let parent = &joints[joint.parent];
            if parent.radius < thinnest {
                continue;
            }
            let inherited = rings[joint.parent].filter(|_| heirs[joint.parent] == Some(index));
            let start = inherited.unwrap_or_else(|| {
                let radius = (joint.radius * 1.5).max(parent.radius * 0.4).min(parent.radius);
                let sides = (radius * 14.0).clamp(3.0, 8.0).ceil() as u32;
                tubes.ring(parent.at, along(index), radius, sides, Vec3::x())
            });
            let axis = normalize_or_zero(along(index) + heirs[index].map_or(Vec3::zeros(), along));
            let end = tubes.ring(joint.at, axis, joint.radius, start.sides, start.spoke);
            tubes.join(start, end);
            rings[index] = Some(end);
        }
        tubes
    }

    fn ring(&mut self, centre: Vec3, axis: Vec3, radius: f32, sides: u32, near: Vec3) -> Ring {
        let across = |v: Vec3| (v - axis * axis.dot(&v)).try_normalize(0.05);
        let spoke = across(near).or(across(Vec3::y())).unwrap_or(Vec3::z());
        let first = self.vertices.len() as u32;
        self.vertices.extend((0..sides).map(|side| {
            let (sin, cos) = libm::sincosf(side as f32 * TAU / sides as f32);
            centre + (spoke * cos + axis.cross(&spoke) * sin) * radius
        }));
        Ring { first, sides, spoke }
    }

    fn join(&mut self, start: Ring, end: Ring) {
        for side in 0..start.sides {
            let next = (side + 1) % start.sides;
            self.triangles.push([start.first + side, start.first + next, end.first + next]);
            self.triangles.push([start.first + side, end.first + next, end.first + side]);
        }
    }
}
