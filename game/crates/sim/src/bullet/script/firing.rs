//! One firing of a pattern: its program, the settings that it began with, and what is left of its limits.

use crate::threat::MIN_WARNING;
use ashroot_content::{
    Difficulty,
    program::{MAX_BULLETS, Number, Program, VARIABLES},
};
use ashroot_core::{
    formula::Scope,
    range::Count,
    rng::Rng,
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Deserializer, Serialize};
use std::sync::Arc;

/// An emitter's stages end this long after its wind-up, and its bullets' stages this long after its last bullet.
pub(in crate::bullet) const MAX_STAGE_TIME: Ticks = Ticks(60 * TICK_RATE);
/// The most instructions that an emitter runs, and the most that all its bullets run.
const MAX_INSTRUCTIONS: u32 = 2_000_000;
/// Nothing that is aimed reaches its target in fewer seconds than this, so from close by it flies slower.
pub(super) const MIN_FLIGHT_SECONDS: f32 = 0.7;
/// Metres from the target's axis at which a bullet can already touch it.
pub(super) const CONTACT_DISTANCE: f32 = 0.45;
/// Metres a second of the slowest volley, however close the target is.
const MIN_SPEED: f32 = 0.6;
/// Metres a second below which no volley is slowed for a target who might run at it.
const MIN_HEAD_ON_SPEED: f32 = 2.5;

/// What a pattern's firing depends on, beside the pattern.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FiringSettings {
    /// The `rank` of formulas, from 0 to 1.
    pub rank: f32,
    pub speed_factor: f32,
    pub damage_factor: f32,
    /// Whether what is fired from close by flies slower.
    pub slows_up_close: bool,
    /// The metres a second at which the target might run at what is fired.
    pub target_speed: f32,
    /// If it is set, every random number lies this fraction of the way through its range.
    pub fixed_random: Option<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::bullet) struct Firing {
    pub(super) program: Arc<Program>,
    pub(super) settings: FiringSettings,
    pub budget: Budget,
}

/// Once either of these runs out, the scripts that share it end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::bullet) struct Budget {
    #[serde(deserialize_with = "at_most::<_, MAX_BULLETS>")]
    pub bullets: u32,
    #[serde(deserialize_with = "at_most::<_, MAX_INSTRUCTIONS>")]
    pub instructions: u32,
}

/// Where random numbers come from.
pub(super) enum Dice<'a> {
    Stream(&'a mut Rng),
    Fixed(f32),
}

/// Works out formulas, and counts the work against a budget.
pub(super) struct Evaluator<'a> {
    /// The values of [`VARIABLES`].
    pub variables: [f32; VARIABLES.len()],
    pub dice: Dice<'a>,
    pub budget: &'a mut Budget,
}

/// Which bullet of which volley something is, for the variables `index`, `count` and `volley`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct VolleyPlace {
    pub index: u32,
    pub count: u32,
    pub volley: u32,
}

struct WithLocals<'a, 'b> {
    evaluator: &'a mut Evaluator<'b>,
    locals: &'a [f32],
}

impl FiringSettings {
    /// The settings for play, on a floor whose depth adds `extra_rank`.
    pub fn new(difficulty: &Difficulty, extra_rank: f32) -> Self {
        Self {
            rank: (difficulty.rank + extra_rank).min(1.0),
            speed_factor: difficulty.bullet_speed,
            damage_factor: difficulty.enemy_damage,
            slows_up_close: true,
            target_speed: 0.0,
            fixed_random: None,
        }
    }

    /// Metres within which even a slowed volley could meet a running target before they have been warned of it.
    pub fn point_blank_range(&self) -> f32 {
        CONTACT_DISTANCE + (self.target_speed + MIN_HEAD_ON_SPEED) * MIN_WARNING.seconds()
    }

