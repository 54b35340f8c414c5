//! Parses each file of a content folder on its own, as the kind of asset that its folder and extension imply.

use super::{
    engine_loader::EngineLoader,
    folder::{is_content_file, is_in_resource_folder},
    fonts::is_font,
    image_file::check_image,
    manifest::Manifest,
    muzzles::read_muzzles,
    prefab::Prefab,
    scene_resources::SceneResources,
};
use crate::{
    rooms::{ParsedRoom, RoomDiagnostic},
    scripts::Animator,
};
use ashroot_content::{Diagnostic, MuzzleNodes, Patch, Reference, RoomTemplate, ron_text::decode};
use ashroot_language::LanguageFile;
use ashroot_level::dungeon::RoomElement;
use fyrox::{graph::SceneGraph, scene::Scene};
use std::{
    collections::{BTreeMap, BTreeSet},
    panic,
    rc::Rc,
    sync::{Arc, Mutex},
    thread,
};

/// Parsed files, by their paths inside the content folder.
pub(super) type ParsedFiles = BTreeMap<String, Rc<ParsedFile>>;

pub(super) struct ParsedFile {
    pub bytes: Arc<[u8]>,
    pub asset: Asset,
    /// The errors that the file has by itself, whatever other files say.
    pub errors: Vec<Diagnostic>,
    /// Goes up when the same bytes are parsed again, because a model or a texture has changed.
    pub revision: u32,
}

/// What a file holds.
pub(super) enum Asset {
    /// The text of a RON file, or `None` if it cannot be decoded.
    Ron(Option<String>),
    /// The text of the augment pool that replaces all others.
    PoolOverride(String),
    /// A room or a prefab, or `None` if it cannot be loaded.
    Scene(Option<Box<ParsedScene>>),
    Language(LanguageFile),
    /// A screen, an image, a font, a voice recording, or a misnamed file that is kept only for its error.
    Other,
}

pub(super) struct ParsedScene {
    pub prefab: Prefab,
    /// What the rules know of the scene, if it is a room.
    pub room: Option<RoomTemplate>,
    /// The nodes that bullets can come from. A room has none.
    pub muzzles: MuzzleNodes,
    /// The models, textures, sounds and other scenes that it uses.
    pub resources: BTreeSet<String>,
    /// The definitions that its markers and scripts name.
    pub references: BTreeSet<Reference>,
    /// The name of the node that each part of the room came from.
    pub node_names: BTreeMap<RoomElement, String>,
    /// What would not play as it looks, as far as the scene alone shows it.
    pub flaws: Vec<Diagnostic>,
}

impl ParsedFile {
    pub fn new(bytes: Arc<[u8]>, asset: Asset, errors: Vec<Diagnostic>) -> Self {
        Self { bytes, asset, errors, revision: 0 }
    }

    pub fn scene(&self) -> Option<&ParsedScene> {
        if let Asset::Scene(scene) = &self.asset { scene.as_deref() } else { None }
    }
}

pub(super) struct Parser<'a> {
    pub loader: &'a EngineLoader,
    pub manifest: &'a Manifest,
}

