//! The record of a run: its content, floors and inputs, with hashes to check by and snapshots to start from.

mod playback;
mod recorder;
mod review;
mod stretch;

pub use playback::Playback;
pub use recorder::Recorder;
pub use review::Review;
pub(crate) use stretch::{Play, Stretch};

use crate::envelope::LARGEST_UNPACKED;
use ashroot_sim::{
    run::{RULES_VERSION, Run},
    time::Ticks,
};
use std::sync::Arc;

/// The bytes that the stretches of a recording may unpack to. The rest of a file's limit is for its index.
pub(crate) const LARGEST_RECORDING: usize = LARGEST_UNPACKED / 8 * 7;

/// It is cheap to clone, and begins and ends with a snapshot.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(crate) rules: u32,
    /// Each begins at the tick at which the one before ends.
    pub(crate) stretches: Vec<Arc<Stretch>>,
}

impl Recording {
    /// The edition of the rules that it was begun under.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// Whether it cannot be expected to play as it did between its snapshots.
    pub fn rules_differ(&self) -> bool {
        self.rules != RULES_VERSION
    }

    pub fn start(&self) -> Ticks {
        self.stretches[0].start
    }

    pub fn end(&self) -> Ticks {
        self.last_stretch().end
    }

    pub fn snapshots(&self) -> usize {
        self.stretches.iter().map(|stretch| stretch.snapshots).sum()
    }

    /// When the player came into each room.
    pub fn room_entries(&self) -> impl Iterator<Item = Ticks> {
        self.stretches.iter().flat_map(|stretch| stretch.room_entries.iter().copied())
    }

    /// The run as it stood at the end.
    pub fn last_run(&self) -> Run {
        let stretch = self.last_stretch();
        stretch.run_at(stretch.play.value().stills.last().expect("a stretch has a snapshot"))
    }

    fn last_stretch(&self) -> &Stretch {
        self.stretches.last().expect("a recording has a stretch")
    }
}
