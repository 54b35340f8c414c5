//! Finds mods, and their content among the folders that people wrap it in.

use super::{
    archive::{self, DEEPEST_ROOT},
    folder::{self, Files, fault, is_content, is_litter, key},
};
use ashroot_keep::Home;
use ashroot_sim::content::Diagnostic;
use std::{
    fs::{self, DirEntry},
    path::{Path, PathBuf},
};

/// What is in the player's `mods/`, in order of name and without [litter](is_litter).
#[derive(Default)]
pub struct InstalledMods {
    /// The folders and zip files.
    pub loadable: Vec<PathBuf>,
    /// All else, such as another kind of archive or a link that leads nowhere.
    pub skipped: Vec<PathBuf>,
}

impl InstalledMods {
    pub fn find(home: &Home) -> Self {
        let is_zip = |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let (loadable, skipped) = (home.mods().into_iter())
            .filter(|path| !is_litter(&key(path.file_name().unwrap_or_default().as_ref())))
            .partition(|path| path.is_dir() || is_zip(path));
        Self { loadable, skipped }
    }
}

/// A mod's files, and what messages put before their paths.
pub(super) fn read_mod(place: &Path) -> Result<(Files, PathBuf), Diagnostic> {
    let not_a_mod =
        || fault(place, "is not a mod: it has none of the folders of data/, such as relics/ or rooms/");
    if place.is_file() {
        let (files, root) = archive::read(place)?;
        let is_mod = files.is_empty() || files.keys().any(|file| is_content(file));
        return is_mod.then(|| (files, place.join(root))).ok_or_else(not_a_mod);
    }
    // Unpacking a zip file often leaves the mod's folder inside another. A folder that shows no content is
    // never read whole, since it may be a wrong one.
    let mut root = place.to_owned();
    for depth in 0..=DEEPEST_ROOT {
        let entries = entries_of(&root)?;
        if (depth == 0 && entries.is_empty())
            || entries.iter().any(|it| is_content(&format!("{}/", name_of(it))))
        {
            return Ok((folder::read(&root)?, root));
        }
        let mut folders = entries.iter().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        let (Some(only), None) = (folders.next(), folders.next()) else { break };
        root = only.path();
    }
    Err(not_a_mod())
}

fn entries_of(folder: &Path) -> Result<Vec<DirEntry>, Diagnostic> {
    let entries =
        fs::read_dir(folder).map_err(|error| fault(folder, format!("the mod cannot be read: {error}")))?;
    Ok(entries.flatten().filter(|entry| !is_litter(&name_of(entry))).collect())
}

fn name_of(entry: &DirEntry) -> String {
    key(entry.file_name().as_ref())
}
