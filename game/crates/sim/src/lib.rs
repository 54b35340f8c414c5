//! The rules of Ashroot. Content and a seed make a [`run::Run`], and an [`input::Input`] from each player moves it
//! by one tick.
//!
//! The [`world`] holds the data, the functions in `systems` change it, and `tick` calls them in order. Nothing
//! here knows of scenes, windows, sound, the clock or the system's randomness.

pub mod ai;
pub mod bullet;
mod context;
pub mod correction;
pub mod event;
pub mod fairness;
mod heat;
pub mod input;
pub mod observers;
pub mod run;
pub mod special_attack;
mod systems;
pub mod threat;
mod tick;
pub mod world;
