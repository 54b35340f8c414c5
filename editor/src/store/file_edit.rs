//! Writes files, and undoes and redoes the writing.

use super::paths::disk_path;
use fyroxed_base::command::{CommandContext, CommandTrait};
use std::{
    cell::{Cell, RefCell},
    fs,
    io::{self, Write},
    path::Path,
    rc::Rc,
};

/// What the steps in the undo history tell the content store, which they cannot borrow.
#[derive(Default)]
pub(super) struct StoreEvents {
    /// Whether the editor has saved a file that the store has not reloaded yet.
    pub has_saved: Cell<bool>,
    /// An error that the user has not been shown yet.
    pub error: Cell<Option<String>>,
    /// The same, for something that has gone well.
    pub success: Cell<Option<String>>,
    /// The renamed files that the open scenes have not been told of yet.
    pub renames: RefCell<Vec<Rename>>,
}

#[derive(Clone)]
pub struct Rename {
    pub old_file: String,
    pub new_file: String,
}

/// A whole file before and after a step, so that undo restores every byte. `None` stands for no file.
pub(super) struct FileChange {
    pub file: String,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

/// An undo step, which changes all of its files or none.
#[derive(Default)]
pub(super) struct FileEdit {
    name: String,
    pub changes: Vec<FileChange>,
    pub renames: Vec<Rename>,
    events: Rc<StoreEvents>,
    /// The editor executes a step when it joins the history, but by then the files have been saved.
    skip_next_execute: bool,
}

impl StoreEvents {
    pub fn report_error(&self, error: impl ToString) {
        self.error.set(Some(error.to_string()));
    }
}

impl FileEdit {
    /// `name` is what the undo history shows.
    pub fn new(name: String, changes: Vec<FileChange>, renames: Vec<Rename>) -> Self {
        Self { name, changes, renames, ..Self::default() }
    }

    /// Makes the changes, and returns the step that can undo them.
    pub fn save(self, events: Rc<StoreEvents>) -> Result<Self, String> {
        let mut edit = Self { events, skip_next_execute: true, ..self };
        edit.apply()?;
        Ok(edit)
    }

    /// Writes only if every file still is as the step expects, so that nobody else's save is lost.
    fn apply(&mut self) -> Result<(), String> {
        for FileChange { file, before, after } in &self.changes {
            let current = match fs::read(disk_path(file)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                result => Some(result.map_err(|error| format!("{file} cannot be read: {error}"))?),
            };
            if current != *before && current != *after {
                return Err(format!("{file} has been changed since that step, so it is left as it is"));
            }
        }
        self.events.has_saved.set(true);
        for (index, change) in self.changes.iter().enumerate() {
            if let Err(error) = write_or_remove(&change.file, change.after.as_deref()) {
                let undone = self.changes[..index]
                    .iter()
                    .rev()
                    .try_for_each(|done| write_or_remove(&done.file, done.before.as_deref()));
                return Err([Some(error), undone.err()].into_iter().flatten().collect::<Vec<_>>().join(". "));
            }
        }
        self.events.renames.borrow_mut().extend_from_slice(&self.renames);
        Ok(())
    }

    fn reverse(&mut self) {
        self.changes.reverse();
        self.changes.iter_mut().for_each(|change| std::mem::swap(&mut change.before, &mut change.after));
        self.renames.iter_mut().for_each(|rename| std::mem::swap(&mut rename.old_file, &mut rename.new_file));
    }
}

impl CommandTrait for FileEdit {
    // Editing a file does not mark the open scene as unsaved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        if !std::mem::take(&mut self.skip_next_execute)
            && let Err(error) = self.apply()
        {
            self.events.report_error(error);
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.reverse();
        if let Err(error) = self.apply() {
            self.events.report_error(error);
        }
        self.reverse();
    }
}

impl std::fmt::Debug for FileEdit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

fn write_or_remove(file: &str, bytes: Option<&[u8]>) -> Result<(), String> {
    let path = disk_path(file);
    match (bytes, path.exists()) {
        (Some(bytes), true) => {
            write_atomically(&path, bytes).map_err(|error| format!("{file} cannot be saved: {error}"))
        }
        (Some(bytes), false) => create_file(&path, bytes),
        (None, true) => fs::remove_file(&path).map_err(|error| format!("{file} cannot be removed: {error}")),
        (None, false) => Ok(()),
    }
}

pub(super) fn create_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::File::create_new(path)?.write_all(bytes)
    };
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => format!("{} exists already", path.display()),
        _ => format!("{} cannot be created: {error}", path.display()),
    })
}

/// Replaces a file in one step, so that a full disk leaves no half file and a running game reads none.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut temporary = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    temporary.write_all(bytes)?;
    temporary.as_file().set_permissions(permissions)?;
    temporary.persist(path)?;
    Ok(())
}
