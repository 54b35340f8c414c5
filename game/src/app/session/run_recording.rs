//! Records the run that is being played, and knows when it is due to be saved.

use ashroot_bot::sandbox::Sandbox;
use ashroot_content::{Content, RoomTemplate};
use ashroot_core::ids::PlayerId;
use ashroot_level::dungeon::FloorError;
use ashroot_save::{ReplayFile, RunMeta, RunRecap, recording::Recorder};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{Command, Run},
};
use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

/// The longest real time between saves. Even with the time that a save takes, a crash loses less than 30 s.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(20);

pub(in crate::app) struct RunRecording {
    recorder: Recorder,
    /// While this is false, ticks and commands change the run but are not recorded.
    pub(super) is_recording: bool,
    pub meta: RunMeta,
    pub save_policy: SavePolicy,
    /// How the run's content differs from the library's, apart from the carryover.
    sandbox: Sandbox,
    pub has_unsaved_changes: bool,
    next_autosave: Instant,
}

/// Whether a run is written to disk.
pub(in crate::app) enum SavePolicy {
    /// The run is saved to this file, and moves to the history when it ends.
    SaveTo(PathBuf),
    /// The run has ended and moved to the history, so there is nothing more to save.
    Finished,
    /// The run is practice. It is never saved, and it can be restarted from `start`.
    Practice { start: Box<Run> },
    /// The run is never saved: it is the tutorial, a sandbox, a screenshot or a measurement.
    Temporary,
}

impl RunRecording {
    pub(super) fn new(run: &Run, meta: RunMeta, save_policy: SavePolicy, sandbox: Sandbox) -> Self {
        Self {
            recorder: Recorder::new(run),
            is_recording: true,
            meta,
            save_policy,
            sandbox,
            has_unsaved_changes: true,
            next_autosave: Instant::now() + AUTOSAVE_INTERVAL,
        }
    }

    /// Starts a recording of practice, and makes the run unranked.
    pub(super) fn for_practice(run: &mut Run, meta: RunMeta, sandbox: Sandbox) -> Self {
        *run = run.clone().into_unranked();
        let meta = RunMeta { recap: RunRecap::default(), ..meta };
        Self::new(run, meta, SavePolicy::Practice { start: Box::new(run.clone()) }, sandbox)
    }

    /// Continues the saved run `replay`, which was read from `path`.
    pub(super) fn resume(replay: ReplayFile, path: PathBuf) -> (Run, Self) {
        let run = replay.recording.final_run();
        let recording = Self {
            recorder: Recorder::resume(&replay.recording),
            is_recording: true,
            meta: replay.meta,
            save_policy: SavePolicy::SaveTo(path),
            sandbox: Sandbox::default(),
            has_unsaved_changes: false,
            next_autosave: Instant::now() + AUTOSAVE_INTERVAL,
        };
        (run, recording)
    }

    /// The file that the run is saved to, if it is still being saved.
    pub fn save_path(&self) -> Option<&PathBuf> {
        match &self.save_policy {
            SavePolicy::SaveTo(path) => Some(path),
            SavePolicy::Finished | SavePolicy::Practice { .. } | SavePolicy::Temporary => None,
        }
    }

    /// The run as it was when practice began, or `None` if it is not practice.
    pub(super) fn practice_start(&self) -> Option<&Run> {
        match &self.save_policy {
            SavePolicy::Practice { start } => Some(start),
            SavePolicy::SaveTo(_) | SavePolicy::Finished | SavePolicy::Temporary => None,
        }
    }

    /// Starts a recording of practice from `run`, which is some moment of the run that is being recorded.
    pub(super) fn branch_into_practice(&self, run: &mut Run) -> Self {
        Self {
            is_recording: self.is_recording,
            ..Self::for_practice(run, self.meta.clone(), self.sandbox.clone())
        }
    }

    /// Discards what has been recorded, and records from the run's present state.
    pub(super) fn restart_recording(&mut self, run: &Run) {
        self.recorder = Recorder::new(run);
    }

    /// Ticks the run and records the local player's input. Clearing a room or reaching a new floor makes a save due.
    pub(super) fn tick(&mut self, run: &mut Run, player: PlayerId, input: Input) {
        let mut inputs = vec![Input::default(); run.world().players.len()];
        inputs[player.index()] = input;
        if !self.is_recording {
            run.tick(&inputs);
            return;
        }
        let was_running = run.world().outcome.is_none();
        self.recorder.tick(run, &inputs);
        if was_running {
            self.has_unsaved_changes = true;
            self.meta.recap.observe(run.view(player));
        }
        self.meta.discoveries.observe(run.view(player));
        if run.events().iter().any(|event| matches!(event, Event::DoorsOpened | Event::Descended)) {
            self.next_autosave = Instant::now();
        }
    }

    /// Applies a command of the console, the tutorial or a bullet storm to the run, and records it. That clears
    /// the last tick's events, so they must have been shown by now.
    pub(super) fn apply_command(&mut self, run: &mut Run, command: &Command) -> Result<(), String> {
        self.has_unsaved_changes = true;
        if self.is_recording { self.recorder.command(run, command) } else { run.command(command) }
    }

    /// Gives the run new content, after applying the same carryover and sandbox as to its old content.
    pub(super) fn reload_content(
        &mut self,
        run: &mut Run,
        content: &Arc<Content>,
        sandbox_room: &RoomTemplate,
    ) -> Result<(), FloorError> {
        let content = self.meta.carryover.apply_to_content(content);
        let content = self.sandbox.prepare_content(&content, sandbox_room, run.setup())?;
        self.has_unsaved_changes = true;
        self.recorder.reload(run, content)
    }

    pub fn is_autosave_due(&self) -> bool {
        self.has_unsaved_changes && Instant::now() >= self.next_autosave
    }

    pub fn restart_autosave_timer(&mut self) {
        self.next_autosave = Instant::now() + AUTOSAVE_INTERVAL;
    }

    /// The run so far as a replay file, which is also the form of a save.
    pub fn to_replay_file(&self, run: &Run) -> ReplayFile {
        ReplayFile::new(self.meta.clone(), self.recorder.recording(run))
    }
}
