//! The planes that bound a solid, and sweeps that test eight of them at a time.

use crate::math::{Vec3, horizontal};
use serde::{Deserialize, Serialize};
use wide::{CmpGe, CmpGt, CmpLt, f32x8};

/// The points whose dot product with `normal` is `offset`. The normal points out of the solid.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredPlane")]
pub struct Plane {
    pub normal: Vec3,
    pub offset: f32,
    /// The length of the normal seen from above: 1 for a wall, 0 for a floor.
    #[serde(skip_serializing)]
    pub normal_length_xz: f32,
}

#[derive(Deserialize)]
struct StoredPlane {
    normal: Vec3,
    offset: f32,
}

impl From<StoredPlane> for Plane {
    fn from(StoredPlane { normal, offset }: StoredPlane) -> Self {
        Self::new(normal, offset)
    }
}

/// A bound on a curved path. At each fraction `f` of its time, the path is within `margin + f * spread` metres of
/// the line between the points `from + f * (delta - bend)` and `from + f * (delta + bend)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct CurvedSweep {
    pub from: Vec3,
    pub delta: Vec3,
    pub bend: Vec3,
    pub margin: f32,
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
    /// every plane, or within `margin` metres of that. That is 0 if it starts there, and infinite if it never does.
    #[inline(always)]
    pub fn entry(&self, from: Vec3, delta: Vec3, margin: f32) -> f32 {
        self.entry_at_rate(from, margin, |batch| batch.dot_normal(delta))
    }

    /// As [`entry`](Self::entry), for the earliest that any path within the sweep could enter.
    #[inline(always)]
    pub fn curved_entry(&self, sweep: &CurvedSweep) -> f32 {
        self.entry_at_rate(sweep.from, sweep.margin, |batch| {
            batch.dot_normal(sweep.delta) - batch.dot_normal(sweep.bend).abs() - sweep.spread
        })
    }

    /// Bullets call this in their hot loop, so it uses masks in place of branches, which the processor could not
    /// predict here. `mask & value` is the value where the mask is set, and 0 elsewhere.
    #[inline(always)]
    fn entry_at_rate(&self, from: Vec3, margin: f32, outward_rate: impl Fn(&PlaneBatch) -> f32x8) -> f32 {
        let mut enter = f32x8::ZERO;
        let mut leave = f32x8::ONE;
        for batch in &self.batches {
            let depth = batch.offset + margin - batch.dot_normal(from);
            let outward_rate = outward_rate(batch);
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
    #[inline(always)]
    fn dot_normal(&self, vector: Vec3) -> f32x8 {
        let [x, y, z] = self.normal;
        x * vector.x + y * vector.y + z * vector.z
    }

    /// Takes one to eight planes. Spare lanes repeat a plane, which changes no result.
    fn new(planes: &[Plane]) -> Self {
        let lanes = |field: &dyn Fn(&Plane) -> f32| {
            f32x8::from(std::array::from_fn::<_, 8, _>(|lane| field(&planes[lane % planes.len()])))
        };
        Self {
            normal: [0, 1, 2].map(|axis| lanes(&|plane| plane.normal[axis])),
            offset: lanes(&|plane| plane.offset),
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
