//! Finds a mod's content among the folders that people wrap it in.

use super::{
    folder::{Files, file_error, is_content_file, is_content_folder, is_junk, normalize_path, read_folder},
    zip_mod::{MAX_WRAPPER_DEPTH, read_zip},
};
use ashroot_content::Diagnostic;
use std::{
    fs::{self, DirEntry},
    path::{Path, PathBuf},
};

/// Reads a folder or a zip file. Returns the mod's files, and the prefix that their paths have in messages.
pub(super) fn read_mod(path: &Path) -> Result<(Files, PathBuf), Diagnostic> {
    if path.is_file() {
        let (files, root) = read_zip(path)?;
        let is_mod = files.is_empty() || files.keys().any(|file| is_content_file(file));
        return if is_mod { Ok((files, path.join(root))) } else { Err(not_a_mod(path)) };
    }
    let root = find_mod_root(path)?;
    Ok((read_folder(&root)?, root))
}

/// Finds the folder that holds a mod's content, since unpacking a zip file often leaves it inside another.
/// It looks only at names: a wrong folder, which may be huge, is never read whole.
pub fn find_mod_root(path: &Path) -> Result<PathBuf, Diagnostic> {
    let mut root = path.to_owned();
    for depth in 0..=MAX_WRAPPER_DEPTH {
        let entries = list_folder(&root)?;
        let is_empty_mod = depth == 0 && entries.is_empty();
        let has_content = entries.iter().any(|entry| is_content_folder(&file_name(&entry.path())));
        if is_empty_mod || has_content {
            return Ok(root);
        }
        let folders: Vec<&DirEntry> =
            entries.iter().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())).collect();
        let [only_folder] = folders[..] else { break };
        root = only_folder.path();
    }
    Err(not_a_mod(path))
}

fn list_folder(folder: &Path) -> Result<Vec<DirEntry>, Diagnostic> {
    let entries = fs::read_dir(folder)
        .map_err(|error| file_error(folder, format!("the mod cannot be read: {error}")))?;
    Ok(entries.flatten().filter(|entry| !is_junk(&file_name(&entry.path()))).collect())
}

pub(super) fn file_name(path: &Path) -> String {
    normalize_path(path.file_name().unwrap_or_default().as_ref())
}

fn not_a_mod(path: &Path) -> Diagnostic {
    file_error(path, "is not a mod: it has none of the folders of data/, such as relics/ or rooms/")
}
