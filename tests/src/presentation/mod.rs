//! The sound and the story, without a window.

mod bullet_sounds;
mod sound;
mod story;
