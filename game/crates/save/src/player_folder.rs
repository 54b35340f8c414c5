//! The player's own folder, and the paths of the files in it.

use crate::{RunId, disk::files_in};
use directories::ProjectDirs;
use std::path::{Path, PathBuf};

/// The folder is created only when there is something to write.
#[derive(Clone, Debug)]
pub struct PlayerFolder(PathBuf);

impl PlayerFolder {
    /// The folder given, else `ASHROOT_HOME`, else the platform's folder for a user's settings.
    pub fn new(given: Option<PathBuf>) -> Self {
        let from_environment =
            || std::env::var_os("ASHROOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let standard = || ProjectDirs::from("", "", "Ashroot").map(|folders| folders.config_dir().to_owned());
        Self(given.or_else(from_environment).or_else(standard).unwrap_or_else(|| ".ashroot".into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn profile(&self) -> PathBuf {
        self.0.join("player.profile")
    }

    pub fn save(&self, run: RunId) -> PathBuf {
        self.saves().join(format!("{run}.save"))
    }

    pub fn replay(&self, run: RunId) -> PathBuf {
        self.replays().join(format!("{run}.replay"))
    }

    /// The file that says which mods are off, and in which order they load.
    pub fn mod_list(&self) -> PathBuf {
        self.0.join("mods.ron")
    }

    pub fn mods_folder(&self) -> PathBuf {
        self.0.join("mods")
    }

    /// Where the editor keeps its working copy and its settings for each mod.
    pub fn editor_folder(&self) -> PathBuf {
        self.0.join("editor")
    }

    /// The files and folders in `mods/`, sorted by name.
    pub fn mods(&self) -> Vec<PathBuf> {
        files_in(&self.mods_folder())
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }
}
