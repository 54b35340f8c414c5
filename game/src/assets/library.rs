//! Loads and validates all of a content folder, and keeps the last good version of each file.

use super::{
    Data, Prefab,
    reading::{Matter, Reader, Reading},
};
use crate::{
    audio::{Cue, TITLE_MUSIC},
    input::Prompts,
    rooms::{RoomReading, empty_room},
    ui,
    view::PROPS,
};
use ashroot_sim::{
    content::{Content, Diagnostic, Diagnostics, KnownIds, Sources},
    dungeon::RoomTemplate,
    story::Line,
    tryout::YARD,
};
use fyrox::{engine::Engine, graph::SceneGraph, gui::UserInterface, scene::Scene};
use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};
use strum::VariantNames;

/// By path inside the content folder.
type Readings = BTreeMap<String, Rc<Reading>>;

/// Content that has passed every check, with the scenes and screens that show it.
pub struct Library {
    pub content: Arc<Content>,
    /// What `content` was made from.
    used: Readings,
    /// The files as they were last given, sound or not.
    latest: Readings,
    faults: Vec<Diagnostic>,
    /// Files that have never been sound, for which `used` has a copy of another.
    stand_ins: BTreeSet<String>,
    reader: Reader,
    nothing: Prefab,
    yard: LazyCell<(Prefab, RoomTemplate)>,
}

/// What an update found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Whether any file is new, changed or gone, sound or not.
    pub files: bool,
    /// Whether RON files, rooms or prefabs, and screens have been put to use.
    pub texts: bool,
    pub scenes: bool,
    pub screens: bool,
}

impl Library {
    /// Loads `data` with an engine made by [`Data::engine`], or lists every fault.
    pub fn load(data: &Data, engine: &Engine) -> Result<Self, Diagnostics> {
        let mut library = Self::empty(engine);
        library.latest = library.read(data);
        let shown = |fault: Diagnostic| fault.in_file(|file| data.shown(file));
        let content =
            check(&library.latest).map_err(|faults| Diagnostics(faults.into_iter().map(shown).collect()))?;
        (library.content, library.used) = (Arc::new(content), library.latest.clone());
        Ok(library)
    }

    /// One with no content, until it is [updated](Self::update).
    pub fn empty(engine: &Engine) -> Self {
        let yard = || {
            let Scene { mut graph, .. } = empty_room();
            graph.update_hierarchical_data();
            let template = RoomReading::of(&graph, graph.root()).template;
            (Prefab::new(graph), template)
        };
        let (used, latest, faults, stand_ins) = Default::default();
        Self {
            content: Arc::default(),
            used,
            latest,
            faults,
            stand_ins,
            reader: Reader::new(engine),
            nothing: Prefab::new(Scene::new().graph),
            yard: LazyCell::new(yard),
        }
    }

    /// Takes on what has changed in `data`. A file with a fault stays as it was when last sound.
    pub fn update(&mut self, data: &Data) -> Changes {
        let latest = self.read(data);
        if differing(&latest, &self.latest).next().is_none() {
            return Changes::default();
        }
        self.latest = latest;
        let (mut files, mut outcome) = (self.latest.clone(), check(&self.latest));
        self.faults = outcome.as_ref().err().cloned().unwrap_or_default();
        let content = loop {
            match outcome {
                Ok(content) => break content,
                Err(faults) if self.fall_back(&mut files, &faults) => outcome = check(&files),
                Err(_) => return Changes { files: true, ..Changes::default() },
            }
        };
        let any = |ending: &str| differing(&files, &self.used).any(|file| file.ends_with(ending));
        let (scenes, screens) = (any(".rgs"), any(".ui"));
        let texts =
            differing(&files, &self.used).any(|file| !file.ends_with(".rgs") && !file.ends_with(".ui"));
        let is_foreign =
            |file: &&String| !self.latest.get(*file).is_some_and(|latest| Rc::ptr_eq(latest, &files[*file]));
        let stand_ins = files
            .keys()
            .filter(is_foreign)
            .filter(|file| self.used.is_empty() || self.stand_ins.contains(*file));
        self.stand_ins = stand_ins.cloned().collect();
        (self.content, self.used) = (Arc::new(content), files);
        Changes { files: true, texts, scenes, screens }
    }

