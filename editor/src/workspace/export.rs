//! Exports a mod as a zip file, and the whole content as a folder that plays.

use super::Workspace;
use ashroot::assets::{ContentFiles, Files, read_folder};
use ashroot_save::disk;
use std::{
    fs::{self, File},
    io::{self, Cursor, Write},
    path::Path,
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Only a zip file with this comment is overwritten.
const ZIP_COMMENT: &str = "An Ashroot mod";
const NOTICES_FILE: &str = "NOTICES.txt";

pub fn export_mod(mod_folder: &Path, zip_file: &Path) -> Result<(), String> {
    let name = zip_file.display();
    let is_earlier_export =
        || Some(ZipArchive::new(File::open(zip_file).ok()?).ok()?.comment() == ZIP_COMMENT.as_bytes());
    if zip_file.extension().is_none_or(|extension| extension != "zip") {
        return Err("The file's name must end in .zip.".to_owned());
    } else if zip_file.starts_with(mod_folder) {
        return Err("Choose a place outside the mod's own folder.".to_owned());
    } else if zip_file.exists() && is_earlier_export() != Some(true) {
        return Err(format!("{name} exists already, and is not an exported mod."));
    }
    let files = read_folder(mod_folder).map_err(|error| error.to_string())?;
    if files.is_empty() {
        return Err("The mod has no files yet.".to_owned());
    }
    let bytes = zip_files(&files).map_err(|error| format!("The mod cannot be packed: {error}"))?;
    disk::replace(zip_file, &bytes).map_err(|error| format!("{name} cannot be written: {error}"))
}

fn zip_files(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(ZIP_COMMENT)?;
    for (file, bytes) in files {
        zip.start_file(file, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes the game's program, and beside it the content, which that program then prefers to its own.
pub fn export_project(workspace: &Workspace, content: &ContentFiles, folder: &Path) -> Result<(), String> {
    let name = folder.display();
    if !workspace.game.is_file() {
        return Err(format!("The game's program, {}, is missing.", workspace.game.display()));
    } else if folder.starts_with(workspace.own_folder()) {
        return Err("Choose a place outside the content's own folder.".to_owned());
    } else if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(format!("{name} exists already. Choose a new or an empty folder."));
    }
    let write = || {
        for (file, bytes) in content.iter() {
            let path = folder.join(ContentFiles::EXPORTED_FOLDER).join(file);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        let notices = workspace.game.with_file_name(NOTICES_FILE);
        if notices.exists() {
            fs::copy(notices, folder.join(NOTICES_FILE))?;
        }
        fs::copy(&workspace.game, folder.join(workspace.game.file_name().unwrap_or_default())).map(drop)
    };
    write().map_err(|error| format!("{name} cannot be written: {error}"))
}
