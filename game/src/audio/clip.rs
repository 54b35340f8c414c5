//! Samples, ready to be played.

use super::synth::{self, SAMPLE_RATE};
use ashroot_sim::content::Sound;
use fyrox_sound::buffer::{DataSource, generic::GenericBuffer};
use std::sync::Arc;

/// One channel.
#[derive(Clone)]
pub struct Clip {
    pub(super) samples: Arc<[f32]>,
    /// Samples a second.
    pub(super) rate: f32,
}

impl Clip {
    pub(super) fn of(sound: &Sound) -> Self {
        Self { samples: synth::render(sound).into(), rate: SAMPLE_RATE as f32 }
    }

    /// Of a sound file; none if it is damaged. It takes some milliseconds, so keep it off the frame.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let buffer =
            ashroot_keep::guarded(|| GenericBuffer::new(DataSource::from_memory(bytes.to_vec())).ok())??;
        let frames = buffer.samples().chunks(buffer.channel_count().max(1));
        let samples = frames.map(|frame| frame.iter().sum::<f32>() / frame.len() as f32).collect();
        (buffer.sample_rate() > 0).then(|| Self { samples, rate: buffer.sample_rate() as f32 })
    }

    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate
    }
}
