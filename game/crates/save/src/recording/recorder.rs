//! Moves a run, and writes down all that moves it.

use super::{
    MAX_RECORDING_SIZE, Recording, Segment,
    timeline::{Keyframe, KeyframeReason, Timeline},
};
use crate::chunk::Chunk;
use ashroot_content::Content;
use ashroot_core::{ids::Depth, time::TICK_RATE};
use ashroot_level::dungeon::{Floor, FloorError, RoomId};
use ashroot_sim::{
    input::Input,
    run::{Command, RULES_VERSION, Run},
    threat::MAX_PLAYERS,
};
use std::sync::Arc;

/// A segment ends at its first keyframe after this many ticks or keyframes. Keyframes in one segment pack well,
/// since they are alike; but the open segment is packed anew for each save.
const SEGMENT_TICKS: usize = 60 * TICK_RATE as usize;
const SEGMENT_KEYFRAMES: usize = 32;
/// A segment ends after this many ticks even if nothing else calls for a keyframe.
const MAX_SEGMENT_TICKS: usize = 5 * SEGMENT_TICKS;

/// Every change to its run must go through it. It packs on other threads, so it is quick enough for the frame.
pub struct Recorder {
    rules: u32,
    closed: Vec<Arc<Segment>>,
    /// These three are the segment that is open.
    content: Arc<Chunk<Content>>,
    floors: Vec<Arc<Chunk<Floor>>>,
    timeline: Timeline,
}

impl Recorder {
    /// Begins where the run stands.
    pub fn new(run: &Run) -> Self {
        let mut timeline = Timeline::default();
        timeline.keyframes.push(Keyframe::of(run, KeyframeReason::Start));
        Self {
            rules: RULES_VERSION,
            closed: Vec::new(),
            content: Chunk::new(run.content().clone()),
            floors: run.floors().iter().cloned().map(Chunk::new).collect(),
            timeline,
        }
    }

    /// Goes on from the end of a recording, with its [last run](Recording::last_run).
    pub fn resume(recording: &Recording) -> Self {
        let (last, closed) = recording.segments.split_last().expect("a recording has a segment");
        Self {
            rules: recording.rules_version,
            closed: closed.to_vec(),
            content: last.content.clone(),
            floors: last.floors.clone(),
            timeline: Timeline::clone(&last.timeline.value()),
        }
    }

    /// See [`Run::tick`].
    pub fn tick(&mut self, run: &mut Run, inputs: &[Input]) {
        let rooms_before = rooms_of(run);
        let was_over = run.world().outcome.is_some();
        run.tick(inputs);
        if was_over {
            return;
        }
        self.timeline.record_tick(run, inputs);
        if rooms_of(run) != rooms_before {
            self.add_keyframe(run, KeyframeReason::Room);
        } else if self.timeline.tick_count() >= MAX_SEGMENT_TICKS || !self.has_parts_of(run) {
            self.add_keyframe(run, KeyframeReason::Interval);
        }
    }

    /// See [`Run::command`].
    pub fn command(&mut self, run: &mut Run, command: &Command) -> Result<(), String> {
        run.command(command)?;
        self.add_keyframe(run, KeyframeReason::Command(command.clone()));
        Ok(())
    }

    /// See [`Run::reload`].
    pub fn reload(&mut self, run: &mut Run, content: Arc<Content>) -> Result<(), FloorError> {
        run.reload(content)?;
        self.add_keyframe(run, KeyframeReason::Reload);
        Ok(())
    }

    /// All that has been recorded so far.
    pub fn recording(&self, run: &Run) -> Recording {
        let mut timeline = self.timeline.clone();
        timeline
            .keyframes
            .pop_if(|last| last.reason == KeyframeReason::Stop && last.tick() == run.world().now);
        timeline.keyframes.push(Keyframe::of(run, KeyframeReason::Stop));
        let segments = self.closed.iter().cloned().chain([self.segment_with(timeline)]).collect();
        Recording { rules_version: self.rules, segments }
    }

    fn add_keyframe(&mut self, run: &Run, reason: KeyframeReason) {
        let is_full =
            self.timeline.tick_count() >= SEGMENT_TICKS || self.timeline.keyframes.len() >= SEGMENT_KEYFRAMES;
        if is_full || !self.has_parts_of(run) {
            self.close_segment();
            if !self.content.holds(run.content()) {
                self.content = Chunk::new(run.content().clone());
            }
            let part_of = |floor| {
                let known = self.floors.iter().find(|chunk| chunk.holds(floor));
                known.cloned().unwrap_or_else(|| Chunk::new(Arc::clone(floor)))
            };
            self.floors = run.floors().iter().map(part_of).collect();
        }
        self.timeline.keyframes.push(Keyframe::of(run, reason));
    }

    /// Has the open segment packed, and forgets the oldest segments once no file could hold them.
    fn close_segment(&mut self) {
        let timeline = std::mem::take(&mut self.timeline);
        let segment = self.segment_with(timeline);
        self.closed.push(segment.clone());
        std::thread::spawn(move || segment.pack());
        let mut size = 0;
        let last_too_old = self.closed.windows(2).rposition(|pair| {
            size += pair[0].size_without_shared(&pair[1]);
            size > MAX_RECORDING_SIZE
        });
        self.closed.drain(..last_too_old.map_or(0, |index| index + 1));
    }

    /// Whether the open segment has the very content and floors that the run has.
    fn has_parts_of(&self, run: &Run) -> bool {
        self.content.holds(run.content())
            && self.floors.len() == run.floors().len()
            && self.floors.iter().zip(run.floors()).all(|(chunk, floor)| chunk.holds(floor))
    }

    fn segment_with(&self, timeline: Timeline) -> Arc<Segment> {
        Segment::new(self.content.clone(), self.floors.clone(), Chunk::new(Arc::new(timeline)))
    }
}

/// The floor, and the room of each player.
fn rooms_of(run: &Run) -> (Depth, [Option<RoomId>; MAX_PLAYERS]) {
    let world = run.world();
    (world.floor_state.depth, std::array::from_fn(|index| world.players.get(index).map(|player| player.room)))
}
