//! Finds the content that a command works on.

use crate::{cli::Shared, output::Failure};
use ashroot::files::{Data, Library};
use ashroot_sim::content::{Content, Faults};
use fyrox::engine::GraphicsContextParams;
use include_dir::{Dir, include_dir};
use std::{fs::File, sync::Arc};

/// The pool of commands that take one. Every content folder has it.
pub const POOL: &str = "default";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

pub fn data(shared: &Shared) -> Result<Data, Faults> {
    let mut data = match shared.data.clone().or_else(Data::checkout_folder) {
        Some(folder) => Data::read(&folder)?,
        None => Data::built_in(files(&BUILT_IN).into_iter().map(|file| (file.path(), file.contents()))),
    };
    for folder in shared.home().mods().iter().filter(|_| !shared.no_mods).chain(&shared.mods) {
        data.add_mod(folder)?;
    }
    if !data.mods().is_empty() {
        let names: Vec<String> = data.mods().iter().map(|folder| folder.display().to_string()).collect();
        eprintln!("mods: {}", names.join(", "));
    }
    if let Some(pool) = &shared.pool {
        data.use_pool(pool)?;
    }
    Ok(data)
}

/// Validated content, loaded without a window.
pub fn content(shared: &Shared) -> Result<Arc<Content>, Faults> {
    load(&data(shared)?)
}

pub fn load(data: &Data) -> Result<Arc<Content>, Faults> {
    Ok(library(data)?.content)
}

pub fn library(data: &Data) -> Result<Library, Faults> {
    Library::load(data, &data.engine(GraphicsContextParams::default())?)
}

pub fn write(file: &std::path::Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    std::fs::write(file, bytes).map_err(|error| Failure::of_file(file, error))
}

/// Fails if a file could not be written. It changes nothing.
pub fn check_writable(file: &std::path::Path) -> Result<(), Failure> {
    let tried = match file.exists() {
        true => File::options().append(true).open(file).map(drop),
        false => File::create_new(file).and_then(|_| std::fs::remove_file(file)),
    };
    tried.map_err(|error| Failure::of_file(file, error))
}

fn files(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}
