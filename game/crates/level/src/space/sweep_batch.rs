//! Sweeps many bullets against the solids at once. This is a hot loop.
//!
//! One sweep is a chain of memory reads that each wait for the one before. A batch does each stage for all its
//! sweeps, so that the waits overlap: it finds the grid cells of eight sweeps at a time, collects the pairs of a sweep
//! and a solid whose boxes touch, and then tests those pairs exactly.

use super::{
    broad_phase::{BoxPack, MAX_QUERY_RADIUS, for_each_lane},
    collision_world::CollisionWorld,
};
use ashroot_core::{
    geometry::{CurvedSweep, Solid},
    math::Vec3,
};
use wide::f32x8;

/// The collected pairs are tested as soon as there are this many.
const MAX_PENDING_PAIRS: usize = 2 * SweepBatch::CAPACITY;

/// A batch of sweeps and their results, stored as one array for each component.
pub struct SweepBatch {
    from: [[f32; Self::CAPACITY]; 3],
    delta: [[f32; Self::CAPACITY]; 3],
    bend: [[f32; Self::CAPACITY]; 3],
    margin: [f32; Self::CAPACITY],
    spread: [f32; Self::CAPACITY],
    first_hits: [f32; Self::CAPACITY],
}

impl Default for SweepBatch {
    fn default() -> Self {
        Self::new()
    }
}

impl SweepBatch {
    /// How many sweeps a batch holds.
    pub const CAPACITY: usize = 32;
    /// The greatest length and the greatest bend, in metres, with which a sweep takes the fast path.
    pub const FAST_PATH_LIMITS: (f32, f32) = (8.6, 0.6);

    #[inline]
    pub fn new() -> Self {
        let zeros = [0.0; Self::CAPACITY];
        Self {
            from: [zeros; 3],
            delta: [zeros; 3],
            bend: [zeros; 3],
            margin: zeros,
            spread: zeros,
            first_hits: zeros,
        }
    }

    #[inline]
    pub fn set(&mut self, slot: usize, sweep: &CurvedSweep) {
        for axis in 0..3 {
            self.from[axis][slot] = sweep.from[axis];
            self.delta[axis][slot] = sweep.delta[axis];
            self.bend[axis][slot] = sweep.bend[axis];
        }
        self.margin[slot] = sweep.margin;
        self.spread[slot] = sweep.spread;
    }

    /// For each of the first `count` slots, the fraction at which it may first meet a solid, or else infinity.
    /// A sweep holds for many ticks, so it leaves the moving solids out.
    #[inline(always)]
    pub fn run(&mut self, count: usize, collision: CollisionWorld) -> &[f32] {
        let collision = collision.with_moving(&[]);
        let solids = &collision.solids.all;
        let grid = &collision.solids.grid;
        self.first_hits = [f32::INFINITY; Self::CAPACITY];
        // Each pair is a slot and the index of a solid. One pack can add eight beyond the limit.
        let mut pairs = [(0, 0); MAX_PENDING_PAIRS + 8];
        let mut pair_count = 0;
        for start in (0..count).step_by(8) {
            let boxes = self.bounding_boxes(start);
            let used_lanes = (1 << (count - start).min(8)) - 1;
            for gate in collision.door_solids {
                for_each_lane(boxes.touching(gate.min, gate.max) & used_lanes, |lane| {
                    self.test_solid(start + lane, gate)
                });
            }
            let cells = grid.cells_under(&boxes);
            let long_lanes = boxes.wider_than(2.0 * MAX_QUERY_RADIUS) & used_lanes;
            for_each_lane(long_lanes, |lane| {
                let CurvedSweep { from, delta, bend, margin, spread } = self.get(start + lane);
                let margin = margin + bend.norm() + spread;
                self.first_hits[start + lane] = collision.sweep(from, delta, margin).unwrap_or(f32::INFINITY);
            });
            for_each_lane(used_lanes & !long_lanes, |lane| {
                let (min, max) = boxes.bounds(lane);
                for pack in grid.packs_in(cells[lane]) {
                    let mut touched = pack.touching(min, max);
                    // Most sweeps touch two solids or fewer. To spare the processor a branch that it cannot predict,
                    // two pairs are always written, and each is counted only if it is real.
                    for _ in 0..2 {
                        pairs[pair_count] =
                            (start + lane, pack.solid_index(touched.trailing_zeros() as usize % 8));
                        pair_count += usize::from(touched != 0);
                        touched &= touched.wrapping_sub(1);
                    }
                    for_each_lane(touched, |solid_lane| {
                        pairs[pair_count] = (start + lane, pack.solid_index(solid_lane));
                        pair_count += 1;
                    });
                    if pair_count >= MAX_PENDING_PAIRS {
                        self.test_pairs(&pairs[..pair_count], solids);
                        pair_count = 0;
                    }
                }
            });
        }
        self.test_pairs(&pairs[..pair_count], solids);
        &self.first_hits[..count]
    }

    #[inline(always)]
    fn test_pairs(&mut self, pairs: &[(usize, usize)], solids: &[Solid]) {
        for &(slot, solid) in pairs {
            self.test_solid(slot, &solids[solid]);
        }
    }

    /// Sweeps one slot against one solid, and keeps the hit if it is the slot's earliest.
    #[inline(always)]
    fn test_solid(&mut self, slot: usize, solid: &Solid) {
        let hit = solid.planes.curved_entry(&self.get(slot));
        let first_hit = &mut self.first_hits[slot];
        // This is quicker than `f32::min`, which must handle NaN.
        *first_hit = if hit < *first_hit { hit } else { *first_hit };
    }

    #[inline(always)]
    fn get(&self, slot: usize) -> CurvedSweep {
        // The remainder changes nothing, but lets the compiler drop the bounds checks.
        let slot = slot % Self::CAPACITY;
        let vector = |[x, y, z]: &[[f32; Self::CAPACITY]; 3]| Vec3::new(x[slot], y[slot], z[slot]);
        CurvedSweep {
            from: vector(&self.from),
            delta: vector(&self.delta),
            bend: vector(&self.bend),
            margin: self.margin[slot],
            spread: self.spread[slot],
        }
    }

    /// The bounding boxes of the eight sweeps from slot `start` on.
    #[inline(always)]
    fn bounding_boxes(&self, start: usize) -> BoxPack {
        let load = |values: &[f32; Self::CAPACITY]| f32x8::from(values.as_chunks::<8>().0[start / 8]);
        let padding = load(&self.margin) + load(&self.spread);
        let mut boxes = BoxPack::EMPTY;
        for axis in 0..3 {
            let from = load(&self.from[axis]);
            let to = from + load(&self.delta[axis]);
            let bend = load(&self.bend[axis]).abs();
            boxes.min[axis] = from.fast_min(to - bend) - padding;
            boxes.max[axis] = from.fast_max(to + bend) + padding;
        }
        boxes
    }
}
