//! The way to the loudspeakers.

use super::{Mixer, Soundtrack, mixer::BLOCK};
use ashroot_sim::content::Content;
use std::sync::Arc;
use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

/// A soundtrack, and the device that plays it for as long as it is kept.
pub(crate) struct Speakers {
    pub soundtrack: Soundtrack,
    pub device: Option<OutputDevice>,
}

impl Speakers {
    /// Call it before the window opens. The engine opens the device too, for sound nodes, and some admit only one.
    pub fn open(content: &Arc<Content>) -> Self {
        let (mut soundtrack, mut mixer) = Soundtrack::new(&Arc::default());
        // The device holds two blocks.
        mixer.latency = 2.0 * BLOCK as f32 / Mixer::RATE as f32;
        let parameters = OutputDeviceParameters {
            sample_rate: Mixer::RATE,
            channels_count: 2,
            channel_sample_count: BLOCK,
        };
        let fill = move |out: &mut [f32]| {
            out.fill(0.0);
            mixer.add_to(out.as_chunks_mut().0);
        };
        let device = run_output_device(parameters, fill).ok();
        match device {
            Some(_) => soundtrack.reload(content),
            None => crate::terminal::warn("there is no sound device; the game plays on without sound"),
        }
        Self { soundtrack, device }
    }

    pub fn silent() -> Self {
        Self { soundtrack: Soundtrack::new(&Arc::default()).0, device: None }
    }
}
