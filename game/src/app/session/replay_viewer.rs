//! The player of a replay or a death review: its position and speed, and what its buttons do.

use super::replay_camera::ReplayCamera;
use crate::ui::describe_run;
use crate::ui::{ReplayCommand, ReplayStatus};
use ashroot_core::{
    ids::PlayerId,
    time::{TICK_RATE, Ticks},
};
use ashroot_language::{Decimal, Language, StoredNames, tr};
use ashroot_save::RunSummary;
use ashroot_save::{
    ReplayFile, RunMeta, format_time,
    recording::{DeathReview, Playback},
};
use ashroot_sim::run::{PlayerView, Run};
use std::time::{Duration, Instant};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Indices into `SPEEDS`. A replay starts at normal speed, and a death review at half speed.
const REPLAY_SPEED_INDEX: usize = 3;
const REVIEW_SPEED_INDEX: usize = 2;
/// How far one press skips back or forward.
const REPLAY_SKIP: Ticks = Ticks(5 * TICK_RATE);
const REVIEW_SKIP: Ticks = Ticks(TICK_RATE / 2);
/// How long before the death the player starts, when taking over at the end of a death review.
const TAKE_OVER_LEAD: Ticks = Ticks(2 * TICK_RATE);
/// A seek may take half of a frame, and always at least this long.
const MIN_SEEK_SECONDS_PER_FRAME: f32 = 0.02;

pub(in crate::app) struct ReplayViewer {
    playback: Playback,
    pub camera: ReplayCamera,
    pub(super) meta: RunMeta,
    /// What killed the player and the path that it took, if this is a death review.
    pub(super) review: Option<DeathReview>,
    /// The tick that a seek is heading for. A long seek takes several frames.
    seek_target: Option<Ticks>,
    pub is_paused: bool,
    speed_index: usize,
    /// The range of ticks that can be watched.
    first_tick: Ticks,
    pub last_tick: Ticks,
    /// That of a replay's run. A death review has none.
    summary: Option<RunSummary>,
}

/// A death review that is ready to be watched.
pub(super) struct PreparedReview {
    pub viewer: ReplayViewer,
    /// The run at the start of the review.
    pub run: Run,
    /// The run as it ended.
    pub final_run: Run,
}

impl ReplayViewer {
    /// Opens a replay at `start_tick`, and returns the run at that tick too.
    pub(super) fn open(replay: ReplayFile, start_tick: Ticks) -> (Run, Self) {
        let summary = replay.summary();
        let first_tick = replay.recording.start();
        let last_tick = replay.recording.end();
        let (mut playback, mut run) = Playback::start(replay.recording);
        playback.seek(&mut run, start_tick);
        let viewer = Self {
            playback,
            camera: ReplayCamera::default(),
            meta: replay.meta,
            review: None,
            seek_target: None,
            is_paused: false,
            speed_index: REPLAY_SPEED_INDEX,
            first_tick,
            last_tick,
            summary: Some(summary),
        };
        (run, viewer)
    }

    /// Opens the last seconds of a run that ended in death. The review stops one tick before the death, while
    /// the fatal bullet can still be seen.
    pub(super) fn prepare_review(replay: ReplayFile, player: PlayerId) -> Option<PreparedReview> {
        let final_run = replay.recording.final_run();
        let death_tick = replay.recording.end();
        let (review, playback, run) = DeathReview::of(replay.recording, player)?;
        let viewer = Self {
            playback,
            camera: ReplayCamera::orbiting(&review),
            meta: replay.meta,
            seek_target: None,
            is_paused: false,
            speed_index: REVIEW_SPEED_INDEX,
            first_tick: review.from,
            last_tick: death_tick.since(Ticks(1)).max(review.from),
            summary: None,
            review: Some(review),
        };
        Some(PreparedReview { viewer, run, final_run })
    }

    /// The tick that has been played last.
    pub fn now(&self) -> Ticks {
        self.playback.now()
    }

    /// The chosen speed, as a multiple of the normal one.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    /// Whether the replay was recorded under other rules than this build's.
    pub fn rules_differ(&self) -> bool {
        self.playback.recording().rules_differ()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.now() >= self.last_tick
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.seek_target.is_some()
    }

    /// Plays one recorded tick.
    pub(super) fn step(&mut self, run: &mut Run) {
        self.playback.step(run);
    }

    /// Works towards the target of a seek, for part of a frame of `dt` seconds.
    pub(super) fn continue_seek(&mut self, run: &mut Run, dt: f32) {
        let Some(target) = self.seek_target else { return };
        let deadline = Instant::now() + Duration::from_secs_f32(MIN_SEEK_SECONDS_PER_FRAME.max(dt / 2.0));
        self.playback.approach(run, target);
        while self.now() < target && Instant::now() < deadline {
            if !self.playback.step(run) {
                break;
            }
        }
        if self.now() >= target {
            self.seek_target = None;
        }
    }

