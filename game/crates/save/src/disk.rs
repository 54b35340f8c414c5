//! Reading and writing files so that nothing is lost, whenever the game is killed or the disk fills.
//!
//! Beside `NAME` may lie `NAME.bak`, its last good version; `NAME.damaged`, one that has been set aside;
//! `NAME.spare`, that file's backup, which the player can restore; and `NAME.lock`. If `NAME` is a symbolic link, it
//! stays one: what is read, written or set aside is the file that it leads to.

use crate::{FileError, FileErrorKind};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};
use tempfile::{Builder, NamedTempFile};

/// The most bytes that are read of a stored file.
const MAX_FILE_SIZE: usize = 64 << 20;
pub(crate) const OFFERED_BACKUP: &str = "spare";
const BACKUP: &str = "bak";
const TEMP_SUFFIX: &str = ".part";
/// A longer chain of links is taken for a loop.
const MAX_LINKS: usize = 40;

/// Says what is wrong with the bytes of a file, if anything.
pub type Check<'a> = &'a dyn Fn(&[u8]) -> Result<(), FileErrorKind>;

/// Keeps other copies of the game off a file, until it is dropped or the process ends.
#[derive(Debug)]
pub struct FileLock {
    path: PathBuf,
    /// Whether the process that held the lock before was killed during a write.
    pub(crate) was_interrupted: bool,
    _file: File,
}

impl FileLock {
    /// Locks a file, and waits if another copy of the game has it.
    pub fn wait(path: &Path) -> Result<Self, FileError> {
        Self::new(path, |file| file.lock().map_err(TryLockError::Error))
    }

    /// Locks a file, and fails if another copy of the game has it.
    pub(crate) fn take(path: &Path) -> Result<Self, FileError> {
        Self::new(path, File::try_lock)
    }

    /// Locks a file only if it has a lock file already. It fails if a game is playing that file.
    pub fn take_if_present(path: &Path) -> Result<Option<Self>, FileError> {
        with_suffix(path, "lock").exists().then(|| Self::take(path)).transpose()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    fn new(path: &Path, lock: impl Fn(&File) -> Result<(), TryLockError>) -> Result<Self, FileError> {
        fs::create_dir_all(folder_of(path))
            .map_err(|error| FileErrorKind::from(error).in_file(folder_of(path)))?;
        // Windows locks no file that is open only for appending.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(with_suffix(path, "lock"));
        let file = file.map_err(|error| FileErrorKind::from(error).in_file(path))?;
        match lock(&file) {
            Err(TryLockError::WouldBlock) => return Err(FileErrorKind::InUse.in_file(path)),
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::PermissionDenied => {
                return Err(FileErrorKind::from(error).in_file(path));
            }
            // On a file system without locks, writes are still whole.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // Nobody else is writing, so these were left by a game that was killed.
        let target = follow_links(path);
        let mut leftovers = files_in(folder_of(&target));
        leftovers.retain(|file| {
            name_of(file).starts_with(&temp_prefix(&target)) && name_of(file).ends_with(TEMP_SUFFIX)
        });
        for file in &leftovers {
            let _ = fs::remove_file(file);
        }
        Ok(Self { path: path.to_owned(), was_interrupted: !leftovers.is_empty(), _file: file })
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileErrorKind> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("is not an ordinary file").into());
    }
    if metadata.len() > MAX_FILE_SIZE as u64 {
        return Err(FileErrorKind::TooLarge { what: "has", limit: MAX_FILE_SIZE });
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_SIZE as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads and parses one of the player's own files, if it exists. A damaged file is set aside, and its backup is
/// renamed to `NAME.spare`. The error is a message for the player. The caller must hold the file's [`FileLock`].
pub fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, FileErrorKind>) -> Result<Option<T>, String> {
    match read(path).and_then(|bytes| parse(&bytes)) {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is_missing() => Ok(None),
        Err(error) if error.is_unusable() => {
            let error = error.in_file(path);
            let backup = backup_of(path);
            let spare = with_suffix(path, OFFERED_BACKUP);
            // The backup is moved first, because the next two writes would overwrite it.
            if read(&backup).and_then(|bytes| parse(&bytes)).is_ok() {
                let _ = set_aside(&spare, "unused");
                let _ = move_file(&backup, &spare);
            }
            Err(match set_aside(path, "damaged") {
                Ok(aside) => format!("{error}. It has been set aside as {}.", name_of(&aside)),
                Err(cause) => format!("{error}. It cannot be set aside: {cause}."),
            })
        }
        Err(error) => Err(format!("{}. It is left as it is.", error.in_file(path))),
    }
}

/// Puts `bytes` in a file's place in one step. What was there becomes the backup, if it passes `check`.
/// A newer file is refused. A damaged file is set aside, and its new path is returned.
pub fn write(path: &Path, bytes: &[u8], check: Check) -> Result<Option<PathBuf>, FileError> {
    let write = || -> Result<_, FileErrorKind> {
        let old = match read(path).and_then(|old| check(&old).map(|()| old)) {
            Err(error) if !error.is_missing() && !error.is_unusable() => return Err(error),
            old => old,
        };
        // Both files are written before anything is moved, so a full disk loses nothing.
        let new = PendingWrite::new(path, bytes, path)?;
        let mut aside = None;
        match old {
            Ok(old) => PendingWrite::new(&backup_of(path), &old, path)?.finish()?,
            Err(_) if fs::metadata(path).is_ok_and(|metadata| metadata.len() > 0) => {
                aside = Some(set_aside(path, "damaged")?)
            }
            Err(_) => {}
        }
        new.finish()?;
        Ok(aside)
    };
    write().map_err(|error| error.in_file(path))
}

/// Puts `bytes` in a file's place in one step, and leaves its backup as it is.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileErrorKind> {
    Ok(PendingWrite::new(path, bytes, path)?.finish()?)
}

/// Makes a file in one step, unless there is one of that name.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> Result<(), FileErrorKind> {
    let PendingWrite { file, target } = PendingWrite::new(path, bytes, path)?;
    file.persist_noclobber(&target).map_err(io::Error::from)?;
    sync_folder_of(&target);
    Ok(())
}

