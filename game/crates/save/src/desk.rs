//! What one copy of the game does with the player's folder. Every call waits for the disk.

use crate::{
    Cause, FileError, Format, Home, Profile, Summary, Tape,
    disk::{self, Lock, SPARE, files_in},
    index::IndexHeader,
};
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub struct Desk {
    home: Home,
    /// On the save of the run that this copy plays.
    lock: Option<Lock>,
}

/// What the player's folder holds.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub profile: Profile,
    /// The last played first. Those that another copy is playing are left out.
    pub saves: Vec<SavedRun>,
    /// The backups of files that have been set aside.
    pub offers: Vec<PathBuf>,
    /// What the player must be told.
    pub troubles: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct SavedRun {
    pub path: PathBuf,
    pub summary: Summary,
    /// Milliseconds since 1970, as the save itself says. A file's own time changes when it is copied.
    last_played: i64,
}

/// How a save, or the end of a run, went.
#[derive(Clone, Debug, Default)]
pub struct Kept {
    /// Whether the run itself is on disk.
    pub is_written: bool,
    /// As it is now, unless it could not be read or written.
    pub profile: Option<Profile>,
    /// The stems of the feats that are new.
    pub feats: Vec<String>,
    pub troubles: Vec<String>,
}

impl Desk {
    pub fn new(home: Home) -> Self {
        Self { home, lock: None }
    }

    /// Lets go of any run, and sets aside what is damaged.
    pub fn survey(&mut self) -> Survey {
        self.lock = None;
        let (mut survey, path) = (Survey::default(), self.home.profile());
        if path.exists() {
            // A folder that cannot be written to can still be read.
            let _lock = Lock::wait(&path);
            let profile = disk::load(&path, Profile::from_bytes).map_err(|told| survey.troubles.push(told));
            survey.profile = profile.ok().flatten().unwrap_or_default();
        }
        // A run whose first save was cut short has only its lock.
        let locked = ending_in("lock", &self.home.saves()).into_iter().map(|lock| lock.with_extension(""));
        for path in locked.chain(ending_in("save", &self.home.saves())).collect::<BTreeSet<_>>() {
            let lock = Lock::take(&path);
            if lock.as_ref().is_ok_and(|lock| lock.was_cut_short) {
                let left = if path.exists() { "Its save before that is whole" } else { "It had no save yet" };
                survey.troubles.push(format!("The game was stopped while it saved a run. {left}."));
            }
            if !matches!(lock, Err(FileError { cause: Cause::InUse, .. })) {
                match disk::load(&path, IndexHeader::read) {
                    Ok(Some(index)) => {
                        survey.saves.push(SavedRun {
                            path,
                            summary: index.summary,
                            last_played: index.written,
                        });
                    }
                    Ok(None) => {}
                    Err(trouble) => survey.troubles.push(trouble),
                }
            }
        }
        survey.saves.sort_by_key(|save| Reverse(save.last_played));
        survey.offers =
            [self.home.folder(), &self.home.saves()].map(|folder| ending_in(SPARE, folder)).concat();
        survey
    }

    /// Reads a save to go on with it. No other copy can, until the next survey or the run's end.
    pub fn open(&mut self, path: &Path) -> Result<Tape, String> {
        self.hold(path).map_err(|error| error.to_string())?;
        disk::load(path, Tape::from_bytes)?.ok_or_else(|| format!("{} is gone.", path.display()))
    }

    /// Saves a run, and enters in the profile what it has found and done.
    pub fn save(&mut self, path: &Path, tape: &Tape) -> Kept {
        let written = self.hold(path).and_then(|()| tape.write(path, Format::Save));
        let mut kept = Kept::of(written, "The run was not saved");
        self.enter(tape, None, &mut kept);
        kept
    }

    /// Enters a run in the history, and turns its save into a replay. The save goes only once both are written.
    pub fn finish(&mut self, save: &Path, tape: &Tape, keeps_boosts: bool) -> Kept {
        // Whatever else has come to lie in the save's place is not this run's to remove.
        let is_own = match disk::read(save).and_then(|bytes| IndexHeader::read(&bytes)) {
            Ok(index) => index.summary.id == tape.label.id,
            Err(cause) => cause.is_missing(),
        };
        let mut tape = tape.clone();
        let mut kept = Kept::of(self.write_replay(&mut tape).map(|()| None), "The replay was not saved");
        if self.enter(&tape, Some(keeps_boosts), &mut kept) && kept.is_written && is_own {
            let removed = self.hold(save).and_then(|()| self.lock.take().map_or(Ok(()), disk::remove));
            kept.troubles.extend(removed.err().map(|error| error.to_string()));
        }
        self.lock = None;
        kept
    }

    /// Changes the profile on disk, and returns what the player must be told.
    pub fn note(&mut self, change: impl FnOnce(&mut Profile)) -> Vec<String> {
        let mut told = Vec::new();
        let failure = self.change_profile(&mut told, change).err();
        told.extend(failure.map(|cause| format!("The profile was not saved: {cause}")));
        told
    }

