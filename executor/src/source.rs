//! Finds the content that a command works on.

use crate::cli::Shared;
use ashroot::{
    assets::{Data, InstalledMods, Library},
    terminal::{print_stderr, warn},
};
use ashroot_sim::content::{Content, Diagnostics};
use fyrox::engine::GraphicsContextParams;
use include_dir::{Dir, include_dir};
use std::{path::PathBuf, sync::Arc};

/// The pool of commands that take one. Every content folder has it.
pub const POOL: &str = "default";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

pub fn data(shared: &Shared) -> Result<Data, Diagnostics> {
    let mut data = match folder(shared) {
        Some(folder) => Data::read(&folder)?,
        None => Data::built_in(files(&BUILT_IN).into_iter().map(|file| (file.path(), file.contents()))),
    };
    for place in installed_mods(shared).skipped {
        warn(format!("{} is not loaded: a mod is a folder or a zip file", place.display()));
    }
    for place in mods(shared) {
        data.add_mod(&place)?;
    }
    if !data.mods().is_empty() {
        let names: Vec<String> = data.mods().iter().map(|place| place.display().to_string()).collect();
        print_stderr(format!("mods: {}", names.join(", ")));
    }
    data.conflicts().iter().for_each(warn);
    if let Some(pool) = &shared.pool {
        data.use_pool(pool)?;
    }
    Ok(data)
}

/// Validated content, loaded without a window.
pub fn content(shared: &Shared) -> Result<Arc<Content>, Diagnostics> {
    load(&data(shared)?)
}

pub fn load(data: &Data) -> Result<Arc<Content>, Diagnostics> {
    Ok(library(data)?.content)
}

pub fn library(data: &Data) -> Result<Library, Diagnostics> {
    Library::load(data, &data.engine(GraphicsContextParams::default())?)
}

/// The folders and files that the content is read from.
pub fn places(shared: &Shared) -> Vec<PathBuf> {
    folder(shared).into_iter().chain(mods(shared)).chain(shared.pool.clone()).collect()
}

fn folder(shared: &Shared) -> Option<PathBuf> {
    shared.data.clone().or_else(Data::checkout_folder)
}

fn mods(shared: &Shared) -> Vec<PathBuf> {
    installed_mods(shared).loadable.into_iter().chain(shared.mods.clone()).collect()
}

fn installed_mods(shared: &Shared) -> InstalledMods {
    if shared.no_mods { InstalledMods::default() } else { InstalledMods::find(&shared.home()) }
}

fn files(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}