    /// What is wrong with the files of the last update. Paths are inside the content folder.
    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    /// The names of the files of the last update, sound or not.
    pub fn names(&self) -> KnownIds {
        sources(&self.latest).names()
    }

    /// Whether `content` has a file as the last update gave it.
    pub fn is_current(&self, file: &str) -> bool {
        self.used
            .get(file)
            .zip(self.latest.get(file))
            .is_some_and(|(used, latest)| used.bytes == latest.bytes)
    }

    /// Whether `content` has some version of a file, and no stand-in for it.
    pub fn has_version(&self, file: &str) -> bool {
        self.used.contains_key(file) && !self.stand_ins.contains(file)
    }

    /// The empty room of tryouts.
    pub fn yard(&self) -> &RoomTemplate {
        &self.yard.1
    }

    /// The sound file of a line, if one has been made for these very words.
    pub fn voice(&self, line: &Line) -> Option<Arc<[u8]>> {
        self.used.get(&line.voice_file()).map(|reading| reading.bytes.clone())
    }

    /// A prefab that content names, or one of [`PROPS`]. A save's content may name one that is gone: that is a crate.
    pub(crate) fn prefab(&self, name: &str) -> &Prefab {
        self.shown(&format!("prefabs/{name}.rgs"))
            .or(self.shown("prefabs/crate.rgs"))
            .unwrap_or(&self.nothing)
    }

    /// A room's scene; none if it is gone, or no longer has the solids that `content` has for it.
    pub(crate) fn room(&self, name: &str, content: &Content) -> Option<&Prefab> {
        if name == YARD {
            return Some(&self.yard.0);
        }
        let (ours, theirs) = (self.content.rooms.get(name)?, content.rooms.get(name)?);
        self.shown(&format!("rooms/{name}.rgs"))
            .filter(|_| std::ptr::eq(ours, theirs) || ours.is_built_like(theirs))
    }

    /// A scene with all its nodes, read anew.
    pub(crate) fn scene(&self, file: &str) -> Result<Scene, String> {
        self.reader.scene(file, &self.used.get(file).ok_or(format!("there is no {file}"))?.bytes)
    }

    /// The screen `ui/<stem>.ui`, read anew.
    pub(crate) fn screen(&self, stem: &str) -> UserInterface {
        let file = format!("ui/{stem}.ui");
        self.used.get(&file).and_then(|used| self.reader.screen(&file, &used.bytes).ok()).unwrap_or_default()
    }

    fn shown(&self, file: &str) -> Option<&Prefab> {
        match self.used.get(file).map(|reading| &reading.matter) {
            Some(Matter::Scene(Some(scene))) => Some(&scene.0),
            _ => None,
        }
    }

    /// Reads only the files whose bytes are new.
    fn read(&self, data: &Data) -> Readings {
        let known =
            |file: &String, bytes: &[u8]| self.latest.get(file).filter(|old| *old.bytes == *bytes).cloned();
        let old = data.files.iter().filter_map(|(file, bytes)| Some((file.clone(), known(file, bytes)?)));
        let new =
            self.reader.read_all(data.files.iter().filter(|(file, bytes)| known(file, bytes).is_none()));
        let files = old.chain(new.into_iter().map(|(file, reading)| (file, Rc::new(reading))));
        let pool = data.pool.iter().map(|(file, text)| {
            let new = || Reading {
                bytes: text.as_bytes().into(),
                matter: Matter::Pool(text.clone()),
                faults: Vec::new(),
            };
            (file.clone(), known(file, text.as_bytes()).unwrap_or_else(|| Rc::new(new())))
        });
        files.chain(pool).collect()
    }

