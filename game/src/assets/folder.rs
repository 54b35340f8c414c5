//! Reads a folder of content into memory, within limits, and never beyond its bounds.

use ashroot_sim::content::{Diagnostic, KINDS, LARGEST_TEXT, composed};
use fyrox::walkdir::{self, DirEntry, WalkDir};
use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::Path,
    sync::Arc,
};

/// The most bytes of a file other than RON, and of a whole folder.
const LARGEST_FILE: u64 = 16 << 20;
const LARGEST_FOLDER: u64 = 256 << 20;

/// By path inside the folder, with forward slashes.
pub(super) type Files = BTreeMap<String, Arc<[u8]>>;

pub(super) fn read(folder: &Path) -> Result<Files, Diagnostic> {
    let bounds =
        fs::read_dir(folder).and_then(|_| folder.canonicalize()).map_err(|error| fault(folder, error))?;
    let (mut found, mut total) = (Vec::new(), 0);
    for entry in walk(folder) {
        let entry = entry.map_err(|error| fault(error.path().unwrap_or(folder), &error))?;
        let (path, name) = (entry.path(), key(entry.path().strip_prefix(folder).unwrap_or(entry.path())));
        if entry.path_is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(&bounds)) {
            return Err(fault(path, format!("is a link that leads out of {}", folder.display())));
        }
        if entry.file_type().is_file() {
            total += entry.metadata().map_or(0, |about| about.len().min(most_of(path)));
            check_total(total, folder)?;
            found.push((name, entry.into_path()));
        }
    }
    found.into_iter().map(|(name, path)| Ok((name, read_file(&path)?))).collect()
}

pub(super) fn check_total(bytes: u64, place: &Path) -> Result<(), Diagnostic> {
    if bytes > LARGEST_FOLDER {
        let most = LARGEST_FOLDER >> 20;
        return Err(fault(place, format!("holds more than the {most} MiB that a content folder may")));
    }
    Ok(())
}

pub(super) fn read_file(path: &Path) -> Result<Arc<[u8]>, Diagnostic> {
    read_within_limit(File::open(path).map_err(|error| fault(path, error))?, path)
}

/// A RON file that is too large is cut short, just past its limit, for the loader to list with other faults.
pub(super) fn read_within_limit(file: impl Read, path: &Path) -> Result<Arc<[u8]>, Diagnostic> {
    let mut bytes = Vec::new();
    let read = file.take(most_of(path)).read_to_end(&mut bytes);
    if read.map_err(|error| fault(path, error))? as u64 > LARGEST_FILE {
        return Err(fault(
            path,
            format!("is larger than the {} MiB that a file of content may be", LARGEST_FILE >> 20),
        ));
    }
    Ok(bytes.into())
}

/// Whether a file or folder of this name is no content: a hidden one, such as an editor's swap file, or one that
/// an archiver or a file manager adds.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// Whether a path inside a folder begins with one of the folders of `data/`.
pub(super) fn is_content(file: &str) -> bool {
    let folders = KINDS.iter().map(|kind| kind.folder).chain(["rooms", "prefabs", "ui", "voices"]);
    file.split_once('/').is_some_and(|(folder, _)| folders.into_iter().any(|known| known == folder))
}

/// A file, or all in a folder but [litter](is_litter).
pub(super) fn walk(place: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    WalkDir::new(place).follow_links(true).into_iter().filter_entry(is_shown)
}

pub(super) fn key(path: &Path) -> String {
    composed(&path.to_string_lossy()).replace('\\', "/")
}

pub(super) fn fault(path: &Path, cause: impl ToString) -> Diagnostic {
    Diagnostic::of_file(path.display().to_string(), cause)
}

/// How many bytes of a file are read.
pub(super) fn most_of(path: &Path) -> u64 {
    // UTF-16 takes up to twice the bytes that the limit counts, and two for its byte-order mark.
    let largest_ron = 2 * LARGEST_TEXT as u64 + 2;
    1 + if path.extension().is_some_and(|ending| ending == "ron") { largest_ron } else { LARGEST_FILE }
}
