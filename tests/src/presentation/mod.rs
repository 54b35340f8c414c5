//! The sound and the story, without a window.

mod sound;
mod story;
