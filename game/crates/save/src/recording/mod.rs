//! The record of a run: its content, floors and inputs, with hashes to check by and keyframes to start from.

mod death_review;
mod input_track;
mod playback;
mod position_track;
mod recorder;
mod segment;
mod timeline;

pub use death_review::DeathReview;
pub use playback::Playback;
pub use recorder::Recorder;
pub(crate) use segment::Segment;
#[cfg(test)]
pub(crate) use timeline::Timeline;

use crate::envelope::MAX_UNPACKED_SIZE;
use ashroot_core::time::Ticks;
use ashroot_sim::run::{RULES_VERSION, Run};
use std::sync::Arc;

/// The bytes that the segments of a recording may unpack to. The rest of a file's limit is for its index.
pub(crate) const MAX_RECORDING_SIZE: usize = MAX_UNPACKED_SIZE / 8 * 7;

/// It is cheap to clone, and begins and ends with a keyframe.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(crate) rules_version: u32,
    /// Each begins at the tick at which the one before ends.
    pub(crate) segments: Vec<Arc<Segment>>,
}

impl Recording {
    /// The version of the rules that the run was begun under.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Whether it was recorded under another version of the rules, so that its inputs cannot be expected to play as they did.
    pub fn rules_differ(&self) -> bool {
        self.rules_version != RULES_VERSION
    }

    pub fn start(&self) -> Ticks {
        self.segments[0].start
    }

    pub fn end(&self) -> Ticks {
        self.last_segment().end
    }

    pub fn keyframe_count(&self) -> usize {
        self.segments.iter().map(|segment| segment.keyframe_count).sum()
    }

    /// The ticks in which a player came into another room.
    pub fn room_entries(&self) -> impl Iterator<Item = Ticks> {
        self.segments.iter().flat_map(|segment| segment.room_entries.iter().copied())
    }

    /// The run as it stood at the end.
    pub fn final_run(&self) -> Run {
        let segment = self.last_segment();
        segment.run_at(segment.timeline.value().keyframes.last().expect("a segment has a keyframe"))
    }

    fn last_segment(&self) -> &Segment {
        self.segments.last().expect("a recording has a segment")
    }
}
