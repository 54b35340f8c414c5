//! A save or a replay as a file. The two hold the same; a save's run is meant to be continued.

use crate::{
    FileError, FileErrorKind, Format, RunMeta, RunSummary,
    chunk::{Chunk, Packed, pack},
    disk,
    envelope::{Envelope, encode_file},
    index::{Index, RUN_FORMATS, SegmentChunks, Totals},
    migration,
    recording::{MAX_RECORDING_SIZE, Recording, Segment},
};
use jiff::Timestamp;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone, Debug)]
pub struct ReplayFile {
    pub meta: RunMeta,
    pub recording: Recording,
}

/// The facts about a save or a replay that its index holds.
#[derive(Clone, Debug)]
pub struct ReplayInfo {
    pub format_version: u32,
    /// The version of the rules that the run was begun under.
    pub rules: u32,
    pub summary: RunSummary,
    pub totals: Totals,
    pub is_by_bot: bool,
}

impl ReplayFile {
    pub fn new(meta: RunMeta, recording: Recording) -> Self {
        Self { meta, recording }
    }

    /// Reads a save or a replay, and changes nothing on disk. The error for a damaged one names its backup.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_with(path, Self::from_bytes)
    }

    /// See [`disk::write`].
    pub fn write(&self, path: &Path, format: Format) -> Result<Option<PathBuf>, FileError> {
        let bytes = self.to_bytes(format).map_err(|error| error.in_file(path))?;
        disk::write(path, &bytes, &|old| Envelope::open(old, &[Format::Save, Format::Replay]).map(drop))
    }

    /// See [`disk::replace`].
    pub fn write_without_backup(&self, path: &Path, format: Format) -> Result<(), FileError> {
        self.to_bytes(format)
            .and_then(|bytes| disk::replace(path, &bytes))
            .map_err(|error| error.in_file(path))
    }

    pub fn summary(&self) -> RunSummary {
        RunSummary::of(&self.recording.final_run(), &self.meta)
    }

    /// Unpacks and checks all of a file, a segment at a time, so that nothing can fail later.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileErrorKind> {
        let bytes = migration::upgrade_file(bytes, &Envelope::open(bytes, &RUN_FORMATS)?)?;
        let envelope = Envelope::open(&bytes, &RUN_FORMATS)?;
        let index = Index::read(&envelope)?;
        index.check_unpack_budget(&envelope)?;

        let mut contents = BTreeMap::new();
        let mut floors = BTreeMap::new();
        let mut timelines = BTreeMap::new();
        let mut segments = Vec::new();
        let mut previous = None;
        for chunks in &index.segments {
            let (segment, unpacked) = Segment::checked(
                shared_chunk(&mut contents, &envelope, chunks.content),
                chunks.floors.iter().map(|&floor| shared_chunk(&mut floors, &envelope, floor)).collect(),
                shared_chunk(&mut timelines, &envelope, chunks.timeline),
                previous.as_ref(),
            )?;
            segments.push(segment);
            previous = Some(unpacked);
        }
        if previous.is_none_or(|last| !last.timeline.ends_with_keyframe()) {
            return Err(FileErrorKind::damaged("it does not end with a snapshot"));
        }
        Ok(Self { meta: index.meta, recording: Recording { rules_version: index.rules, segments } })
    }

    /// If the whole run would pass the limit of a file, its oldest segments are left out.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, FileErrorKind> {
        let mut chunks: Vec<&Packed> = Vec::new();
        let mut segments = Vec::new();
        for segment in self.recording.segments.iter().rev() {
            let count_before = chunks.len();
            let content = chunk_number(&mut chunks, segment.content.packed());
            let floors =
                segment.floors.iter().map(|floor| chunk_number(&mut chunks, floor.packed())).collect();
            let timeline = chunk_number(&mut chunks, segment.timeline.packed());
            if count_before > 0 && chunks.iter().map(|chunk| chunk.size).sum::<usize>() > MAX_RECORDING_SIZE {
                chunks.truncate(count_before);
                break;
            }
            segments.insert(0, SegmentChunks { content, floors, timeline });
        }

        let run = self.recording.final_run();
        let kept = &self.recording.segments[self.recording.segments.len() - segments.len()..];
        let index = pack(&Index {
            rules: self.recording.rules_version(),
            summary: RunSummary::of(&run, &self.meta),
            meta: self.meta.clone(),
            segments,
            totals: Totals {
                hash: run.hash(),
                first_tick: kept[0].start,
                keyframes: kept.iter().map(|segment| segment.keyframe_count).sum(),
            },
            written: Timestamp::now().as_millisecond(),
        });
        chunks.insert(0, &index);
        encode_file(format, format.version(), &chunks)
    }
}

impl ReplayInfo {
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

fn read_with<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, FileErrorKind>) -> Result<T, FileError> {
    disk::read(path).and_then(|bytes| parse(&bytes)).map_err(|error| match error {
        FileErrorKind::Damaged(how) => {
            let backup = disk::intact_backup(path, &|bytes| parse(bytes).map(drop));
            let hint = backup.map(|file| format!("; its backup {} is intact", file.display()));
            FileErrorKind::Damaged(how + &hint.unwrap_or_default()).in_file(path)
        }
        error => error.in_file(path),
    })
}

/// The number of a chunk in the file, which is added to the list if it is new. The index will be number 0.
fn chunk_number<'a>(chunks: &mut Vec<&'a Packed>, chunk: &'a Packed) -> usize {
    match chunks.iter().position(|other| other.bytes == chunk.bytes) {
        Some(position) => position + 1,
        None => {
            chunks.push(chunk);
            chunks.len()
        }
    }
}

/// A chunk of a file, which all the segments that name it share.
fn shared_chunk<T: Serialize + DeserializeOwned>(
    known: &mut BTreeMap<usize, Arc<Chunk<T>>>,
    envelope: &Envelope,
    number: usize,
) -> Arc<Chunk<T>> {
    known.entry(number).or_insert_with(|| Chunk::stored(envelope.chunks[number])).clone()
}
