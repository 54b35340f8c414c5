//! Reads, validates and watches the content folder and mods. Saves, replays and the profile have their own crate.

mod content_files;
mod engine_loader;
mod folder;
mod fonts;
mod gltf;
mod image_file;
mod installed_mods;
mod library;
mod manifest;
mod memory_io;
mod mods;
mod muzzles;
mod parse_cache;
mod parser;
mod patches;
mod png_file;
mod prefab;
mod scene_resources;
mod texture_filtering;
mod validation;
mod watch_list;
mod watcher;
mod working_mods;
mod zip_mod;

pub use ashroot_save::PlayerFolder;
pub use content_files::{ContentFiles, REGISTRY_FILE};
pub use engine_loader::register_loaders;
pub use folder::{Files, read_folder};
pub use gltf::files_named_by_model;
pub(crate) use image_file::decode_texture;
pub use installed_mods::{InstalledMod, InstalledMods};
pub use library::{AssetLibrary, LibraryChanges};
pub use manifest::Manifest;
pub use mods::find_mod_root;
pub use png_file::{PNG_COMMENT, encode_png};
pub(crate) use prefab::{AnchoredMesh, Prefab, ShapeSelection};
pub use scene_resources::SceneResources;
pub use texture_filtering::simplify_model_textures;
pub use watcher::FileWatcher;
pub use working_mods::ModChoice;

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
