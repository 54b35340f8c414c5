//! Signal processing for a whole bus: echo, wind noise and the limiter.

use super::{synth::SAMPLE_RATE, voice::Stereo};
use ashroot_core::{rng::Rng, seed::Seed};
use fyrox_sound::dsp::{
    DelayLine,
    filters::{LpfComb, OnePole},
};

/// The limiter lets no sample be louder than this.
const CEILING: f32 = 0.89;
/// The limiter's peak is multiplied by this on each sample, so it recovers in about a third of a second.
const PEAK_DECAY: f32 = 0.99993;
/// The lengths of each side's comb filters, in samples. They share no factor, so that no pitch rings on by itself.
const COMB_LENGTHS: [[usize; 4]; 2] = [[1709, 2153, 2687, 3301], [1801, 2243, 2579, 3433]];
/// The delay of the reflection from a cave's far wall, on each side, in samples.
const REFLECTION_DELAYS: [usize; 2] = [9_700, 12_300];
/// Added to the echo's input, so that a fading tail never reaches subnormal numbers, which are slow.
const SUBNORMAL_GUARD: f32 = 1e-9;

/// One distinct reflection, and a reverb tail from comb filters.
pub(super) struct Echo {
    combs: [[LpfComb; 4]; 2],
    reflections: [DelayLine; 2],
    /// The size of the space, from 0 in the open to 1 in a cave.
    size: f32,
}

/// Noise that swells and falls in gusts.
pub(super) struct Wind {
    rng: Rng,
    /// Two low-pass filters in a row, for each side.
    filters: [[OnePole; 2]; 2],
    seconds: f32,
}

/// Turns the mix down at once when it is too loud, and slowly up again.
#[derive(Default)]
pub(super) struct Limiter {
    peak: f32,
}

impl Echo {
    pub fn new() -> Self {
        let combs = COMB_LENGTHS.map(|lengths| lengths.map(|length| LpfComb::new(length, 0.08, 0.0)));
        Self { combs, reflections: REFLECTION_DELAYS.map(DelayLine::new), size: 0.0 }
    }

    pub fn set_size(&mut self, size: f32) {
        self.size = size;
        for comb in self.combs.iter_mut().flatten() {
            comb.set_feedback(0.45 + 0.42 * size);
        }
    }

    pub fn add_to(&mut self, block: &mut [Stereo]) {
        for frame in block {
            let dry = (frame[0] + frame[1]) / 2.0 + SUBNORMAL_GUARD;
            for (side, sample) in frame.iter_mut().enumerate() {
                let reflection = self.reflections[side].feed(dry) * 0.3 * self.size * self.size;
                let combs = self.combs[side].iter_mut();
                let tail: f32 = combs.map(|comb| comb.feed(dry + reflection) - dry - reflection).sum();
                *sample += reflection + tail * (0.04 + 0.1 * self.size);
            }
        }
    }
}

impl Wind {
    pub fn new() -> Self {
        Self { rng: Seed(0).rng(), filters: Default::default(), seconds: 0.0 }
    }

    pub fn add_to(&mut self, block: &mut [Stereo], strength: f32) {
        // The time starts again each hour, before it loses its precision.
        self.seconds = (self.seconds + block.len() as f32 / SAMPLE_RATE as f32) % 3600.0;
        for (side, [first, second]) in self.filters.iter_mut().enumerate() {
            // A gust reaches one side before the other.
            let time = self.seconds + side as f32 * 0.8;
            let gust = 0.6 + 0.25 * (time * 0.37).sin() + 0.15 * (time * 0.93).sin();
            let cutoff_hertz = 120.0 + 260.0 * gust * strength;
            first.set_fc(cutoff_hertz / SAMPLE_RATE as f32);
            second.set_fc(cutoff_hertz / SAMPLE_RATE as f32);
            for frame in block.iter_mut() {
                let noise = second.feed(first.feed(self.rng.plus_minus(1.0)));
                frame[side] += noise * gust * 0.1 * strength.sqrt();
            }
        }
    }
}

impl Limiter {
    pub fn limit(&mut self, block: &mut [Stereo]) {
        for frame in block {
            self.peak = (self.peak * PEAK_DECAY).max(frame[0].abs()).max(frame[1].abs()).max(CEILING);
            *frame = frame.map(|sample| sample * (CEILING / self.peak));
        }
    }
}
