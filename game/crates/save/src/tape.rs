//! A save or a replay. The two hold the same; a save is of a run that is meant to go on.

use crate::{
    Cause, FileError, Format, Label, Summary, disk,
    envelope::{Envelope, seal},
    index::{Entry, Index, Totals},
    part::{Packed, Part, pack},
    recording::{LARGEST_RECORDING, Play, Recording, Stretch},
};
use ashroot_sim::content::Content;
use jiff::Timestamp;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone, Debug)]
pub struct Tape {
    pub label: Label,
    pub recording: Recording,
}

/// What a file says of itself.
#[derive(Clone, Debug)]
pub struct TapeInfo {
    pub format_version: u32,
    /// The edition of the rules that the run was begun under.
    pub rules: u32,
    pub summary: Summary,
    pub totals: Totals,
    pub is_by_bot: bool,
}

impl Tape {
    pub fn new(label: Label, recording: Recording) -> Self {
        Self { label, recording }
    }

    /// Reads a save or a replay, and changes nothing on disk. The error for a damaged one names its backup.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_with(path, Self::from_bytes)
    }

    /// See [`disk::write`].
    pub fn write(&self, path: &Path, format: Format) -> Result<Option<PathBuf>, FileError> {
        let bytes = self.to_bytes(format).map_err(|cause| cause.of(path))?;
        disk::write(path, &bytes, &|old| Envelope::open(old, &[Format::Save, Format::Replay]).map(drop))
    }

    /// See [`disk::replace`].
    pub fn write_without_backup(&self, path: &Path, format: Format) -> Result<(), FileError> {
        self.to_bytes(format).and_then(|bytes| disk::replace(path, &bytes)).map_err(|cause| cause.of(path))
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.recording.last_run(), &self.label)
    }

    /// Unpacks and checks all of it, a stretch at a time, so that nothing can fail later.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        let (index, envelope) = Index::read(bytes)?;
        index.check_work(&envelope)?;
        let (mut contents, mut floors, mut plays) = Default::default();
        let (mut stretches, mut last) = (Vec::new(), None);
        for entry in &index.stretches {
            let content = shared(&mut contents, &envelope, entry.content);
            let play = shared(&mut plays, &envelope, entry.play);
            let unpacked = (content.try_value()?, play.try_value()?);
            let passed = if envelope.version == 1 { floors_passed(&unpacked.0, &unpacked.1) } else { 0 };
            let held = entry.floors.iter().skip(passed).map(|&part| shared(&mut floors, &envelope, part));
            let (stretch, values) = Stretch::checked(content, held.collect(), play, last.as_ref())?;
            stretches.push(stretch);
            last = Some(values);
        }
        if last.is_none_or(|last| !last.play.ends_with_snapshot()) {
            return Err(Cause::damaged("it does not end with a snapshot"));
        }
        Ok(Self { label: index.label, recording: Recording { rules: index.rules, stretches } })
    }

    /// Should the whole run pass the limit of a file, its oldest stretches are left out.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, Cause> {
        let run = self.recording.last_run();
        let (mut parts, mut entries) = (Vec::<&Packed>::new(), Vec::new());
        for stretch in self.recording.stretches.iter().rev() {
            let before = parts.len();
            let content = number(&mut parts, stretch.content.packed());
            let floors = stretch.floors.iter().map(|floor| number(&mut parts, floor.packed())).collect();
            let play = number(&mut parts, stretch.play.packed());
            if before > 0 && parts.iter().map(|part| part.size).sum::<usize>() > LARGEST_RECORDING {
                parts.truncate(before);
                break;
            }
            entries.insert(0, Entry { content, floors, play });
        }
        let written = &self.recording.stretches[self.recording.stretches.len() - entries.len()..];
        let index = pack(&Index {
            rules: self.recording.rules(),
            summary: Summary::of(&run, &self.label),
            label: self.label.clone(),
            stretches: entries,
            totals: Some(totals_of(written, run.hash())),
            written: Some(Timestamp::now().as_millisecond()),
        });
        parts.insert(0, &index);
        seal(format, &parts)
    }
}

impl TapeInfo {
    /// Only the file's index is unpacked, unless it is of version 1, whose index has no totals.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_with(path, |bytes| {
            let (Index { rules, summary, label, totals, .. }, envelope) = Index::read(bytes)?;
            let totals = match totals {
                Some(totals) => totals,
                None => {
                    let recording = Tape::from_bytes(bytes)?.recording;
                    totals_of(&recording.stretches, recording.last_run().hash())
                }
            };
            Ok(Self {
                format_version: envelope.version,
                rules,
                summary,
                totals,
                is_by_bot: label.bot.is_some(),
            })
        })
    }
}

fn read_with<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Cause>) -> Result<T, FileError> {
    disk::read(path).and_then(|bytes| parse(&bytes)).map_err(|cause| match cause {
        Cause::Damaged(how) => {
            let backup = disk::whole_backup(path, &|bytes| parse(bytes).map(drop));
            let offer = backup.map(|file| format!("; its backup {} is whole", file.display()));
            Cause::Damaged(how + &offer.unwrap_or_default()).of(path)
        }
        cause => cause.of(path),
    })
}

fn totals_of(stretches: &[Arc<Stretch>], hash: u64) -> Totals {
    let snapshots = stretches.iter().map(|stretch| stretch.snapshots).sum();
    Totals { hash, first_tick: stretches[0].start, snapshots }
}

/// How many floors an endless run had left behind when a stretch began. Version 1 lists those too.
fn floors_passed(content: &Content, play: &Play) -> usize {
    let passed = play.stills.iter().map(|still| {
        let is_endless = content.modes.get(&still.snapshot.setup.mode).is_some_and(|mode| mode.endless);
        if is_endless { still.snapshot.state.depth.0 as usize } else { 0 }
    });
    passed.min().unwrap_or_default()
}

/// The number of a part, which is added if it is new.
fn number<'a>(parts: &mut Vec<&'a Packed>, part: &'a Packed) -> usize {
    let known = parts.iter().position(|other| other.bytes == part.bytes);
    parts.extend(known.is_none().then_some(part));
    known.map_or(parts.len(), |place| place + 1)
}

/// A part of a file, which all the stretches that name it share.
fn shared<T: Serialize + DeserializeOwned>(
    known: &mut BTreeMap<usize, Arc<Part<T>>>,
    envelope: &Envelope,
    number: usize,
) -> Arc<Part<T>> {
    known.entry(number).or_insert_with(|| Part::stored(envelope.parts[number])).clone()
}
