//! A run that the player or the bot is playing. Each tick of play happens here.

use super::{
    camera::LookAngles,
    narrator::Narrator,
    replay_viewer::{PreparedReview, ReplayViewer},
    run_recording::RunRecording,
    view::SessionView,
};
use crate::{
    app::{options::Options, services::Services},
    audio::Cue,
    hints::HintPicker,
    input::Rumble,
    settings::Settings,
};
use ashroot_bot::{
    bot::Bot,
    sandbox::{BulletStorm, DamageMeter, Subject, Tutorial},
};
use ashroot_core::{ids::PlayerId, time::Ticks};
use ashroot_sim::run::{Command, PlayerView, Run};
use std::thread::JoinHandle;

/// The last ticks before a screenshot are played in view, so that the screenshot has their sparks and poses.
const SCREENSHOT_LEAD_IN: Ticks = Ticks(45);

pub(in crate::app) struct LiveRun {
    pub recording: RunRecording,
    pub(super) kind: RunKind,
    /// The bot that plays instead of the keyboard and mouse.
    pub bot: Option<Box<Bot>>,
    /// Only the player's own saved run has hints.
    pub hints: Option<HintPicker>,
    /// Whether the HUD lists the controls for a new player.
    pub(super) is_new_player: bool,
    /// A measurement plays no tick after this one.
    last_tick: Option<Ticks>,
    /// The thread that prepares the death review while the death screen is up.
    review_worker: Option<JoinHandle<Option<PreparedReview>>>,
}

/// What accompanies a live run.
pub(super) enum RunKind {
    /// Nothing does: the run is practice, a bot's run or an ordinary sandbox.
    Plain,
    /// The player's own saved run, in which the story is told.
    Story(Narrator),
    /// The tutorial, which sets its lessons up with commands.
    Tutorial { tutorial: Tutorial, is_completion_reported: bool },
    /// The sandbox that measures the player's damage.
    FiringRange(DamageMeter),
    /// The sandbox that keeps the air full of bullets. It adds them with a command before each tick.
    Storm { storm: BulletStorm, bullet_count: u32 },
}

impl LiveRun {
    pub(super) fn new(mut recording: RunRecording, kind: RunKind) -> Self {
        // Each recorded command keeps a copy of the world, which in a bullet storm would fill the memory.
        recording.is_recording = !matches!(kind, RunKind::Storm { .. });
        Self {
            recording,
            kind,
            bot: None,
            hints: None,
            is_new_player: false,
            last_tick: None,
            review_worker: None,
        }
    }

    /// Sets up a run at its first tick as the command line asks. For a screenshot, the bot plays ahead at once.
    pub(super) fn with_options(
        run: &mut Run,
        player: PlayerId,
        recording: RunRecording,
        options: &Options,
    ) -> Self {
        let kind = match options.sandbox.subject.as_ref() {
            Some(subject) if subject.is_on_firing_range() => RunKind::FiringRange(DamageMeter::default()),
            Some(&Subject::Storm(bullet_count)) => {
                RunKind::Storm { storm: BulletStorm::new(run.view(player)), bullet_count }
            }
            _ => RunKind::Plain,
        };
        let mut live = Self {
            bot: recording.meta.bot.clone().map(Box::new),
            last_tick: options.measure.as_ref().and_then(|measure| measure.last_tick),
            ..Self::new(recording, kind)
        };
        if let Some(tick) = options.screenshot.as_ref().and_then(|screenshot| screenshot.tick) {
            live.fast_forward(run, player, tick.since(SCREENSHOT_LEAD_IN));
        }
        live.recording.restart_recording(run);
        live
    }

    pub fn narrator(&self) -> Option<&Narrator> {
        if let RunKind::Story(narrator) = &self.kind { Some(narrator) } else { None }
    }

    pub fn narrator_mut(&mut self) -> Option<&mut Narrator> {
        if let RunKind::Story(narrator) = &mut self.kind { Some(narrator) } else { None }
    }

    pub fn tutorial(&self) -> Option<&Tutorial> {
        if let RunKind::Tutorial { tutorial, .. } = &self.kind { Some(tutorial) } else { None }
    }

    pub fn damage_meter(&self) -> Option<&DamageMeter> {
        if let RunKind::FiringRange(meter) = &self.kind { Some(meter) } else { None }
    }

    /// Returns true once, after the tutorial's last lesson.
    pub fn take_tutorial_completion(&mut self) -> bool {
        match &mut self.kind {
            RunKind::Tutorial { tutorial, is_completion_reported }
                if tutorial.lesson().is_none() && !*is_completion_reported =>
            {
                *is_completion_reported = true;
                true
            }
            _ => false,
        }
    }

    /// Whether a measurement has played all of its ticks.
    pub(super) fn is_at_last_tick(&self, run: &Run) -> bool {
        self.last_tick.is_some_and(|last_tick| run.world().now >= last_tick)
    }

