//! All the solids of a floor, sorted into a grid so that a query meets only those near it.

use super::grid::{Grid, REACH};
use ashroot_core::{
    geometry::{Column, Solid, SweepMargin},
    math::{Vec3, normalize_or_zero, right_of},
};
use serde::{Deserialize, Serialize};

/// Solids that never move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Solid>", into = "Vec<Solid>")]
pub struct Solids {
    pub(super) all: Vec<Solid>,
    pub(super) grid: Grid,
}

/// What stops bodies and bullets right now: the floor's solids and the doors that are shut.
#[derive(Clone, Copy)]
pub struct CollisionWorld<'a> {
    pub(super) solids: &'a Solids,
    pub(super) gates: &'a [Solid],
}

impl Solids {
    pub fn new(all: Vec<Solid>) -> Self {
        Self { grid: Grid::new(&all), all }
    }

    /// These solids with every door open.
    pub fn terrain(&self) -> CollisionWorld<'_> {
        self.with_gates(&[])
    }

    pub fn with_gates<'a>(&'a self, gates: &'a [Solid]) -> CollisionWorld<'a> {
        CollisionWorld { solids: self, gates }
    }
}

impl From<Vec<Solid>> for Solids {
    fn from(all: Vec<Solid>) -> Self {
        Self::new(all)
    }
}

impl From<Solids> for Vec<Solid> {
    fn from(solids: Solids) -> Self {
        solids.all
    }
}

impl CollisionWorld<'_> {
    /// The share of the way along `delta` at which a point first meets a solid. Exact at any length.
    pub fn cast(&self, from: Vec3, delta: Vec3) -> Option<f32> {
        self.sweep(from, delta, SweepMargin::default())
    }

    /// Whether nothing lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(from, to - from).is_none()
    }

    /// As [`cast`](Self::cast), with `delta` mirrored in the face that it meets. At an edge it is reversed.
    pub fn glance(&self, from: Vec3, delta: Vec3) -> Option<(f32, Vec3)> {
        let (share, way) = (self.cast(from, delta)?, normalize_or_zero(delta));
        let (met, across) = (from + delta * share, normalize_or_zero(right_of(way) + Vec3::x() * 1e-3));
        // Two more lines, a finger's breadth off, find the face's slope.
        let beside = |aside: Vec3| {
            let start = met - way * 0.3 + aside * 0.02;
            self.cast(start, way * 0.6).map(|share| start + way * 0.6 * share - met)
        };
        let normal = beside(across)
            .zip(beside(way.cross(&across)))
            .map_or(way, |(a, b)| normalize_or_zero(a.cross(&b)));
        Some((share, delta - normal * 2.0 * delta.dot(&normal)))
    }

    /// Every solid, doors included.
    pub fn solids(&self) -> impl Iterator<Item = &Solid> {
        self.solids.all.iter().chain(self.gates)
    }

    /// As [`cast`](Self::cast), for a point that keeps a berth of up to a metre. At corners it stops early.
    #[inline]
    pub fn sweep(&self, from: Vec3, delta: Vec3, berth: SweepMargin) -> Option<f32> {
        let width = berth.margin + berth.spread;
        let (pad, longest) = (Vec3::new(width, berth.margin, width), 2.0 * (REACH - width));
        let mut first = f32::INFINITY;
        let mut search = |a: Vec3, b: Vec3| {
            self.each_near(least(a, b) - pad, -least(-a, -b) + pad, |solid| {
                let entry = solid.planes.entry(from, delta, berth);
                first = if entry < first { entry } else { first };
            });
            first
        };
        if delta.x.abs() < longest && delta.z.abs() < longest {
            return Some(search(from, from + delta)).filter(|first| *first <= 1.0);
        }
        // A long line is looked up piece by piece.
        let pieces = (delta.xz().amax() / longest) as u32 + 1;
        (0..pieces).find_map(|piece| {
            let [begin, end] = [piece, piece + 1].map(|n| n as f32 / pieces as f32);
            Some(search(from + delta * begin, from + delta * end)).filter(|first| *first <= end)
        })
    }

    /// Visits what solids fill under a disc.
    pub(super) fn each_column(&self, at: Vec3, radius: f32, mut visit: impl FnMut(Column)) {
        let reach = Vec3::new(radius, 1e5, radius);
        self.each_near(at - reach, at + reach, |solid| {
            if let Some(column) = solid.column(at, radius) {
                visit(column);
            }
        });
    }

    /// Visits the solids whose boxes touch a box, which reaches no further than `REACH` from its middle.
    #[inline]
    pub(super) fn each_near(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(&Solid)) {
        self.solids.grid.each_touching(min, max, |index| visit(&self.solids.all[index]));
        for gate in self.gates {
            // No short cuts: which test fails is too hard for the processor to guess.
            let overlaps = |axis: usize| (gate.max[axis] >= min[axis]) & (gate.min[axis] <= max[axis]);
            if overlaps(0) & overlaps(2) && overlaps(1) {
                visit(gate);
            }
        }
    }
}

/// `Vec3::inf` without its care for NaN.
#[inline]
fn least(a: Vec3, b: Vec3) -> Vec3 {
    a.zip_map(&b, |a, b| if a < b { a } else { b })
}
