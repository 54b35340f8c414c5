//! Notices that a route has stopped leading anywhere, and has the bot try another, as a person would.
//!
//! The nav grid knows the middles of tiles. A walker who is a little off them can still be caught under a slope, at a
//! pedestal or at a ledge that it fails to pull up onto.

use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    rng::Rng,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Agility;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The bot is caught once it has followed a route for this long without getting so many metres away.
const PATIENCE: Ticks = Ticks(5 * TICK_RATE / 2);
const MIN_PROGRESS: f32 = 2.5;
/// It then steps aside for a moment, or for longer if it is caught again. For a while it keeps so many metres from the step that it could not take.
const SIDESTEP_TIME: Ticks = Ticks(20);
const MEMORY: Ticks = Ticks(20 * TICK_RATE);
const AVOIDED_RADIUS: f32 = 1.6;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Detour {
    /// Where it last made progress, and when.
    anchor: (Vec3, Ticks),
    /// When it last had a step to take.
    last_step_at: Ticks,
    /// The steps that it could not take, each with when it gave up.
    failures: Vec<(Vec3, Ticks)>,
    sidestep: Vec3,
}

impl Detour {
    /// Call it while following a route. It returns the direction in which to step aside, if it is time for that.
    pub fn update(&mut self, feet: Vec3, next_step: Vec3, now: Ticks, rng: &mut Rng) -> Option<Vec3> {
        let has_paused = now.since(std::mem::replace(&mut self.last_step_at, now)) > Ticks(TICK_RATE);
        if has_paused || distance_xz(self.anchor.0, feet) > MIN_PROGRESS {
            self.anchor = (feet, now);
        } else if now.since(self.anchor.1) > PATIENCE {
            self.anchor = (feet, now);
            self.failures.push((next_step, now));
            self.sidestep = heading(rng.between(0.0, TAU));
        }
        self.failures.retain(|&(_, at)| now.since(at) < MEMORY);
        let sidestep_time = Ticks(SIDESTEP_TIME.0 * self.failures.len().min(3) as u32);
        self.failures.last().filter(|&&(_, at)| now.since(at) < sidestep_time).map(|_| self.sidestep)
    }

    pub fn avoids(&self, point: Vec3) -> bool {
        self.failures.iter().any(|(step, _)| (step - point).norm() < AVOIDED_RADIUS)
    }

    /// After a failure it goes on foot, which leads to every doorway and marker.
    pub fn agility(&self) -> Agility {
        if self.failures.is_empty() { Agility::Jumps } else { Agility::Walks }
    }
}
