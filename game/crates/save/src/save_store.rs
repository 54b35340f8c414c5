//! Lists, opens and writes the saves, replays and profile in the player's folder. Every call waits for the disk.

use crate::{
    FileError, FileErrorKind, Format, PlayerFolder, Profile, ReplayFile, RunSummary,
    disk::{self, FileLock, OFFERED_BACKUP, files_in},
    index::IndexHeader,
};
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub struct SaveStore {
    folder: PlayerFolder,
    /// The lock on the save that this copy of the game is playing.
    lock: Option<FileLock>,
}

/// What the player's folder holds.
#[derive(Clone, Debug, Default)]
pub struct SaveListing {
    pub profile: Profile,
    /// The most recently played comes first. Saves that another copy of the game is playing are left out.
    pub saves: Vec<SavedRun>,
    /// The backups of damaged files, which the player can restore or decline.
    pub backups: Vec<PathBuf>,
    /// Messages for the player.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct SavedRun {
    pub path: PathBuf,
    pub summary: RunSummary,
    /// Milliseconds since 1970. It is stored in the save, because a file's own time changes when it is copied.
    last_played: i64,
}

/// The result of saving a run, or of finishing one.
#[derive(Clone, Debug, Default)]
pub struct SaveResult {
    /// Whether the save or the replay is on disk.
    pub is_written: bool,
    /// The updated profile, unless it could not be read or written.
    pub profile: Option<Profile>,
    /// The ids of the feats that were done for the first time.
    pub new_feats: Vec<String>,
    /// Messages for the player.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy)]
enum RunStage {
    Ongoing,
    /// `keeps_boosts` is the player's setting of that name.
    Finished {
        keeps_boosts: bool,
    },
}

impl SaveStore {
    pub fn new(folder: PlayerFolder) -> Self {
        Self { folder, lock: None }
    }

    /// Lists the folder, and sets damaged files aside. It also unlocks the save that was being played.
    pub fn list(&mut self) -> SaveListing {
        self.lock = None;
        let mut listing = SaveListing::default();
        let profile_path = self.folder.profile();
        if profile_path.exists() {
            // A folder that cannot be locked, because it is read-only, can still be read.
            let _lock = FileLock::wait(&profile_path);
            match disk::load(&profile_path, Profile::from_bytes) {
                Ok(profile) => listing.profile = profile.unwrap_or_default(),
                Err(warning) => listing.warnings.push(warning),
            }
        }

        let saves_folder = self.folder.saves();
        let mut save_paths = BTreeSet::from_iter(files_with_extension(&saves_folder, "save"));
        // A run whose first save was interrupted has only its lock file.
        save_paths
            .extend(files_with_extension(&saves_folder, "lock").iter().map(|lock| lock.with_extension("")));
        for path in save_paths {
            listing.add_save(path);
        }
        listing.saves.sort_by_key(|save| Reverse(save.last_played));
        listing.backups = [self.folder.path(), &saves_folder]
            .map(|folder| files_with_extension(folder, OFFERED_BACKUP))
            .concat();
        listing
    }

    /// Reads a save to continue it. It stays locked until the next [`Self::list`], or until the run is finished.
    pub fn open(&mut self, path: &Path) -> Result<ReplayFile, String> {
        self.lock_save(path).map_err(|error| error.to_string())?;
        disk::load(path, ReplayFile::from_bytes)?.ok_or_else(|| format!("{} is gone.", path.display()))
    }

    /// Saves a run, and adds what it has found and done to the profile.
    pub fn save(&mut self, path: &Path, file: &ReplayFile) -> SaveResult {
        let written = self.lock_save(path).and_then(|()| file.write(path, Format::Save));
        let mut result = SaveResult::new(written, "The run was not saved");
        self.add_to_profile(file, RunStage::Ongoing, &mut result);
        result
    }

    /// Adds a run to the history, and writes its replay. Its save is deleted only once both have succeeded.
    pub fn finish(&mut self, save_path: &Path, file: &ReplayFile, keeps_boosts: bool) -> SaveResult {
        // Another file may have been put in the save's place, and that must not be deleted.
        let is_own_save = match disk::read(save_path).and_then(|bytes| IndexHeader::read(&bytes)) {
            Ok(index) => index.summary.id == file.meta.id,
            Err(error) => error.is_missing(),
        };
        let mut file = file.clone();
        let written = self.write_replay(&mut file).map(|()| None);
        let mut result = SaveResult::new(written, "The replay was not saved");
        let is_profile_done = self.add_to_profile(&file, RunStage::Finished { keeps_boosts }, &mut result);
        if is_profile_done && result.is_written && is_own_save {
            let removed =
                self.lock_save(save_path).and_then(|()| self.lock.take().map_or(Ok(()), disk::remove));
            if let Err(error) = removed {
                result.warnings.push(error.to_string());
            }
        }
        self.lock = None;
        result
    }

    /// Changes the profile on disk, and returns any warnings for the player.
    pub fn update_profile(&mut self, change: impl FnOnce(&mut Profile)) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Err(error) = self.change_profile(&mut warnings, change) {
            warnings.push(format!("The profile was not saved: {error}"));
        }
        warnings
    }

    /// Puts one of [`SaveListing::backups`] in the place of its file. A profile is merged with the current one.
    pub fn restore_backup(&mut self, backup: &Path) -> Result<(), String> {
        let path = backup.with_extension("");
        let describe = |error: FileErrorKind| error.in_file(backup).to_string();
        if path == self.folder.profile() {
            let earlier = read_profile(backup).map_err(describe)?;
            self.change_profile(&mut Vec::new(), |profile| profile.merge(earlier))?;
            return fs::remove_file(backup).map_err(|error| describe(error.into()));
        }
        let _lock = FileLock::take(&path).map_err(|error| error.to_string())?;
        if path.exists() {
            disk::set_aside(&path, "replaced").map_err(|error| describe(error.into()))?;
        }
        disk::move_file(backup, &path).map_err(|error| describe(error.into()))
    }

