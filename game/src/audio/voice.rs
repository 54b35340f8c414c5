//! A voice is one clip that is playing. Its position decides how it is panned, attenuated and muffled.

use super::{clip::Clip, synth::SAMPLE_RATE};
use ashroot_core::math::{Vec3, heading, normalize_or_zero, right_of};
use std::f32::consts::FRAC_PI_4;

/// A sound from this many metres away is half as loud as one at the listener.
const HALF_VOLUME_DISTANCE: f32 = 13.0;

/// One frame of sound: a sample for the left side and one for the right.
pub type Stereo = [f32; 2];

/// The camera, from which sounds are heard.
#[derive(Clone, Copy, Default)]
pub(super) struct Listener {
    pub position: Vec3,
    pub yaw: f32,
}

/// Where a sound comes from.
#[derive(Clone, Copy)]
pub(super) enum SoundPosition {
    /// The sound stays with the listener, at a pan from -1 on the left to 1 on the right.
    Panned(f32),
    World(Vec3),
}

/// How a placed sound reaches the listener.
struct Spatial {
    pan: f32,
    gain: f32,
    /// The coefficient of a low-pass filter. At 1 all of the treble arrives.
    brightness: f32,
}

pub(super) struct Voice {
    clip: Clip,
    placement: SoundPosition,
    volume: f32,
    /// The playback position, in the clip's samples. The voice is silent while this is below zero.
    cursor: f64,
    /// How many of the clip's samples pass for each frame of the mix.
    step: f64,
    /// The gain of each side at the end of the last block, if there was one.
    last_gains: Option<Stereo>,
    /// The state of the low-pass filter.
    filtered: f32,
}

impl Voice {
    pub fn new(clip: Clip, placement: SoundPosition, pitch: f32, volume: f32) -> Self {
        let step = f64::from(pitch * clip.sample_rate) / SAMPLE_RATE as f64;
        Self { clip, placement, volume, cursor: 0.0, step, last_gains: None, filtered: 0.0 }
    }

    /// Makes the voice start so many frames into its first block.
    pub fn delayed(self, frames: f64) -> Self {
        Self { cursor: -frames * self.step, ..self }
    }

    /// Makes the voice fade out over its next block, and end.
    pub fn fade_out(&mut self) {
        self.volume = 0.0;
    }

    /// Adds the voice's next samples to a block, and returns whether it is still playing.
    pub fn add_to(&mut self, block: &mut [Stereo], listener: Listener) -> bool {
        let spatial = self.placement.spatialize(listener);
        // The pan keeps the power constant. The factor gives each side a gain of 1 in the center.
        let (right, left) = ((spatial.pan + 1.0) * FRAC_PI_4).sin_cos();
        let target_gains = [left, right].map(|side| side * spatial.gain * self.volume * 1.41);
        // The gains move to their target over the block, so that a change does not click.
        let mut gains = self.last_gains.replace(target_gains).unwrap_or(target_gains);
        let gain_steps = [0, 1].map(|side| (target_gains[side] - gains[side]) / block.len() as f32);

        let samples = &*self.clip.samples;
        for frame in block {
            let index = self.cursor as usize;
            if index + 1 >= samples.len() {
                return false;
            }
            if self.cursor >= 0.0 {
                let fraction = (self.cursor - index as f64) as f32;
                let sample = samples[index] + (samples[index + 1] - samples[index]) * fraction;
                self.filtered += (sample - self.filtered) * spatial.brightness;
                frame[0] += self.filtered * gains[0];
                frame[1] += self.filtered * gains[1];
            }
            gains[0] += gain_steps[0];
            gains[1] += gain_steps[1];
            self.cursor += self.step;
        }
        self.volume > 0.0
    }
}

impl SoundPosition {
    pub const CENTER: Self = Self::Panned(0.0);

    /// A sound that is behind the listener or far away is muffled.
    fn spatialize(self, listener: Listener) -> Spatial {
        let offset = match self {
            Self::Panned(pan) => return Spatial { pan, gain: 1.0, brightness: 1.0 },
            Self::World(position) => position - listener.position,
        };
        let direction = normalize_or_zero(offset);
        let distance = offset.norm();
        let forward = heading(listener.yaw);
        let behind = (-direction.dot(&forward)).max(0.0);
        Spatial {
            // A very close sound moves to the center, so that it does not jump from side to side.
            pan: direction.dot(&right_of(forward)) * 0.85 * (distance / 1.5).min(1.0),
            gain: 1.4 / (1.0 + distance / HALF_VOLUME_DISTANCE),
            brightness: (1.0 - 0.65 * behind) / (1.0 + distance / 40.0),
        }
    }
}
