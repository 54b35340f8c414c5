//! Plays a recording again.
//!
//! While the rules reproduce the recording, playback only feeds them its inputs and checks their hashes. Once they do
//! not, it follows the recording's track of positions, and puts the run right at each keyframe.

use super::{
    Recording,
    timeline::{Keyframe, KeyframeReason, Timeline},
};
use ashroot_core::time::Ticks;
use ashroot_sim::{
    correction::{Correction, Sample},
    run::Run,
};
use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

/// A copy of the run is kept after every so many ticks, so that a short way back is quick.
const BOOKMARK_INTERVAL: u32 = 15;
const MAX_BOOKMARKS: usize = 48;

/// Where in a recording its run is. Give every call the run that [`start`](Self::start) made.
pub struct Playback {
    recording: Recording,
    /// The index of the segment that is being played.
    segment: usize,
    /// That segment's timeline. No other is kept unpacked.
    timeline: Arc<Timeline>,
    /// Whether that timeline's hashes are of the world as it is shaped today.
    can_compare_hashes: bool,
    now: Ticks,
    /// How many of the segment's keyframes have been passed.
    keyframes_passed: usize,
    /// The rules have panicked on this run, so it stands still until the next keyframe.
    is_broken: bool,
    first_difference: Option<Ticks>,
    /// In order of time.
    bookmarks: VecDeque<(Ticks, Run)>,
}

impl Playback {
    pub fn start(recording: Recording) -> (Self, Run) {
        let timeline = recording.segments[0].timeline.value();
        let mut run = recording.segments[0].run_at(&timeline.keyframes[0]);
        let mut playback = Self {
            now: recording.start(),
            can_compare_hashes: can_compare_hashes(&recording, &timeline),
            recording,
            segment: 0,
            timeline,
            keyframes_passed: 1,
            is_broken: false,
            first_difference: None,
            bookmarks: VecDeque::new(),
        };
        playback.pass_keyframes(&mut run);
        (playback, run)
    }

