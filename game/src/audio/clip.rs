//! A sound as samples in memory, synthesized or decoded from a file.

use super::synth::{self, SAMPLE_RATE};
use ashroot_content::Sound;
use fyrox_sound::buffer::{DataSource, generic::GenericBuffer};
use std::sync::Arc;

/// A mono sound. Clones share their samples.
#[derive(Clone)]
pub struct Clip {
    pub(super) samples: Arc<[f32]>,
    pub(super) sample_rate: f32,
}

impl Clip {
    pub(super) fn synthesize(sound: &Sound) -> Self {
        Self { samples: synth::render(sound).into(), sample_rate: SAMPLE_RATE as f32 }
    }

    /// Decodes a sound file, or returns `None` if it is damaged. This takes some milliseconds, so do not call it
    /// during a frame.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let buffer = crate::decoder_panic::catch_decoder_panic(|| {
            GenericBuffer::new(DataSource::from_memory(bytes.to_vec())).ok()
        })??;
        let frames = buffer.samples().chunks(buffer.channel_count().max(1));
        let samples = frames.map(|frame| frame.iter().sum::<f32>() / frame.len() as f32).collect();
        (buffer.sample_rate() > 0).then(|| Self { samples, sample_rate: buffer.sample_rate() as f32 })
    }

    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.sample_rate
    }
}
