//! Loads and validates all of a content folder, and keeps the last good version of each file.

use super::{
    content_files::ContentFiles,
    manifest::Manifest,
    parse_cache::ParseCache,
    parser::{Asset, ParsedFile, ParsedFiles},
    prefab::Prefab,
    validation::{content_sources, validate},
};
use crate::rooms::{ParsedRoom, empty_room};
use ashroot_bot::sandbox::YARD_ID;
use ashroot_content::{Content, Diagnostic, Diagnostics, KnownIds, Line, Reference, RoomTemplate};
use ashroot_language::LanguageFile;
use ashroot_level::dungeon::find_flaws;
use fyrox::{
    graph::SceneGraph,
    gui::{UserInterface, font::FontResource},
    scene::Scene,
};
use rayon::prelude::*;
use std::{cell::LazyCell, collections::BTreeSet, rc::Rc, sync::Arc};

/// The folders of the screens, and of all that they show.
const SCREEN_FOLDERS: [&str; 6] = ["ui/", "frames/", "fonts/", "icons/", "pictures/", "languages/"];

/// Content that has passed every check, with the scenes and screens that show it.
pub struct AssetLibrary {
    pub content: Arc<Content>,
    /// The files that `content` was built from.
    in_use: ParsedFiles,
    /// The files as they were last read, valid or not.
    latest: ParsedFiles,
    /// The errors in `latest`.
    errors: Vec<Diagnostic>,
    /// The files that have never been valid, for which `in_use` has a copy of another file.
    placeholders: BTreeSet<String>,
    cache: ParseCache,
    manifest: Manifest,
    empty_prefab: Prefab,
    sandbox: LazyCell<SandboxRoom>,
}

/// What an update of the library found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LibraryChanges {
    /// Whether any file is new, changed or deleted, valid or not.
    pub any_file: bool,
    /// Whether a change to a RON file or a voice recording is now in use.
    pub definitions: bool,
    /// Whether a change to a room or a prefab is now in use.
    pub scenes: bool,
    /// Whether a change to a screen, or to the fonts, images or languages of screens, is now in use.
    pub screens: bool,
}

/// The empty room that sandboxes are played in. It is built by code and has no file.
struct SandboxRoom {
    prefab: Prefab,
    template: RoomTemplate,
}

impl SandboxRoom {
    fn build() -> Self {
        let Scene { mut graph, .. } = empty_room();
        graph.update_hierarchical_data();
        let template = ParsedRoom::read(&graph, graph.root()).template;
        Self { prefab: Prefab::new(graph), template }
    }
}

impl AssetLibrary {
    /// Loads `files`, or lists every error.
    pub fn load(files: &ContentFiles, manifest: Manifest) -> Result<Self, Diagnostics> {
        let mut library = Self::empty(manifest);
        library.replace(files)?;
        Ok(library)
    }

    /// Takes all of `files` in place of what it has. If any has an error, it lists every error and takes none.
    pub fn replace(&mut self, files: &ContentFiles) -> Result<(), Diagnostics> {
        self.latest = self.cache.parse(files, &self.latest, &self.manifest);
        let content = validate(&self.latest, &self.manifest)
            .map_err(|errors| Diagnostics(errors.into_iter().map(|error| files.locate(error)).collect()))?;
        self.content = Arc::new(content);
        self.in_use = self.latest.clone();
        self.errors.clear();
        self.placeholders.clear();
        Ok(())
    }

    /// A library that has no content until it is [updated](Self::update).
    pub fn empty(manifest: Manifest) -> Self {
        Self {
            content: Arc::default(),
            in_use: ParsedFiles::new(),
            latest: ParsedFiles::new(),
            errors: Vec::new(),
            placeholders: BTreeSet::new(),
            cache: ParseCache::default(),
            manifest,
            empty_prefab: Prefab::new(Scene::new().graph),
            sandbox: LazyCell::new(SandboxRoom::build),
        }
    }

    /// Applies what has changed in `files`. A file with an error keeps its last good version.
    pub fn update(&mut self, files: &ContentFiles) -> LibraryChanges {
        let latest = self.cache.parse(files, &self.latest, &self.manifest);
        if changed_files(&latest, &self.latest).is_empty() {
            return LibraryChanges::default();
        }
        self.latest = latest;

        let mut accepted = self.latest.clone();
        let mut result = validate(&accepted, &self.manifest);
        self.errors = result.as_ref().err().cloned().unwrap_or_default();
        let mut changes = LibraryChanges { any_file: true, ..LibraryChanges::default() };
        let content = loop {
            match result {
                Ok(content) => break content,
                Err(errors) => {
                    let suspects = self.suspect_files(&accepted, &errors);
                    if suspects.is_empty() {
                        return changes;
                    }
                    for file in suspects {
                        self.revert(&mut accepted, file, &errors);
                    }
                    result = validate(&accepted, &self.manifest);
                }
            }
        };

        for file in changed_files(&accepted, &self.in_use) {
            if file.ends_with(".rgs") {
                changes.scenes = true;
            } else if SCREEN_FOLDERS.iter().any(|folder| file.starts_with(folder)) && !file.ends_with(".ron")
            {
                changes.screens = true;
            } else {
                changes.definitions = true;
            }
        }
        self.placeholders = self.placeholders_in(&accepted);
        self.content = Arc::new(content);
        self.in_use = accepted;
        changes
    }

