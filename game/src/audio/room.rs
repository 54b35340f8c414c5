//! What is done to the whole mix: echo, the sound of the air, and a limit on loudness.

use super::{Stereo, synth::SAMPLE_RATE};
use ashroot_sim::seed::{Rng, Seed};
use fyrox_sound::dsp::{
    DelayLine,
    filters::{LpfComb, OnePole},
};

/// No sample is louder.
const CEILING: f32 = 0.89;
/// The lengths of each ear's combs, in samples. They share no factor, so that no pitch rings on by itself.
const COMBS: [[usize; 4]; 2] = [[1709, 2153, 2687, 3301], [1801, 2243, 2579, 3433]];
/// Samples until the far wall of a cave answers, in each ear.
const WALLS: [usize; 2] = [9_700, 12_300];

pub(super) struct Echo {
    combs: [[LpfComb; 4]; 2],
    walls: [DelayLine; 2],
    /// From 0 in the open to 1 in a cave.
    size: f32,
}

/// Noise that swells and falls in gusts.
pub(super) struct Air {
    dice: Rng,
    filters: [[OnePole; 2]; 2],
    time: f32,
}

#[derive(Default)]
pub(super) struct Limiter {
    peak: f32,
}

impl Echo {
    pub fn new() -> Self {
        let combs = COMBS.map(|lengths| lengths.map(|length| LpfComb::new(length, 0.08, 0.0)));
        Self { combs, walls: WALLS.map(DelayLine::new), size: 0.0 }
    }

    pub fn resize(&mut self, size: f32) {
        self.size = size;
        self.combs.iter_mut().flatten().for_each(|comb| comb.set_feedback(0.45 + 0.42 * size));
    }

    pub fn add_to(&mut self, block: &mut [Stereo]) {
        for out in block {
            // The trace keeps a dying tail from the slow arithmetic of subnormal numbers.
            let dry = (out[0] + out[1]) / 2.0 + 1e-9;
            for ((out, combs), wall) in out.iter_mut().zip(&mut self.combs).zip(&mut self.walls) {
                let answer = wall.feed(dry) * 0.3 * self.size * self.size;
                let tail: f32 = combs.iter_mut().map(|comb| comb.feed(dry + answer) - dry - answer).sum();
                *out += answer + tail * (0.04 + 0.1 * self.size);
            }
        }
    }
}

impl Air {
    pub fn new() -> Self {
        Self { dice: Seed(0).rng(), filters: Default::default(), time: 0.0 }
    }

    pub fn add_to(&mut self, block: &mut [Stereo], wind: f32) {
        self.time = (self.time + block.len() as f32 / SAMPLE_RATE as f32) % 3600.0;
        for (side, filters) in self.filters.iter_mut().enumerate() {
            let time = self.time + side as f32 * 0.8;
            let gust = 0.6 + 0.25 * (time * 0.37).sin() + 0.15 * (time * 0.93).sin();
            let hertz = 120.0 + 260.0 * gust * wind;
            filters.iter_mut().for_each(|filter| filter.set_fc(hertz / SAMPLE_RATE as f32));
            for out in block.iter_mut() {
                let hiss = filters.iter_mut().fold(self.dice.plus_minus(1.0), |hiss, filter| filter.feed(hiss));
                out[side] += hiss * gust * 0.1 * wind.sqrt();
            }
        }
    }
}

impl Limiter {
    /// It turns down at once, and up again over about a third of a second.
    pub fn limit(&mut self, block: &mut [Stereo]) {
        for out in block {
            self.peak = (self.peak * 0.99993).max(out[0].abs()).max(out[1].abs()).max(CEILING);
            *out = out.map(|sample| sample * (CEILING / self.peak));
        }
    }
}
