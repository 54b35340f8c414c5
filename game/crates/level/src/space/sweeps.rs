//! Many sweeps at once.
//!
//! One sweep is a chain of look-ups that each wait for the one before. Done stage by stage for a
//! batch, the waits overlap.

use super::{
    CollisionWorld,
    grid::{Boxes, REACH, each_lane},
};
use ashroot_core::{
    geometry::{Solid, SweepMargin},
    math::Vec3,
};
use wide::f32x8;

/// A batch of sweeps, and then their results.
pub struct Sweeps {
    from: [[f32; Self::MOST]; 3],
    delta: [[f32; Self::MOST]; 3],
    margin: [f32; Self::MOST],
    spread: [f32; Self::MOST],
    first: [f32; Self::MOST],
}

impl Default for Sweeps {
    fn default() -> Self {
        Self::new()
    }
}

impl Sweeps {
    pub const MOST: usize = 32;
    /// A sweep is quick if it is no longer than this, in metres, and spreads by no more than that.
    pub const SHORT: (f32, f32) = (9.0, 0.4);

    pub fn new() -> Self {
        let none = [0.0; Self::MOST];
        Self { from: [none; 3], delta: [none; 3], margin: none, spread: none, first: none }
    }

    #[inline]
    pub fn set(&mut self, place: usize, from: Vec3, delta: Vec3, berth: SweepMargin) {
        for axis in 0..3 {
            (self.from[axis][place], self.delta[axis][place]) = (from[axis], delta[axis]);
        }
        (self.margin[place], self.spread[place]) = (berth.margin, berth.spread);
    }

    /// For each of the first `count`, what [`CollisionWorld::sweep`] would say; infinite for none.
    pub fn run(&mut self, count: usize, terrain: CollisionWorld) -> &[f32] {
        let (solids, grid) = (&terrain.solids.all, &terrain.solids.grid);
        self.first = [f32::INFINITY; Self::MOST];
        let mut found = [(0, 0); 2 * Self::MOST + 8];
        let mut kept = 0;
        for start in (0..count).step_by(8) {
            let (boxes, live) = (self.boxes(start), (1 << (count - start).min(8)) - 1);
            for gate in terrain.gates {
                each_lane(boxes.touching(gate.min, gate.max) & live, |lane| self.meet(start + lane, gate));
            }
            let (cells, long) = (grid.cells_of(&boxes), boxes.wider_than(2.0 * REACH) & live);
            each_lane(long, |lane| {
                let (from, delta, berth) = self.get(start + lane);
                self.first[start + lane] = terrain.sweep(from, delta, berth).unwrap_or(f32::INFINITY);
            });
            each_lane(live & !long, |lane| {
                let (min, max) = boxes.get(lane);
                for near in grid.listed_in(cells[lane]) {
                    let mut lanes = near.touching(min, max);
                    // Most touch two solids or fewer, and those take no guess of the processor's.
                    for _ in 0..2 {
                        found[kept] = (start + lane, near.solid(lanes.trailing_zeros() as usize % 8));
                        (kept, lanes) = (kept + usize::from(lanes != 0), lanes & lanes.wrapping_sub(1));
                    }
                    each_lane(lanes, |other| {
                        (found[kept], kept) = ((start + lane, near.solid(other)), kept + 1)
                    });
                    if kept >= 2 * Self::MOST {
                        self.meet_all(&found[..std::mem::take(&mut kept)], solids);
                    }
                }
            });
        }
        self.meet_all(&found[..kept], solids);
        &self.first[..count]
    }

    #[inline]
    fn meet_all(&mut self, found: &[(usize, usize)], solids: &[Solid]) {
        for &(place, solid) in found {
            self.meet(place, &solids[solid]);
        }
    }

    #[inline(always)]
    fn meet(&mut self, place: usize, solid: &Solid) {
        let (from, delta, berth) = self.get(place);
        let (entry, first) = (solid.planes.entry(from, delta, berth), &mut self.first[place]);
        *first = if entry < *first { entry } else { *first };
    }

    #[inline(always)]
    fn get(&self, place: usize) -> (Vec3, Vec3, SweepMargin) {
        let place = place % Self::MOST;
        let vector = |[x, y, z]: &[[f32; Self::MOST]; 3]| Vec3::new(x[place], y[place], z[place]);
        (
            vector(&self.from),
            vector(&self.delta),
            SweepMargin { margin: self.margin[place], spread: self.spread[place] },
        )
    }

    /// The boxes round eight sweeps.
    #[inline]
    fn boxes(&self, start: usize) -> Boxes {
        let lanes = |all: &[f32; Self::MOST]| f32x8::from(all.as_chunks::<8>().0[start / 8]);
        let (margin, mut boxes) = (lanes(&self.margin), Boxes::BLANK);
        for (axis, pad) in [(0, margin + lanes(&self.spread)), (1, margin), (2, margin + lanes(&self.spread))]
        {
            let (from, to) = (lanes(&self.from[axis]), lanes(&self.from[axis]) + lanes(&self.delta[axis]));
            (boxes.min[axis], boxes.max[axis]) = (from.fast_min(to) - pad, from.fast_max(to) + pad);
        }
        boxes
    }
}
