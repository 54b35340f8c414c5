//! Helpers that set up a run, play it and read what happened. They work with any content.

pub mod checks;
mod controls;
pub mod fights;
pub mod firing_range;
pub mod floors;
mod yard;

pub use controls::{aim_at, edit_world, feet, give, play, player, run_console_line, take_offer, teleport};
pub use yard::Yard;

use ashroot_core::seed::Seed;
use ashroot_level::dungeon::RunSetup;
use proptest::test_runner::{Config, RngSeed};

pub fn classic(seed: u64, difficulty: &str) -> RunSetup {
    RunSetup::new(Seed(seed), "classic", difficulty)
}

pub fn saga(seed: u64, difficulty: &str) -> RunSetup {
    RunSetup::new(Seed(seed), "saga", difficulty)
}

/// The configuration of a property test that tries the same cases on every run.
pub fn cases(count: u32) -> Config {
    Config { cases: count, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
