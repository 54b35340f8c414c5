//! Finds and loads the content that a command works on: the data folder or its built-in copy, mods, and `--pool`.

use crate::{cli::GlobalArgs, error::CommandError};
use ashroot::{
    assets::{AssetLibrary, ContentFiles, InstalledMods, ModChoice},
    terminal::{print_stderr, warn},
};
use ashroot_content::{Content, Diagnostics};
use include_dir::{Dir, include_dir};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The id of the augment pool that commands use unless told otherwise. Every content folder has it.
pub const DEFAULT_POOL: &str = "default";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

/// Reads the files with every mod that is on, without validating them.
pub fn data(global: &GlobalArgs) -> Result<ContentFiles, Diagnostics> {
    let mut data = data_without_mods(global)?;
    let mods = mod_choice(global);
    for path in mods.paths() {
        data.add_mod(&path)?;
    }
    print_mods(&mods, &data);
    Ok(data)
}

pub fn data_without_mods(global: &GlobalArgs) -> Result<ContentFiles, Diagnostics> {
    let built_in = all_files(&BUILT_IN).into_iter().map(|file| (file.path(), file.contents()));
    let mut data = match data_folder(global) {
        Some(folder) => ContentFiles::read(&folder)?.with_defaults(built_in),
        None => ContentFiles::built_in(built_in),
    };
    if let Some(pool) = &global.pool {
        data.override_pool(pool)?;
    }
    Ok(data)
}

pub fn mod_choice(global: &GlobalArgs) -> ModChoice {
    // An exported game already holds the mod that it was made from, which its maker has installed too.
    let is_exported = global.data.is_none() && ContentFiles::exported_folder().is_some();
    ModChoice {
        installed: (!global.no_mods && !is_exported).then(|| InstalledMods::find(&global.home())),
        given: global.mods.clone(),
    }
}

/// Names the mods in use on standard error, and warns of those that are not.
pub fn print_mods(mods: &ModChoice, data: &ContentFiles) {
    if let Some(installed) = &mods.installed {
        installed.warnings.iter().cloned().chain(installed.problems()).for_each(warn);
    }
    if !data.mods().is_empty() {
        let names: Vec<String> = data.mods().iter().map(|path| path.display().to_string()).collect();
        print_stderr(format!("mods: {}", names.join(", ")));
    }
    data.conflicts().iter().for_each(warn);
}

/// Validated content, loaded without a window.
pub fn content(global: &GlobalArgs) -> Result<Arc<Content>, Diagnostics> {
    content_from(&data(global)?)
}

pub fn content_from(data: &ContentFiles) -> Result<Arc<Content>, Diagnostics> {
    Ok(library(data)?.content)
}

pub fn library(data: &ContentFiles) -> Result<AssetLibrary, Diagnostics> {
    AssetLibrary::load(data, ashroot::manifest())
}

/// Reads a file that the command line names, but only one byte beyond `limit`, which shows that it is too large.
pub fn file_up_to(file: &Path, limit: usize) -> Result<Vec<u8>, CommandError> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| CommandError::in_file(file, error))?;
    Ok(bytes)
}

/// The folders and files that the content is read from.
pub fn input_paths(global: &GlobalArgs) -> Vec<PathBuf> {
    data_folder(global).into_iter().chain(mod_choice(global).paths()).chain(global.pool.clone()).collect()
}

fn data_folder(global: &GlobalArgs) -> Option<PathBuf> {
    global.data.clone().or_else(ContentFiles::exported_folder).or_else(ContentFiles::checkout_folder)
}

fn all_files(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
    folder.files().chain(folder.dirs().flat_map(all_files)).collect()
}
