//! Reading and writing files so that nothing is lost, whenever the game is killed or the disk fills.
//!
//! Beside `NAME` may lie `NAME.bak`, its last good version; `NAME.damaged`, one that has been set aside;
//! `NAME.spare`, the backup of that one, which is on offer; and `NAME.lock`. If `NAME` is a symbolic link, it
//! stays one: what is read, written or set aside is the file that it leads to.

use crate::{Cause, FileError};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};
use tempfile::{Builder, NamedTempFile};

/// The most bytes that are read of a stored file.
const LARGEST_FILE: usize = 64 << 20;
pub(crate) const SPARE: &str = "spare";
const BACKUP: &str = "bak";
const UNFINISHED: &str = ".part";
/// A longer chain of links is taken for a loop.
const MOST_LINKS: usize = 40;

/// Says what is wrong with the bytes of a file, if anything.
pub type Check<'a> = &'a dyn Fn(&[u8]) -> Result<(), Cause>;

/// Keeps other copies of the game off a file, until it is dropped or the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// Whether the game that had it before was killed during a write.
    pub(crate) was_cut_short: bool,
    _file: File,
}

impl Lock {
    /// Waits for another copy to be done.
    pub fn wait(path: &Path) -> Result<Self, FileError> {
        Self::new(path, |file| file.lock().map_err(TryLockError::Error))
    }

    /// Fails if another copy has it.
    pub(crate) fn take(path: &Path) -> Result<Self, FileError> {
        Self::new(path, File::try_lock)
    }

