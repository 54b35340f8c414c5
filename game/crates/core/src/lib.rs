//! What every other crate of Ashroot builds on: maths, time, random numbers, ids, hashes, formulas and text.

pub mod bits;
pub mod formula;
pub mod geometry;
pub mod hash;
pub mod ids;
pub mod math;
pub mod range;
pub mod rng;
pub mod seed;
pub mod simd;
pub mod text;
pub mod time;

// Ties the build of this crate, and so of all ours, to one checkout: see `.cargo/config.toml`.
const _: Option<&str> = option_env!("ASHROOT_CHECKOUT");