    /// Puts a backup that is on offer in the place of its file. A profile is added to the one begun since.
    pub fn restore(&mut self, offer: &Path) -> Result<(), String> {
        let (path, failed) = (offer.with_extension(""), |cause: Cause| cause.of(offer).to_string());
        if path == self.home.profile() {
            let earlier = disk::read(offer).and_then(|bytes| Profile::from_bytes(&bytes)).map_err(failed)?;
            self.change_profile(&mut Vec::new(), |profile| profile.merge(earlier))?;
            return fs::remove_file(offer).map_err(|error| failed(error.into()));
        }
        let _lock = Lock::take(&path).map_err(|error| error.to_string())?;
        if path.exists() {
            disk::set_aside(&path, "replaced").map_err(|error| failed(error.into()))?;
        }
        disk::move_file(offer, &path).map_err(|error| failed(error.into()))
    }

    /// Takes a backup off offer. It stays on disk.
    pub fn decline(&mut self, offer: &Path) -> Result<(), String> {
        disk::set_aside(offer, "unused").map(drop).map_err(|error| Cause::from(error).of(offer).to_string())
    }

    /// A copy of a save has the id of its original, which may have ended already. The run then gets a new one.
    fn write_replay(&self, tape: &mut Tape) -> Result<(), FileError> {
        let profile = disk::read(&self.home.profile()).and_then(|bytes| Profile::from_bytes(&bytes));
        if profile.is_ok_and(|profile| profile.history.iter().any(|run| run.id == tape.label.id)) {
            tape.label.id = tape.label.id.fork();
        }
        let folder = self.home.replays();
        fs::create_dir_all(&folder).map_err(|error| Cause::from(error).of(&folder))?;
        loop {
            let path = self.home.replay(tape.label.id);
            match tape.to_bytes(Format::Replay).and_then(|bytes| disk::create(&path, &bytes)) {
                Err(Cause::Io(error)) if error.kind() == ErrorKind::AlreadyExists => {
                    tape.label.id = tape.label.id.fork()
                }
                written => return written.map_err(|cause| cause.of(&path)),
            }
        }
    }

    fn hold(&mut self, save: &Path) -> Result<(), FileError> {
        if self.lock.as_ref().is_none_or(|lock| lock.path() != save) {
            self.lock = Some(Lock::take(save)?);
        }
        Ok(())
    }

    /// `ending` is the setting that keeps boosts, if the run is over. The bot's runs are not the player's.
    /// Says whether the run's save has done its work: a profile of a newer release will never take it.
    fn enter(&self, tape: &Tape, ending: Option<bool>, kept: &mut Kept) -> bool {
        if tape.label.bot.is_some() {
            return true;
        }
        let (run, mut feats) = (tape.recording.last_run(), Vec::new());
        let changed = self.change_profile(&mut kept.troubles, |profile| {
            feats = profile.learn(&run, &tape.label);
            ending.into_iter().for_each(|keeps_boosts| profile.close(&run, &tape.label, keeps_boosts));
        });
        match changed {
            Ok(profile) => (kept.profile, kept.feats) = (Some(profile), feats),
            Err(cause) => kept.troubles.push(format!("The profile was not saved: {cause}")),
        }
        let is_newer = || {
            let profile = disk::read(&self.home.profile()).and_then(|bytes| Format::Profile.check(&bytes));
            matches!(profile, Err(Cause::Newer { .. }))
        };
        kept.profile.is_some() || is_newer()
    }

    /// It is read anew under the lock, so that two copies each add to what the other wrote.
    fn change_profile(
        &self,
        told: &mut Vec<String>,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Profile, String> {
        let path = self.home.profile();
        let _lock = Lock::wait(&path).map_err(|error| error.to_string())?;
        let before = match disk::load(&path, Profile::from_bytes) {
            Err(trouble) if path.exists() => return Err(trouble),
            loaded => loaded.map_err(|trouble| told.push(trouble)).ok().flatten().unwrap_or_default(),
        };
        let mut profile = before.clone();
        change(&mut profile);
        if profile != before {
            let bytes = profile.to_bytes().map_err(|cause| cause.of(&path).to_string())?;
            disk::write(&path, &bytes, &|old| Format::Profile.check(old))
                .map_err(|error| error.to_string())?;
        }
        Ok(profile)
    }
}

impl Kept {
    fn of(written: Result<Option<PathBuf>, FileError>, failure: &str) -> Self {
        let trouble = match &written {
            Ok(aside) => {
                aside.as_ref().map(|file| format!("A damaged file was set aside as {}.", file.display()))
            }
            Err(error) => Some(format!("{failure}: {error}. Any earlier save is kept.")),
        };
        Self { is_written: written.is_ok(), troubles: trouble.into_iter().collect(), ..Self::default() }
    }
}

fn ending_in(ending: &str, folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|file| file.extension().is_some_and(|it| it == ending)).collect()
}