    /// Keeps games off a file, if it is one that a game has locked before. It fails if one is playing it.
    pub fn take_if_present(path: &Path) -> Result<Option<Self>, FileError> {
        beside(path, "lock").exists().then(|| Self::take(path)).transpose()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    fn new(path: &Path, lock: impl Fn(&File) -> Result<(), TryLockError>) -> Result<Self, FileError> {
        fs::create_dir_all(folder_of(path)).map_err(|error| Cause::from(error).of(folder_of(path)))?;
        // Windows locks no file that is open only for appending.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(beside(path, "lock"));
        let file = file.map_err(|error| Cause::from(error).of(path))?;
        match lock(&file) {
            Err(TryLockError::WouldBlock) => return Err(Cause::InUse.of(path)),
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::PermissionDenied => {
                return Err(Cause::from(error).of(path));
            }
            // On a file system without locks, writes are still whole.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // Nobody else is writing, so these were left by a game that was killed.
        let target = follow_links(path);
        let mut left = files_in(folder_of(&target));
        left.retain(|file| {
            name_of(file).starts_with(&hidden(&target)) && name_of(file).ends_with(UNFINISHED)
        });
        left.iter().for_each(|file| drop(fs::remove_file(file)));
        Ok(Self { path: path.to_owned(), was_cut_short: !left.is_empty(), _file: file })
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let about = fs::metadata(path)?;
    if !about.is_file() {
        return Err(io::Error::other("is not an ordinary file").into());
    }
    if about.len() > LARGEST_FILE as u64 {
        return Err(Cause::TooLarge { what: "has", limit: LARGEST_FILE });
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The value of one of the player's own files; none if there is no file. A damaged one is set aside, and its
/// backup is put on offer. The error says all that, for the player. Hold the file's [`Lock`].
pub fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Cause>) -> Result<Option<T>, String> {
    match read(path).and_then(|bytes| parse(&bytes)) {
        Ok(value) => Ok(Some(value)),
        Err(cause) if cause.is_missing() => Ok(None),
        Err(cause) if cause.is_beyond_use() => {
            let (error, backup, spare) = (cause.of(path), backup_of(path), beside(path, SPARE));
            // The backup goes first: were it left, the next two writes would be the end of it.
            if read(&backup).and_then(|bytes| parse(&bytes)).is_ok() {
                let _ = set_aside(&spare, "unused");
                let _ = move_file(&backup, &spare);
            }
            Err(match set_aside(path, "damaged") {
                Ok(aside) => format!("{error}. It has been set aside as {}.", name_of(&aside)),
                Err(cause) => format!("{error}. It cannot be set aside: {cause}."),
            })
        }
        Err(cause) => Err(format!("{}. It is left as it is.", cause.of(path))),
    }
}

/// Puts `bytes` in a file's place in one step. What was there becomes the backup, if it passes `check`.
/// A newer file is refused. Any other is set aside, and the place where is returned.
pub fn write(path: &Path, bytes: &[u8], check: Check) -> Result<Option<PathBuf>, FileError> {
    let write = || -> Result<_, Cause> {
        let old = match read(path).and_then(|old| check(&old).map(|()| old)) {
            Err(cause) if !cause.is_missing() && !cause.is_beyond_use() => return Err(cause),
            old => old,
        };
        // Nothing is moved until all that needs space has it.
        let (new, mut aside) = (Unfinished::new(path, bytes, path)?, None);
        match old {
            Ok(old) => Unfinished::new(&backup_of(path), &old, path)?.finish()?,
            Err(_) if fs::metadata(path).is_ok_and(|about| about.len() > 0) => {
                aside = Some(set_aside(path, "damaged")?)
            }
            Err(_) => {}
        }
        new.finish()?;
        Ok(aside)
    };
    write().map_err(|cause| cause.of(path))
}

/// Puts `bytes` in a file's place in one step, and leaves its backup as it is.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Cause> {
    Ok(Unfinished::new(path, bytes, path)?.finish()?)
}

/// Makes a file in one step, unless there is one of that name.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> Result<(), Cause> {
    let Unfinished { file, target } = Unfinished::new(path, bytes, path)?;
    file.persist_noclobber(&target).map_err(io::Error::from)?;
    sync_folder_of(&target);
    Ok(())
}

/// Where [`write`] puts the version that it replaces.
pub fn backup_of(path: &Path) -> PathBuf {
    beside(path, BACKUP)
}

/// The backup of a file, if there is one that passes `check`.
pub(crate) fn whole_backup(path: &Path, check: Check) -> Option<PathBuf> {
    Some(backup_of(path)).filter(|backup| read(backup).and_then(|bytes| check(&bytes)).is_ok())
}

/// The path that a symbolic link leads to, though there may be no file there yet. Any other path is itself.
pub fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// Removes a file that has served, with its backup and its lock.
pub(crate) fn remove(lock: Lock) -> Result<(), FileError> {
    let path = lock.path();
    for file in [backup_of(path), path.to_owned(), beside(path, "lock")] {
        if let Some(cause) = fs::remove_file(&file).err().map(Cause::from).filter(|cause| !cause.is_missing())
        {
            return Err(cause.of(&file));
        }
    }
    Ok(())
}

/// Renames a file to `NAME.ENDING`, with a number if that is taken.
pub(crate) fn set_aside(path: &Path, ending: &str) -> io::Result<PathBuf> {
    let (mut aside, mut number) = (beside(path, ending), 1);
    while aside.exists() {
        number += 1;
        aside = beside(path, &format!("{ending}-{number}"));
    }
    move_file(path, &aside).map(|()| aside)
}

/// Renames a file. A link at either end stays, and may lead to another disk.
pub(crate) fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    let (from, to) = (follow_links(from), follow_links(to));
    match fs::rename(&from, &to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            fs::copy(&from, &to).and_then(|_| fs::remove_file(&from))
        }
        moved => moved,
    }
}

/// In order of name; none if the folder cannot be read.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    files.sort();
    files
}

/// The next version of a file, whole on the disk but not yet in its place.
struct Unfinished {
    file: NamedTempFile,
    target: PathBuf,
}

impl Unfinished {
    /// It may be read by those who may read `model`, or else as any new file may.
    fn new(path: &Path, bytes: &[u8], model: &Path) -> Result<Self, Cause> {
        if bytes.len() > LARGEST_FILE {
            return Err(Cause::TooLarge { what: "would have", limit: LARGEST_FILE });
        }
        let target = follow_links(path);
        let (prefix, create) = (hidden(&target), |path: &Path| File::create_new(path));
        let mut file =
            Builder::new().prefix(&prefix).suffix(UNFINISHED).make_in(folder_of(&target), create)?;
        if let Ok(about) = fs::metadata(model) {
            // Some file systems have no permissions to set.
            let _ = file.as_file().set_permissions(about.permissions());
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    fn finish(self) -> io::Result<()> {
        self.file.persist(&self.target)?;
        sync_folder_of(&self.target);
        Ok(())
    }
}

/// So that a new name outlasts a power cut. Windows cannot open a folder, and has no need.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn hidden(path: &Path) -> String {
    format!(".{}.", name_of(path))
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_added_extension(ending)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
