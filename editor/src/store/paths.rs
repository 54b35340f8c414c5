//! Converts between paths on disk and content files, which are named by their paths inside `data/`.

use ashroot_content::KINDS;
use std::path::{Path, PathBuf};

/// The content folder, relative to the editor's working directory.
pub const DATA_FOLDER: &str = "data";

/// The folder of room scenes, inside `data/`.
pub const ROOMS_FOLDER: &str = "rooms";

/// The folders inside `data/` that the editor can create a file in.
pub fn creatable_folders() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.folder).chain([ROOMS_FOLDER])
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