    /// Renames one of [`SaveListing::backups`], so that it stays on disk but is no longer listed.
    pub fn decline_backup(&mut self, backup: &Path) -> Result<(), String> {
        match disk::set_aside(backup, "unused") {
            Ok(_) => Ok(()),
            Err(error) => Err(FileErrorKind::from(error).in_file(backup).to_string()),
        }
    }

    /// A copy of a save has the id of its original, which may have ended already. The run then gets a new id.
    fn write_replay(&self, file: &mut ReplayFile) -> Result<(), FileError> {
        let profile = read_profile(&self.folder.profile());
        if profile.is_ok_and(|profile| profile.history.iter().any(|run| run.id == file.meta.id)) {
            file.meta.id = file.meta.id.fork();
        }
        let replays = self.folder.replays();
        fs::create_dir_all(&replays).map_err(|error| FileErrorKind::from(error).in_file(&replays))?;
        loop {
            let path = self.folder.replay(file.meta.id);
            match file.to_bytes(Format::Replay).and_then(|bytes| disk::create(&path, &bytes)) {
                Err(FileErrorKind::Io(error)) if error.kind() == ErrorKind::AlreadyExists => {
                    file.meta.id = file.meta.id.fork()
                }
                written => return written.map_err(|error| error.in_file(&path)),
            }
        }
    }

    fn lock_save(&mut self, path: &Path) -> Result<(), FileError> {
        if self.lock.as_ref().is_none_or(|lock| lock.path() != path) {
            self.lock = Some(FileLock::take(path)?);
        }
        Ok(())
    }

    /// Returns whether the profile has no more use for the run's save. That is also so for a run that the bot
    /// played, and for a profile of a newer release, since neither will ever be added.
    fn add_to_profile(&self, file: &ReplayFile, stage: RunStage, result: &mut SaveResult) -> bool {
        if file.meta.bot.is_some() {
            return true;
        }
        let run = file.recording.final_run();
        let mut new_feats = Vec::new();
        let changed = self.change_profile(&mut result.warnings, |profile| {
            new_feats = profile.record_progress(&run, &file.meta);
            if let RunStage::Finished { keeps_boosts } = stage {
                profile.record_ending(&run, &file.meta, keeps_boosts);
            }
        });
        match changed {
            Ok(profile) => {
                result.profile = Some(profile);
                result.new_feats = new_feats;
                true
            }
            Err(error) => {
                result.warnings.push(format!("The profile was not saved: {error}"));
                let checked =
                    disk::read(&self.folder.profile()).and_then(|bytes| Format::Profile.check(&bytes));
                matches!(checked, Err(FileErrorKind::Newer { .. }))
            }
        }
    }

    /// The profile is read again under its lock, so that two copies of the game each add to what the other wrote.
    fn change_profile(
        &self,
        warnings: &mut Vec<String>,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Profile, String> {
        let path = self.folder.profile();
        let _lock = FileLock::wait(&path).map_err(|error| error.to_string())?;
        let before = match disk::load(&path, Profile::from_bytes) {
            Ok(profile) => profile.unwrap_or_default(),
            Err(error) if path.exists() => return Err(error),
            // The damaged profile has been set aside, so a new one begins.
            Err(warning) => {
                warnings.push(warning);
                Profile::default()
            }
        };
        let mut profile = before.clone();
        change(&mut profile);
        if profile != before {
            let bytes = profile.to_bytes().map_err(|error| error.in_file(&path).to_string())?;
            disk::write(&path, &bytes, &|old| Format::Profile.check(old))
                .map_err(|error| error.to_string())?;
        }
        Ok(profile)
    }
}

impl SaveListing {
    fn add_save(&mut self, path: PathBuf) {
        let lock = FileLock::take(&path);
        if matches!(lock, Err(FileError { kind: FileErrorKind::InUse, .. })) {
            return;
        }
        if lock.as_ref().is_ok_and(|lock| lock.was_interrupted) {
            let what_is_left =
                if path.exists() { "The save before that is intact" } else { "It had no save yet" };
            self.warnings.push(format!("The game was stopped while it saved a run. {what_is_left}."));
        }
        match disk::load(&path, IndexHeader::read) {
            Ok(Some(index)) => {
                self.saves.push(SavedRun { path, summary: index.summary, last_played: index.written })
            }
            Ok(None) => {}
            Err(warning) => self.warnings.push(warning),
        }
    }
}

impl SaveResult {
    /// `written` is the result of [`disk::write`], and `failure` begins the warning if that is an error.
    fn new(written: Result<Option<PathBuf>, FileError>, failure: &str) -> Self {
        let warnings = match &written {
            Ok(None) => Vec::new(),
            Ok(Some(set_aside)) => vec![format!("A damaged file was set aside as {}.", set_aside.display())],
            Err(error) => vec![format!("{failure}: {error}. Any earlier save is kept.")],
        };
        Self { is_written: written.is_ok(), warnings, ..Self::default() }
    }
}

fn read_profile(path: &Path) -> Result<Profile, FileErrorKind> {
    Profile::from_bytes(&disk::read(path)?)
}

fn files_with_extension(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = files_in(folder);
    files.retain(|file| file.extension().is_some_and(|other| other == extension));
    files
}
