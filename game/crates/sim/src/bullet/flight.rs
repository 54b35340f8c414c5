//! A bullet's height and age, and when it next has to be checked against solids.

use super::{Bullet, Motion, lanes::Lane};
use crate::{
    math::{Vec3, right_of},
    space::{SweepMargin, Sweeps},
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// The furthest ahead that a sweep looks, in ticks; and how far once a solid is close.
const FAR: f32 = 60.0;
const NEAR: u8 = 8;
/// Metres that cover the rounding of so many steps.
const ROUNDING: f32 = 0.004;
/// A sweep that has spread by less than this many metres has found the place of impact: the bullet
/// ends there, though its centre might have missed by so much.
const SHARP: f32 = 0.02;

/// Over n steps a bullet drifts up to `step * turn * n * (n - 1) / 2` to one side of the first step's
/// line. A sweep goes down the middle of that, and spreads by half of it and a little more.
const SPREAD: f32 = 0.28;
/// Radians within which that little more is enough.
const WIDEST_TURN: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[repr(align(32))]
pub(super) struct Flight {
    /// At age 0.
    height: f32,
    climb: f32,
    born: i32,
    pub life: Ticks,
    /// The length of a step, and the radians that it turns in each.
    step: f32,
    turn: f32,
    /// The ticks that the next sweep covers, and the most that one can. A sweep of 1 is exact,
    /// and 0 stands for none: the bullet ends when it is due.
    ahead: u8,
    farthest: u8,
}

/// What a sweep says of a bullet.
pub(super) struct Outlook {
    /// The tick of its next sweep.
    pub due: i32,
    /// It has met a solid, or its life is over.
    pub is_gone: bool,
    /// It may have met a solid; only an exact cast can tell.
    pub is_in_doubt: bool,
}

impl Flight {
    #[inline]
    pub fn new(bullet: &Bullet, step: f32, now: i32) -> Self {
        let (turn, (length, spread)) = (bullet.curve * DT, Sweeps::SHORT);
        let ticks =
            (length / step).min((spread / (SPREAD * step * turn.abs())).sqrt()).min(WIDEST_TURN / turn.abs());
        // A long sweep may end a bullet just short of the solid that it should glance off.
        let farthest =
            if let Motion::Rebounding(1..) = bullet.motion { 1 } else { ticks.clamp(1.0, FAR) as u8 };
        Self {
            height: bullet.position.y - bullet.velocity.y * bullet.age.seconds(),
            climb: bullet.velocity.y,
            born: now.wrapping_sub(bullet.age.0 as i32),
            life: bullet.lifetime,
            step,
            turn,
            ahead: farthest,
            farthest,
        }
    }

    #[inline]
    pub fn age(&self, now: i32) -> Ticks {
        Ticks(now.wrapping_sub(self.born) as u32)
    }

    /// Its place and velocity, given the level part of each.
    #[inline]
    pub fn motion(&self, Lane { at, velocity, .. }: Lane, now: i32) -> (Vec3, Vec3) {
        let height = self.height + self.climb * self.age(now).seconds();
        (Vec3::new(at[0], height, at[1]), Vec3::new(velocity[0], self.climb, velocity[1]))
    }

    pub fn is_doomed(&self) -> bool {
        self.ahead == 0
    }

    /// Makes its next sweep an exact one.
    pub fn forget(&mut self) {
        self.ahead = 1;
    }

    /// The way and the berth of its next sweep, given the step that it begins with.
    #[inline]
    pub fn sweep(&self, step: Vec3) -> (Vec3, SweepMargin) {
        let ticks = f32::from(self.ahead);
        let berth = SweepMargin { margin: ROUNDING * f32::from(self.ahead > 1), spread: self.spread() };
        (step * ticks - right_of(step) * (self.turn * ticks * (ticks - 1.0) / 4.0), berth)
    }

    /// Takes in the share of that sweep which was clear; more than 1 for all of it.
    #[inline]
    pub fn learn(&mut self, share: f32, now: i32) -> Outlook {
        let (is_exact, met) = (self.ahead == 1, share <= 1.0);
        let (share, left) = (if met { share } else { 1.0 }, self.life.since(self.age(now)).0);
        let clear = u32::from((share * f32::from(self.ahead)) as u8);
        // Chosen by arithmetic: which it will be is too hard for the processor to guess.
        let ends = (met & (clear > 0) & (self.spread() * share < SHARP)) | (left <= clear);
        let next = if met | is_exact { self.farthest.min(NEAR) } else { self.farthest };
        self.ahead = next * u8::from(!ends);
        Outlook {
            due: now.wrapping_add(clear.min(left).max(1) as i32),
            is_gone: (met & is_exact) | (left == 0),
            is_in_doubt: (clear == 0) & !is_exact,
        }
    }

    #[inline]
    fn spread(&self) -> f32 {
        let ticks = f32::from(self.ahead);
        SPREAD * self.step * self.turn.abs() * ticks * (ticks - 1.0)
    }
}
