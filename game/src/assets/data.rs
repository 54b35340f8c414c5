//! A content folder, read into memory whole.

use super::{
    Watch,
    folder::{self, Files, fault, is_content, key, read_file},
    io::MemoryIo,
    mods::read_mod,
};
use ashroot_sim::{
    content::{Diagnostic, decode},
    text,
};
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

/// Every content folder has this. It keeps a wrong `--data`, such as `/`, from being read whole.
const LANDMARK: &str = "modes";
/// The engine's list of resources. It makes the list anew, with those of mods in it.
const REGISTRY: &str = "resources.registry";

/// The files of `data/`, wherever they came from, with those of any mods.
#[derive(Clone)]
pub struct Data {
    /// What messages put before a file's path.
    root: PathBuf,
    /// The files before any were added, if they are not on disk.
    built_in: Option<Arc<Files>>,
    pub(super) files: Files,
    mods: Vec<PathBuf>,
    /// For each file that mods have replaced in turn, a sentence that says so.
    conflicts: Vec<String>,
    /// Scenes added from elsewhere.
    guests: Vec<PathBuf>,
    /// The real path of each file that is a mod's or a guest.
    origins: BTreeMap<String, PathBuf>,
    /// The path and text of a pool that replaces all others.
    pub(super) pool: Option<(String, String)>,
}

impl Data {
    pub fn read(folder: &Path) -> Result<Self, Diagnostic> {
        fs::read_dir(folder)
            .map_err(|error| fault(folder, format!("the content folder cannot be read: {error}")))?;
        if !folder.join(LANDMARK).is_dir() {
            return Err(fault(folder, format!("is not a content folder: it has no {LANDMARK}/")));
        }
        Ok(Self::of(folder, folder::read(folder)?))
    }

    /// Files that are not on disk, by their paths inside `data/`.
    pub fn built_in<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Self {
        let files: Files = files.into_iter().map(|(path, bytes)| (key(path), bytes.into())).collect();
        Self { built_in: Some(Arc::new(files.clone())), ..Self::of("data".as_ref(), files) }
    }

    /// Lays a folder or a zip file that is arranged as `data/` is over it. Each of its files is added, or replaces
    /// one whole.
    pub fn add_mod(&mut self, place: &Path) -> Result<(), Diagnostic> {
        let (files, root) = read_mod(place)?;
        let mut spellings: BTreeMap<String, String> =
            self.files.keys().map(|file| (file.to_ascii_lowercase(), file.clone())).collect();
        for (file, bytes) in files.into_iter().filter(|(file, _)| file != REGISTRY) {
            let origin = root.join(&file);
            let known = spellings.entry(file.to_ascii_lowercase()).or_insert_with(|| file.clone());
            if *known != file {
                return Err(fault(&origin, format!("differs from {known} only in its capitals")));
            }
            // Scenes refer to a file by the id in its `.meta`, so one that is replaced keeps its id.
            if file.ends_with(".meta") && self.files.contains_key(&file) {
                continue;
            }
            let is_change =
                is_content(&file) && !self.bytes(&file).is_some_and(|old| is_same(&file, old, &bytes));
            if let Some(earlier) = self.origins.insert(file.clone(), origin.clone()).filter(|_| is_change) {
                let (earlier, origin) = (earlier.display(), origin.display());
                self.conflicts.push(format!("Two mods have {file}: {origin} replaces {earlier}."));
            }
            self.files.insert(file, bytes);
        }
        self.mods.push(place.to_owned());
        Ok(())
    }

    /// The folders and zip files of the mods, in the order that they were added.
    pub fn mods(&self) -> &[PathBuf] {
        &self.mods
    }

    /// Says of each file that two mods have, and not alike, whose replaces whose.
    pub fn conflicts(&self) -> &[String] {
        &self.conflicts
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
    pub fn use_pool(&mut self, file: &Path) -> Result<(), Diagnostic> {
        let name = std::path::absolute(file).unwrap_or(file.to_owned()).display().to_string();
        let text = decode(&name, &read_file(name.as_ref())?)?;
        self.pool = Some((name, text));
        Ok(())
    }

    /// The text of the pool that goes by a name: its file's, or that of the one in the place of all others.
    pub fn pool_text(&self, name: &str) -> String {
        let own = || {
            text::decode(self.bytes(&format!("augments/{name}.ron")).unwrap_or_default()).text.into_owned()
        };
        self.pool.as_ref().map_or_else(own, |(_, text)| text.clone())
    }

    /// Adds a scene from anywhere as a room, and returns its name.
    pub fn add_room(&mut self, file: &Path) -> Result<String, Diagnostic> {
        let name = key(file.file_stem().unwrap_or_default().as_ref());
        let path = format!("rooms/{name}.rgs");
        self.files.insert(path.clone(), read_file(file)?);
        self.origins.insert(path, file.to_owned());
        self.guests.push(file.to_owned());
        Ok(name)
    }

    /// Tells when [`read_again`](Self::read_again) may find something new.
    pub fn watch(&self) -> Watch {
        let pool = self.pool.iter().map(|(file, _)| file.into());
        let folder = self.built_in.is_none().then_some(&self.root);
        Watch::new(folder.into_iter().chain(&self.mods).chain(&self.guests).cloned().chain(pool).collect())
    }

    /// Reads again all that came from disk. On failure nothing has changed.
    pub fn read_again(&mut self) -> Result<(), Diagnostic> {
        let mut again = match &self.built_in {
            Some(files) => {
                Self { built_in: Some(files.clone()), ..Self::of(&self.root, Files::clone(files)) }
            }
            None => Self::read(&self.root)?,
        };
        self.mods.iter().try_for_each(|folder| again.add_mod(folder))?;
        self.guests.iter().try_for_each(|file| again.add_room(file).map(drop))?;
        self.pool.iter().try_for_each(|(file, _)| again.use_pool(file.as_ref()))?;
        *self = again;
        Ok(())
    }

    /// The bytes of a file, by its path inside the folder.
    pub fn bytes(&self, file: &str) -> Option<&[u8]> {
        self.files.get(file).map(Arc::as_ref)
    }

    /// An engine that sees these files as `data/`, and writes nothing to disk.
    pub fn engine(&self, graphics: GraphicsContextParams) -> Result<Engine, Diagnostic> {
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
            engine.map_err(|error| Diagnostic::of_file(self.root.display().to_string(), format!("{error:?}")))?;
        engine.resource_manager.update_or_load_registry();
        Ok(engine)
    }

    /// A path inside the folder as the user would find it. An absolute path stays as it is.
    pub fn shown(&self, file: &str) -> String {
        self.origins.get(file).cloned().unwrap_or_else(|| self.root.join(file)).display().to_string()
    }

    fn of(root: &Path, files: Files) -> Self {
        let (mods, conflicts, guests, origins) = Default::default();
        Self { root: root.to_owned(), built_in: None, files, mods, conflicts, guests, origins, pool: None }
    }
}

/// Whether two versions of a file differ at most in how an editor has saved its text.
fn is_same(file: &str, old: &[u8], new: &[u8]) -> bool {
    old == new
        || (file.ends_with(".ron") && text::decode(old).text.lines().eq(text::decode(new).text.lines()))
}
