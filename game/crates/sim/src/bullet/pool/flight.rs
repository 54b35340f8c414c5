//! A bullet's age, and when it next has to be checked against solids.
//!
//! This is the hot loop that `scripts/bench storm` measures. Its conditions use `&`, `|` and arithmetic in place of
//! branches, because the processor cannot predict which way they go.

use crate::bullet::{Bullet, Motion};
use ashroot_core::{
    geometry::CurvedSweep,
    time::{DT, Ticks},
};
use ashroot_level::space::SweepBatch;
use serde::{Deserialize, Serialize};

/// The most ticks that a sweep looks ahead.
const MAX_SWEEP_TICKS: u8 = 60;
/// The ticks that a sweep looks ahead once a solid is close.
const CLOSE_SWEEP_TICKS: u8 = 8;
/// Metres of margin that cover the rounding errors of all the steps of a sweep.
const ROUNDING_MARGIN: f32 = 0.004;
/// A sweep that has widened by less than this many metres has found the point of impact. The bullet ends there,
/// though its center might have missed by that much.
const IMPACT_TOLERANCE: f32 = 0.02;
/// The radians of turning within which a sweep's bound holds.
const MAX_SWEEP_TURN: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Flight {
    /// The pool's tick in which the bullet had age 0.
    born: i32,
    pub lifetime: Ticks,
    /// The most ticks that the next sweep covers. A sweep of 1 is exact. 0 stands for no sweep: the bullet ends then.
    sweep_ticks: u8,
    max_sweep_ticks: u8,
}

/// How far a sweep looks.
#[derive(Clone, Copy, Default)]
pub(super) struct SweepExtent {
    ticks: u8,
    /// Metres by which it widens over its length.
    widening: f32,
}

/// What a sweep says of a bullet.
pub(super) struct SweepResult {
    /// The tick of the bullet's next sweep.
    pub next_sweep: i32,
    /// The bullet has met a solid, or its lifetime is over.
    pub is_gone: bool,
    /// The bullet may have met a solid, and only an exact cast can tell.
    pub needs_cast: bool,
}

impl Flight {
    /// A long sweep might end a bullet just short of a solid, so one that reacts to solids `needs_exact_sweeps`.
    #[inline]
    pub fn new(bullet: &Bullet, needs_exact_sweeps: bool, now: i32) -> Self {
        let max_sweep_ticks = if needs_exact_sweeps { 1 } else { MAX_SWEEP_TICKS };
        Self {
            born: now.wrapping_sub(bullet.age.0 as i32),
            lifetime: bullet.lifetime,
            sweep_ticks: max_sweep_ticks,
            max_sweep_ticks,
        }
    }

    #[inline]
    pub fn age(&self, now: i32) -> Ticks {
        Ticks(now.wrapping_sub(self.born) as u32)
    }

    /// Whether the bullet ends when its next sweep is due.
    #[inline]
    pub fn is_last_stretch(&self) -> bool {
        self.sweep_ticks == 0
    }

    pub fn make_next_sweep_exact(&mut self) {
        self.sweep_ticks = 1;
    }

    /// The next sweep, which begins with the step that `motion` has just made.
    ///
    /// If each step differs from the last by `change`, the mean of the first k lies between `step` and
    /// `step + change * (n - 1) / 2`. The sweep goes down the middle of that, and bends by half of it to either side.
    /// Its spread covers how `change` itself changes as the bullet turns.
    #[inline(always)]
    pub fn next_sweep(&self, motion: &Motion) -> (CurvedSweep, SweepExtent) {
        let min = |a: f32, b: f32| if a < b { a } else { b };
        let (max_length, max_bend) = SweepBatch::FAST_PATH_LIMITS;
        let step = motion.velocity() * DT;
        let change = motion.velocity_change() * (DT * DT);
        let change_length = change.norm();
        let turn_squared = 4.0 * motion.turn_sine.norm_squared();
        let ticks_squared = min(
            min(max_length * max_length / step.norm_squared(), 4.0 * max_bend / change_length),
            MAX_SWEEP_TURN * MAX_SWEEP_TURN / turn_squared,
        );
        let whole_ticks = (ticks_squared.sqrt() as u8).min(self.sweep_ticks).max(1);
        let ticks = f32::from(whole_ticks);
        let bending = ticks * (ticks - 1.0) / 4.0;
        let jerk = (motion.speed.abs() * turn_squared
            + 2.5 * DT * motion.acceleration.abs() * turn_squared.sqrt())
            * DT;
        let spread = jerk * bending * (ticks + 1.0) * 0.7;
        let sweep = CurvedSweep {
            from: motion.position - step,
            delta: step * ticks + change * bending,
            bend: change * bending,
            margin: ROUNDING_MARGIN * f32::from(whole_ticks > 1),
            spread,
        };
        (sweep, SweepExtent { ticks: whole_ticks, widening: change_length * bending + spread })
    }

    /// Takes in the fraction of that sweep which was clear. More than 1 means all of it.
    #[inline]
    pub fn finish_sweep(&mut self, extent: SweepExtent, clear_fraction: f32, now: i32) -> SweepResult {
        let is_exact = extent.ticks == 1;
        let met_solid = clear_fraction <= 1.0;
        let clear_fraction = if met_solid { clear_fraction } else { 1.0 };
        let ticks_left = self.lifetime.since(self.age(now)).0;
        let clear_ticks = u32::from((clear_fraction * f32::from(extent.ticks)) as u8);
        let found_impact =
            met_solid & (clear_ticks > 0) & (extent.widening * clear_fraction < IMPACT_TOLERANCE);
        let ends = found_impact | (ticks_left <= clear_ticks);
        let next_ticks = if met_solid | is_exact {
            self.max_sweep_ticks.min(CLOSE_SWEEP_TICKS)
        } else {
            self.max_sweep_ticks
        };
        self.sweep_ticks = next_ticks * u8::from(!ends);
        SweepResult {
            next_sweep: now.wrapping_add(clear_ticks.min(ticks_left).max(1) as i32),
            is_gone: (met_solid & is_exact) | (ticks_left == 0),
            needs_cast: (clear_ticks == 0) & !is_exact,
        }
    }
}