/// Where [`write`] puts the version that it replaces.
pub fn backup_of(path: &Path) -> PathBuf {
    with_suffix(path, BACKUP)
}

/// The backup of a file, if there is one that passes `check`.
pub(crate) fn intact_backup(path: &Path, check: Check) -> Option<PathBuf> {
    Some(backup_of(path)).filter(|backup| read(backup).and_then(|bytes| check(&bytes)).is_ok())
}

/// The path that a symbolic link leads to, though there may be no file there yet. Any other path is itself.
pub fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// Deletes a file, with its backup and its lock.
pub(crate) fn remove(lock: FileLock) -> Result<(), FileError> {
    let path = lock.path();
    for file in [backup_of(path), path.to_owned(), with_suffix(path, "lock")] {
        if let Some(error) =
            fs::remove_file(&file).err().map(FileErrorKind::from).filter(|error| !error.is_missing())
        {
            return Err(error.in_file(&file));
        }
    }
    Ok(())
}

/// Renames a file to `NAME.EXTENSION`, with a number if that is taken.
pub(crate) fn set_aside(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let mut aside = with_suffix(path, extension);
    let mut number = 1;
    while aside.exists() {
        number += 1;
        aside = with_suffix(path, &format!("{extension}-{number}"));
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

/// The entries of a folder, sorted by name. There are none if it cannot be read.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    files.sort();
    files
}

/// The next version of a file, complete on the disk but not yet in its place.
struct PendingWrite {
    file: NamedTempFile,
    target: PathBuf,
}

impl PendingWrite {
    /// The file gets the permissions of `original`, if that exists.
    fn new(path: &Path, bytes: &[u8], original: &Path) -> Result<Self, FileErrorKind> {
        if bytes.len() > MAX_FILE_SIZE {
            return Err(FileErrorKind::TooLarge { what: "would have", limit: MAX_FILE_SIZE });
        }
        let target = follow_links(path);
        let prefix = temp_prefix(&target);
        let create = |path: &Path| File::create_new(path);
        let mut file =
            Builder::new().prefix(&prefix).suffix(TEMP_SUFFIX).make_in(folder_of(&target), create)?;
        if let Ok(metadata) = fs::metadata(original) {
            // Some file systems have no permissions to set.
            let _ = file.as_file().set_permissions(metadata.permissions());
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

/// Makes a rename survive a power cut. Windows cannot open a folder, and has no need.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn temp_prefix(path: &Path) -> String {
    format!(".{}.", name_of(path))
}

fn with_suffix(path: &Path, extension: &str) -> PathBuf {
    path.with_added_extension(extension)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
