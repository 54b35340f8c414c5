//! The first part of a save or a replay, which says what the file holds.

use crate::{
    Cause, Format, Label, Summary,
    envelope::{Envelope, LARGEST_UNPACKED},
    part::unpack,
};
use ashroot_sim::time::{TICK_RATE, Ticks};
use serde::{Deserialize, Serialize};

/// The bytes that may be unpacked to read a file, where a part counts again each time that it comes back.
const MOST_WORK: usize = 4 * LARGEST_UNPACKED;

#[derive(Serialize, Deserialize)]
pub(crate) struct Index {
    pub rules: u32,
    pub summary: Summary,
    pub label: Label,
    pub stretches: Vec<Entry>,
    /// Version 1 lacks these two.
    #[serde(default)]
    pub totals: Option<Totals>,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub written: Option<i64>,
}

/// The numbers of a stretch's parts, counted from the index as 0.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub content: usize,
    pub floors: Vec<usize>,
    pub play: usize,
}

/// What would otherwise take all of a file's stretches to know.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Totals {
    /// Of the run at its end.
    pub hash: u64,
    pub first_tick: Ticks,
    pub snapshots: usize,
}

impl Index {
    /// The file's checksum is checked, and no other part is unpacked.
    pub fn read(bytes: &[u8]) -> Result<(Self, Envelope<'_>), Cause> {
        let envelope = Envelope::open(bytes, &[Format::Replay, Format::Save])?;
        Ok((unpack(envelope.parts[0])?, envelope))
    }

    /// When the run was last played, in milliseconds since 1970. Of version 1, only the earliest that can be is
    /// known.
    pub fn last_played(&self) -> i64 {
        let seconds = i64::from(self.summary.ticks / TICK_RATE);
        self.written.unwrap_or(self.label.id.began().saturating_add(seconds).saturating_mul(1000))
    }

    /// Fails if stretches take turns with large parts so often that reading them would not end soon.
    pub fn check_work(&self, envelope: &Envelope) -> Result<(), Cause> {
        let mut last_used = vec![None; envelope.parts.len()];
        let mut work = 0;
        for (stretch, entry) in self.stretches.iter().enumerate() {
            for &part in [entry.content, entry.play].iter().chain(&entry.floors) {
                let used = last_used.get_mut(part).ok_or(Cause::damaged("a part is missing"))?;
                if used.replace(stretch).is_none_or(|before| before + 1 < stretch) {
                    work += envelope.parts[part].size;
                }
                if work > MOST_WORK {
                    return Err(Cause::TooLarge { what: "unpacks over and over to", limit: MOST_WORK });
                }
            }
        }
        Ok(())
    }
}
