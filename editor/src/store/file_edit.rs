//! Writes files, and undoes and redoes the writing.

use fyroxed_base::command::{CommandContext, CommandTrait};
use std::{
    cell::Cell,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

/// What the steps in the undo history tell the content store, which they cannot borrow.
#[derive(Default)]
pub(super) struct StoreEvents {
    /// When the editor last saved a file, until the store has reloaded it.
    pub saved_at: Cell<Option<Instant>>,
    /// An error that the user has not been shown yet.
    pub error: Cell<Option<String>>,
}

/// An undo step. It holds the whole file before and after an edit, so that undo restores every byte.
pub(super) struct FileEdit {
    path: PathBuf,
    before: Vec<u8>,
    /// An edited file is always UTF-8.
    after: Vec<u8>,
    events: Rc<StoreEvents>,
    /// The editor executes a step when it joins the history, but by then the file has been saved.
    skip_next_execute: bool,
}

impl StoreEvents {
    pub fn report_error(&self, error: impl ToString) {
        self.error.set(Some(error.to_string()));
    }
}

impl FileEdit {
    /// Saves `after`, and returns the step that can undo that.
    pub fn save(
        path: PathBuf,
        before: Vec<u8>,
        after: String,
        events: Rc<StoreEvents>,
    ) -> Result<Self, String> {
        let edit = Self { path, before, after: after.into_bytes(), events, skip_next_execute: true };
        edit.replace_contents(&edit.before, &edit.after)?;
        Ok(edit)
    }

    /// Writes `new` only if the file still holds `expected`, so that nobody else's save is lost.
    fn replace_contents(&self, expected: &[u8], new: &[u8]) -> Result<(), String> {
        let started = Instant::now();
        let file = self.path.display();
        let current = fs::read(&self.path).map_err(|error| format!("{file} cannot be read: {error}"))?;
        if current == new {
            return Ok(());
        }
        if current != expected {
            return Err(format!("{file} has been changed since that step, so it is left as it is"));
        }
        write_atomically(&self.path, new).map_err(|error| format!("{file} cannot be saved: {error}"))?;
        self.events.saved_at.set(Some(started));
        Ok(())
    }
}

impl CommandTrait for FileEdit {
    // Editing a file does not mark the open scene as unsaved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("{self:?}")
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        if self.skip_next_execute {
            self.skip_next_execute = false;
        } else if let Err(error) = self.replace_contents(&self.before, &self.after) {
            self.events.report_error(error);
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        if let Err(error) = self.replace_contents(&self.after, &self.before) {
            self.events.report_error(error);
        }
    }
}

impl std::fmt::Debug for FileEdit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Edit {}", self.path.display())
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
