//! The mods in the player's folder: which of them are on, and in which order they load.

use super::{
    folder::{is_junk, read_file},
    mods::file_name,
};
use ashroot_content::ron_text::{decode, parse};
use ashroot_save::{PlayerFolder, disk};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// What is in the player's `mods/`, without hidden files.
#[derive(Clone, Default)]
pub struct InstalledMods {
    /// The folders and zip files, in the order in which they load. Those that the list does not name come last, by name.
    pub all: Vec<InstalledMod>,
    /// A message for everything else, such as another kind of archive, and for a list that cannot be read.
    pub warnings: Vec<String>,
}

/// This is also an entry of `mods.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InstalledMod {
    /// The name of its folder or its zip file.
    pub name: String,
    #[serde(rename = "on")]
    pub is_on: bool,
    #[serde(skip)]
    pub path: PathBuf,
    /// Why the game has left it out although it is on.
    #[serde(skip)]
    pub problem: Option<String>,
}

impl InstalledMods {
    pub fn find(home: &PlayerFolder) -> Self {
        let mut mods = Self::default();
        let list = read_list(home).unwrap_or_else(|error| {
            mods.warnings
                .push(format!("{error}. Every mod is on until the Mods screen writes this file again."));
            Vec::new()
        });
        for path in home.mods() {
            let name = file_name(&path);
            let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            if is_junk(&name) {
                continue;
            } else if path.is_dir() || is_zip {
                let is_on = list.iter().find(|entry| entry.name == name).is_none_or(|entry| entry.is_on);
                mods.all.push(InstalledMod { name, is_on, path, problem: None });
            } else {
                mods.warnings
                    .push(format!("{} is not loaded: a mod is a folder or a zip file", path.display()));
            }
        }
        mods.all.sort_by_key(|found| {
            list.iter().position(|entry| entry.name == found.name).unwrap_or(usize::MAX)
        });
        mods
    }

    /// The paths of the mods that are on and have no known problem, in order.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.all.iter().filter(|it| it.is_on && it.problem.is_none()).map(|it| it.path.clone()).collect()
    }

    /// A sentence for each mod that has been left out.
    pub fn problems(&self) -> impl Iterator<Item = String> {
        self.all
            .iter()
            .filter_map(|it| Some(format!("The mod {} is left out. {}", it.name, it.problem.as_ref()?)))
    }

    pub fn save(&self, home: &PlayerFolder) -> Result<(), String> {
        let path = home.mod_list();
        let style = ron::ser::PrettyConfig::new().depth_limit(1);
        let text = ron::ser::to_string_pretty(&self.all, style).map_err(|error| error.to_string())? + "\n";
        disk::replace(&path, text.as_bytes()).map_err(|error| format!("{}: {error}", path.display()))
    }
}

fn read_list(home: &PlayerFolder) -> Result<Vec<InstalledMod>, ashroot_content::Diagnostic> {
    let path = home.mod_list();
    if !path.exists() {
        return Ok(Vec::new());
    }
    let file = path.display().to_string();
    parse(&file, &decode(&file, &read_file(&path)?)?)
}
