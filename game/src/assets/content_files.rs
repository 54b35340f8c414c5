//! The bytes of a content folder and its mods, held in memory.

use super::{
    engine_loader::create_engine,
    folder::{Files, file_error, is_content_file, normalize_path, read_file, read_folder},
    mods::read_mod,
    patches::Patches,
    watcher::FileWatcher,
};
use ashroot_content::{Diagnostic, Patch, ron_text::decode};
use ashroot_core::text;
use fyrox::engine::{Engine, GraphicsContextParams};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Every content folder has this subfolder. Looking for it keeps a wrong `--data`, such as `/`, from being read whole.
const REQUIRED_FOLDER: &str = "modes";
/// A content folder that lacks one of these altogether gets the game's own.
const DEFAULT_FOLDERS: [&str; 4] = ["fonts/", "icons/", "languages/", "pictures/"];
/// The engine's list of resources. A mod's copy is ignored, because the engine rebuilds the list.
pub const REGISTRY_FILE: &str = "resources.registry";

/// The files of `data/`, from disk or built into the program, with those of any mods laid over them.
#[derive(Clone)]
pub struct ContentFiles {
    /// The content folder, as messages name it.
    root: PathBuf,
    /// The files before any were added, if they are built in and not on disk.
    built_in: Option<Arc<Files>>,
    /// The game's own files of the [`DEFAULT_FOLDERS`] that the content folder lacks.
    defaults: Files,
    pub(super) files: Files,
    mods: Vec<PathBuf>,
    patches: Patches,
    /// A message for each file in which one mod has replaced another.
    conflicts: Vec<String>,
    /// Room scenes that were added from outside the content folder.
    extra_rooms: Vec<PathBuf>,
    /// The path on disk of each file that came from a mod or is an extra room.
    origins: BTreeMap<String, PathBuf>,
    pub(super) pool_override: Option<PoolOverride>,
}

/// An augment pool that replaces all others.
#[derive(Clone)]
pub(super) struct PoolOverride {
    /// The absolute path of the pool's file.
    pub path: String,
    pub text: String,
}

