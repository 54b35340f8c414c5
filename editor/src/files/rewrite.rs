//! Writing files, and the command that undoes and redoes it.

use fyroxed_base::command::{CommandContext, CommandTrait};
use std::{
    cell::Cell,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

/// What commands tell the workshop.
#[derive(Default)]
pub(super) struct News {
    pub written: Cell<Option<Instant>>,
    pub complaint: Cell<Option<String>>,
}

/// A whole file before and after an edit, so that undo gives back every byte. An edit saves it as UTF-8.
pub(super) struct Rewrite {
    path: PathBuf,
    before: Vec<u8>,
    after: Vec<u8>,
    news: Rc<News>,
    /// It joins the history already done.
    is_new: bool,
}

impl News {
    pub fn complain(&self, cause: impl ToString) {
        self.complaint.set(Some(cause.to_string()));
    }
}

impl Rewrite {
    pub fn perform(path: PathBuf, before: Vec<u8>, after: String, news: Rc<News>) -> Result<Self, String> {
        let rewrite = Self { path, before, after: after.into_bytes(), news, is_new: true };
        rewrite.swap(&rewrite.before, &rewrite.after).map(|()| rewrite)
    }

    /// Never writes over what somebody else has saved meanwhile.
    fn swap(&self, from: &[u8], to: &[u8]) -> Result<(), String> {
        let (started, file) = (Instant::now(), self.path.display());
        match fs::read(&self.path) {
            Ok(bytes) if bytes == to => return Ok(()),
            Ok(bytes) if bytes == from => {}
            Ok(_) => return Err(format!("{file} has been changed since that step, so it is left as it is")),
            Err(error) => return Err(format!("{file} cannot be read: {error}")),
        }
        replace(&self.path, to).map_err(|error| format!("{file} cannot be saved: {error}"))?;
        self.news.written.set(Some(started));
        Ok(())
    }
}

impl CommandTrait for Rewrite {
    // It leaves the open scene as it is.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("{self:?}")
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        if !std::mem::take(&mut self.is_new) {
            self.swap(&self.before, &self.after).unwrap_or_else(|cause| self.news.complain(cause));
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {
        self.swap(&self.after, &self.before).unwrap_or_else(|cause| self.news.complain(cause));
    }
}

impl std::fmt::Debug for Rewrite {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Edit {}", self.path.display())
    }
}

pub(super) fn create(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(path)?.write_all(bytes)
    };
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => format!("{} exists already", path.display()),
        _ => format!("{} cannot be made: {error}", path.display()),
    })
}

/// In one step, so that neither a full disk nor a running game meets half a file.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(bytes)?;
    new.as_file().set_permissions(permissions)?;
    new.persist(path)?;
    Ok(())
}