    /// Takes one input from the controls or the bot, and ticks the run with it.
    pub(super) fn tick(
        &mut self,
        run: &mut Run,
        player: PlayerId,
        view: &mut SessionView,
        services: &mut Services,
    ) {
        if let RunKind::Tutorial { tutorial, .. } = &mut self.kind {
            update_tutorial(tutorial, &mut self.recording, run, player, view, services);
        }
        services.input_collector.sync_with_run(run.view(player), &services.settings);
        view.previous_look = LookAngles::of_player(run.view(player));
        self.refill_storm(run);
        let input = match &mut self.bot {
            Some(bot) => bot.input(run.view(player)),
            None => services.input_collector.next_input(view.floor.boom()),
        };
        self.recording.tick(run, player, input);
    }

    /// Passes the tick that has just run to the gamepad, the hints, and to the narrator or the damage meter.
    pub(super) fn observe_tick(&mut self, player_view: PlayerView, services: &mut Services) {
        if self.bot.is_none()
            && services.devices.is_using_gamepad
            && let Some(rumble) = Rumble::of_tick(player_view.own_events())
        {
            services.devices.gamepads.rumble(rumble, services.settings.rumble);
        }
        let content = &services.library.content;
        if let Some(hints) = &mut self.hints {
            hints.observe(player_view, content, &services.settings, services.language());
        }
        match &mut self.kind {
            RunKind::Story(narrator) => narrator.observe_tick(player_view, content),
            RunKind::FiringRange(meter) => meter.observe(player_view),
            RunKind::Plain | RunKind::Tutorial { .. } | RunKind::Storm { .. } => {}
        }
    }

    /// Skips the tutorial's lesson, the dialogue that is being spoken, or else the hint.
    pub(super) fn skip(&mut self, run: &mut Run, settings: &Settings) {
        match &mut self.kind {
            RunKind::Tutorial { tutorial, .. } => {
                self.recording.apply_command(run, &tutorial.skip_lesson()).ok();
            }
            RunKind::Story(narrator) if narrator.has_line_to_say(run) => narrator.skip(settings),
            _ => self.hints.iter_mut().for_each(HintPicker::dismiss),
        }
    }

    pub(super) fn end_story(&mut self) {
        if let RunKind::Story(_) = self.kind {
            self.kind = RunKind::Plain;
        }
    }

    /// Carries on as the player's practice from `run`, which is some moment of this run.
    pub(super) fn switch_to_practice(&mut self, run: &mut Run) {
        self.recording = self.recording.branch_into_practice(run);
        self.bot = None;
        self.hints = None;
    }

    /// Starts to prepare the death review on another thread.
    pub fn prepare_review(&mut self, player_view: PlayerView) {
        let replay = self.recording.to_replay_file(player_view.run());
        let player = player_view.player().id;
        self.review_worker = Some(std::thread::spawn(move || ReplayViewer::prepare_review(replay, player)));
    }

    /// Waits for the death review, if one is being prepared.
    pub(super) fn take_review(&mut self) -> Option<PreparedReview> {
        self.review_worker.take()?.join().ok()?
    }

    /// Has the bot play up to the tick `target`, without showing or recording anything.
    fn fast_forward(&mut self, run: &mut Run, player: PlayerId, target: Ticks) {
        for tick in (1..=target.0).map(Ticks) {
            self.refill_storm(run);
            if let Some(bot) = &mut self.bot {
                bot.play(run, tick);
                self.recording.meta.recap.observe(run.view(player));
            }
            if run.world().now < tick {
                break;
            }
        }
    }

    fn refill_storm(&mut self, run: &mut Run) {
        if let RunKind::Storm { storm, bullet_count } = &mut self.kind {
            let command = storm.refill(run, *bullet_count);
            // It is refused once the run is over.
            self.recording.apply_command(run, &command).ok();
        }
    }
}

/// Lets the tutorial judge the last tick and set up the next one.
fn update_tutorial(
    tutorial: &mut Tutorial,
    recording: &mut RunRecording,
    run: &mut Run,
    player: PlayerId,
    view: &mut SessionView,
    services: &mut Services,
) {
    let was_lesson_done = tutorial.progress() >= 1.0;
    let commands = tutorial.update(run.view(player));
    for command in &commands {
        // If a command is refused, the tutorial sees that and asks again.
        recording.apply_command(run, command).ok();
    }
    let has_moved_player = commands.iter().any(|command| matches!(command, Command::Teleport { .. }));
    if has_moved_player {
        services.input_collector.yaw = run.world().player(player).yaw;
        services.input_collector.pitch = 0.0;
        // The floor's fade-in hides the move.
        view.seconds_on_floor = 0.0;
        view.floor.observe(run.view(player));
    }
    if tutorial.progress() >= 1.0 && !was_lesson_done {
        services.soundtrack.play_cue(Cue::Lesson);
    }
}
