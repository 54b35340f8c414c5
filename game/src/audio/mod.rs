//! Sound. A [`Soundtrack`] watches a run and sends commands to a [`Mixer`], which turns them into samples.
//!
//! On the game's thread, `sfx` and `cues` choose the sounds, and `synth` makes their clips. On the device's thread,
//! the mixer runs the `sequencer`, each `voice` and the `effects`. `output` keeps a `stream` open to play it on.

mod clip;
mod cues;
mod effects;
mod mixer;
mod output;
mod resampler;
mod sequencer;
mod sfx;
mod soundtrack;
mod stream;
mod synth;
mod voice;

pub use clip::Clip;
pub(crate) use cues::Cue;
pub use mixer::Mixer;
pub(crate) use soundtrack::TITLE_MUSIC;
pub use soundtrack::{AudioFrame, Metronome, Soundtrack};
pub use voice::Stereo;
