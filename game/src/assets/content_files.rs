//! The bytes of a content folder and its mods, held in memory.

use super::{
    folder::{Files, file_error, is_content_file, normalize_path, read_file, read_folder},
    memory_io::MemoryIo,
    mods::read_mod,
    watcher::FileWatcher,
};
use ashroot_content::{Diagnostic, ron_text::decode};
use ashroot_core::text;
use fyrox::{
    asset::manager::ResourceManager,
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Every content folder has this subfolder. Looking for it keeps a wrong `--data`, such as `/`, from being read whole.
const REQUIRED_FOLDER: &str = "modes";
/// The engine's list of resources. A mod's copy is ignored, because the engine rebuilds the list.
const REGISTRY_FILE: &str = "resources.registry";

/// The files of `data/`, from disk or built into the program, with those of any mods laid over them.
#[derive(Clone)]
pub struct ContentFiles {
    /// The content folder, as messages name it.
    root: PathBuf,
    /// The files before any were added, if they are built in and not on disk.
    built_in: Option<Arc<Files>>,
    pub(super) files: Files,
    mods: Vec<PathBuf>,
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

    fn from_built_in(files: Arc<Files>) -> Self {
        Self { built_in: Some(files.clone()), ..Self::new(Path::new("data"), Files::clone(&files)) }
    }

    fn new(root: &Path, files: Files) -> Self {
        Self {
            root: root.to_owned(),
            built_in: None,
            files,
            mods: Vec::new(),
            conflicts: Vec::new(),
            extra_rooms: Vec::new(),
            origins: BTreeMap::new(),
            pool_override: None,
        }
    }

    /// Adds a mod: a folder or a zip file that is arranged like `data/`. Each of its files is either new, or
    /// replaces a whole file.
    pub fn add_mod(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let (files, root) = read_mod(path)?;
        let mut spellings: BTreeMap<String, String> =
            self.files.keys().map(|file| (file.to_ascii_lowercase(), file.clone())).collect();
        for (file, bytes) in files.into_iter().filter(|(file, _)| file != REGISTRY_FILE) {
            let origin = root.join(&file);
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
        Ok(())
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
        let mut fresh = match &self.built_in {
            Some(files) => Self::from_built_in(files.clone()),
            None => Self::read(&self.root)?,
        };
        for path in &self.mods {
            fresh.add_mod(path)?;
        }
        for path in &self.extra_rooms {
            fresh.add_room(path)?;
        }
        if let Some(pool) = &self.pool_override {
            fresh.override_pool(pool.path.as_ref())?;
        }
        *self = fresh;
        Ok(())
    }

    /// The bytes of a file, by its path inside the folder.
    pub fn bytes(&self, file: &str) -> Option<&[u8]> {
        self.files.get(file).map(Arc::as_ref)
    }

    /// Creates an engine that sees these files as `data/`, and writes nothing to disk.
    pub fn create_engine(&self, graphics: GraphicsContextParams) -> Result<Engine, Diagnostic> {
        let task_pool = Arc::new(TaskPool::new());
        let serialization_context = Arc::new(SerializationContext::new());
        crate::nodes::register(&serialization_context);
        let params = EngineInitParams {
            graphics_context_params: graphics,
            serialization_context,
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Arc::default(),
            resource_manager: ResourceManager::new(Arc::new(MemoryIo::new(&self.files)), task_pool.clone()),
            task_pool,
        };
        let engine = Engine::new(params).map_err(|error| file_error(&self.root, format!("{error:?}")))?;
        engine.resource_manager.update_or_load_registry();
        Ok(engine)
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
