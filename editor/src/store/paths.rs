//! Converts between paths on disk and content files, which are named by their paths inside `data/`.

use crate::workspace::DATA_FOLDER;
use ashroot_content::KINDS;
use std::path::{Path, PathBuf};

/// The folder of room scenes, inside `data/`.
pub const ROOMS_FOLDER: &str = "rooms";
pub const PREFABS_FOLDER: &str = "prefabs";

/// The folders inside `data/` that the editor can create a file in.
pub fn creatable_folders() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.folder).chain([ROOMS_FOLDER, PREFABS_FOLDER])
}

pub fn disk_path(file: &str) -> PathBuf {
    Path::new(DATA_FOLDER).join(file)
}

/// The content file that a path from the working directory leads to, or None if it is outside `data/`.
pub fn content_file(path: &Path) -> Option<String> {
    let path = path.strip_prefix(".").unwrap_or(path);
    let inside_data = path.strip_prefix(DATA_FOLDER).ok()?;
    Some(inside_data.to_str()?.replace('\\', "/"))
}

/// The id of a RON file or scene (its name without the extension), if it is in `folder`.
pub fn id_in_folder<'a>(file: &'a str, folder: &str) -> Option<&'a str> {
    let name = file.strip_prefix(folder)?.strip_prefix('/')?;
    let (id, _extension) = name.rsplit_once('.')?;
    Some(id)
}

/// The first of the files `numbered(1)`, `numbered(2)` and so on that does not exist yet.
pub fn first_unused_file(numbered: impl Fn(u32) -> String) -> String {
    (1..).map(numbered).find(|file| !disk_path(file).exists()).unwrap_or_default()
}

pub fn is_model(file: &str) -> bool {
    [".glb", ".gltf", ".fbx"].iter().any(|ending| file.to_lowercase().ends_with(ending))
}

/// Checks the name that the user has typed for a file, without its extension.
pub fn check_file_name(name: &str) -> Result<(), String> {
    let is_allowed = |character: char| character.is_alphanumeric() || "_-".contains(character);
    if name.is_empty() || !name.chars().all(is_allowed) {
        return Err("Enter a name made of letters, digits, _ and -.".to_owned());
    }
    Ok(())
}
