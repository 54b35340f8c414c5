//! Knows which files use which.

use super::{paths::is_model, ron_file::parse_file};
use ashroot::assets::{AssetLibrary, ContentFiles, files_named_by_model};
use ashroot_content::{Reference, references_in};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// The game finds some files by the id of another. Each row has that other's folder, and how the file's path begins.
const NAMESAKES: [(&str, &str); 5] = [
    ("enemies", "lore/"),
    ("realms", "moods/"),
    ("patterns", "sounds/attacks/"),
    ("prefabs", "prefabs/effect_death_"),
    ("prefabs", "prefabs/effect_muzzle_flash_"),
];

#[derive(Default)]
pub struct ReferenceIndex {
    entries: BTreeMap<String, Entry>,
}

struct Entry {
    bytes: Arc<[u8]>,
    /// The files that the bytes name.
    named: BTreeSet<String>,
    /// Those of its [`namesakes`] that exist.
    namesakes: Vec<String>,
}

impl ReferenceIndex {
    /// The library must have been updated with the same files.
    pub fn update(&mut self, files: &ContentFiles, library: &AssetLibrary) {
        let mut old_entries = std::mem::take(&mut self.entries);
        for (file, bytes) in files.iter().filter(|(file, _)| !file.ends_with(".meta")) {
            let named = match old_entries.remove(file) {
                _ if file.ends_with(".rgs") => library.files_used_by_scene(file).into_iter().collect(),
                Some(old) if old.bytes == *bytes => old.named,
                _ if is_model(file) => files_named_by_model(file, bytes).into_iter().collect(),
                _ => parse_file(file, bytes)
                    .iter()
                    .flat_map(|definition| references_in(&**definition))
                    .map(|reference| reference.file())
                    .collect(),
            };
            let namesakes =
                namesakes(file).into_iter().filter(|other| files.bytes(other).is_some()).collect();
            self.entries.insert(file.to_owned(), Entry { bytes: bytes.clone(), named, namesakes });
        }
    }

    /// The files that a file uses, whether or not they exist.
    pub fn uses(&self, file: &str) -> Vec<&str> {
        self.entries.get(file).into_iter().flat_map(Entry::uses).filter(|other| *other != file).collect()
    }

    pub fn users(&self, file: &str) -> Vec<&str> {
        let users = self
            .entries
            .iter()
            .filter(|(user, entry)| *user != file && entry.uses().any(|used| used == file));
        users.map(|(user, _)| user.as_str()).collect()
    }

    /// The files that have a reference to a file written in them. It may be one of them itself.
    pub fn files_that_name(&self, file: &str) -> Vec<&str> {
        self.entries
            .iter()
            .filter(|(_, entry)| entry.named.contains(file))
            .map(|(user, _)| user.as_str())
            .collect()
    }
}

impl Entry {
    fn uses(&self) -> impl Iterator<Item = &str> {
        self.named.iter().chain(&self.namesakes).map(String::as_str)
    }
}

/// The files that the game would find by a file's id, such as an enemy's lore, whether or not they exist.
pub(super) fn namesakes(file: &str) -> Vec<String> {
    let Some(Reference { folder, id }) = Reference::to_file(file) else { return Vec::new() };
    let extension = file.rsplit('.').next().unwrap_or_default();
    NAMESAKES
        .iter()
        .filter(|(owner, _)| *owner == folder)
        .map(|(_, start)| format!("{start}{id}.{extension}"))
        .collect()
}
