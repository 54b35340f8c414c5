//! Reads a zipped mod into memory, within the same limits as a folder. Nothing is unpacked to disk.

use super::folder::{
    Files, check_total_size, file_error, is_content_file, is_junk, normalize_path, read_limit,
    read_within_limit,
};
use ashroot_content::Diagnostic;
use std::{fs::File, io::BufReader, path::Path};
use zip::ZipArchive;

/// How many folders deep a mod's content may lie inside its zip file or folder.
pub(super) const MAX_WRAPPER_DEPTH: usize = 4;

/// A file in the archive.
struct ZipEntry {
    index: usize,
    /// The path inside the archive, with forward slashes.
    name: String,
}

/// Returns the mod's files, and the folder of the archive that holds them: empty, or such as `ant/`.
pub(super) fn read_zip(path: &Path) -> Result<(Files, String), Diagnostic> {
    let file =
        File::open(path).map_err(|error| file_error(path, format!("the mod cannot be read: {error}")))?;
    let mut archive = ZipArchive::new(BufReader::new(file))
        .map_err(|error| file_error(path, format!("is neither a folder nor a whole zip file: {error}")))?;
    let entries = list_entries(&archive, path)?;
    let root = find_root(&entries);
    let mut files = Files::new();
    let mut total_bytes = 0;
    for ZipEntry { index, name } in &entries {
        let Some(name_in_mod) = name.strip_prefix(&root) else { continue };
        let display_path = path.join(name);
        let reader = archive.by_index(*index).map_err(|error| file_error(&display_path, error))?;
        let bytes = read_within_limit(reader, &display_path)?;
        // The total is checked again, because the sizes that an archive states may be false.
        total_bytes += bytes.len() as u64;
        check_total_size(total_bytes, path)?;
        files.insert(name_in_mod.to_owned(), bytes);
    }
    Ok((files, root))
}

/// Lists the archive's files, without folders and junk. Fails if one of them is not allowed.
fn list_entries(archive: &ZipArchive<BufReader<File>>, path: &Path) -> Result<Vec<ZipEntry>, Diagnostic> {
    let mut entries = Vec::new();
    let mut total_bytes = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|error| file_error(path, error))?;
        let stored_name = entry.name().map_err(|error| file_error(path, error))?;
        let stored_name = normalize_path(Path::new(&*stored_name));
        let parts: Vec<&str> = stored_name.split('/').filter(|part| !["", "."].contains(part)).collect();
        if parts.contains(&"..") {
            return Err(file_error(path, format!("has a path that leads out of it: {stored_name}")));
        }
        if stored_name.ends_with('/') || parts.iter().any(|part| is_junk(part)) {
            continue;
        }
        let name = parts.join("/");
        if entry.is_symlink() {
            return Err(file_error(&path.join(name), "is a link, which a zipped mod may not have"));
        }
        total_bytes += entry.size().min(read_limit(name.as_ref()));
        check_total_size(total_bytes, path)?;
        entries.push(ZipEntry { index, name });
    }
    Ok(entries)
}

/// Finds the folder that holds the mod's content. People zip a mod's folder as often as what is in it.
fn find_root(entries: &[ZipEntry]) -> String {
    let mut root = String::new();
    for _ in 0..MAX_WRAPPER_DEPTH {
        let names: Vec<&str> = entries.iter().filter_map(|entry| entry.name.strip_prefix(&root)).collect();
        let Some(folder) = wrapper_folder(&names) else { break };
        root = format!("{root}{folder}/");
    }
    root
}

/// The one folder that wraps all of the content among these paths, if there is one. A note may lie beside it.
fn wrapper_folder<'a>(names: &[&'a str]) -> Option<&'a str> {
    let nested: Vec<(&str, &str)> = names.iter().filter_map(|name| name.split_once('/')).collect();
    let (folder, _) = *nested.first()?;
    let is_only_folder = nested.iter().all(|(other, _)| *other == folder);
    let has_ron_beside_it = names.iter().any(|name| !name.contains('/') && name.ends_with(".ron"));
    let looks_like_content = names.iter().any(|name| is_content_file(name));
    // A mod may have the name of a content folder, as in `relics/relics/oath.ron`.
    let holds_content = nested.iter().any(|(_, rest)| is_content_file(rest));
    (is_only_folder && !has_ron_beside_it && (!looks_like_content || holds_content)).then_some(folder)
}
