//! What happened in one segment of a recording: inputs, hashes, positions and keyframes.

use super::{input_track::InputTrack, position_track::PositionTrack};
use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_sim::{
    input::Input,
    run::{Command, Run, Snapshot},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Timeline {
    /// The first is of the segment's start.
    pub keyframes: Vec<Arc<Keyframe>>,
    /// A track for each player.
    inputs: Vec<InputTrack>,
    /// The lowest byte of the world's hash after each tick, which tells the very tick that differs.
    tick_hashes: Vec<u8>,
    /// The whole hash, after each tick that ends a second of the run.
    second_hashes: Vec<u64>,
    pub positions: PositionTrack,
}

/// A snapshot that playback can start from.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Keyframe {
    pub reason: KeyframeReason,
    /// The hash of the snapshot's world.
    pub hash: u64,
    pub snapshot: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum KeyframeReason {
    Start,
    /// A player has come into another room.
    Room,
    /// The segment was full.
    Interval,
    /// This command has just changed the run, between two ticks.
    Command(Command),
    /// New content has just been loaded.
    Reload,
    /// The recording ended here, though it may have been taken up again.
    Stop,
}

impl Timeline {
    pub fn start(&self) -> Ticks {
        self.keyframes[0].tick()
    }

    pub fn end(&self) -> Ticks {
        self.start() + Ticks(self.tick_count() as u32)
    }

    pub fn tick_count(&self) -> usize {
        self.tick_hashes.len()
    }

    /// Adds the tick that a run has just made with these inputs.
    pub fn record_tick(&mut self, run: &Run, inputs: &[Input]) {
        let world = run.world();
        self.inputs.resize_with(world.players.len(), InputTrack::default);
        for (player, track) in self.inputs.iter_mut().enumerate() {
            track.0.push(inputs.get(player).copied().unwrap_or_default());
        }
        let hash = world.hash();
        self.tick_hashes.push(hash as u8);
        if world.now.0.is_multiple_of(TICK_RATE) {
            self.second_hashes.push(hash);
        }
        self.positions.record(world);
    }

    /// Each player's input for the tick that ends at `tick`, which must be within the timeline.
    pub fn inputs_of(&self, tick: Ticks) -> Vec<Input> {
        self.inputs.iter().map(|track| track.0[self.index_of(tick)]).collect()
    }

    /// Whether the world had this hash after `tick`, as far as the timeline can tell.
    pub fn has_hash(&self, tick: Ticks, hash: u64) -> bool {
        let ends_second = tick.0.is_multiple_of(TICK_RATE);
        self.tick_hashes[self.index_of(tick)] == hash as u8
            && (!ends_second || self.second_hashes[self.seconds_until(tick) - 1] == hash)
    }

    pub fn ends_with_keyframe(&self) -> bool {
        self.keyframes.last().is_some_and(|last| last.tick() == self.end())
    }

    /// Whether its lists agree with each other, which those read from a file may not.
    pub fn is_consistent(&self) -> bool {
        let has_all_inputs =
            |keyframe: &Arc<Keyframe>| self.inputs.len() == keyframe.snapshot.world.players.len();
        self.keyframes.last().is_some_and(|last| last.tick() <= self.end() && self.end() < Ticks(u32::MAX))
            && self.keyframes.is_sorted_by_key(|keyframe| keyframe.tick())
            && (self.tick_count() == 0 || self.keyframes.iter().all(has_all_inputs))
            && self.inputs.iter().all(|track| track.0.len() == self.tick_count())
            && self.second_hashes.len() == self.seconds_until(self.end())
    }

    fn index_of(&self, tick: Ticks) -> usize {
        tick.since(self.start()).0 as usize - 1
    }

    /// How many seconds of the run end after the timeline's start, and no later than `tick`.
    fn seconds_until(&self, tick: Ticks) -> usize {
        (tick.0 / TICK_RATE - self.start().0 / TICK_RATE) as usize
    }
}

impl Keyframe {
    pub fn of(run: &Run, reason: KeyframeReason) -> Arc<Self> {
        Arc::new(Self { reason, hash: run.world().hash(), snapshot: run.snapshot() })
    }

    pub fn tick(&self) -> Ticks {
        self.snapshot.world.now
    }
}
