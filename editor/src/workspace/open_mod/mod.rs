//! A mod that is open over the built-in content.
//!
//! The engine's editor works on one folder. So it gets a working copy of the built-in content with the mod laid over
//! it, and each change in the copy is stored in the mod at once. A change in the mod's folder goes the other way.

use super::{DATA_FOLDER, canonicalize};
use ashroot::assets::{
    ContentFiles, FileWatcher, Files, PlayerFolder, REGISTRY_FILE, find_mod_root, read_folder,
};
use ashroot_content::{FileKind, Patch, PatchedFile, ron_text::decode};
use ashroot_save::disk;
use std::{
    collections::BTreeSet,
    fmt::Display,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Arc,
};

const MODELS_FOLDER: &str = "models";
/// A working copy that is still there at the start may hold unstored work, so it is kept under this name.
const LEFTOVER_FOLDER: &str = "data_after_crash";

pub struct OpenMod {
    pub folder: PathBuf,
    /// The folder whose `data/` is the working copy.
    pub work_folder: PathBuf,
    pub built_in: ContentFiles,
    /// The mod's files as they were last read or written.
    stored: Files,
    /// The working copy's files as they were last read or written.
    shown: Files,
    /// Built-in scenes and screens that are open and have never been edited. Play saves one all the same.
    unedited_scenes: BTreeSet<String>,
    watcher: FileWatcher,
    _lock: File,
}

impl OpenMod {
    /// Creates the mod's folder if there is none.
    pub fn open(folder: &Path, built_in_folder: &Path, home: &PlayerFolder) -> Result<Self, String> {
        if folder.is_file() {
            return Err(format!(
                "{}: the editor opens a mod's folder; unpack the zip file first",
                folder.display()
            ));
        }
        let built_in = ContentFiles::read(built_in_folder).map_err(|error| error.to_string())?;
        let nearest_existing = std::path::absolute(folder)
            .ok()
            .and_then(|path| path.ancestors().find_map(|path| canonicalize(path).ok()));
        if nearest_existing.is_some_and(|path| path.starts_with(built_in_folder)) {
            return Err(format!("{}: a mod cannot be inside the built-in content", folder.display()));
        }
        fs::create_dir_all(folder).map_err(at(folder))?;
        let name = canonicalize(folder)?.file_name().unwrap_or_default().to_owned();
        let folder = canonicalize(&find_mod_root(folder).map_err(|error| error.to_string())?)?;
        if built_in_folder.starts_with(&folder) {
            return Err(format!("{}: a mod cannot have the built-in content inside it", folder.display()));
        }
        let composed =
            built_in.with_mods(std::slice::from_ref(&folder)).map_err(|error| error.to_string())?;
        fs::create_dir_all(folder.join(MODELS_FOLDER)).map_err(at(&folder))?;

        let work_folder = home.editor_folder().join(name);
        let lock = prepare_work_folder(&work_folder)?;
        let open_mod = Self {
            stored: read_folder(&folder).map_err(|error| error.to_string())?,
            shown: composed.iter().map(|(file, bytes)| (file.to_owned(), bytes.clone())).collect(),
            unedited_scenes: BTreeSet::new(),
            watcher: FileWatcher::new(vec![folder.clone()]),
            folder,
            work_folder: canonicalize(&work_folder)?,
            built_in,
            _lock: lock,
        };
        for (file, bytes) in &open_mod.shown {
            write_or_remove(&open_mod.work_path(file), Some(bytes))?;
        }
        Ok(open_mod)
    }

    /// The mod's room or prefab that was saved last, as a path from the editor's working directory.
    pub fn newest_scene(&self) -> Option<PathBuf> {
        let scenes = self.stored.keys().filter(|file| file.ends_with(".rgs"));
        let newest =
            scenes.max_by_key(|file| self.folder.join(file).metadata().and_then(|it| it.modified()).ok());
        Some(Path::new(DATA_FOLDER).join(newest?))
    }

    /// Whether anything in the mod's folder has changed since the last call.
    pub fn take_changed(&self) -> bool {
        self.watcher.take_changed()
    }

    /// Takes the scenes and screens that are about to be saved as they were opened. It holds for the next change only.
    pub fn set_unedited_scenes(&mut self, files: impl Iterator<Item = String>) {
        self.unedited_scenes = files
            .filter(|file| self.built_in.bytes(file).is_some() && !self.stored.contains_key(file))
            .collect();
    }

    /// Stores what has changed in the working copy, which now has `files`. A file that fails is tried again next time.
    pub fn store_changes(&mut self, files: &Files) -> Result<(), String> {
        let mut result = Ok(());
        for file in changed_files(&self.shown, files) {
            match self.store_file(&file, files.get(&file)) {
                Ok(()) => set(&mut self.shown, &file, files.get(&file).cloned()),
                Err(error) => result = Err(format!("Your change to {file} is not saved in the mod. {error}")),
            }
        }
        self.unedited_scenes.clear();
        result
    }

