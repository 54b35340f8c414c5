//! A content folder, read into memory whole.

use super::{Watch, io::MemoryIo};
use ashroot_sim::content::Fault;
use fyrox::{
    asset::manager::ResourceManager,
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
    walkdir::{self, DirEntry, WalkDir},
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Every content folder has this. It keeps a wrong `--data`, such as `/`, from being read whole.
const LANDMARK: &str = "modes";

/// The files of `data/`, wherever they came from.
#[derive(Clone)]
pub struct Data {
    /// What messages put before a file's path.
    root: PathBuf,
    is_on_disk: bool,
    /// By path inside the folder, with forward slashes.
    pub(super) files: BTreeMap<String, Arc<[u8]>>,
    /// Files added from elsewhere: their paths inside the folder, and their real ones.
    guests: BTreeMap<String, PathBuf>,
    /// The path and text of a pool that replaces all others.
    pub(super) pool: Option<(String, String)>,
}

impl Data {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let fault =
            |path: &Path, cause: &dyn ToString| Fault::of_file(path.display().to_string(), cause.to_string());
        fs::read_dir(folder).map_err(|error| fault(folder, &error))?;
        if !folder.join(LANDMARK).is_dir() {
            return Err(fault(folder, &format!("is not a content folder: it has no {LANDMARK}/")));
        }
        let mut files = BTreeMap::new();
        for entry in walk(folder) {
            let entry = entry.map_err(|error| fault(error.path().unwrap_or(folder), &error))?;
            if entry.file_type().is_file() {
                let bytes = fs::read(entry.path()).map_err(|error| fault(entry.path(), &error))?;
                files.insert(key(entry.path().strip_prefix(folder).unwrap_or(entry.path())), bytes.into());
            }
        }
        Ok(Self { root: folder.to_owned(), is_on_disk: true, files, guests: BTreeMap::new(), pool: None })
    }

    /// Files that are not on disk, by their paths inside `data/`.
    pub fn built_in<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (key(path), bytes.into())).collect();
        Self { root: "data".into(), is_on_disk: false, files, guests: BTreeMap::new(), pool: None }
    }

    /// The `data/` of the checkout that the working directory is in, if it is in one.
    pub fn checkout_folder() -> Option<PathBuf> {
        let here = std::env::current_dir().ok()?;
        let is_checkout = |folder: &Path| {
            folder.join("Cargo.toml").is_file() && folder.join("data").join(LANDMARK).is_dir()
        };
        let steps_up = here.ancestors().position(is_checkout)?;
        Some(std::iter::repeat_n("..", steps_up).chain(["data"]).collect())
    }

    /// Puts the pool in a file in the place of all others.
    pub fn use_pool(&mut self, file: &Path) -> Result<(), Fault> {
        let name = std::path::absolute(file).unwrap_or(file.to_owned()).display().to_string();
        let text = fs::read_to_string(file).map_err(|error| Fault::of_file(&name, error))?;
        self.pool = Some((name, text));
        Ok(())
    }

    /// Adds a scene from anywhere as a room, and returns its name.
    pub fn add_room(&mut self, file: &Path) -> Result<String, Fault> {
        let bytes = fs::read(file).map_err(|error| Fault::of_file(file.display().to_string(), error))?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path = format!("rooms/{name}.rgs");
        self.guests.insert(path.clone(), file.to_owned());
        self.files.insert(path, bytes.into());
        Ok(name)
    }

    /// Tells when [`read_again`](Self::read_again) may find something new.
    pub fn watch(&self) -> Watch {
        let pool = self.pool.iter().map(|(file, _)| file.into());
        let folder = self.is_on_disk.then(|| self.root.clone());
        Watch::new(folder.into_iter().chain(self.guests.values().cloned()).chain(pool).collect())
    }

    /// Reads again all that came from disk. On failure nothing has changed.
    pub fn read_again(&mut self) -> Result<(), Fault> {
        let mut again = if self.is_on_disk { Self::read(&self.root)? } else { self.clone() };
        self.guests.values().try_for_each(|file| again.add_room(file).map(drop))?;
        self.pool.iter().try_for_each(|(file, _)| again.use_pool(file.as_ref()))?;
        *self = again;
        Ok(())
    }

    /// The bytes of a file, by its path inside the folder.
    pub fn bytes(&self, file: &str) -> Option<&[u8]> {
        self.files.get(file).map(Arc::as_ref)
    }

    /// An engine that sees these files as `data/`, and writes nothing to disk.
    pub fn engine(&self, graphics: GraphicsContextParams) -> Result<Engine, Fault> {
        let task_pool = Arc::new(TaskPool::new());
        let serialization_context = Arc::new(SerializationContext::new());
        crate::nodes::register(&serialization_context);
        let engine = Engine::new(EngineInitParams {
            graphics_context_params: graphics,
            serialization_context,
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Arc::default(),
            resource_manager: ResourceManager::new(Arc::new(MemoryIo::new(&self.files)), task_pool.clone()),
            task_pool,
        });
        let engine =
            engine.map_err(|error| Fault::of_file(self.root.display().to_string(), format!("{error:?}")))?;
        engine.resource_manager.update_or_load_registry();
        Ok(engine)
    }

    /// A path inside the folder as the user would find it. An absolute path stays as it is.
    pub fn shown(&self, file: &str) -> String {
        self.guests.get(file).cloned().unwrap_or_else(|| self.root.join(file)).display().to_string()
    }
}

/// A file, or all in a folder but what is hidden: editors' swap files and the like.
pub(super) fn walk(place: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    WalkDir::new(place).follow_links(true).into_iter().filter_entry(is_shown)
}

pub(super) fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
