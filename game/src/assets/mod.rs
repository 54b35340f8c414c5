//! Content and settings on disk. Saves, replays and the profile are `ashroot-keep`'s.

mod archive;
mod data;
mod folder;
mod io;
mod library;
mod mods;
mod picture;
mod prefab;
mod reading;
mod watch;

pub use ashroot_keep::Home;
pub use data::Data;
pub use library::{Changes, Library};
pub use mods::InstalledMods;
pub use picture::{SIGNATURE, png_of};
pub(crate) use prefab::{Placed, Prefab};
pub use watch::Watch;

use fyrox::core::log::{Log, LogMessage};
use std::sync::mpsc::{Receiver, channel};

/// Takes the engine's log off standard output, and returns its warnings and errors.
pub fn capture_engine_log() -> Receiver<LogMessage> {
    let (sender, receiver) = channel();
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    Log::add_listener(sender);
    receiver
}
