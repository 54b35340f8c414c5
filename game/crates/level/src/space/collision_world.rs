//! A floor's solids, and the raycasts and sweeps against them.

use super::broad_phase::{BroadPhase, MAX_QUERY_RADIUS};
use ashroot_core::{
    geometry::{Column, Solid},
    math::{Vec3, normalize_or_zero, right_of},
};
use serde::{Deserialize, Serialize};

/// No solid in a stored floor reaches further from the origin than this, in metres.
const MAX_COORDINATE: f32 = 1e9;

/// The solids of a floor that never move. Only the list is saved, and the grid is rebuilt from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<Solid>", into = "Vec<Solid>")]
pub struct Solids {
    pub(super) all: Vec<Solid>,
    pub(super) grid: BroadPhase,
}

/// What stops bodies, shots and bullets right now: the floor's solids, the gates that are shut, and the moving platforms.
#[derive(Clone, Copy)]
pub struct CollisionWorld<'a> {
    pub(super) solids: &'a Solids,
    pub(super) door_solids: &'a [Solid],
    moving_solids: &'a [Solid],
}

impl Solids {
    pub fn new(all: Vec<Solid>) -> Self {
        Self { grid: BroadPhase::new(&all), all }
    }

    /// The collision world of these solids, with every door open.
    #[inline]
    pub fn without_doors(&self) -> CollisionWorld<'_> {
        self.with_doors(&[])
    }

    /// The collision world of these solids and of some shut gates.
    #[inline]
    pub fn with_doors<'a>(&'a self, gates: &'a [Solid]) -> CollisionWorld<'a> {
        CollisionWorld { solids: self, door_solids: gates, moving_solids: &[] }
    }
}

/// Solids from a file are checked first, because the grid is sized by their bounds.
impl TryFrom<Vec<Solid>> for Solids {
    type Error = &'static str;

    fn try_from(all: Vec<Solid>) -> Result<Self, Self::Error> {
        let has_valid_bounds = |solid: &Solid| {
            let mut axes = solid.min.iter().zip(&solid.max);
            axes.all(|(min, max)| -MAX_COORDINATE <= *min && min <= max && *max <= MAX_COORDINATE)
        };
        if !all.iter().all(has_valid_bounds) {
            return Err("a solid has impossible bounds");
        }
        Ok(Self::new(all))
    }
}

impl From<Solids> for Vec<Solid> {
    fn from(solids: Solids) -> Self {
        solids.all
    }
}

impl<'a> CollisionWorld<'a> {
    /// The same world with other moving solids, where they are now.
    #[inline]
    pub fn with_moving(self, moving_solids: &'a [Solid]) -> Self {
        Self { moving_solids, ..self }
    }

    pub fn without_doors_or_platforms(self) -> Self {
        self.solids.without_doors()
    }

    #[inline]
    pub fn moving_solids(&self) -> &'a [Solid] {
        self.moving_solids
    }

    /// The fraction of `delta` at which a ray first hits a solid. It is exact at any length.
    #[inline]
    pub fn raycast(&self, from: Vec3, delta: Vec3) -> Option<f32> {
        self.sweep(from, delta, 0.0)
    }

    /// Whether no solid lies between two points.
    #[inline]
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.raycast(from, to - from).is_none()
    }

    /// Like [`Self::raycast`], but also returns `delta` mirrored in the face that it hits. At an edge it is reversed.
    pub fn ricochet(&self, from: Vec3, delta: Vec3) -> Option<(f32, Vec3)> {
        let fraction = self.raycast(from, delta)?;
        let direction = normalize_or_zero(delta);
        let hit = from + delta * fraction;
        // Two short rays, 2 cm to the side, find two more points of the face and so its normal.
        let probe = |sideways: Vec3| {
            let start = hit - direction * 0.3 + sideways * 0.02;
            self.raycast(start, direction * 0.6).map(|fraction| start + direction * 0.6 * fraction - hit)
        };
        let right = normalize_or_zero(right_of(direction) + Vec3::x() * 1e-3);
        let normal = match (probe(right), probe(direction.cross(&right))) {
            (Some(tangent), Some(bitangent)) => normalize_or_zero(tangent.cross(&bitangent)),
            _ => direction,
        };
        Some((fraction, delta - normal * 2.0 * delta.dot(&normal)))
    }

    /// Every solid, including the gates and the moving ones.
    pub fn solids(&self) -> impl Iterator<Item = &'a Solid> + use<'a> {
        self.solids.all.iter().chain(self.door_solids).chain(self.moving_solids)
    }

    /// Like [`Self::raycast`], for a point that keeps a margin of up to a metre from solids. It stops early at corners.
    #[inline]
    pub fn sweep(&self, from: Vec3, delta: Vec3, margin: f32) -> Option<f32> {
        let padding = Vec3::repeat(margin);
        let max_length = 2.0 * (MAX_QUERY_RADIUS - margin);
        let mut first_hit = f32::INFINITY;
        let mut search = |start: Vec3, end: Vec3| {
            self.for_each_near(fast_min(start, end) - padding, -fast_min(-start, -end) + padding, |solid| {
                let hit = solid.planes.entry(from, delta, margin);
                // This is quicker than `f32::min`, which must handle NaN.
                first_hit = if hit < first_hit { hit } else { first_hit };
            });
            first_hit
        };
        if delta.x.abs() < max_length && delta.z.abs() < max_length {
            return Some(search(from, from + delta)).filter(|hit| *hit <= 1.0);
        }
        // A line that is too long for one query is looked up piece by piece, from its start.
        let pieces = (delta.xz().amax() / max_length) as u32 + 1;
        (0..pieces).find_map(|piece| {
            let start = piece as f32 / pieces as f32;
            let end = (piece + 1) as f32 / pieces as f32;
            Some(search(from + delta * start, from + delta * end)).filter(|hit| *hit <= end)
        })
    }

    /// Visits the vertical extent of each solid that lies above or below a disc.
    pub(super) fn for_each_column(&self, center: Vec3, radius: f32, mut visit: impl FnMut(Column)) {
        let extent = Vec3::new(radius, 1e5, radius);
        self.for_each_near(center - extent, center + extent, |solid| {
            if let Some(column) = solid.column(center, radius) {
                visit(column);
            }
        });
    }

    /// Visits each solid whose box touches the given one, which must be within [`MAX_QUERY_RADIUS`].
    #[inline]
    pub(super) fn for_each_near(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(&Solid)) {
        self.solids.grid.for_each_touching(min, max, |index| visit(&self.solids.all[index]));
        for gate in self.door_solids.iter().chain(self.moving_solids) {
            // `&` does not branch as `&&` does. The processor cannot predict which of these tests fails.
            let overlaps = |axis: usize| (gate.max[axis] >= min[axis]) & (gate.min[axis] <= max[axis]);
            if overlaps(0) & overlaps(2) && overlaps(1) {
                visit(gate);
            }
        }
    }
}

/// The minimum of each component. It is quicker than `Vec3::inf`, which must handle NaN.
#[inline]
fn fast_min(a: Vec3, b: Vec3) -> Vec3 {
    a.zip_map(&b, |a, b| if a < b { a } else { b })
}
