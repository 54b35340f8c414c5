//! The sound, the story and the hints, without a window.

mod bullet_sounds;
mod colors;
mod hints;
mod sound;
mod sound_delay;
mod story;
