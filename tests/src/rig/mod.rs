//! What the tests share.

mod command;
#[cfg(target_os = "linux")]
pub mod desktop;
#[cfg(target_os = "linux")]
pub mod editor;
pub mod fights;
pub mod floors;
#[cfg(target_os = "linux")]
pub mod pad;
pub mod scenes;
pub mod tapes;
mod yard;

pub use command::{Folder, ashroot, binary, rows};
pub use yard::{Yard, aim_at, feet, give, play, take, typed};

use ashroot::assets::{AssetLibrary, ContentFiles, capture_engine_log};
use ashroot_content::Content;
use ashroot_core::seed::Seed;
use ashroot_level::dungeon::RunSetup;
use proptest::test_runner::{Config, RngSeed};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

pub const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The shipped content.
pub fn content() -> &'static Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| load(&ContentFiles::read(&checkout().join("data")).unwrap()));
    &CONTENT
}

pub fn load(data: &ContentFiles) -> Arc<Content> {
    capture_engine_log();
    let engine = data.create_engine(Default::default()).unwrap();
    AssetLibrary::load(data, &engine, ashroot::manifest()).unwrap_or_else(|faults| panic!("{faults}")).content
}

pub fn classic(seed: u64, difficulty: &str) -> RunSetup {
    RunSetup::new(Seed(seed), "classic", difficulty)
}

pub fn saga(seed: u64, difficulty: &str) -> RunSetup {
    RunSetup::new(Seed(seed), "saga", difficulty)
}

/// Property tests try the same cases on every run.
pub fn cases(count: u32) -> Config {
    Config { cases: count, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
