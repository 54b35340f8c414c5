//! Serves content to the engine from memory.
//!
//! The engine starts no plugin unless it can write `.meta` files and its registry, so writes
//! succeed here, but never reach the disk.

use super::folder::{Files, normalize_path};
use fyrox::{
    asset::io::{PathIter, ResourceIo, ResourceIoFuture},
    core::{io::FileError, parking_lot::RwLock},
};
use std::{
    collections::BTreeSet,
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
};

pub(super) struct MemoryIo {
    /// The keys are the engine's paths, which begin with `data/`.
    files: RwLock<Files>,
}

type IoFuture<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl MemoryIo {
    pub fn new(files: &Files) -> Self {
        let files = files.iter().map(|(path, bytes)| (format!("data/{path}"), bytes.clone())).collect();
        Self { files: RwLock::new(files) }
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let bytes = self.files.read().get(&file_key(path)).map(|bytes| bytes.to_vec());
        bytes.ok_or_else(|| FileError::Custom(format!("{} does not exist", path.display())))
    }

    fn children(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let prefix = file_key(folder) + "/";
        let files = self.files.read();
        let names = files.keys().filter_map(|path| path.strip_prefix(&prefix)?.split('/').next());
        names.map(|name| PathBuf::from(format!("{prefix}{name}"))).collect()
    }

    fn copy(&self, source: &Path, dest: &Path) -> Result<(), FileError> {
        self.write_file_sync(dest, &self.read(source)?)
    }
}

fn file_key(path: &Path) -> String {
    normalize_path(path).trim_start_matches("./").trim_end_matches('/').to_owned()
}

impl ResourceIo for MemoryIo {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> IoFuture<'a, Vec<u8>> {
        Box::pin(ready(self.read(path)))
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> IoFuture<'a, ()> {
        Box::pin(ready(self.write_file_sync(path, &data)))
    }

    fn write_file_sync(&self, path: &Path, data: &[u8]) -> Result<(), FileError> {
        self.files.write().insert(file_key(path), data.into());
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, source: &'a Path, dest: &'a Path) -> IoFuture<'a, ()> {
        Box::pin(ready(self.copy(source, dest).and_then(|()| self.delete_file_sync(source))))
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> IoFuture<'a, ()> {
        Box::pin(ready(self.delete_file_sync(path)))
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        self.files.write().remove(&file_key(path));
        Ok(())
    }

    fn copy_file<'a>(&'a self, source: &'a Path, dest: &'a Path) -> IoFuture<'a, ()> {
        Box::pin(ready(self.copy(source, dest)))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(file_key(path).into())
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> IoFuture<'a, PathIter> {
        Box::pin(ready(Ok(Box::new(self.children(path).into_iter()) as PathIter)))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        let is_file = self.files.read().contains_key(&file_key(path));
        is_file || !self.children(path).is_empty()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.files.read().contains_key(&file_key(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(!self.children(path).is_empty()))
    }
}
