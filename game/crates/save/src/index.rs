//! The first chunk of a save or a replay, which says what the file holds.

use crate::{
    FileErrorKind, Format, RunMeta, RunSummary,
    chunk::unpack,
    envelope::{Envelope, MAX_UNPACKED_SIZE},
    migration,
};
use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};

/// The bytes that may be unpacked to read a file, where a chunk counts again each time that it comes back.
const MAX_WORK: usize = 4 * MAX_UNPACKED_SIZE;
/// A save and a replay hold the same, so either opens as the other.
pub(crate) const RUN_FORMATS: [Format; 2] = [Format::Replay, Format::Save];

#[derive(Serialize, Deserialize)]
pub(crate) struct Index {
    /// The version of the rules that the run was begun under.
    pub rules: u32,
    pub summary: RunSummary,
    pub meta: RunMeta,
    pub segments: Vec<SegmentChunks>,
    pub totals: Totals,
    /// When the file was written, in milliseconds since 1970.
    pub written: i64,
}

/// The fields of an [`Index`] that a list of saves needs. They can be read quickly from a file of any version.
#[derive(Deserialize)]
pub(crate) struct IndexHeader {
    pub summary: RunSummary,
    pub written: i64,
}

/// The numbers of a segment's chunks, counted from the index as 0.
#[derive(Serialize, Deserialize)]
pub(crate) struct SegmentChunks {
    pub content: usize,
    pub floors: Vec<usize>,
    pub timeline: usize,
}

/// Figures that the index holds, so that no segment has to be unpacked to learn them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Totals {
    /// The hash of the run at its end, by the rules that wrote the file.
    pub hash: u64,
    pub first_tick: Ticks,
    pub keyframes: usize,
}

impl IndexHeader {
    /// The file's checksum is checked, and no other chunk is unpacked.
    pub fn read(bytes: &[u8]) -> Result<Self, FileErrorKind> {
        unpack(migration::upgrade_index(&Envelope::open(bytes, &RUN_FORMATS)?)?.as_slice())
    }
}

impl Index {
    /// Reads the index of a file of the current version.
    pub fn read(envelope: &Envelope) -> Result<Self, FileErrorKind> {
        unpack(envelope.chunks[0])
    }

    /// Fails if reading the file would unpack more than [`MAX_WORK`] bytes in all.
    pub fn check_unpack_budget(&self, envelope: &Envelope) -> Result<(), FileErrorKind> {
        let mut last_used_by = vec![None; envelope.chunks.len()];
        let mut work = 0;
        for (segment, chunks) in self.segments.iter().enumerate() {
            for &chunk in [chunks.content, chunks.timeline].iter().chain(&chunks.floors) {
                let last_user =
                    last_used_by.get_mut(chunk).ok_or(FileErrorKind::damaged("a chunk is missing"))?;
                // A chunk stays unpacked from one segment to the next.
                if last_user.replace(segment).is_none_or(|before| before + 1 < segment) {
                    work += envelope.chunks[chunk].size;
                }
                if work > MAX_WORK {
                    return Err(FileErrorKind::TooLarge { what: "would need to unpack", limit: MAX_WORK });
                }
            }
        }
        Ok(())
    }
}