    /// Brings what another program has changed in the mod's folder into the working copy. Returns whether it has any.
    pub fn fetch_changes(&mut self) -> Result<bool, String> {
        let stored = read_folder(&self.folder).map_err(|error| error.to_string())?;
        let changed = changed_files(&self.stored, &stored);
        if changed.is_empty() {
            return Ok(false);
        }
        let composed =
            self.built_in.with_mods(std::slice::from_ref(&self.folder)).map_err(|error| error.to_string())?;
        for file in changed {
            let file = Patch::target_of(&file).unwrap_or(file);
            write_or_remove(&self.work_path(&file), composed.bytes(&file))?;
            set(&mut self.shown, &file, composed.bytes(&file).map(Arc::from));
        }
        self.stored = stored;
        Ok(true)
    }

    /// Stores the last changes, and then removes the working copy.
    pub fn close(mut self) -> Result<(), String> {
        let copy = self.work_path("");
        let files = read_folder(&copy).map_err(|error| error.to_string());
        let result = files.and_then(|files| self.store_changes(&files));
        result.map_err(|error| format!("{error} The editor's copy is kept in {}", copy.display()))?;
        fs::remove_dir_all(&copy).map_err(at(&copy))
    }

    fn work_path(&self, file: &str) -> PathBuf {
        self.work_folder.join(DATA_FOLDER).join(file)
    }

    fn store_file(&mut self, file: &str, bytes: Option<&Arc<[u8]>>) -> Result<(), String> {
        // No scene refers to a RON file by its id, and a built-in file keeps the id that it has.
        let has_needless_id = |owner: &str| owner.ends_with(".ron") || self.built_in.bytes(owner).is_some();
        if bytes.is_some()
            && (file.strip_suffix(".meta").is_some_and(has_needless_id)
                || self.unedited_scenes.contains(file))
        {
            return Ok(());
        }
        let built_in = self.built_in.bytes(file);
        let changed = bytes.filter(|bytes| built_in != Some(bytes)).cloned();
        let (whole, patch) = match changed.as_ref().and_then(|bytes| self.as_patch(file, bytes)) {
            Some(patch) => (None, patch.map(|text| text.into_bytes().into())),
            None => (changed, None),
        };
        let mut writes = vec![(file.to_owned(), whole)];
        writes.extend(Patch::file_for(file).map(|patch_file| (patch_file, patch)));
        // What replaces a file is written before the file is removed.
        writes.sort_by_key(|(_, bytes)| bytes.is_none());
        for (file, _) in &writes {
            let path = self.folder.join(file);
            if fs::read(&path).ok().as_deref() != self.stored.get(file).map(Arc::as_ref) {
                return Err(format!("Another program has changed {}.", path.display()));
            }
        }
        for (file, bytes) in writes {
            write_or_remove(&self.folder.join(&file), bytes.as_deref())?;
            set(&mut self.stored, &file, bytes);
        }
        Ok(())
    }

    /// The patch that gives a built-in RON file the value of `bytes`, if that needs one. The outer `None` stands for
    /// a file that is stored whole: a new one, one that cannot be parsed, or one that the mod's maker has put there whole.
    fn as_patch(&self, file: &str, bytes: &[u8]) -> Option<Option<String>> {
        let kind = FileKind::of(file)?;
        let is_valid =
            |bytes: &Arc<[u8]>| decode(file, bytes).is_ok_and(|text| kind.parse(file, &text).is_ok());
        if self.stored.get(file).is_some_and(is_valid) {
            return None;
        }
        let text = decode(file, self.built_in.bytes(file)?).ok()?;
        Patch::text_between(PatchedFile { kind, file, text: &text }, &decode(file, bytes).ok()?).ok()
    }
}

/// Locks the folder against a second editor, and leaves it with an empty working copy.
fn prepare_work_folder(folder: &Path) -> Result<File, String> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let lock = File::create(folder.join("lock")).map_err(at(folder))?;
    if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
        let name = folder.file_name().unwrap_or_default().display();
        return Err(format!("a mod with the name {name} is open in another editor"));
    }
    let (copy, leftover) = (folder.join(DATA_FOLDER), folder.join(LEFTOVER_FOLDER));
    if copy.exists() {
        if leftover.exists() {
            fs::remove_dir_all(&leftover).map_err(at(&leftover))?;
        }
        fs::rename(&copy, &leftover).map_err(at(&copy))?;
    }
    fs::create_dir_all(copy.join(MODELS_FOLDER)).map_err(at(&copy))?;
    Ok(lock)
}

fn changed_files(old: &Files, new: &Files) -> BTreeSet<String> {
    let files = old.keys().chain(new.keys()).filter(|file| *file != REGISTRY_FILE);
    files.filter(|file| old.get(*file) != new.get(*file)).cloned().collect()
}

fn set(files: &mut Files, file: &str, bytes: Option<Arc<[u8]>>) {
    match bytes {
        Some(bytes) => files.insert(file.to_owned(), bytes),
        None => files.remove(file),
    };
}

fn write_or_remove(path: &Path, bytes: Option<&[u8]>) -> Result<(), String> {
    match bytes {
        Some(bytes) if path.exists() => disk::replace(path, bytes).map_err(at(path)),
        Some(bytes) => fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| fs::write(path, bytes))
            .map_err(at(path)),
        None if path.exists() => fs::remove_file(path).map_err(at(path)),
        None => Ok(()),
    }
}

fn at<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

#[cfg(test)]
mod tests;
