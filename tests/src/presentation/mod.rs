//! The sound, the story, the hints, the languages and the pictures, without a window.

mod bullet_sounds;
mod colors;
mod hints;
mod languages;
mod pictures;
mod sound;
mod sound_delay;
mod story;
