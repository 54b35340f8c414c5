//! From the text of files to validated [`Content`].

use crate::{
    Content, Diagnostic, Diagnostics, KINDS, KnownIds, RoomTemplate, STATS, Table, Validator,
    augment::{Pool, REGISTRY},
    ron_text::{line_of, parse, plain},
    suggestion,
    validator::Definition,
};
use std::collections::BTreeMap;

/// Further faults of one file are not listed, as each costs a search of its text.
const MOST_FAULTS: usize = 20;

/// Checks that need more than this crate has, such as a floor generator. They are given each definition whose
/// fields are within their bounds, with the content that has been loaded before it.
pub type ExtraChecks<'a> = &'a dyn Fn(&dyn std::any::Any, &Content, &mut Validator);

/// What content is loaded from. The caller reads the disk and the scenes.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// The text of each RON file by its path inside `data/`, such as `patterns/ring.ron`.
    pub texts: BTreeMap<String, String>,
    /// The path of every scene, such as `prefabs/wisp.rgs`.
    pub scenes: Vec<String>,
    /// The RON files whose bytes are not text. What refers to them is not at fault.
    pub unread: Vec<String>,
    /// The room scenes that could be read.
    pub rooms: Table<RoomTemplate>,
    /// The path and text of a pool that takes the place of all others.
    pub pool: Option<(String, String)>,
}

impl Sources {
    /// All that a field with a `tag` can refer to.
    pub fn names(&self) -> KnownIds {
        let files =
            self.texts.keys().chain(&self.scenes).chain(&self.unread).map(|path| folder_and_stem(path));
        let mut names = KnownIds::new();
        for (folder, stem) in files.chain(REGISTRY.iter().map(|stat| (STATS, stat.id))) {
            names.entry(folder.to_owned()).or_default().insert(stem.to_owned());
        }
        names
    }
}

impl Content {
    /// Loads everything, or lists every fault.
    pub fn load(sources: &Sources, extra_checks: ExtraChecks) -> Result<Self, Diagnostics> {
        let mut loader = Loader::new(sources, extra_checks);
        let mut content = Self { rooms: sources.rooms.clone(), ..Self::default() };
        content.fill_shelves(&mut loader);
        if let Some((file, text)) = &sources.pool
            && let Some(pool) = loader.read::<Pool>(file, text, &content)
        {
            content.pools.values_mut().for_each(|slot| *slot = pool.clone());
        }
        loader.finish().map(|()| content)
    }
}

/// The folder and stem of a path inside `data/`. A file in a subfolder is named `subfolder/stem`.
fn folder_and_stem(path: &str) -> (&str, &str) {
    let (folder, file) = path.split_once('/').unwrap_or(("", path));
    (folder, file.rsplit_once('.').map_or(file, |(stem, _)| stem))
}

pub(crate) struct Loader<'a> {
    sources: &'a Sources,
    extra_checks: ExtraChecks<'a>,
    names: KnownIds,
    audit: Validator,
    faults: Vec<Diagnostic>,
}

impl<'a> Loader<'a> {
    fn new(sources: &'a Sources, extra_checks: ExtraChecks<'a>) -> Self {
        let audit = Validator { names: sources.names(), ..Validator::default() };
        Self { sources, extra_checks, names: sources.names(), audit, faults: Vec::new() }
    }

    pub(crate) fn shelf<T: Definition>(&mut self, content: &Content) -> Table<T> {
        let mut shelf = Table::new();
        for (file, text) in &self.sources.texts {
            let (folder, stem) = folder_and_stem(file);
            if folder == T::FOLDER {
                shelf.extend(self.read(file, text, content).map(|thing| (stem.to_owned(), thing)));
            }
        }
        shelf
    }

    /// A file's value, if it is free of faults.
    fn read<T: Definition>(&mut self, file: &str, text: &str, content: &Content) -> Option<T> {
        let thing: T = parse(file, text).map_err(|fault| self.faults.push(fault)).ok()?;
        let found = self.audit.inspect(&thing, folder_and_stem(file).1, &self.names, &mut |validator| {
            thing.audit(content, validator);
            (self.extra_checks)(&thing, content, validator);
        });
        let sound = found.is_empty();
        self.faults.extend(found.into_iter().take(MOST_FAULTS).map(|(field, message)| Diagnostic {
            file: file.to_owned(),
            line: line_of(&plain(text), &field),
            field,
            message,
        }));
        sound.then_some(thing)
    }

    fn finish(mut self) -> Result<(), Diagnostics> {
        let folders: Vec<&str> = KINDS.iter().map(|kind| kind.folder).collect();
        for file in self.sources.texts.keys() {
            let folder = folder_and_stem(file).0;
            if !folders.contains(&folder) {
                let hint = suggestion(folder, folders.iter().copied().filter(|_| !folder.is_empty()));
                let message = format!("RON files belong in one of: {}{hint}", folders.join(", "));
                self.faults.push(Diagnostic::of_file(file, message));
            }
        }
        self.faults.sort();
        if self.faults.is_empty() { Ok(()) } else { Err(Diagnostics(self.faults)) }
    }
}
