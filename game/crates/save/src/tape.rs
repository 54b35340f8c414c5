//! A save or a replay as a file. The two hold the same; a save is of a run that is meant to go on.

use crate::{
    Cause, FileError, Format, Label, Summary, disk,
    envelope::{Envelope, seal},
    index::{Index, RUN_FORMATS, SegmentParts, Totals},
    migration,
    part::{Packed, Part, pack},
    recording::{LARGEST_RECORDING, Recording, Segment},
};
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

/// What a save or a replay says of itself.
#[derive(Clone, Debug)]
pub struct TapeInfo {
    pub format_version: u32,
    /// The version of the rules that the run was begun under.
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

    /// Unpacks and checks all of a file, a segment at a time, so that nothing can fail later.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        let bytes = migration::upgrade_file(bytes, &Envelope::open(bytes, &RUN_FORMATS)?)?;
        let envelope = Envelope::open(&bytes, &RUN_FORMATS)?;
        let index = Index::read(&envelope)?;
        index.check_work(&envelope)?;

        let mut contents = BTreeMap::new();
        let mut floors = BTreeMap::new();
        let mut timelines = BTreeMap::new();
        let mut segments = Vec::new();
        let mut previous = None;
        for parts in &index.segments {
            let (segment, unpacked) = Segment::checked(
                shared_part(&mut contents, &envelope, parts.content),
                parts.floors.iter().map(|&floor| shared_part(&mut floors, &envelope, floor)).collect(),
                shared_part(&mut timelines, &envelope, parts.timeline),
                previous.as_ref(),
            )?;
            segments.push(segment);
            previous = Some(unpacked);
        }
        if previous.is_none_or(|last| !last.timeline.ends_with_keyframe()) {
            return Err(Cause::damaged("it does not end with a snapshot"));
        }
        Ok(Self { label: index.meta, recording: Recording { rules: index.rules, segments } })
    }

    /// If the whole run would pass the limit of a file, its oldest segments are left out.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, Cause> {
        let mut parts: Vec<&Packed> = Vec::new();
        let mut segments = Vec::new();
        for segment in self.recording.segments.iter().rev() {
            let count_before = parts.len();
            let content = part_number(&mut parts, segment.content.packed());
            let floors = segment.floors.iter().map(|floor| part_number(&mut parts, floor.packed())).collect();
            let timeline = part_number(&mut parts, segment.timeline.packed());
            if count_before > 0 && parts.iter().map(|part| part.size).sum::<usize>() > LARGEST_RECORDING {
                parts.truncate(count_before);
                break;
            }
            segments.insert(0, SegmentParts { content, floors, timeline });
        }

        let run = self.recording.last_run();
        let kept = &self.recording.segments[self.recording.segments.len() - segments.len()..];
        let index = pack(&Index {
            rules: self.recording.rules(),
            summary: Summary::of(&run, &self.label),
            meta: self.label.clone(),
            segments,
            totals: Totals {
                hash: run.hash(),
                first_tick: kept[0].start,
                keyframes: kept.iter().map(|segment| segment.keyframe_count).sum(),
            },
            written: Timestamp::now().as_millisecond(),
        });
        parts.insert(0, &index);
        seal(format, format.version(), &parts)
    }
}

impl TapeInfo {
    /// Only the file's index is unpacked, unless the file is of an earlier version and has to be migrated.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_with(path, |bytes| {
            let envelope = Envelope::open(bytes, &RUN_FORMATS)?;
            let upgraded = migration::upgrade_file(bytes, &envelope)?;
            let Index { rules, summary, meta, totals, .. } =
                Index::read(&Envelope::open(&upgraded, &RUN_FORMATS)?)?;
            Ok(Self {
                format_version: envelope.version,
                rules,
                summary,
                totals,
                is_by_bot: meta.bot.is_some(),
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

/// The number of a part in the file, which is added to the list if it is new. The index will be number 0.
fn part_number<'a>(parts: &mut Vec<&'a Packed>, part: &'a Packed) -> usize {
    match parts.iter().position(|other| other.bytes == part.bytes) {
        Some(position) => position + 1,
        None => {
            parts.push(part);
            parts.len()
        }
    }
}

/// A part of a file, which all the segments that name it share.
fn shared_part<T: Serialize + DeserializeOwned>(
    known: &mut BTreeMap<usize, Arc<Part<T>>>,
    envelope: &Envelope,
    number: usize,
) -> Arc<Part<T>> {
    known.entry(number).or_insert_with(|| Part::stored(envelope.parts[number])).clone()
}
