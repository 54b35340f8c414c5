//! What the tests share.

pub mod chunk_file;
mod command;
#[cfg(target_os = "linux")]
pub mod desktop;
#[cfg(target_os = "linux")]
pub mod editor;
pub mod endless;
pub mod floors;
#[cfg(target_os = "linux")]
pub mod gamepad;
pub mod model;
#[cfg(target_os = "linux")]
mod process;
pub mod recording;
pub mod scenes;
#[cfg(target_os = "linux")]
pub mod window;

pub use ashroot_rules_tests::support::{
    Yard, aim_at, cases, classic, feet, fights, give, play, run_console_line, saga, take_offer,
};
pub use command::{Folder, ashroot, binary, rows, stderr_of, write_file};

use ashroot::assets::{AssetLibrary, ContentFiles, capture_engine_log};
use ashroot_content::{Content, RoomTemplate};
use ashroot_core::ids::PlayerId;
use ashroot_save::PlayerFolder;
use ashroot_sim::{input::Input, run::Run, world::RoomState};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};
use tempfile::TempDir;

pub const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

/// A pattern that cannot be dodged: a closed tunnel of bullets that lasts longer than every dash and jump.
pub const IMPOSSIBLE_PATTERN: &str =
    "(wind_up: 0.5, groups: [(formation: Ring, bullets: (min: 200, max: 200), tiers: 4, rise: 4,
    radius: 0.6, volleys: (min: 40, max: 40), interval: (min: 0.08, max: 0.08), speed: (min: 14, max: 14))])";

/// The root of the repository.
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
    AssetLibrary::load(data, ashroot::manifest())
        .unwrap_or_else(|diagnostics| panic!("{diagnostics}"))
        .content
}

/// The empty room that sandboxes and the tutorial are played in.
pub fn sandbox_room() -> &'static RoomTemplate {
    static ROOM: LazyLock<RoomTemplate> =
        LazyLock::new(|| AssetLibrary::empty(ashroot::manifest()).yard().clone());
    &ROOM
}

/// A yard with the shipped content.
pub fn shipped_yard() -> Yard {
    Yard::from_content(content())
}

/// A yard with the shipped content, whose hero outlasts any test.
pub fn shipped_yard_with_tough_hero() -> Yard {
    shipped_yard().hero(|hero| hero.health = 1000.0)
}

/// An empty player folder, which is deleted when the `TempDir` is dropped.
pub fn new_home() -> (TempDir, PlayerFolder) {
    let folder = TempDir::new().unwrap();
    let home = PlayerFolder::new(Some(folder.path().to_owned()));
    (folder, home)
}

/// A copy of a run whose player stands in the open exit with this much health. The next tick takes the exit.
pub fn in_the_exit(run: &Run, health: f32) -> Run {
    let content = run.content().clone();
    let floors = run.floors().to_vec();
    let exit = run.floor().exit.position;
    let mut snapshot = run.snapshot();
    snapshot.world.floor_state.open_exit = Some(exit);
    snapshot.world.floor_state.rooms.fill(RoomState::Cleared);
    let mut opened = Run::restore(snapshot, content.clone(), floors.clone());
    opened.tick(&[Input::default()]);
    let mut snapshot = opened.snapshot();
    let player = &mut snapshot.world.players[PlayerId::FIRST.index()];
    player.body.feet = exit;
    player.health = health;
    Run::restore(snapshot, content, floors)
}
