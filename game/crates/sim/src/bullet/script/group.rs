//! A group of bullets with its ranges rolled.

use super::firing::{Evaluator, FiringSettings};
use ashroot_content::{
    Formation,
    program::{CompiledGroup, Number, Program},
};
use ashroot_core::{math::Vec3, time::Ticks};
use serde::{Deserialize, Serialize};
use std::{f32::consts::TAU, ops::Range};

/// To roll a group is about as much work as this many instructions.
const ROLL_COST: u32 = 10;

/// Angles are in radians.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RolledGroup {
    /// An index into the program's groups.
    pub group: u32,
    /// The age, of the emitter or the bullet that fires it, at the next volley.
    pub next_volley: Ticks,
    pub interval: Ticks,
    pub volleys_fired: u32,
    pub volleys: u32,
    pub bullets: u32,
    pub spread: f32,
    pub speed: f32,
    pub rotation: f32,
    pub curve: f32,
    pub gap: f32,
    pub size: f32,
    /// The yaw at which a ring or a spiral begins.
    pub start_yaw: f32,
    /// The ground under the target at the first volley.
    pub first_target: Option<Vec3>,
    /// The locals that its formulas can name.
    pub locals: Vec<f32>,
}

impl RolledGroup {
    /// Rolls some of a program's groups, whose delays count from the age `start`.
    pub fn roll_all(
        program: &Program,
        groups: Range<u32>,
        start: Ticks,
        locals: &[f32],
        settings: &FiringSettings,
        evaluator: &mut Evaluator,
    ) -> impl Iterator<Item = Self> {
        // Groups turn left and right alternately, so that two spirals cross.
        let mut turn_sign = evaluator.dice.sign();
        groups.filter_map(move |index| {
            turn_sign = -turn_sign;
            let group = program.groups.get(index as usize)?;
            let rolled = Self::roll(group, locals, evaluator);
            Some(Self {
                group: index,
                next_volley: start + rolled.next_volley,
                speed: rolled.speed * settings.speed_factor,
                rotation: rolled.rotation * turn_sign,
                curve: rolled.curve * turn_sign,
                ..rolled
            })
        })
    }

    fn roll(group: &CompiledGroup, locals: &[f32], evaluator: &mut Evaluator) -> Self {
        evaluator.budget.spend(ROLL_COST);
        let ends = |evaluator: &mut Evaluator, range: &[Number; 2]| {
            (evaluator.evaluate(&range[0], locals), evaluator.evaluate(&range[1], locals))
        };
        let span = |evaluator: &mut Evaluator, range| {
            let (min, max) = ends(evaluator, range);
            evaluator.dice.between(min, max)
        };
        let count = |evaluator: &mut Evaluator, range| {
            let (min, max) = ends(evaluator, range);
            evaluator.dice.count(min as u32, max as u32)
        };
        let spread = span(evaluator, &group.spread);
        Self {
            group: 0,
            next_volley: Ticks::from_seconds(span(evaluator, &group.delay)),
            interval: Ticks::from_seconds(span(evaluator, &group.interval)),
            volleys_fired: 0,
            volleys: count(evaluator, &group.volleys),
            bullets: count(evaluator, &group.bullets),
            spread: if group.formation == Formation::Wall { spread } else { spread.to_radians() },
            speed: span(evaluator, &group.speed),
            rotation: span(evaluator, &group.rotation).to_radians(),
            curve: span(evaluator, &group.curve).to_radians(),
            gap: span(evaluator, &group.gap),
            size: if group.has_size() { span(evaluator, &group.size) } else { 0.0 },
            start_yaw: evaluator.dice.between(0.0, TAU),
            first_target: None,
            locals: locals.to_vec(),
        }
    }

    /// The age at which it fires its last volley.
    pub fn last_volley(&self) -> Ticks {
        let intervals = self.volleys.saturating_sub(self.volleys_fired).saturating_sub(1);
        self.next_volley + Ticks(self.interval.0.saturating_mul(intervals))
    }

    /// From 0 at its first volley to 1 at its last, and the seconds since its first, at the age `now`.
    pub fn progress(&self, now: Ticks) -> (f32, f32) {
        let ticks = (self.interval.0 as f32 * self.volleys_fired as f32
            - self.next_volley.since(now).0 as f32)
            .max(0.0);
        let duration = self.interval.0 as f32 * self.volleys.saturating_sub(1) as f32;
        (ticks / duration.max(1.0), ticks * Ticks(1).seconds())
    }
}