impl ContentFiles {
    /// The name of the content folder of an exported game.
    pub const EXPORTED_FOLDER: &str = "content";

    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        fs::read_dir(folder)
            .map_err(|error| file_error(folder, format!("the content folder cannot be read: {error}")))?;
        if !folder.join(REQUIRED_FOLDER).is_dir() {
            return Err(file_error(folder, format!("is not a content folder: it has no {REQUIRED_FOLDER}/")));
        }
        Ok(Self::new(folder, read_folder(folder)?))
    }

    /// Takes files that are built into the program, by their paths inside `data/`.
    pub fn built_in<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (normalize_path(path), bytes.into())).collect();
        Self::from_built_in(Arc::new(files))
    }

    /// Fills in the fonts, icons, languages and pictures from the program's own files, if the folder has none.
    pub fn with_defaults<'a>(mut self, built_in: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Self {
        let lacking = Vec::from_iter(
            DEFAULT_FOLDERS
                .into_iter()
                .filter(|folder| !self.files.keys().any(|file| file.starts_with(folder))),
        );
        let defaults = built_in
            .into_iter()
            .map(|(path, bytes)| (normalize_path(path), bytes))
            .filter(|(file, _)| lacking.iter().any(|folder| file.starts_with(folder)));
        self.defaults = defaults.map(|(file, bytes)| (file, bytes.into())).collect();
        self.files.extend(self.defaults.clone());
        self
    }

    fn from_built_in(files: Arc<Files>) -> Self {
        Self { built_in: Some(files.clone()), ..Self::new(Path::new("data"), Files::clone(&files)) }
    }

    fn new(root: &Path, files: Files) -> Self {
        Self {
            root: root.to_owned(),
            built_in: None,
            defaults: Files::new(),
            files,
            mods: Vec::new(),
            patches: Patches::default(),
            conflicts: Vec::new(),
            extra_rooms: Vec::new(),
            origins: BTreeMap::new(),
            pool_override: None,
        }
    }

    /// Adds a mod: a folder or a zip file that is arranged like `data/`. Each of its files is new, replaces a
    /// whole file, or is a patch.
    pub fn add_mod(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let (files, root) = read_mod(path)?;
        self.patches.undo(&mut self.files);
        let mut spellings: BTreeMap<String, String> =
            self.files.keys().map(|file| (file.to_ascii_lowercase(), file.clone())).collect();
        for (file, bytes) in files.into_iter().filter(|(file, _)| file != REGISTRY_FILE) {
            let origin = root.join(&file);
            if let Some(target) = Patch::target_of(&file) {
                self.conflicts.extend(self.patches.add(target, &origin, &bytes)?);
                continue;
            }
            let spelling = spellings.entry(file.to_ascii_lowercase()).or_insert_with(|| file.clone());
            if *spelling != file {
                return Err(file_error(&origin, format!("differs from {spelling} only in its capitals")));
            }
            // Scenes refer to a file by the UUID in its `.meta`, so a file that is replaced keeps its UUID.
            if file.ends_with(".meta") && self.files.contains_key(&file) {
                continue;
            }
            let changes_content = is_content_file(&file)
                && !self.bytes(&file).is_some_and(|old| has_same_content(&file, old, &bytes));
            if changes_content && let Some(earlier) = self.origins.get(&file) {
                let message =
                    format!("Two mods have {file}: {} replaces {}.", origin.display(), earlier.display());
                self.conflicts.push(message);
            }
            self.origins.insert(file.clone(), origin);
            self.files.insert(file, bytes);
        }
        self.mods.push(path.to_owned());
        self.patches.apply(&mut self.files).map_err(|error| match self.files.contains_key(&error.file) {
            true => error.in_file(|file| self.display_path(file)),
            false => error,
        })
    }

    /// The folders and zip files of the mods, in the order in which they were added.
    pub fn mods(&self) -> &[PathBuf] {
        &self.mods
    }

    /// A message for each file of which two mods have different versions. It says which version is used.
    pub fn conflicts(&self) -> &[String] {
        &self.conflicts
    }

    /// The `data/` of the checkout that the working directory is in, if it is in one.
    pub fn checkout_folder() -> Option<PathBuf> {
        let working_directory = std::env::current_dir().ok()?;
        let is_checkout = |folder: &Path| {
            folder.join("Cargo.toml").is_file() && folder.join("data").join(REQUIRED_FOLDER).is_dir()
        };
        let steps_up = working_directory.ancestors().position(is_checkout)?;
        Some(std::iter::repeat_n("..", steps_up).chain(["data"]).collect())
    }

    /// The content that the editor has exported beside the running program, if there is any.
    pub fn exported_folder() -> Option<PathBuf> {
        let folder = std::env::current_exe().ok()?.with_file_name(Self::EXPORTED_FOLDER);
        folder.join(REQUIRED_FOLDER).is_dir().then_some(folder)
    }

    /// Uses the augment pool in a file instead of all others.
    pub fn override_pool(&mut self, file: &Path) -> Result<(), Diagnostic> {
        let path = std::path::absolute(file).unwrap_or(file.to_owned()).display().to_string();
        let text = decode(&path, &read_file(path.as_ref())?)?;
        self.pool_override = Some(PoolOverride { path, text });
        Ok(())
    }

    /// The text of the augment pool with this id, or of the pool that overrides it.
    pub fn pool_text(&self, id: &str) -> String {
        if let Some(pool) = &self.pool_override {
            return pool.text.clone();
        }
        let bytes = self.bytes(&format!("augments/{id}.ron")).unwrap_or_default();
        text::decode(bytes).text.into_owned()
    }

    /// Adds a scene from anywhere on disk as a room, and returns the room's id.
    pub fn add_room(&mut self, path: &Path) -> Result<String, Diagnostic> {
        let id = normalize_path(path.file_stem().unwrap_or_default().as_ref());
        let file = format!("rooms/{id}.rgs");
        self.files.insert(file.clone(), read_file(path)?);
        self.origins.insert(file, path.to_owned());
        self.extra_rooms.push(path.to_owned());
        Ok(id)
    }

    /// Starts to watch everything that came from disk, to learn when it should be [read again](Self::reload).
    pub fn watch(&self) -> FileWatcher {
        let mut paths = Vec::new();
        if self.built_in.is_none() {
            paths.push(self.root.clone());
        }
        paths.extend_from_slice(&self.mods);
        paths.extend_from_slice(&self.extra_rooms);
        if let Some(pool) = &self.pool_override {
            paths.push(PathBuf::from(&pool.path));
        }
        FileWatcher::new(paths)
    }

    /// Reads everything that came from disk again. If that fails, nothing changes.
    pub fn reload(&mut self) -> Result<(), Diagnostic> {
        *self = self.with_mods(&self.mods)?;
        Ok(())
    }

    /// Reads the same content from disk again, with other mods.
    pub fn with_mods(&self, mods: &[PathBuf]) -> Result<Self, Diagnostic> {
        let mut fresh = match &self.built_in {
            Some(files) => Self::from_built_in(files.clone()),
            None => Self::read(&self.root)?
                .with_defaults(self.defaults.iter().map(|(file, bytes)| (file.as_ref(), &**bytes))),
        };
        for path in mods {
            fresh.add_mod(path)?;
        }
        for path in &self.extra_rooms {
            fresh.add_room(path)?;
        }
        if let Some(pool) = &self.pool_override {
            fresh.override_pool(pool.path.as_ref())?;
        }
        Ok(fresh)
    }

    /// The bytes of a file, by its path inside the folder.
    pub fn bytes(&self, file: &str) -> Option<&[u8]> {
        self.files.get(file).map(Arc::as_ref)
    }

    /// Every file, by its path inside the folder.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.files.iter().map(|(file, bytes)| (file.as_str(), bytes))
    }

    /// Creates an engine that sees these files as `data/`, and writes nothing to disk.
    pub fn create_engine(&self, graphics: GraphicsContextParams) -> Engine {
        create_engine(&self.files, graphics)
    }

    /// Gives an error the path at which the user finds its file. In a file that mods have patched, that is the patches.
    pub fn locate(&self, error: Diagnostic) -> Diagnostic {
        match self.patches.files_for(&error.file).join(" or ") {
            patches if patches.is_empty() => error.in_file(|file| self.display_path(file)),
            patches => Diagnostic { file: patches, line: None, ..error },
        }
    }

    /// Turns a path inside the folder into the one at which the user finds the file. An absolute path stays as it is.
    pub fn display_path(&self, file: &str) -> String {
        let path = self.origins.get(file).cloned().unwrap_or_else(|| self.root.join(file));
        path.display().to_string()
    }
}

/// Whether two versions of a file are the same, apart from the encoding and line endings of a RON file.
fn has_same_content(file: &str, old: &[u8], new: &[u8]) -> bool {
    old == new
        || (file.ends_with(".ron") && text::decode(old).text.lines().eq(text::decode(new).text.lines()))
}
