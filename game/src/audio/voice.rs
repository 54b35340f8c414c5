//! One sound that is playing, and how its place shapes it.

use super::{Clip, synth::SAMPLE_RATE};
use ashroot_sim::math::{Vec3, heading, right_of, normalize_or_zero};
use std::f32::consts::FRAC_PI_4;

/// A sound from this many metres is half as loud as one at the ear.
const HALVING: f32 = 13.0;

/// Left and right.
pub type Stereo = [f32; 2];

/// Where the camera is, and its yaw.
#[derive(Clone, Copy, Default)]
pub(super) struct Ears {
    pub at: Vec3,
    pub yaw: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// It turns with the player: from the left, -1, to the right, 1.
    Head(f32),
    World(Vec3),
}

pub(super) struct Voice {
    clip: Clip,
    place: Place,
    pub volume: f32,
    /// In the clip's samples. It waits while this is below zero.
    position: f64,
    step: f64,
    /// As the last block left them.
    gains: Option<Stereo>,
    dulled: f32,
}

impl Voice {
    pub fn new(clip: Clip, place: Place, pitch: f32, volume: f32) -> Self {
        let step = f64::from(pitch * clip.rate) / SAMPLE_RATE as f64;
        Self { clip, place, volume, position: 0.0, step, gains: None, dulled: 0.0 }
    }

    pub fn delayed(self, samples: f64) -> Self {
        Self { position: -samples * self.step, ..self }
    }

    /// Adds its next samples to a block, and says whether there are more. At no volume it fades out and ends.
    pub fn add_to(&mut self, block: &mut [Stereo], ears: Ears) -> bool {
        let (pan, loudness, brightness) = self.place.heard_by(ears);
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let wanted = [left, right].map(|side| side * loudness * self.volume * 1.41);
        let mut gains = self.gains.replace(wanted).unwrap_or(wanted);
        let slope = [0, 1].map(|side| (wanted[side] - gains[side]) / block.len() as f32);
        let samples = &*self.clip.samples;
        for out in block {
            let index = self.position as usize;
            if index + 1 >= samples.len() {
                return false;
            }
            if self.position >= 0.0 {
                let share = (self.position - index as f64) as f32;
                let sample = samples[index] + (samples[index + 1] - samples[index]) * share;
                self.dulled += (sample - self.dulled) * brightness;
                *out = [out[0] + self.dulled * gains[0], out[1] + self.dulled * gains[1]];
            }
            gains = [gains[0] + slope[0], gains[1] + slope[1]];
            self.position += self.step;
        }
        self.volume > 0.0
    }
}

impl Place {
    /// Its pan, its loudness, and the share of its treble that arrives. What is behind or far off is duller.
    fn heard_by(self, ears: Ears) -> (f32, f32, f32) {
        let at = match self {
            Self::Head(pan) => return (pan, 1.0, 1.0),
            Self::World(at) => at,
        };
        let (way, metres, ahead) = (normalize_or_zero(at - ears.at), (at - ears.at).norm(), heading(ears.yaw));
        let behind = (-way.dot(&ahead)).max(0.0);
        let pan = way.dot(&right_of(ahead)) * 0.85 * (metres / 1.5).min(1.0);
        (pan, 1.4 / (1.0 + metres / HALVING), (1.0 - 0.65 * behind) / (1.0 + metres / 40.0))
    }
}
