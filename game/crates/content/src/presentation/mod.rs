//! The definitions that only graphics, audio, the story and the tutorial read. They are in no hash.

mod dialogue;
mod lesson;
mod look;
mod mood;
mod music;
mod sound;

pub use dialogue::*;
pub use lesson::*;
pub use look::*;
pub use mood::*;
pub use music::*;
pub use sound::*;
