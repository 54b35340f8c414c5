//! Plays a recording again. Where the run goes another way than it did, the next snapshot puts it back.

use super::{
    Play, Recording,
    stretch::{Occasion, Still},
};
use crate::guarded;
use ashroot_sim::{
    run::Run,
    time::{TICK_RATE, Ticks},
};
use std::{collections::VecDeque, sync::Arc};

/// A copy of the run is kept this often, and so many of them, so that a short way back is quick.
const BOOKMARK_EVERY: u32 = 15;
const BOOKMARKS: usize = 48;

/// Where in a recording its run is. Give every call the run that [`start`](Self::start) made.
pub struct Playback {
    recording: Recording,
    /// The index of the stretch that is being played, and its play. No other is kept unpacked.
    stretch: usize,
    play: Arc<Play>,
    /// A run that has gone astray may end early, so its own clock will not do.
    now: Ticks,
    /// How many of the stretch's snapshots lie behind.
    passed: usize,
    /// The rules have failed on this run, so it stands still until the next snapshot.
    is_broken: bool,
    first_difference: Option<Ticks>,
    /// In order of time.
    bookmarks: VecDeque<(Ticks, Run)>,
}

impl Playback {
    pub fn start(recording: Recording) -> (Self, Run) {
        let play = recording.stretches[0].play.value();
        let mut run = recording.stretches[0].run_at(&play.stills[0]);
        let mut playback = Self {
            now: recording.start(),
            recording,
            stretch: 0,
            play,
            passed: 1,
            is_broken: false,
            first_difference: None,
            bookmarks: VecDeque::new(),
        };
        playback.pass_stills(&mut run);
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
        let play = self.play.clone();
        let index = self.now.since(play.start()).0 as usize;
        let Some(&input) = play.inputs.0.get(index) else { return false };
        self.is_broken = self.is_broken || guarded(|| run.tick(input)).is_none();
        self.now = self.now + Ticks(1);
        if self.first_difference.is_none() {
            let hash = run.world().hash();
            let whole =
                self.now.0.is_multiple_of(TICK_RATE).then(|| play.hashes[play.hashes_until(self.now) - 1]);
            if play.marks[index] != hash as u8 || whole.is_some_and(|whole| whole != hash) {
                self.first_difference = Some(self.now);
            }
        }
        self.pass_stills(run);
        let is_new = self.bookmarks.back().is_none_or(|(tick, _)| *tick < self.now);
        if self.now.0.is_multiple_of(BOOKMARK_EVERY) && is_new && !self.is_broken {
            self.bookmarks.drain(..self.bookmarks.len().saturating_sub(BOOKMARKS));
            self.bookmarks.push_back((self.now, run.clone()));
        }
        true
    }

    /// Jumps as near to `tick` as it can without passing it. [Steps](Self::step) do the rest.
    pub fn approach(&mut self, run: &mut Run, tick: Ticks) {
        let tick = tick.max(self.recording.start());
        let stretch = self.recording.stretches.partition_point(|stretch| stretch.start <= tick) - 1;
        let play = self.recording.stretches[stretch].play.value();
        let passed = play.stills.partition_point(|still| still.tick() <= tick);
        let still = &play.stills[passed - 1];
        let bookmark = self.bookmarks.iter().rfind(|(at, _)| (still.tick()..=tick).contains(at));
        let nearest = bookmark.map_or(still.tick(), |(at, _)| *at);
        if (nearest..=tick).contains(&self.now) {
            return;
        }
        *run =
            bookmark.map_or_else(|| self.recording.stretches[stretch].run_at(still), |(_, run)| run.clone());
        if bookmark.is_none() {
            self.bookmarks.clear();
        }
        (self.now, self.passed, self.is_broken) = (nearest, passed, false);
        (self.stretch, self.play) = (stretch, play);
    }

    /// Goes to a tick, however long that takes.
    pub fn seek(&mut self, run: &mut Run, tick: Ticks) {
        self.approach(run, tick);
        while self.now < tick && self.step(run) {}
    }

    /// The snapshot that is due now, if there is one. It may be the first of the next stretch.
    fn due_still(&mut self) -> Option<Arc<Still>> {
        let is_over = self.passed == self.play.stills.len() && self.now == self.play.end();
        if let Some(next) = self.recording.stretches.get(self.stretch + 1).filter(|_| is_over) {
            (self.stretch, self.play, self.passed) = (self.stretch + 1, next.play.value(), 0);
        }
        self.play.stills.get(self.passed).filter(|still| still.tick() == self.now).cloned()
    }

    /// Does what was done between this tick and the next, and holds the run to each snapshot.
    fn pass_stills(&mut self, run: &mut Run) {
        while let Some(still) = self.due_still() {
            let stretch = &self.recording.stretches[self.stretch];
            let is_done = guarded(|| match &still.occasion {
                Occasion::Command(command) => run.command(command).is_ok(),
                Occasion::Reload => run.reload(stretch.content.value()).is_ok(),
                _ => true,
            });
            let differs = self.is_broken || is_done != Some(true) || run.world().hash() != still.hash;
            self.first_difference = self.first_difference.or(differs.then_some(self.now));
            if differs || self.recording.rules_differ() {
                (*run, self.is_broken) = (stretch.run_at(&still), false);
            }
            self.passed += 1;
        }
    }
}
