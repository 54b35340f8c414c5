//! Tests of the game's rules. They need no engine and never read `data/`, so tuning the game breaks none of them.
//!
//! The tests of the shipped content, in `tests/src/shipped/`, use [`support`] too.

pub mod fixtures;
pub mod support;
#[cfg(test)]
mod tests;