    /// Plays all of a recording. Returns the run at its end, or else the first tick that differs.
    pub fn verify(recording: Recording) -> Result<Run, Ticks> {
        let (mut playback, mut run) = Self::start(recording);
        while playback.first_difference.is_none() && playback.step(&mut run) {}
        playback.first_difference.map_or(Ok(run), Err)
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The first tick, of those played, after which the run was not as it was recorded.
    pub fn first_difference(&self) -> Option<Ticks> {
        self.first_difference
    }

    /// Plays one tick, and says whether there was one.
    pub fn step(&mut self, run: &mut Run) -> bool {
        if self.now >= self.timeline.end() {
            return false;
        }
        self.now = self.now + Ticks(1);
        let was_corrected = self.is_corrected();
        self.tick(run);
        if self.first_difference.is_none()
            && self.can_compare_hashes
            && !self.timeline.has_hash(self.now, run.world().hash())
        {
            self.first_difference = Some(self.now);
        }
        if !was_corrected && run.world().outcome.is_some() && self.is_corrected() {
            // The very first difference has ended the run. Play up to here again, this time with the correction.
            let tick = self.now;
            self.jump_to_keyframe(run, self.segment, self.timeline.clone(), self.keyframes_passed);
            while self.now < tick && self.step(run) {}
            return true;
        }
        self.pass_keyframes(run);
        self.add_bookmark(run);
        true
    }

    /// Jumps as near to `tick` as it can without passing it. [Steps](Self::step) do the rest.
    pub fn approach(&mut self, run: &mut Run, tick: Ticks) {
        let tick = tick.max(self.recording.start());
        let segment = self.recording.segments.partition_point(|segment| segment.start <= tick) - 1;
        let timeline = self.recording.segments[segment].timeline.value();
        let keyframes_passed = timeline.keyframes.partition_point(|keyframe| keyframe.tick() <= tick);
        let keyframe_tick = timeline.keyframes[keyframes_passed - 1].tick();
        let bookmark = self.bookmarks.iter().rfind(|(marked, _)| (keyframe_tick..=tick).contains(marked));
        let nearest = bookmark.map_or(keyframe_tick, |(marked, _)| *marked);
        if (nearest..=tick).contains(&self.now) {
            return;
        }
        match bookmark {
            Some((_, marked_run)) => {
                *run = marked_run.clone();
                self.move_to(nearest, segment, timeline, keyframes_passed);
            }
            None => self.jump_to_keyframe(run, segment, timeline, keyframes_passed),
        }
    }

    /// Goes to a tick, however long that takes.
    pub fn seek(&mut self, run: &mut Run, tick: Ticks) {
        self.approach(run, tick);
        while self.now < tick && self.step(run) {}
    }

    /// Whether the part that is being played has a track of positions. One from a version 1 file has none.
    pub fn has_positions(&self) -> bool {
        !self.timeline.positions.is_empty()
    }

    /// Whether the run is as a keyframe has it: by its hash, or else by everyone's position and health.
    fn matches(&self, run: &Run, keyframe: &Keyframe) -> bool {
        let recorded = &keyframe.snapshot.world;
        if self.can_compare_hashes {
            run.world().hash() == keyframe.hash
        } else {
            Sample::of(run.world()) == Sample::of(recorded) && run.world().outcome == recorded.outcome
        }
    }

    fn is_corrected(&self) -> bool {
        self.recording.rules_differ() || self.first_difference.is_some()
    }

    /// Runs the tick that ends at `self.now`.
    fn tick(&mut self, run: &mut Run) {
        let inputs = self.timeline.inputs_of(self.now);
        let sample = self.timeline.positions.sample_from(self.now);
        let has_ended = |keyframe: &Arc<Keyframe>| {
            keyframe.tick() == self.now && keyframe.snapshot.world.outcome.is_some()
        };
        let correction = Correction {
            next_sample: sample.map(|(sample, _)| sample),
            is_sample_due: sample.is_some_and(|(_, is_due)| is_due),
            may_end: self.timeline.keyframes.last().is_some_and(has_ended),
        };
        let is_corrected = self.is_corrected();
        let tick = || if is_corrected { run.tick_corrected(&inputs, &correction) } else { run.tick(&inputs) };
        self.is_broken = self.is_broken || catch_unwind(AssertUnwindSafe(tick)).is_err();
    }

    /// Restores the run from the last of the keyframes that are passed.
    fn jump_to_keyframe(
        &mut self,
        run: &mut Run,
        segment: usize,
        timeline: Arc<Timeline>,
        keyframes_passed: usize,
    ) {
        let keyframe = &timeline.keyframes[keyframes_passed - 1];
        *run = self.recording.segments[segment].run_at(keyframe);
        self.bookmarks.clear();
        self.move_to(keyframe.tick(), segment, timeline, keyframes_passed);
    }

    fn move_to(&mut self, tick: Ticks, segment: usize, timeline: Arc<Timeline>, keyframes_passed: usize) {
        self.now = tick;
        self.segment = segment;
        self.set_timeline(timeline);
        self.keyframes_passed = keyframes_passed;
        self.is_broken = false;
    }

    fn set_timeline(&mut self, timeline: Arc<Timeline>) {
        self.can_compare_hashes = can_compare_hashes(&self.recording, &timeline);
        self.timeline = timeline;
    }

    fn add_bookmark(&mut self, run: &Run) {
        let is_new = self.bookmarks.back().is_none_or(|(tick, _)| *tick < self.now);
        if self.now.0.is_multiple_of(BOOKMARK_INTERVAL) && is_new && !self.is_broken {
            self.bookmarks.drain(..self.bookmarks.len().saturating_sub(MAX_BOOKMARKS));
            self.bookmarks.push_back((self.now, run.clone()));
        }
    }

    /// The keyframe that is due now, if there is one. It may be the first of the next segment.
    fn due_keyframe(&mut self) -> Option<Arc<Keyframe>> {
        let is_segment_over =
            self.keyframes_passed == self.timeline.keyframes.len() && self.now == self.timeline.end();
        if is_segment_over && let Some(next) = self.recording.segments.get(self.segment + 1) {
            self.set_timeline(next.timeline.value());
            self.segment += 1;
            self.keyframes_passed = 0;
        }
        self.timeline
            .keyframes
            .get(self.keyframes_passed)
            .filter(|keyframe| keyframe.tick() == self.now)
            .cloned()
    }

    /// Does what was done between this tick and the next, and restores the run from each keyframe that it differs from.
    fn pass_keyframes(&mut self, run: &mut Run) {
        while let Some(keyframe) = self.due_keyframe() {
            let segment = &self.recording.segments[self.segment];
            let apply = || match &keyframe.reason {
                KeyframeReason::Command(command) => run.command(command).is_ok(),
                KeyframeReason::Reload => run.reload(segment.content.value()).is_ok(),
                KeyframeReason::Start
                | KeyframeReason::Room
                | KeyframeReason::Interval
                | KeyframeReason::Stop => true,
            };
            let has_succeeded = catch_unwind(AssertUnwindSafe(apply)).unwrap_or(false);
            let differs = self.is_broken || !has_succeeded || !self.matches(run, &keyframe);
            if differs {
                self.first_difference.get_or_insert(self.now);
            }
            if differs || self.recording.rules_differ() {
                *run = segment.run_at(&keyframe);
                self.is_broken = false;
            }
            self.keyframes_passed += 1;
        }
    }
}

/// A migration changes the world's shape, and so its hash. Then not even a keyframe has the hash that is stored
/// with it.
fn can_compare_hashes(recording: &Recording, timeline: &Timeline) -> bool {
    let first = &timeline.keyframes[0];
    !recording.rules_differ() || first.snapshot.world.hash() == first.hash
}
