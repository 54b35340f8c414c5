//! The definitions that only graphics, audio, the story, the tutorial and the hints read. They are in no hash.

mod dialogue;
mod hint;
mod lesson;
mod look;
mod mood;
mod music;
mod sound;

pub use dialogue::*;
pub use hint::*;
pub use lesson::*;
pub use look::*;
pub use mood::*;
pub use music::*;
pub use sound::*;