    /// Moves the run to the tick at which the player takes over. That is the tick on the bar, except at the end
    /// of a death review, where it would be too late to dodge.
    pub(super) fn seek_to_take_over(&mut self, run: &mut Run) {
        let mut tick = self.tick_on_bar();
        if self.review.is_some() && tick >= self.last_tick {
            tick = self.last_tick.since(TAKE_OVER_LEAD).max(self.first_tick);
        }
        self.playback.seek(run, tick);
    }

    /// Does what a button or a key of the replay bar asks for.
    pub(super) fn apply_control(&mut self, control: ReplayCommand, player_view: PlayerView) {
        let now = self.tick_on_bar();
        let skip = if self.review.is_some() { REVIEW_SKIP } else { REPLAY_SKIP };
        match control {
            ReplayCommand::SeekBack => self.start_seek(now.since(skip)),
            ReplayCommand::SeekForward => self.start_seek(now + skip),
            ReplayCommand::PreviousTick => {
                self.is_paused = true;
                self.start_seek(now.since(Ticks(1)));
            }
            ReplayCommand::NextTick => {
                self.is_paused = true;
                self.start_seek(now + Ticks(1));
            }
            ReplayCommand::PreviousRoom => self.start_seek(self.previous_room_entry(now)),
            ReplayCommand::NextRoom => self.start_seek(self.next_room_entry(now)),
            ReplayCommand::Seek(fraction) => {
                let length = self.last_tick.since(self.first_tick);
                self.start_seek(self.first_tick + Ticks((length.0 as f32 * fraction).round() as u32));
            }
            ReplayCommand::TogglePause if self.is_at_end() => {
                self.is_paused = false;
                self.start_seek(self.first_tick);
            }
            ReplayCommand::TogglePause => self.is_paused = !self.is_paused,
            ReplayCommand::Slower => self.speed_index = self.speed_index.saturating_sub(1),
            ReplayCommand::Faster => self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1),
            ReplayCommand::NextCamera => self.camera.cycle_mode(player_view, self.review.is_some()),
        }
    }

    /// What the replay bar shows.
    pub fn bar_contents(&self, run: &Run, language: &Language) -> ReplayStatus {
        let now = self.tick_on_bar();
        let time = if self.review.is_some() {
            let death_tick = self.last_tick + Ticks(1);
            tr!(language, "replay-before", seconds = Decimal(death_tick.since(now).seconds(), 2))
        } else {
            format!("{} / {}", format_time(now), format_time(self.last_tick))
        };
        let killer = self.review.as_ref().map(|review| {
            let killer = StoredNames { language, content: run.content() }
                .killer(&review.killer.describe(run.content()));
            tr!(language, "last-blow", killer = killer)
        });
        let title = self.summary.as_ref().map(|summary| describe_run(summary, language)).or(killer);
        let length = self.last_tick.since(self.first_tick);
        ReplayStatus {
            title: title.unwrap_or_default(),
            time,
            progress: now.since(self.first_tick).0 as f32 / length.0.max(1) as f32,
            is_paused: self.is_paused,
            speed: self.speed(),
            camera: self.camera.mode_name(),
            can_take_over: run.world().outcome.is_none(),
            warning: self.desync_warning(language),
        }
    }

    /// The warning that playback does not match the recorded run. It is empty while it does.
    fn desync_warning(&self, language: &Language) -> String {
        if self.rules_differ() && !self.playback.has_positions() {
            tr!(language, "replay-warning.astray")
        } else if self.rules_differ() {
            tr!(language, "replay-warning.rules")
        } else if let Some(tick) = self.playback.first_difference() {
            tr!(language, "replay-warning.from", time = format_time(tick))
        } else {
            String::new()
        }
    }

    /// During a seek the bar already shows the target.
    fn tick_on_bar(&self) -> Ticks {
        self.seek_target.unwrap_or(self.now())
    }

    fn start_seek(&mut self, tick: Ticks) {
        self.seek_target = Some(tick.clamp(self.first_tick, self.last_tick));
    }

    /// As with the tracks of a music player, an entry less than a second ago is skipped for the one before it.
    fn previous_room_entry(&self, now: Ticks) -> Ticks {
        let entries = self.playback.recording().room_entries();
        entries.filter(|&entry| entry + Ticks(TICK_RATE) < now).last().unwrap_or(self.first_tick)
    }

    fn next_room_entry(&self, now: Ticks) -> Ticks {
        self.playback.recording().room_entries().find(|&entry| entry > now).unwrap_or(self.last_tick)
    }
}
