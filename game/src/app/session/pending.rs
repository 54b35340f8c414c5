//! Prepares the next session on another thread: a new run, a saved one, practice, the tutorial, a replay or the
//! title's backdrop.

use super::{
    live_run::{LiveRun, RunKind},
    mode::SessionMode,
    narrator::Narrator,
    replay_viewer::ReplayViewer,
    run_recording::{RunRecording, SavePolicy},
    state::{GET_READY_SECONDS, Session},
};
use crate::{
    app::{
        options::{Options, StartMode},
        services::Services,
    },
    assets::AssetLibrary,
    hints::HintPicker,
    ui::ScreenName,
};
use ashroot_bot::{
    bot::Bot,
    sandbox::{Sandbox, Tutorial},
};
use ashroot_core::{ids::PlayerId, seed::Seed, time::Ticks};
use ashroot_level::dungeon::RunSetup;
use ashroot_save::{Profile, ReplayFile, RunMeta, SaveWorker, SeedOrigin};
use ashroot_sim::run::{Carryover, Run};
use fyrox::plugin::PluginContext;
use std::{path::PathBuf, sync::Arc, thread::JoinHandle};

/// The player who is played on this machine. Every run has just one so far.
const LOCAL_PLAYER: PlayerId = PlayerId::FIRST;
/// The seed of the floor behind the title screen.
const BACKDROP_SEED: Seed = Seed(7);
const TUTORIAL_SEED: Seed = Seed(1);
/// Random seeds stay below this, so that they are short enough to read out.
const RANDOM_SEED_LIMIT: u64 = 1_000_000_000;

/// The parts of a [`RunSetup`] that the player has chosen.
pub(in crate::app) struct RunChoice {
    pub mode: String,
    pub difficulty: String,
    pub hero: Option<String>,
    pub heat: Vec<String>,
}

/// A session whose run is being generated or read on another thread.
pub(in crate::app) struct PendingSession {
    /// The screen that opens when the session starts.
    pub first_screen: ScreenName,
    worker: JoinHandle<Result<(Run, PendingMode), String>>,
}

/// What the session will do with the run.
enum PendingMode {
    Backdrop,
    Play(Box<RunRecording>),
    Tutorial(Box<RunRecording>, Tutorial),
    Replay(Box<ReplayViewer>),
}

impl PendingSession {
    /// A new run. It gets the profile's carryover only if the player plays it, on a random seed and outside a sandbox.
    pub fn new_run(
        seed_origin: SeedOrigin,
        choice: &RunChoice,
        options: &Options,
        services: &Services,
        profile: &Profile,
    ) -> Self {
        let content = services.library.content.clone();
        let yard = services.library.yard().clone();
        let sandbox = requested_sandbox(options);
        let seed = seed_origin.seed().unwrap_or_else(random_seed);
        let mut setup = RunSetup {
            hero: choice.hero.clone(),
            heat: choice.heat.clone(),
            ..RunSetup::new(seed, &choice.mode, &choice.difficulty)
        };
        if matches!(seed_origin, SeedOrigin::Daily { .. }) {
            setup = setup.with_daily_draw(&content);
        }
        setup.hero = options.hero.clone().or(setup.hero);
        setup.heat = options.heat.clone().unwrap_or(setup.heat);

        let is_temporary = sandbox.subject.is_some() || sandbox.room.is_some() || options.is_automated();
        let has_carryover = seed_origin == SeedOrigin::Random
            && sandbox == Sandbox::default()
            && !is_temporary
            && options.bot.is_none();
        let carryover = if has_carryover {
            let settings = &services.settings;
            profile.carryover(&content, &choice.mode, settings.weapon.as_ref(), settings.keep_boosts)
        } else {
            Carryover::default()
        };
        let mut meta = RunMeta::new(seed_origin, carryover);
        meta.bot = options.bot.map(|skill| Bot::new(skill, seed));
        let save_policy =
            if is_temporary { SavePolicy::Temporary } else { SavePolicy::SaveTo(options.home.save(meta.id)) };

        Self::spawn(ScreenName::Playing, move || {
            let run = if has_carryover {
                meta.carryover.start_run(&content, setup)
            } else {
                sandbox.start(&content, &yard, setup)
            };
            let mut run = run.map_err(|error| error.to_string())?;
            let is_modified = !sandbox.augments.is_empty() || !Arc::ptr_eq(run.content(), &content);
            if is_modified && !has_carryover && !is_temporary {
                run = run.into_unranked();
            }
            let recording = RunRecording::new(&run, meta, save_policy, sandbox);
            Ok((run, PendingMode::Play(Box::new(recording))))
        })
    }

    /// A saved run. It starts paused, since it may be in the middle of a fight.
    pub fn saved_run(save_worker: &SaveWorker, path: PathBuf) -> Self {
        let reply = save_worker
            .submit(move |store| store.open(&path).map(|replay| RunRecording::resume(replay, path)));
        Self::spawn(ScreenName::Paused, move || {
            let (run, recording) = reply.recv().map_err(|error| error.to_string())??;
            Ok((run, PendingMode::Play(Box::new(recording))))
        })
    }

    pub fn practice(
        library: &AssetLibrary,
        sandbox: Sandbox,
        difficulty: &str,
        hero: Option<String>,
    ) -> Self {
        let content = library.content.clone();
        let yard = library.yard().clone();
        let setup = RunSetup { hero, ..RunSetup::new(random_seed(), "saga", difficulty) };
        Self::spawn(ScreenName::Playing, move || {
            let mut run = sandbox.start(&content, &yard, setup).map_err(|error| error.to_string())?;
            let recording = RunRecording::for_practice(&mut run, blank_meta(), sandbox);
            Ok((run, PendingMode::Play(Box::new(recording))))
        })
    }

