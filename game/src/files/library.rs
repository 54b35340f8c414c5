//! Loads and validates all of a content folder: RON, scenes and screens.

use super::{Data, Prefab, room_reader::read_room};
use crate::{audio::Cue, ui, view::PROPS};
use ashroot_sim::content::{Content, Fault, Faults, Sources};
use fyrox::{
    core::futures::executor::block_on,
    engine::Engine,
    gui::UserInterface,
    scene::{Scene, SceneLoader},
};
use std::{
    collections::BTreeMap,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};
use strum::VariantNames;

/// Content that has passed every check, with the scenes and screens that show it.
pub struct Library {
    pub content: Arc<Content>,
    /// Rooms and prefabs by path without the extension, such as `prefabs/portal`.
    scenes: BTreeMap<String, Prefab>,
    /// By file stem, until the window takes them.
    pub(crate) screens: BTreeMap<String, UserInterface>,
}

impl Library {
    /// Loads `data` with an engine made by [`Data::engine`], or lists every fault.
    pub fn load(data: &Data, engine: &Engine) -> Result<Self, Faults> {
        let mut sources = Sources::default();
        sources.pool.clone_from(&data.pool);
        let (mut scenes, mut screens, mut faults) = (BTreeMap::new(), BTreeMap::new(), missing(data));
        for (file, bytes) in &data.files {
            let Some((name, extension)) = file.rsplit_once('.') else { continue };
            let mut complain = |message: String| faults.push(Fault::of_file(file, message));
            match (name.split_once('/'), extension) {
                (_, "ron") => {
                    if let Err(error) = std::str::from_utf8(bytes) {
                        complain(format!("is not UTF-8 text ({error}); save it as UTF-8"));
                    }
                    sources.texts.insert(file.clone(), String::from_utf8_lossy(bytes).into_owned());
                }
                (Some((folder @ ("rooms" | "prefabs"), stem)), "rgs") => {
                    sources.scenes.push(file.clone());
                    let Ok(scene) = load_scene(file, engine).map_err(complain) else { continue };
                    if folder == "rooms" {
                        let (room, flaws) = read_room(&scene.graph);
                        faults.extend(
                            flaws.into_iter().map(|(node, flaw)| Fault::of_file(file, flaw).at(node)),
                        );
                        sources.rooms.insert(stem.to_owned(), room);
                    }
                    scenes.insert(name.to_owned(), Prefab::new(scene.graph));
                }
                (Some(("ui", stem)), "ui") => {
                    let Ok(screen) = load_screen(file, engine).map_err(complain) else { continue };
                    let lacking = ui::missing_widgets(stem, &screen);
                    faults.extend(
                        lacking.map(|name| {
                            Fault::of_file(file, "the game needs a widget of this name").at(name)
                        }),
                    );
                    screens.insert(stem.to_owned(), screen);
                }
                _ => {}
            }
        }
        match Content::load(&sources) {
            Ok(content) if faults.is_empty() => {
                return Ok(Self { content: Arc::new(content), scenes, screens });
            }
            Ok(_) => {}
            Err(Faults(more)) => faults.extend(more),
        }
        faults.sort();
        faults.iter_mut().for_each(|fault| fault.file = data.shown(&fault.file));
        Err(Faults(faults))
    }

    /// A prefab that content names, or one of [`PROPS`]; loading has proved that it exists.
    pub(crate) fn prefab(&self, name: &str) -> &Prefab {
        &self.scenes[&format!("prefabs/{name}")]
    }

    pub(crate) fn room(&self, name: &str) -> &Prefab {
        &self.scenes[&format!("rooms/{name}")]
    }
}

/// The files that the game itself asks for by name, and that are not there.
fn missing(data: &Data) -> Vec<Fault> {
    let needed = (PROPS.iter().map(|name| format!("prefabs/{name}.rgs")))
        .chain(Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ron")))
        .chain(ui::SCREENS.iter().map(|(name, _)| format!("ui/{name}.ui")))
        .chain(["modes/classic.ron", "augments/default.ron"].map(String::from))
        .chain(ui::DIFFICULTIES.map(|name| format!("difficulties/{name}.ron")));
    needed
        .filter(|file| !data.files.contains_key(file))
        .map(|file| Fault::of_file(file, "is missing"))
        .collect()
}

fn load_scene(file: &str, engine: &Engine) -> Result<Scene, String> {
    let resources = &engine.resource_manager;
    let (types, io) = (engine.dyn_type_constructors.clone(), resources.resource_io());
    guarded("scene", async {
        let context = engine.serialization_context.clone();
        let (loader, _) =
            SceneLoader::from_file(format!("data/{file}"), &*io, context, types, resources.clone()).await?;
        let mut scene = loader.finish().await;
        scene.graph.update_hierarchical_data();
        Ok(scene)
    })
}

fn load_screen(file: &str, engine: &Engine) -> Result<UserInterface, String> {
    let (widgets, types) = (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
    let (resources, io) = (engine.resource_manager.clone(), engine.resource_manager.resource_io());
    guarded("screen", async {
        Ok(UserInterface::load_from_file_ex(format!("data/{file}"), widgets, types, resources, &*io).await?.0)
    })
}

/// Runs one of the engine's readers. They panic on some damaged files, which must not end the game.
fn guarded<T>(
    what: &str,
    read: impl Future<Output = Result<T, fyrox::core::visitor::error::VisitError>>,
) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| block_on(read)));
    panic::set_hook(hook);
    let cause = match outcome {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => error.to_string().lines().next().unwrap_or_default().chars().take(200).collect(),
        Err(_) => "it is damaged".to_owned(),
    };
    Err(format!("cannot be read as a Fyrox {what}: {cause}"))
}