    /// Puts back the versions in use of the files most likely to blame, and says whether there were any.
    fn fall_back(&self, files: &mut Readings, faults: &[Diagnostic]) -> bool {
        let changed: Vec<String> = differing(files, &self.used).cloned().collect();
        // A scene, or a file that has gone, is reported in the file that refers to it.
        let suspects: [&dyn Fn(&String) -> bool; 2] =
            [&|file| faults.iter().any(|fault| fault.file == *file), &|file| {
                !self.used.is_empty() && (!files.contains_key(file) || file.ends_with(".rgs"))
            }];
        let blamed = suspects.map(|suspect| changed.iter().filter(|file| suspect(file)).collect::<Vec<_>>());
        let Some(blamed) = blamed.into_iter().find(|blamed| !blamed.is_empty()) else { return false };
        for file in blamed {
            // At first nothing is in use. Another file of its folder stands in, so that all that refers to it stays.
            let is_own = files.remove(file).is_some_and(|reading| Rc::ptr_eq(&reading, &self.latest[file]));
            let folder = file.split_inclusive('/').next().unwrap_or_default();
            let is_fit =
                |other: &String| other.starts_with(folder) && faults.iter().all(|fault| fault.file != *other);
            let stand_in = files.iter().find(|(other, _)| self.used.is_empty() && is_own && is_fit(other));
            let version = self.used.get(file).or(stand_in.map(|(_, reading)| reading)).cloned();
            files.extend(version.map(|version| (file.clone(), version)));
        }
        true
    }
}

/// The files that are in only one of the two, or not the same in both.
fn differing<'a>(a: &'a Readings, b: &'a Readings) -> impl Iterator<Item = &'a String> {
    let changed = a.iter().filter(|(file, one)| b.get(*file).is_none_or(|other| one.bytes != other.bytes));
    changed.map(|(file, _)| file).chain(b.keys().filter(|file| !a.contains_key(*file)))
}

fn sources(files: &Readings) -> Sources {
    let mut sources = Sources::default();
    for (file, reading) in files {
        match &reading.matter {
            Matter::Text(Some(text)) => sources.texts.extend([(file.clone(), text.clone())]),
            Matter::Text(None) => sources.unread.push(file.clone()),
            Matter::Pool(text) => sources.pool = Some((file.clone(), text.clone())),
            Matter::Scene(scene) => {
                sources.scenes.push(file.clone());
                let stem = file.strip_prefix("rooms/").and_then(|name| name.strip_suffix(".rgs"));
                let room = scene.as_ref().and_then(|scene| scene.1.clone());
                sources.rooms.extend(stem.map(str::to_owned).zip(room));
            }
            Matter::Other => {}
        }
    }
    sources
}

fn check(files: &Readings) -> Result<Content, Vec<Diagnostic>> {
    let mut faults = missing(files);
    faults.extend(files.values().flat_map(|reading| reading.faults.iter().cloned()));
    let loaded = Content::load(&sources(files));
    for (name, lesson) in loaded.iter().flat_map(|content| &content.lessons) {
        let fault = |word| {
            Diagnostic::of_file(format!("lessons/{name}.ron"), format!("{{{word}}} names no control")).at("text")
        };
        faults.extend(Prompts::unknown_word(&lesson.text).map(fault));
    }
    match loaded {
        Ok(content) if faults.is_empty() => return Ok(content),
        Ok(_) => {}
        Err(Diagnostics(more)) => faults.extend(more),
    }
    faults.sort();
    Err(faults)
}

/// The files that the game itself asks for by name, and that are not there.
fn missing(files: &Readings) -> Vec<Diagnostic> {
    let needed = (PROPS.iter().map(|name| format!("prefabs/{name}.rgs")))
        .chain(Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ron")))
        .chain(ui::Sheet::stems().map(|name| format!("ui/{name}.ui")))
        .chain(ui::MODES.map(|(name, _)| format!("modes/{name}.ron")))
        .chain(["augments/default.ron".to_owned(), format!("music/{TITLE_MUSIC}.ron")])
        .chain(ui::DIFFICULTIES.map(|name| format!("difficulties/{name}.ron")));
    needed.filter(|file| !files.contains_key(file)).map(|file| Diagnostic::of_file(file, "is missing")).collect()
}