    pub fn tutorial(library: &AssetLibrary) -> Self {
        let content = library.content.clone();
        let yard = library.yard().clone();
        Self::spawn(ScreenName::Playing, move || {
            let setup = RunSetup::new(TUTORIAL_SEED, "classic", "normal");
            let (run, tutorial) =
                Tutorial::start(&content, &yard, setup).map_err(|error| error.to_string())?;
            let recording = RunRecording::new(&run, blank_meta(), SavePolicy::Temporary, Sandbox::default());
            Ok((run, PendingMode::Tutorial(Box::new(recording), tutorial)))
        })
    }

    pub fn replay(
        read_replay: impl FnOnce() -> Result<ReplayFile, String> + Send + 'static,
        start_tick: Ticks,
    ) -> Self {
        Self::spawn(ScreenName::Replay, move || {
            let (run, viewer) = ReplayViewer::open(read_replay()?, start_tick);
            Ok((run, PendingMode::Replay(Box::new(viewer))))
        })
    }

    /// The floor that stands behind `first_screen`, which is the title screen or the journal.
    pub fn backdrop(library: &AssetLibrary, first_screen: ScreenName) -> Self {
        let content = library.content.clone();
        Self::spawn(first_screen, move || {
            let setup = RunSetup::new(BACKDROP_SEED, "classic", "normal");
            let run = Run::new(content, setup).map_err(|error| error.to_string())?;
            Ok((run, PendingMode::Backdrop))
        })
    }

    pub fn is_ready(&self) -> bool {
        self.worker.is_finished()
    }

    /// Waits for the run if it is not ready yet, and starts the session.
    pub fn start(
        self,
        options: &Options,
        profile: &Profile,
        services: &mut Services,
        context: &mut PluginContext,
    ) -> Result<Session, String> {
        let (run, mode) = self.worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(match mode {
            PendingMode::Backdrop => {
                Session::new(run, LOCAL_PLAYER, SessionMode::Backdrop, services, context)
            }
            PendingMode::Play(recording) => {
                start_playing(run, *recording, options, profile, services, context)
            }
            PendingMode::Tutorial(recording, tutorial) => {
                let live =
                    LiveRun::new(*recording, RunKind::Tutorial { tutorial, is_completion_reported: false });
                Session::new(run, LOCAL_PLAYER, SessionMode::Live(Box::new(live)), services, context)
            }
            PendingMode::Replay(viewer) => {
                let mut session =
                    Session::new(run, LOCAL_PLAYER, SessionMode::Replay(viewer), services, context);
                session.view.skip_floor_intro();
                session
            }
        })
    }

    fn spawn(
        first_screen: ScreenName,
        prepare: impl FnOnce() -> Result<(Run, PendingMode), String> + Send + 'static,
    ) -> Self {
        Self { first_screen, worker: std::thread::spawn(prepare) }
    }
}

/// Starts the session of a new run, a saved run or practice.
fn start_playing(
    mut run: Run,
    recording: RunRecording,
    options: &Options,
    profile: &Profile,
    services: &mut Services,
    context: &mut PluginContext,
) -> Session {
    let is_resumed = run.world().now.0 > 0;
    let is_new = !is_resumed && recording.practice_start().is_none();
    let is_own_saved_run = recording.save_path().is_some() && options.bot.is_none();

    let mut live = if is_new {
        LiveRun::with_options(&mut run, LOCAL_PLAYER, recording, options)
    } else {
        LiveRun::new(recording, RunKind::Plain)
    };
    if is_own_saved_run {
        live.kind = RunKind::Story(Narrator::new(profile.story_history()));
        live.hints = Some(HintPicker::new(profile));
        live.is_new_player = profile.is_new();
    }

    let mut session = Session::new(run, LOCAL_PLAYER, SessionMode::Live(Box::new(live)), services, context);
    if is_resumed {
        session.get_ready_seconds = GET_READY_SECONDS;
        session.view.skip_floor_intro();
    } else if is_new && options.screenshot.is_some() {
        // A screenshot does not wait for the floor to fade in.
        session.view.seconds_on_floor = session.run.world().now.seconds() + 1.0;
    }
    session
}

/// Works out whether the text of a seed field asks for a random seed, today's daily seed or a typed one.
pub(in crate::app) fn parse_seed_text(text: &str) -> SeedOrigin {
    match Seed::normalize(text).as_str() {
        "" => SeedOrigin::Random,
        text if SeedOrigin::today().text().as_deref() == Some(text) => SeedOrigin::today(),
        text => SeedOrigin::Typed(text.to_owned()),
    }
}

/// The sandbox that the command line asks for.
fn requested_sandbox(options: &Options) -> Sandbox {
    let mut sandbox = options.sandbox.clone();
    if let StartMode::Room(room) = &options.start {
        sandbox.room = Some(room.clone());
    }
    sandbox
}

/// The meta of a run that is never saved and has no carryover.
fn blank_meta() -> RunMeta {
    RunMeta::new(SeedOrigin::Random, Carryover::default())
}

fn random_seed() -> Seed {
    use rand::{TryRng, rngs::SysRng};
    Seed(SysRng.try_next_u64().unwrap_or_default() % RANDOM_SEED_LIMIT)
}
