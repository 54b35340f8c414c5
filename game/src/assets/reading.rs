//! One file of a content folder, read as what its place and extension say it is.

use super::{Prefab, folder::is_content, io::MemoryIo};
use crate::{rooms::RoomReading, ui};
use ashroot_sim::{
    content::{Diagnostic, decode},
    dungeon::RoomTemplate,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{dyntype::DynTypeConstructorContainer, futures::executor::block_on, visitor::error::VisitError},
    engine::{Engine, SerializationContext},
    graph::SceneGraph,
    gui::{UserInterface, constructor::WidgetConstructorContainer},
    scene::{Scene, SceneLoader},
};
use std::{
    collections::BTreeMap,
    panic,
    sync::{Arc, Mutex},
    thread,
};

/// The most braces that may be open at once in a scene or a screen.
const DEEPEST: usize = 128;

pub(super) struct Reading {
    pub bytes: Arc<[u8]>,
    pub matter: Matter,
    /// What is wrong with it whatever other files say.
    pub faults: Vec<Diagnostic>,
}

pub(super) enum Matter {
    /// None if it is not text that can be read.
    Text(Option<String>),
    /// The pool that replaces all others.
    Pool(String),
    /// None if it could not be read.
    Scene(Option<Box<(Prefab, Option<RoomTemplate>)>>),
    /// A screen, a voice, or a file that is only there to be complained of.
    Other,
}

/// What the engine needs to read scenes and screens.
pub(super) struct Reader {
    resources: ResourceManager,
    nodes: Arc<SerializationContext>,
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
}

impl Reader {
    pub fn new(engine: &Engine) -> Self {
        Self {
            resources: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            types: engine.dyn_type_constructors.clone(),
        }
    }

    /// Reads on every core. Files that the game does not read itself are left out.
    pub fn read_all<'a>(
        &self,
        files: impl Iterator<Item = (&'a String, &'a Arc<[u8]>)>,
    ) -> Vec<(String, Reading)> {
        let queue = Mutex::new(files.collect::<Vec<_>>());
        let work = || -> Vec<_> {
            let files = std::iter::from_fn(|| queue.lock().ok()?.pop());
            files.filter_map(|(file, bytes)| Some((file.clone(), self.read(file, bytes)?))).collect()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
                .map(|_| scope.spawn(work))
                .collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn read(&self, file: &str, bytes: &Arc<[u8]>) -> Option<Reading> {
        let (name, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let (fault, mut faults) = (|message: &str| Diagnostic::of_file(file, message), Vec::new());
        let matter = match (name.split_once('/'), extension) {
            (_, "ron") => Matter::Text(decode(file, bytes).map_err(|it| faults.push(it)).ok()),
            // Notepad adds `.txt`, and Explorer then hides it.
            _ if is_content(file) && file.to_lowercase().trim_end_matches(".txt").ends_with(".ron") => {
                faults.push(fault("would be passed over: its name must end in .ron"));
                Matter::Other
            }
            // Capitals are for the likes of README.
            (Some((_, stem)), "") if is_content(file) && stem.starts_with(char::is_lowercase) => {
                faults.push(fault("would be passed over: its name needs an ending, such as .ron"));
                Matter::Other
            }
            (Some((folder @ ("room" | "prefab" | "Rooms" | "Prefabs"), _)), "rgs") => {
                let meant = folder.trim_end_matches('s').to_lowercase();
                faults.push(fault(&format!("would be passed over: it belongs in {meant}s/")));
                Matter::Other
            }
            (Some((folder @ ("rooms" | "prefabs"), _)), "rgs") => {
                let scene = self.scene(file, bytes).map_err(|cause| faults.push(fault(&cause))).ok();
                Matter::Scene(scene.map(|Scene { graph, .. }| {
                    let room = (folder == "rooms").then(|| RoomReading::of(&graph, graph.root()));
                    for finding in room.iter().flat_map(|room| &room.faults) {
                        faults.push(fault(&finding.text).at(graph[finding.node].name()));
                    }
                    Box::new((Prefab::new(graph), room.map(|room| room.template)))
                }))
            }
            (Some(("ui", stem)), "ui") => {
                match self.screen(file, bytes) {
                    Ok(screen) => faults.extend(
                        ui::missing_widgets(stem, &screen)
                            .map(|name| fault("the game needs a widget of this name").at(name)),
                    ),
                    Err(cause) => faults.push(fault(&cause)),
                }
                Matter::Other
            }
            (Some(("voices", _)), "oga") => {
                faults.extend((!bytes.starts_with(b"OggS")).then(|| fault("is not an Ogg Vorbis file")));
                Matter::Other
            }
            _ => return None,
        };
        Some(Reading { bytes: bytes.clone(), matter, faults })
    }

    pub fn scene(&self, file: &str, bytes: &Arc<[u8]>) -> Result<Scene, String> {
        let (path, io) = served(file, bytes);
        guarded("scene", bytes, async {
            let (nodes, types, resources) = (self.nodes.clone(), self.types.clone(), self.resources.clone());
            let mut scene =
                SceneLoader::from_file(path, &io, nodes, types, resources).await?.0.finish().await;
            scene.graph.update_hierarchical_data();
            Ok(scene)
        })
    }

    pub fn screen(&self, file: &str, bytes: &Arc<[u8]>) -> Result<UserInterface, String> {
        let (path, io) = served(file, bytes);
        guarded("screen", bytes, async {
            let (widgets, types, resources) =
                (self.widgets.clone(), self.types.clone(), self.resources.clone());
            Ok(UserInterface::load_from_file_ex(path, widgets, types, resources, &io).await?.0)
        })
    }
}

/// The engine's path for a file, and a source that has these bytes there.
fn served(file: &str, bytes: &Arc<[u8]>) -> (String, MemoryIo) {
    (format!("data/{file}"), MemoryIo::new(&BTreeMap::from([(file.to_owned(), bytes.clone())])))
}

/// Runs one of the engine's readers. They panic on some damaged files, which must not end the game.
fn guarded<T>(
    what: &str,
    bytes: &[u8],
    read: impl Future<Output = Result<T, VisitError>>,
) -> Result<T, String> {
    let mut depths = bytes.iter().scan(0_usize, |depth, &byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    // They call themselves for each brace, and a full stack cannot be caught.
    if bytes.starts_with(b"FTAX") && depths.any(|depth| depth > DEEPEST) {
        return Err(format!("is nested more than the {DEEPEST} braces deep that are allowed"));
    }
    let cause = match ashroot_keep::guarded(|| block_on(read)) {
        Some(Ok(value)) => return Ok(value),
        Some(Err(error)) => error.to_string().lines().next().unwrap_or_default().chars().take(200).collect(),
        None => "it is damaged".to_owned(),
    };
    Err(format!("cannot be read as a Fyrox {what}: {cause}"))
}
