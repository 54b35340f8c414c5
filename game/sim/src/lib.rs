//! The rules of Ashroot. Content and a seed make a [`run::Run`]; one [`input::Input`] a tick moves it.
//!
//! Nothing here knows of scenes, windows, sound, the clock or the system's randomness.

pub mod arsenal;
pub mod augment;
pub mod behavior;
pub mod bequest;
pub mod bot;
pub mod bullet;
pub mod chronicle;
pub mod companion;
pub mod content;
pub mod dungeon;
pub mod enemy;
pub mod feat;
pub mod flora;
pub mod hazard;
pub mod input;
pub mod loot;
pub mod math;
pub mod menace;
pub mod player;
pub mod proof;
pub mod relic;
pub mod run;
pub mod seed;
pub mod sight;
pub mod space;
pub mod story;
pub mod text;
pub mod time;
pub mod tryout;

// Ties the build of this crate, and so of all ours, to one checkout: see `.cargo/config.toml`.
const _: Option<&str> = option_env!("ASHROOT_CHECKOUT");
