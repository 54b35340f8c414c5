//! Tests that need the engine, the real binary or the shipped content. The rules' own tests are in `tests/rules/`.
//!
//! These are one crate, so that the engine is linked once.
#![cfg(test)]

mod commands;
mod content;
#[cfg(target_os = "linux")]
mod editor;
mod floors;
mod presentation;
mod runs;
mod saves;
mod shipped;
mod support;
#[cfg(target_os = "linux")]
mod window;
