//! The planes that bound a solid, and sweeps that test eight of them at a time.

use crate::math::{Vec3, horizontal};
use serde::{Deserialize, Serialize};
use wide::{CmpGe, CmpGt, CmpLt, f32x8};

/// The points whose dot product with `normal` is `offset`. The normal points out of the solid.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Plane {
    pub normal: Vec3,
    pub offset: f32,
    /// The length of the normal seen from above: 1 for a wall, 0 for a floor.
    pub normal_length_xz: f32,
}

/// How far a sweep keeps away from solids, in metres.
#[derive(Clone, Copy, Debug, Default)]
pub struct SweepMargin {
    /// The distance that is kept along the whole sweep, in every direction.
    pub margin: f32,
    /// A horizontal distance on top of the margin. It grows from nothing at the start to this at the end.
    pub spread: f32,
}

/// A list of planes, with a second copy that is laid out for SIMD.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Plane>", into = "Vec<Plane>")]
pub struct Planes {
    planes: Vec<Plane>,
    batches: Vec<PlaneBatch>,
}

/// Eight planes, one in each SIMD lane.
#[derive(Clone, Debug)]
struct PlaneBatch {
    normal: [f32x8; 3],
    offset: f32x8,
    normal_length_xz: f32x8,
}

impl Plane {
    pub fn new(normal: Vec3, offset: f32) -> Self {
        Self { normal, offset, normal_length_xz: horizontal(normal).norm() }
    }

    /// The part of a convex polygon that lies behind this plane.
    pub fn clip(&self, polygon: &[Vec3]) -> Vec<Vec3> {
        let mut clipped = Vec::new();
        for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let from_depth = self.offset - self.normal.dot(from);
            let to_depth = self.offset - self.normal.dot(to);
            if from_depth >= 0.0 {
                clipped.push(*from);
            }
            if from_depth * to_depth < 0.0 {
                clipped.push(from.lerp(to, from_depth / (from_depth - to_depth)));
            }
        }
        clipped
    }

    /// How far a horizontal disc reaches behind this plane. The disc is at `height`, over `position`.
    #[inline]
    pub fn depth(&self, position: Vec3, height: f32, radius: f32) -> f32 {
        self.offset + radius * self.normal_length_xz
            - self.normal.dot(&Vec3::new(position.x, height, position.z))
    }
}

impl Planes {
    pub fn iter(&self) -> impl Iterator<Item = &Plane> {
        self.planes.iter()
    }

    /// Sweeps a point from `from` along `delta`, and gives the fraction of the way at which it is first behind
    /// every plane. That is 0 if it starts there, and infinite if it never gets there.
    ///
    /// Bullets call this in their hot loop, so it uses masks in place of branches, which the processor could not
    /// predict here. `mask & value` is the value where the mask is set, and 0 elsewhere.
    #[inline(always)]
    pub fn entry(&self, from: Vec3, delta: Vec3, margin: SweepMargin) -> f32 {
        let mut enter = f32x8::ZERO;
        let mut leave = f32x8::ONE;
        for PlaneBatch { normal: [x, y, z], offset, normal_length_xz } in &self.batches {
            let dot_normal = |vector: Vec3| *x * vector.x + *y * vector.y + *z * vector.z;
            let depth = *offset + margin.margin - dot_normal(from);
            let outward_rate = dot_normal(delta) - *normal_length_xz * margin.spread;
            let crossing = depth / outward_rate;
            let stays_outside = outward_rate.cmp_ge(f32x8::ZERO) & depth.cmp_lt(f32x8::ZERO);
            enter = enter.fast_max(outward_rate.cmp_lt(f32x8::ZERO) & crossing);
            let exit = outward_rate.cmp_gt(f32x8::ZERO).blend(crossing, f32x8::ONE);
            leave = leave.fast_min(stays_outside.blend(-f32x8::ONE, exit));
        }
        let enter = max_lane(enter);
        let leaves_before_entering = leave.cmp_lt(f32x8::splat(enter));
        enter + max_lane(leaves_before_entering & f32x8::splat(f32::INFINITY))
    }
}

impl PlaneBatch {
    /// Takes one to eight planes. Spare lanes repeat a plane, which changes no result.
    fn new(planes: &[Plane]) -> Self {
        let lanes = |field: &dyn Fn(&Plane) -> f32| {
            f32x8::from(std::array::from_fn::<_, 8, _>(|lane| field(&planes[lane % planes.len()])))
        };
        Self {
            normal: [0, 1, 2].map(|axis| lanes(&|plane| plane.normal[axis])),
            offset: lanes(&|plane| plane.offset),
            normal_length_xz: lanes(&|plane| plane.normal_length_xz),
        }
    }
}

impl From<Vec<Plane>> for Planes {
    fn from(planes: Vec<Plane>) -> Self {
        Self { batches: planes.chunks(8).map(PlaneBatch::new).collect(), planes }
    }
}

impl From<Planes> for Vec<Plane> {
    fn from(planes: Planes) -> Self {
        planes.planes
    }
}

/// The greatest of eight numbers.
#[inline]
fn max_lane(lanes: f32x8) -> f32 {
    let max = |a: f32, b: f32| if a > b { a } else { b };
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    // Adding zero turns -0 into 0, so the result does not depend on which of the two the processor chose.
    max(max(max(a, e), max(b, f)), max(max(c, g), max(d, h))) + 0.0
}
