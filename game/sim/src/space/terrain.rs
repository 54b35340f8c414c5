//! All the solids of a floor, sorted into a grid so that a query meets only those near it.

use super::{Solid, solid::Column};
use crate::math::Vec3;
use serde::{Deserialize, Serialize};

/// Metres along the side of a bucket.
const BUCKET: f32 = 4.0;

/// Solids that never move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solids {
    all: Vec<Solid>,
    corner: Vec3,
    size: [usize; 2],
    /// Row by row, the solids whose boxes touch each bucket.
    buckets: Vec<Vec<u32>>,
}

/// What stops bodies and bullets right now: the floor's solids and the doors that are shut.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    solids: &'a Solids,
    gates: &'a [Solid],
}

impl Solids {
    pub fn new(all: Vec<Solid>) -> Self {
        let corner = all.iter().map(|s| s.min).reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let far = all.iter().map(|s| s.max).reduce(|a, b| a.sup(&b)).unwrap_or_default();
        let size = [far.x - corner.x, far.z - corner.z].map(|metres| (metres / BUCKET) as usize + 1);
        let mut solids = Self { all, corner, size, buckets: Vec::new() };
        let mut buckets = vec![Vec::new(); size[0] * size[1]];
        for (index, solid) in solids.all.iter().enumerate() {
            solids.each_bucket(solid.min, solid.max, |bucket| buckets[bucket].push(index as u32));
        }
        solids.buckets = buckets;
        solids
    }

    /// These solids with every door open.
    pub fn terrain(&self) -> Terrain<'_> {
        self.with_gates(&[])
    }

    pub fn with_gates<'a>(&'a self, gates: &'a [Solid]) -> Terrain<'a> {
        Terrain { solids: self, gates }
    }

    fn each_bucket(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(usize)) {
        // A cast to `usize` stops at zero, so a query off the edge reads the edge.
        let index = |metres: f32, count: usize| ((metres / BUCKET) as usize).min(count - 1);
        let (min, max, [columns, rows]) = (min - self.corner, max - self.corner, self.size);
        for row in index(min.z, rows)..=index(max.z, rows) {
            for column in index(min.x, columns)..=index(max.x, columns) {
                visit(row * columns + column);
            }
        }
    }
}

impl Terrain<'_> {
    /// The share of the way along `delta` at which a point first meets a solid. Exact at any length.
    pub fn cast(&self, from: Vec3, delta: Vec3) -> Option<f32> {
        // A long line is looked up piece by piece, so that it meets few buckets beside it.
        let pieces = (delta.amax() / BUCKET) as u32 + 1;
        let mut first = f32::INFINITY;
        for piece in 0..pieces {
            let [begin, end] = [piece, piece + 1].map(|n| n as f32 / pieces as f32);
            let (a, b) = (from + delta * begin, from + delta * end);
            self.each_near(a.inf(&b), a.sup(&b), |solid| {
                first = first.min(solid.cast(from, delta).unwrap_or(f32::INFINITY));
            });
            if first <= end {
                return Some(first);
            }
        }
        None
    }

    /// Whether nothing lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(from, to - from).is_none()
    }

    /// Visits what solids fill under a disc. A solid may be visited more than once.
    pub(super) fn each_column(&self, at: Vec3, radius: f32, mut visit: impl FnMut(Column)) {
        let reach = Vec3::new(radius, 1e5, radius);
        self.each_near(at - reach, at + reach, |solid| {
            if let Some(column) = solid.column(at, radius) {
                visit(column);
            }
        });
    }

    /// Visits the solids whose boxes touch a box, some more than once.
    pub(super) fn each_near(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(&Solid)) {
        let mut offer = |solid: &Solid| {
            if (0..3).all(|axis| solid.max[axis] >= min[axis] && solid.min[axis] <= max[axis]) {
                visit(solid);
            }
        };
        self.solids.each_bucket(min, max, |bucket| {
            for &index in &self.solids.buckets[bucket] {
                offer(&self.solids.all[index as usize]);
            }
        });
        self.gates.iter().for_each(offer);
    }
}