impl Parser<'_> {
    /// Parses files on every core. Those that only the engine reads, such as textures, are left out.
    pub fn parse_all(&self, files: Vec<(&String, &Arc<[u8]>)>) -> Vec<(String, ParsedFile)> {
        let queue = Mutex::new(files);
        let next_file = || queue.lock().ok()?.pop();
        let work = || {
            let mut results = Vec::new();
            while let Some((file, bytes)) = next_file() {
                if let Some(parsed) = self.parse(file, bytes) {
                    results.push((file.clone(), parsed));
                }
            }
            results
        };
        let thread_count = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..thread_count).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn parse(&self, file: &str, bytes: &Arc<[u8]>) -> Option<ParsedFile> {
        if let Some(problem) = naming_problem(file) {
            let errors = vec![Diagnostic::of_file(file, format!("would not be loaded: {problem}"))];
            return Some(ParsedFile::new(bytes.clone(), Asset::Other, errors));
        }
        let (path, extension) = split_extension(file);
        let mut errors = Vec::new();
        let asset = match (path.split_once('/'), extension) {
            (_, "ron") => Asset::Ron(decode(file, bytes).map_err(|error| errors.push(error)).ok()),
            (Some(("rooms" | "prefabs", _)), "rgs") => {
                Asset::Scene(self.parse_scene(file, bytes, &mut errors))
            }
            (Some(("ui", id)), "ui") => {
                errors = self.check_screen(file, id, bytes);
                Asset::Other
            }
            (Some(("voices", _)), "oga") => {
                if !bytes.starts_with(b"OggS") {
                    errors.push(Diagnostic::of_file(file, "is not an Ogg Vorbis file"));
                }
                Asset::Other
            }
            (Some(("languages", _)), "ftl") => {
                let parsed = decode(file, bytes).and_then(|text| LanguageFile::parse(file, &text));
                parsed.map_err(|error| errors.push(error)).map_or(Asset::Other, Asset::Language)
            }
            (Some(("icons", _)), "png") | (Some(("pictures", _)), "png" | "jpg") => {
                errors
                    .extend(check_image(file, bytes).err().map(|message| Diagnostic::of_file(file, message)));
                Asset::Other
            }
            _ if is_font(file) => {
                errors.extend(
                    self.loader.load_font(file).err().map(|message| Diagnostic::of_file(file, message)),
                );
                Asset::Other
            }
            // It is listed so that a change to it reloads the screens.
            (Some(("frames", _)), "png") => Asset::Other,
            _ => return None,
        };
        Some(ParsedFile::new(bytes.clone(), asset, errors))
    }

    fn parse_scene(
        &self,
        file: &str,
        bytes: &Arc<[u8]>,
        errors: &mut Vec<Diagnostic>,
    ) -> Option<Box<ParsedScene>> {
        let Scene { graph, .. } = match self.loader.load_scene(file, bytes) {
            Ok(scene) => scene,
            Err(message) => {
                errors.push(Diagnostic::of_file(file, message));
                return None;
            }
        };
        let root = graph.root();
        let at_node =
            |error: &RoomDiagnostic| Diagnostic::of_file(file, &error.message).at(graph[error.node].name());
        let resources = SceneResources::find(&graph, root, &self.loader.resources);
        errors.extend(resources.errors.iter().map(at_node));
        let room = file.starts_with("rooms/").then(|| ParsedRoom::read(&graph, root));
        let muzzles = if room.is_some() { MuzzleNodes::new() } else { read_muzzles(file, &graph, errors) };
        errors.extend(room.iter().flat_map(|room| &room.errors).map(at_node));
        // Without its model, a prefab has no clips to compare with.
        if resources.errors.is_empty() {
            let unknown_clip = Animator::find_unknown_clip(&graph, root);
            errors.extend(unknown_clip.map(|(node, message)| at_node(&RoomDiagnostic { node, message })));
        }
        let parts = room.iter().flat_map(|room| &room.part_nodes);
        Some(Box::new(ParsedScene {
            muzzles,
            resources: resources.files,
            references: crate::rooms::references_in_scene(&graph),
            node_names: parts.map(|(part, node)| (*part, graph[*node].name_owned())).collect(),
            flaws: room.iter().flat_map(|room| &room.animated_solids).map(at_node).collect(),
            room: room.map(|room| room.template),
            prefab: Prefab::new(graph),
        }))
    }

    fn check_screen(&self, file: &str, id: &str, bytes: &Arc<[u8]>) -> Vec<Diagnostic> {
        match self.loader.load_screen(file, bytes) {
            Ok(screen) => (self.manifest.missing_widgets)(id, &screen)
                .into_iter()
                .map(|widget| Diagnostic::of_file(file, "the game needs a widget of this name").at(widget))
                .collect(),
            Err(message) => vec![Diagnostic::of_file(file, message)],
        }
    }
}

/// Says what is wrong with the path of a file that seems meant as content, but that the game would not find.
fn naming_problem(file: &str) -> Option<&'static str> {
    let (path, extension) = split_extension(file);
    match (path.split_once('/'), extension) {
        _ if Patch::target_of(file).is_some() => Some("a patch belongs in a mod"),
        (_, "ron") => None,
        _ if is_in_resource_folder(file) => None,
        // Notepad adds `.txt`, and Explorer then hides it.
        _ if is_content_file(file) && file.to_lowercase().trim_end_matches(".txt").ends_with(".ron") => {
            Some("its name must end in .ron")
        }
        // Names such as README begin with a capital, and need no extension.
        (Some((_, name)), "") if is_content_file(file) && name.starts_with(char::is_lowercase) => {
            Some("its name needs an ending, such as .ron")
        }
        (Some(("languages", _)), "txt") if path.ends_with(".ftl") => Some("its name must end in .ftl"),
        (Some(("icons", _)), "jpg" | "jpeg" | "PNG") => {
            Some("an icon must be a PNG file whose name ends in .png")
        }
        (Some(("room" | "Rooms", _)), "rgs") => Some("it belongs in rooms/"),
        (Some(("prefab" | "Prefabs", _)), "rgs") => Some("it belongs in prefabs/"),
        _ => None,
    }
}

fn split_extension(file: &str) -> (&str, &str) {
    file.rsplit_once('.').unwrap_or((file, ""))
}
