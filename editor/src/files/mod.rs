//! The content folder, as the editor sees and changes it. The disk is the only copy: every edit is saved at once.

mod asset;
mod rewrite;

pub use asset::{FileSelection, register_assets};

use crate::form::{Note, Rule, conform};
use ashroot::assets::{Data, Library, Watch};
use ashroot_sim::content::{Diagnostic, FileKind, KnownIds, AnyDefinition, decode, splice, tidy};
use fyrox::engine::Engine;
use fyroxed_base::command::Command;
use rewrite::{News, Rewrite};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

/// The content folder, from the editor's working directory.
pub const DATA: &str = "data";

/// Files are named by their paths inside `data/`.
pub struct Workshop {
    /// The last good version of everything.
    pub library: Library,
    pub names: KnownIds,
    /// How often rooms or prefabs have changed.
    pub scenes_edition: u32,
    data: Data,
    watch: Watch,
    news: Rc<News>,
}

impl Workshop {
    pub fn open(data: Data, engine: &Engine) -> Self {
        let mut library = Library::empty(engine);
        library.update(&data);
        Self {
            names: library.names(),
            library,
            scenes_edition: 0,
            watch: data.watch(),
            data,
            news: Rc::default(),
        }
    }

    /// Reads what has been saved, here or elsewhere. If there is anything, says since when.
    pub fn poll(&mut self) -> Option<Instant> {
        let since = self.news.written.take().or(self.watch.has_news().then(Instant::now))?;
        self.data.read_again().map_err(|fault| self.news.complain(fault)).ok()?;
        let changes = self.library.update(&self.data);
        self.names = self.library.names();
        self.scenes_edition += u32::from(changes.scenes);
        changes.files.then_some(since)
    }

    /// Whether the editor has saved a file since the last poll.
    pub fn has_written(&self) -> bool {
        self.news.written.get().is_some()
    }

    /// Why something that was asked for has not been done.
    pub fn take_complaint(&self) -> Option<String> {
        self.news.complaint.take()
    }

    pub fn complain(&self, cause: impl ToString) {
        self.news.complain(cause);
    }

    /// A file's value, whether or not it keeps to its rules.
    pub fn value(&self, file: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
        let bytes = self.data.bytes(file).ok_or(Diagnostic::of_file(file, "does not exist"))?;
        kind_of(file)?.parse(file, &decode(file, bytes)?)
    }

    /// As [`value`](Self::value), for a file of a known kind.
    pub fn value_as<T: 'static>(&self, file: &str) -> Option<T> {
        self.value(file).ok()?.into_any().downcast().ok().map(|value| *value)
    }

    /// The faults of a file, and a pool's warnings.
    pub fn notes(&self, file: &str) -> Vec<Note> {
        let faults = self.library.faults().iter().filter(|fault| fault.file == file);
        let faults = faults.map(|fault| Note {
            field: fault.field.clone(),
            text: fault.message.clone(),
            is_fault: true,
        });
        let pool = stem_in(file, "augments").filter(|_| self.library.is_current(file));
        let waste = pool
            .and_then(|name| self.library.content.pools.get(name))
            .into_iter()
            .flat_map(|pool| pool.waste());
        faults
            .chain(waste.map(|waste| Note { field: waste.field, text: waste.message, is_fault: false }))
            .collect()
    }

    /// Changes a file's value and saves it. Returns the command that undoes that, unless nothing has changed.
    pub fn edit(
        &self,
        file: &str,
        change: impl FnOnce(&mut dyn AnyDefinition, &KnownIds) -> Result<(), String>,
    ) -> Result<Option<Command>, String> {
        let (kind, path) = (kind_of(file).map_err(|fault| fault.message)?, on_disk(file));
        let bytes = std::fs::read(&path).map_err(|error| format!("{file} cannot be read: {error}"))?;
        let before = decode(file, &bytes).map_err(|fault| fault.to_string())?;
        let mut value = kind.parse(file, &before).map_err(|fault| fault.to_string())?;
        let old = value.compact();
        change(&mut *value, &self.names)?;
        let new = value.compact();
        if new == old {
            return Ok(None);
        }
        let after = splice(&before, &old, &new).ok_or(format!("{file} is nested too deeply to be saved"))?;
        if kind.parse(file, &after).map_err(|fault| fault.message)?.compact() != new {
            return Err(format!("this cannot be written into {file} as it is laid out; change it as text"));
        }
        Rewrite::perform(path, bytes, after, self.news.clone()).map(|rewrite| Some(Command::new(rewrite)))
    }

    /// The text that a new file of a kind starts with: that of `model`, or else a blank value's.
    pub fn starter(&self, kind: &FileKind, model: Option<&str>) -> String {
        let copy = model
            .and_then(|model| self.data.bytes(model))
            .map(|bytes| ashroot_sim::text::decode(bytes).text.into_owned());
        copy.unwrap_or_else(|| blank(kind, &self.names))
    }

    /// Makes a file that is not there yet.
    pub fn create(&self, file: &str, bytes: &[u8]) -> Result<(), String> {
        rewrite::create(&on_disk(file), bytes)?;
        self.news.written.set(Some(Instant::now()));
        Ok(())
    }
}

pub fn on_disk(file: &str) -> PathBuf {
    Path::new(DATA).join(file)
}

/// The path inside `data/` of a path from the working directory.
pub fn inside_data(path: &Path) -> Option<String> {
    Some(path.strip_prefix(".").unwrap_or(path).strip_prefix(DATA).ok()?.to_str()?.replace('\\', "/"))
}

/// The name of a RON file or scene, if it is in `folder`.
pub fn stem_in<'a>(file: &'a str, folder: &str) -> Option<&'a str> {
    Some(file.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?.0)
}

/// The text of a value with nothing filled in but what its fields demand.
fn blank(kind: &FileKind, names: &KnownIds) -> String {
    let mut value = kind.blank();
    conform(&mut *value, &Rule::default(), names);
    tidy(&value.compact()).unwrap_or_default()
}

fn kind_of(file: &str) -> Result<&'static FileKind, Diagnostic> {
    FileKind::of(file).ok_or(Diagnostic::of_file(file, "is in no folder of content"))
}
