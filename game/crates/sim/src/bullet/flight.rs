//! A bullet's height and age, and when it next has to be checked against solids.
//!
//! This is the hot loop that `scripts/bench storm` measures. Its conditions use `&`, `|` and arithmetic in place of
//! branches, because the processor cannot predict which way they go.

use super::{Bullet, Motion, lanes::Lane};
use ashroot_core::{
    geometry::SweepMargin,
    math::{Vec3, right_of},
    time::{DT, Ticks},
};
use ashroot_level::space::SweepBatch;
use serde::{Deserialize, Serialize};

/// The most ticks that a sweep looks ahead.
const MAX_SWEEP_TICKS: f32 = 60.0;
/// The ticks that a sweep looks ahead once a solid is close.
const CLOSE_SWEEP_TICKS: u8 = 8;
/// Metres of margin that cover the rounding errors of all the steps of a sweep.
const ROUNDING_MARGIN: f32 = 0.004;
/// A sweep that has widened by less than this many metres has found the point of impact. The bullet ends there,
/// though its center might have missed by that much.
const IMPACT_TOLERANCE: f32 = 0.02;
/// Over n steps a curving bullet drifts up to `step * turn * n * (n - 1) / 2` to one side of the first step's line.
/// A sweep goes down the middle of that, and widens by half of it and a little more.
const WIDENING: f32 = 0.28;
/// The radians of turning within which that little more is enough.
const MAX_SWEEP_TURN: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(align(32))]
pub(super) struct Flight {
    /// The bullet's height at age 0.
    height: f32,
    vertical_speed: f32,
    /// The pool's tick in which the bullet had age 0.
    born: i32,
    pub lifetime: Ticks,
    /// Metres that the bullet moves in a tick.
    step: f32,
    /// Radians that the bullet turns in a tick.
    turn: f32,
    /// The ticks that the next sweep covers. A sweep of 1 is exact. 0 stands for no sweep: the bullet ends then.
    sweep_ticks: u8,
    max_sweep_ticks: u8,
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
    #[inline]
    pub fn new(bullet: &Bullet, step: f32, now: i32) -> Self {
        let turn = bullet.curve * DT;
        let (max_length, max_width) = SweepBatch::FAST_PATH_LIMITS;
        let ticks = (max_length / step)
            .min((max_width / (WIDENING * step * turn.abs())).sqrt())
            .min(MAX_SWEEP_TURN / turn.abs());
        // A long sweep might end a bullet just short of the solid that it should bounce off.
        let max_sweep_ticks = if let Motion::Rebounding(1..) = bullet.motion {
            1
        } else {
            ticks.clamp(1.0, MAX_SWEEP_TICKS) as u8
        };
        Self {
            height: bullet.position.y - bullet.velocity.y * bullet.age.seconds(),
            vertical_speed: bullet.velocity.y,
            born: now.wrapping_sub(bullet.age.0 as i32),
            lifetime: bullet.lifetime,
            step,
            turn,
            sweep_ticks: max_sweep_ticks,
            max_sweep_ticks,
        }
    }

    #[inline]
    pub fn age(&self, now: i32) -> Ticks {
        Ticks(now.wrapping_sub(self.born) as u32)
    }

    /// The bullet's position and velocity, given the horizontal part of each.
    #[inline]
    pub fn position_and_velocity(&self, Lane { position, velocity, .. }: Lane, now: i32) -> (Vec3, Vec3) {
        let height = self.height + self.vertical_speed * self.age(now).seconds();
        (
            Vec3::new(position[0], height, position[1]),
            Vec3::new(velocity[0], self.vertical_speed, velocity[1]),
        )
    }

    /// Whether the bullet ends when its next sweep is due.
    #[inline]
    pub fn is_last_stretch(&self) -> bool {
        self.sweep_ticks == 0
    }

    pub fn make_next_sweep_exact(&mut self) {
        self.sweep_ticks = 1;
    }

    /// The vector and the margin of the next sweep, given the step that it begins with.
    #[inline]
    pub fn next_sweep(&self, step: Vec3) -> (Vec3, SweepMargin) {
        let ticks = f32::from(self.sweep_ticks);
        let margin = SweepMargin {
            margin: ROUNDING_MARGIN * f32::from(self.sweep_ticks > 1),
            spread: self.widening(),
        };
        (step * ticks - right_of(step) * (self.turn * ticks * (ticks - 1.0) / 4.0), margin)
    }

    /// Takes in the fraction of that sweep which was clear. More than 1 means all of it.
    #[inline]
    pub fn finish_sweep(&mut self, clear_fraction: f32, now: i32) -> SweepResult {
        let is_exact = self.sweep_ticks == 1;
        let met_solid = clear_fraction <= 1.0;
        let clear_fraction = if met_solid { clear_fraction } else { 1.0 };
        let ticks_left = self.lifetime.since(self.age(now)).0;
        let clear_ticks = u32::from((clear_fraction * f32::from(self.sweep_ticks)) as u8);
        let found_impact =
            met_solid & (clear_ticks > 0) & (self.widening() * clear_fraction < IMPACT_TOLERANCE);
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

    /// Metres by which the next sweep widens over its length.
    #[inline]
    fn widening(&self) -> f32 {
        let ticks = f32::from(self.sweep_ticks);
        WIDENING * self.step * self.turn.abs() * ticks * (ticks - 1.0)
    }
}
