//! Reads a folder of content into memory, within size limits, and never follows a link out of it.

use ashroot_content::{Diagnostic, KINDS, normalize_unicode, ron_text::MAX_TEXT_SIZE};
use fyrox::walkdir::{DirEntry, WalkDir};
use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::Path,
    sync::Arc,
};

/// The size limit of any file. RON files have a lower one.
const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_FOLDER_BYTES: u64 = 256 << 20;
/// The folders of `data/` that hold something other than RON files.
const ASSET_FOLDERS: [&str; 8] =
    ["rooms", "prefabs", "ui", "voices", "languages", "fonts", "icons", "pictures"];
/// The usual folders of what scenes and screens use. Such files may have any name, and may lie in other folders too.
const RESOURCE_FOLDERS: [&str; 3] = ["models", "textures", "frames"];

/// The bytes of each file, by its path inside the folder, with forward slashes.
pub type Files = BTreeMap<String, Arc<[u8]>>;

/// Reads every file in a folder except [junk](is_junk).
pub fn read_folder(folder: &Path) -> Result<Files, Diagnostic> {
    let real_folder = fs::read_dir(folder)
        .and_then(|_| folder.canonicalize())
        .map_err(|error| file_error(folder, error))?;
    // All files are listed before any is read, so that a folder that is too large is refused at once.
    let mut listed = Vec::new();
    let mut total_bytes = 0;
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| file_error(error.path().unwrap_or(folder), &error))?;
        let path = entry.path();
        if entry.path_is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(&real_folder)) {
            return Err(file_error(path, format!("is a link that leads out of {}", folder.display())));
        }
        if entry.file_type().is_file() {
            total_bytes += entry.metadata().map_or(0, |metadata| metadata.len().min(read_limit(path)));
            check_total_size(total_bytes, folder)?;
            let name = normalize_path(path.strip_prefix(folder).unwrap_or(path));
            listed.push((name, entry.into_path()));
        }
    }
    listed.into_iter().map(|(name, path)| Ok((name, read_file(&path)?))).collect()
}

pub(super) fn check_total_size(bytes: u64, folder: &Path) -> Result<(), Diagnostic> {
    if bytes > MAX_FOLDER_BYTES {
        let limit = MAX_FOLDER_BYTES >> 20;
        return Err(file_error(
            folder,
            format!("holds more than the {limit} MiB that a content folder may hold"),
        ));
    }
    Ok(())
}

pub(super) fn read_file(path: &Path) -> Result<Arc<[u8]>, Diagnostic> {
    let file = File::open(path).map_err(|error| file_error(path, error))?;
    read_within_limit(file, path)
}

/// Fails if the file is too large. A RON file is instead cut short just past its limit, so that the content loader
/// reports it together with any other errors.
pub(super) fn read_within_limit(file: impl Read, path: &Path) -> Result<Arc<[u8]>, Diagnostic> {
    let mut bytes = Vec::new();
    file.take(read_limit(path)).read_to_end(&mut bytes).map_err(|error| file_error(path, error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(file_error(path, format!("is larger than the {limit} MiB that a content file may be")));
    }
    Ok(bytes.into())
}

/// How many bytes of a file are read: one more than its limit, to show whether it is over.
pub(super) fn read_limit(path: &Path) -> u64 {
    // UTF-16 takes up to twice the bytes that the limit counts, and two for its byte-order mark.
    let max_ron_bytes = 2 * MAX_TEXT_SIZE as u64 + 2;
    let is_ron = path.extension().is_some_and(|extension| extension == "ron");
    1 + if is_ron { max_ron_bytes } else { MAX_FILE_BYTES }
}

/// Whether a file or folder of this name is ignored: a hidden one, such as an editor's swap file, or one that an
/// archiver or a file manager adds.
pub(super) fn is_junk(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|junk| name.eq_ignore_ascii_case(junk))
}

/// Whether a walk through a folder includes an entry. The folder itself may have any name.
pub(super) fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !is_junk(&entry.file_name().to_string_lossy())
}

/// Whether a name is that of one of the folders of `data/`, such as `enemies`.
pub(super) fn is_content_folder(name: &str) -> bool {
    KINDS.iter().any(|kind| kind.folder == name)
        || ASSET_FOLDERS.contains(&name)
        || RESOURCE_FOLDERS.contains(&name)
}

/// Whether a relative path begins with one of the folders of `data/`.
pub(super) fn is_content_file(file: &str) -> bool {
    file.split_once('/').is_some_and(|(folder, _)| is_content_folder(folder))
}

pub(super) fn is_in_resource_folder(file: &str) -> bool {
    file.split_once('/').is_some_and(|(folder, _)| RESOURCE_FOLDERS.contains(&folder))
}

/// Spells a path in the same way on every system: with forward slashes, and with accented letters composed.
pub(super) fn normalize_path(path: &Path) -> String {
    normalize_unicode(&path.to_string_lossy()).replace('\\', "/")
}

pub(super) fn file_error(path: &Path, message: impl ToString) -> Diagnostic {
    Diagnostic::of_file(path.display().to_string(), message)
}