    /// `speed`, or less if that would reach a target too soon, whether they stand or run at it.
    pub(super) fn fair_speed(&self, speed: f32, distance: f32) -> f32 {
        let gap = distance - CONTACT_DISTANCE;
        let head_on_limit = (gap / MIN_WARNING.seconds() - self.target_speed).max(MIN_HEAD_ON_SPEED);
        let limit = (gap / MIN_FLIGHT_SECONDS).min(head_on_limit).max(MIN_SPEED);
        if self.slows_up_close { speed.min(limit).max(-limit) } else { speed }
    }
}

impl Firing {
    pub fn new(program: Arc<Program>, settings: FiringSettings) -> Self {
        Self { program, settings, budget: Budget { bullets: MAX_BULLETS, instructions: MAX_INSTRUCTIONS } }
    }

    pub fn with_full_budget(&self) -> Self {
        Self::new(self.program.clone(), self.settings)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn pattern_id(&self) -> &str {
        self.program.sources.first().map_or("", |(id, _)| id)
    }
}

impl Budget {
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.bullets == 0 || self.instructions == 0
    }

    #[inline]
    pub fn spend(&mut self, instructions: u32) {
        self.instructions = self.instructions.saturating_sub(instructions);
    }

    /// Says whether there was one left.
    #[inline]
    pub fn take_bullet(&mut self) -> bool {
        let had_one = !self.is_spent();
        self.bullets = self.bullets.saturating_sub(1);
        had_one
    }
}

impl<'a> Dice<'a> {
    pub fn new(rng: &'a mut Rng, settings: &FiringSettings) -> Self {
        settings.fixed_random.map_or(Self::Stream(rng), Self::Fixed)
    }

    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        match self {
            Self::Stream(rng) => rng.between(low, high),
            Self::Fixed(fraction) => low + (high - low) * *fraction,
        }
    }

    pub fn count(&mut self, min: u32, max: u32) -> u32 {
        match self {
            Self::Stream(rng) => rng.count(Count::new(min, max)),
            Self::Fixed(_) => (self.between(min as f32, max as f32 + 1.0) as u32).min(max).max(min),
        }
    }

    /// Either 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.between(0.0, 1.0) < 0.5 { 1.0 } else { -1.0 }
    }
}

impl VolleyPlace {
    pub const ALONE: Self = Self { index: 0, count: 1, volley: 0 };

    /// The values of [`VARIABLES`], for something that is this far from its target and this fast.
    #[inline]
    pub fn variables(self, settings: &FiringSettings, distance: f32, speed: f32) -> [f32; VARIABLES.len()] {
        let Self { index, count, volley } = self;
        [settings.rank, index as f32, count as f32, volley as f32, distance, speed / settings.speed_factor]
    }
}

impl Evaluator<'_> {
    #[inline]
    pub fn evaluate(&mut self, number: &Number, locals: &[f32]) -> f32 {
        self.budget.spend(number.cost);
        number.evaluate(&mut WithLocals { evaluator: self, locals })
    }

    #[inline]
    pub fn ticks(&mut self, seconds: &Number, locals: &[f32]) -> Ticks {
        let seconds = self.evaluate(seconds, locals);
        // A short wait must not become none, or a loop round it would run out in one tick.
        Ticks::from_seconds(seconds).max(Ticks((seconds > 0.0).into()))
    }
}

impl Scope for WithLocals<'_, '_> {
    #[inline]
    fn variable(&self, index: usize) -> f32 {
        let value = self.evaluator.variables.get(index).or_else(|| self.locals.get(index - VARIABLES.len()));
        value.copied().unwrap_or_default()
    }

    #[inline]
    fn random(&mut self, low: f32, high: f32) -> f32 {
        self.evaluator.dice.between(low, high)
    }
}

/// A damaged save cannot raise a limit.
fn at_most<'de, D: Deserializer<'de>, const MAX: u32>(deserializer: D) -> Result<u32, D::Error> {
    u32::deserialize(deserializer).map(|number| number.min(MAX))
}