    /// What is wrong with the files of the last update. Paths are inside the content folder.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.errors
    }

    /// The ids of the files of the last update, valid or not.
    pub fn known_ids(&self) -> KnownIds {
        content_sources(&self.latest).known_ids()
    }

    /// Whether `content` has the latest version of a file.
    pub fn is_current(&self, file: &str) -> bool {
        match (self.in_use.get(file), self.latest.get(file)) {
            (Some(in_use), Some(latest)) => in_use.bytes == latest.bytes,
            _ => false,
        }
    }

    /// Whether `content` has some version of a file, and not a placeholder for it.
    pub fn has_valid_version(&self, file: &str) -> bool {
        self.in_use.contains_key(file) && !self.placeholders.contains(file)
    }

    /// What would not play as it should, such as a pit with no way out or an invisible enemy. The game starts all the same.
    pub fn flaws(&self) -> Vec<Diagnostic> {
        let mut flaws = Vec::new();
        let scenes: Vec<_> =
            self.in_use.iter().filter_map(|(file, parsed)| Some((file, parsed.scene()?))).collect();
        let rooms: Vec<_> = scenes.iter().map(|(_, scene)| scene.room.as_ref()).collect();
        let content = &*self.content;
        let room_flaws: Vec<_> =
            rooms.par_iter().map(|room| room.map(|room| find_flaws(room, content))).collect();
        for ((file, scene), room_flaws) in scenes.into_iter().zip(room_flaws) {
            flaws.extend_from_slice(&scene.flaws);
            for flaw in room_flaws.into_iter().flatten() {
                let node = flaw.culprit.and_then(|part| scene.node_names.get(&part));
                flaws.push(Diagnostic::of_file(file, flaw.message).at(node.cloned().unwrap_or_default()));
            }
        }
        flaws.extend(self.prefab_flaws());
        flaws
    }

    /// Those of the [flaws](Self::flaws) that are in prefabs.
    pub fn prefab_flaws(&self) -> impl Iterator<Item = Diagnostic> {
        self.content.enemies.iter().filter(|(_, enemy)| self.prefab(&enemy.prefab).is_invisible()).map(
            |(id, enemy)| {
                let message =
                    format!("shows nothing, so enemies/{id}.ron would be invisible; add a shape or a model");
                Diagnostic::of_file(format!("prefabs/{}.rgs", enemy.prefab), message)
            },
        )
    }

    /// The files that a room or a prefab of the last update uses: models, textures and sounds, and the definitions
    /// that its markers and scripts name.
    pub fn files_used_by_scene(&self, file: &str) -> Vec<String> {
        let Some(scene) = self.latest.get(file).and_then(|parsed| parsed.scene()) else { return Vec::new() };
        scene.resources.iter().cloned().chain(scene.references.iter().map(Reference::file)).collect()
    }

    /// Whether the game's code asks for a file by its name.
    pub fn is_required(&self, file: &str) -> bool {
        self.manifest.required_files.iter().any(|required| required == file)
    }

    /// The empty room that sandboxes are played in.
    pub fn yard(&self) -> &RoomTemplate {
        &self.sandbox.template
    }

    /// The sound file of a line of dialogue, if one has been made for exactly these words.
    pub fn voice(&self, line: &Line) -> Option<Arc<[u8]>> {
        self.in_use.get(&line.voice_file()).map(|parsed| parsed.bytes.clone())
    }

    /// The prefab with this id. A save may name one that no longer exists, which is shown as a crate.
    pub(crate) fn prefab(&self, id: &str) -> &Prefab {
        self.prefab_in_file(&format!("prefabs/{id}.rgs"))
            .or(self.prefab_in_file("prefabs/crate.rgs"))
            .unwrap_or(&self.empty_prefab)
    }

    pub(crate) fn has_prefab(&self, id: &str) -> bool {
        self.prefab_in_file(&format!("prefabs/{id}.rgs")).is_some()
    }

    /// A room's scene, unless it has been deleted or no longer has the solids that the run's content has for it.
    pub(crate) fn room(&self, id: &str, run_content: &Content) -> Option<&Prefab> {
        if id == YARD_ID {
            return Some(&self.sandbox.prefab);
        }
        let current = self.content.rooms.get(id)?;
        let in_run = run_content.rooms.get(id)?;
        let prefab = self.prefab_in_file(&format!("rooms/{id}.rgs"))?;
        (std::ptr::eq(current, in_run) || current.has_same_solids(in_run)).then_some(prefab)
    }

    /// Loads a fresh copy of a scene, with all of its nodes.
    pub fn load_scene(&self, file: &str) -> Result<Scene, String> {
        let parsed = self.in_use.get(file).ok_or_else(|| format!("there is no {file}"))?;
        self.cache.loader().load_scene(file, &parsed.bytes)
    }

    /// Loads a fresh copy of the screen `ui/<id>.ui`. If there is none, the result is empty.
    pub(crate) fn load_screen(&self, id: &str) -> UserInterface {
        let file = format!("ui/{id}.ui");
        let screen = self
            .in_use
            .get(&file)
            .and_then(|parsed| self.cache.loader().load_screen(&file, &parsed.bytes).ok());
        let screen = screen.unwrap_or_default();
        self.cache.loader().apply_fonts(&screen);
        screen
    }

    pub(crate) fn text_font(&self) -> FontResource {
        self.cache.loader().text_font()
    }

    /// The `.ftl` files of every language.
    pub fn language_files(&self) -> Vec<LanguageFile> {
        let languages = self.in_use.values().filter_map(|parsed| match &parsed.asset {
            Asset::Language(file) => Some(file.clone()),
            _ => None,
        });
        languages.collect()
    }

    /// The files that are in use, by their paths inside the content folder.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&String, &Arc<[u8]>)> {
        self.in_use.iter().map(|(file, parsed)| (file, &parsed.bytes))
    }

    fn prefab_in_file(&self, file: &str) -> Option<&Prefab> {
        Some(&self.in_use.get(file)?.scene()?.prefab)
    }

    /// The changed files that most likely cause `errors`.
    fn suspect_files(&self, files: &ParsedFiles, errors: &[Diagnostic]) -> Vec<String> {
        let changed = changed_files(files, &self.in_use).into_iter().cloned();
        let (with_errors, others): (Vec<_>, Vec<_>) = changed.partition(|file| has_error(file, errors));
        if !with_errors.is_empty() || self.in_use.is_empty() {
            return with_errors;
        }
        // A deleted file or a changed scene causes an error in the file that refers to it. So does a file that
        // the error names, such as a pattern that asks for a muzzle.
        let is_named = |file: &str| errors.iter().any(|error| error.message.contains(file));
        others
            .into_iter()
            .filter(|file| !files.contains_key(file) || file.ends_with(".rgs") || is_named(file))
            .collect()
    }

    /// Replaces a file with the version that is in use, or removes it if there is none.
    ///
    /// At the first update no version is in use. Another file of the same folder then serves as a placeholder, so
    /// that everything which refers to the file still loads.
    fn revert(&self, files: &mut ParsedFiles, file: String, errors: &[Diagnostic]) {
        let was_latest = files.remove(&file).is_some_and(|parsed| self.is_latest(&file, &parsed));
        let replacement = if self.in_use.is_empty() && was_latest {
            let folder = file.split_inclusive('/').next().unwrap_or_default();
            let sibling =
                files.iter().find(|(other, _)| other.starts_with(folder) && !has_error(other, errors));
            sibling.map(|(_, parsed)| parsed)
        } else {
            self.in_use.get(&file)
        };
        if let Some(replacement) = replacement.cloned() {
            files.insert(file, replacement);
        }
    }

    /// Which of the files that are about to be used are placeholders.
    fn placeholders_in(&self, files: &ParsedFiles) -> BTreeSet<String> {
        let reverted =
            files.iter().filter(|(file, parsed)| !self.is_latest(file, parsed)).map(|(file, _)| file);
        reverted.filter(|file| self.in_use.is_empty() || self.placeholders.contains(*file)).cloned().collect()
    }

    /// Whether `parsed` is the latest version of `file` itself, and neither an older one nor a placeholder.
    fn is_latest(&self, file: &str, parsed: &Rc<ParsedFile>) -> bool {
        self.latest.get(file).is_some_and(|latest| Rc::ptr_eq(latest, parsed))
    }
}

/// The files that have been added, changed or deleted between `old` and `new`.
fn changed_files<'a>(new: &'a ParsedFiles, old: &'a ParsedFiles) -> Vec<&'a String> {
    let added_or_changed = new.iter().filter(|(file, parsed)| {
        old.get(*file).is_none_or(|before| parsed.bytes != before.bytes || parsed.revision != before.revision)
    });
    let deleted = old.keys().filter(|file| !new.contains_key(*file));
    added_or_changed.map(|(file, _)| file).chain(deleted).collect()
}

fn has_error(file: &str, errors: &[Diagnostic]) -> bool {
    errors.iter().any(|error| error.file == file)
}
