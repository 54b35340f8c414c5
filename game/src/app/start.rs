//! What can come on stage next: a new run, a saved one, practice, a replay, or the title's backdrop.

use super::{
    Kit, Options, Session, Start,
    log::{Log, Purpose},
    narrator::Narrator,
    viewer::Viewer,
};
use crate::ui::ScreenName;
use ashroot_keep::{Keeper, Label, Origin, Profile, Tape};
use ashroot_sim::{
    bequest::Carryover,
    bot::Bot,
    dungeon::Setup,
    run::Run,
    seed::Seed,
    time::Ticks,
    tryout::{Subject, Tryout, Tutorial},
};
use fyrox::plugin::PluginContext;
use std::{path::PathBuf, sync::Arc, thread::JoinHandle};

/// The floor behind the title screen.
const BACKDROP_SEED: Seed = Seed(7);

/// A run whose floors are being made or read, off the frame.
pub(super) struct Coming {
    /// What is shown when it comes.
    pub screen: ScreenName,
    worker: JoinHandle<Result<(Run, Part), String>>,
}

/// What is done with it.
enum Part {
    Backdrop,
    Play(Box<Log>),
    Watch(Box<Viewer>),
    Teach(Box<Log>, Tutorial),
}

impl Coming {
    /// A new run. It inherits from `profile` only on a random seed, and if it is the player's and no tryout.
    pub fn run(
        options: &Options,
        kit: &Kit,
        profile: &Profile,
        origin: Origin,
        (mode, difficulty): (&str, &str),
    ) -> Self {
        let (content, yard, tryout) =
            (kit.library.content.clone(), kit.library.yard().clone(), tryout_of(options));
        let setup = Setup::new(origin.seed().unwrap_or_else(random_seed), mode, difficulty);
        let is_passing = tryout.subject.is_some()
            || tryout.room.is_some()
            || options.screenshot.is_some()
            || options.measure.is_some();
        let inherits =
            origin == Origin::Random && tryout == Tryout::default() && !is_passing && options.bot.is_none();
        let bequest = match inherits {
            true => profile.bequest(&content, mode, kit.settings.weapon.as_ref(), kit.settings.keep_boosts),
            false => Carryover::default(),
        };
        let mut label = Label::new(origin, bequest);
        label.bot = options.bot.map(|skill| Bot::new(skill, setup.seed));
        let purpose = if is_passing { Purpose::Passing } else { Purpose::Kept(options.home.save(label.id)) };
        Self::new(ScreenName::Playing, move || {
            let run = if inherits {
                label.bequest.start_run(&content, setup)
            } else {
                tryout.begin(&content, &yard, setup)
            };
            let mut run = run.map_err(|error| error.to_string())?;
            let is_helped = !tryout.worn.is_empty() || !Arc::ptr_eq(run.content(), &content);
            if is_helped && !inherits && !is_passing {
                run.unrank();
            }
            let log = Log::new(&run, label, purpose, tryout);
            Ok((run, Part::Play(log.into())))
        })
    }

    /// It comes paused, since it may be in the middle of a fight.
    pub fn saved(keeper: &Keeper, path: PathBuf) -> Self {
        let opened = keeper.ask(move |desk| desk.open(&path).map(|tape| Log::resume(tape, path)));
        Self::new(ScreenName::Paused, move || {
            let (run, log) = opened.recv().map_err(|error| error.to_string())??;
            Ok((run, Part::Play(log.into())))
        })
    }

    pub fn practice(kit: &Kit, tryout: Tryout, (mode, difficulty): (&str, &str)) -> Self {
        let (content, yard) = (kit.library.content.clone(), kit.library.yard().clone());
        let setup = Setup::new(random_seed(), mode, difficulty);
        Self::new(ScreenName::Playing, move || {
            let mut run = tryout.begin(&content, &yard, setup).map_err(|error| error.to_string())?;
            let log = Log::practice(&mut run, Label::new(Origin::Random, Carryover::default()), tryout);
            Ok((run, Part::Play(log.into())))
        })
    }

    pub fn tutorial(kit: &Kit) -> Self {
        let (content, yard) = (kit.library.content.clone(), kit.library.yard().clone());
        Self::new(ScreenName::Playing, move || {
            let begun = Tutorial::begin(&content, &yard, Setup::new(Seed(1), "classic", "normal"));
            let (run, tutorial) = begun.map_err(|error| error.to_string())?;
            let log = Log::new(
                &run,
                Label::new(Origin::Random, Carryover::default()),
                Purpose::Passing,
                Tryout::default(),
            );
            Ok((run, Part::Teach(log.into(), tutorial)))
        })
    }

    pub fn replay(tape: impl FnOnce() -> Result<Tape, String> + Send + 'static, from: Ticks) -> Self {
        Self::new(ScreenName::Replay, move || {
            let (run, viewer) = Viewer::of_replay(tape()?, from);
            Ok((run, Part::Watch(viewer.into())))
        })
    }

    /// `screen` is the title or the journal.
    pub fn backdrop(kit: &Kit, screen: ScreenName) -> Self {
        let content = kit.library.content.clone();
        Self::new(screen, move || {
            let run = Run::new(content, Setup::new(BACKDROP_SEED, "classic", "normal"));
            Ok((run.map_err(|error| error.to_string())?, Part::Backdrop))
        })
    }

    pub fn is_ready(&self) -> bool {
        self.worker.is_finished()
    }

    /// Waits for the run, if it is not ready, and sets it on stage.
    pub fn into_session(
        self,
        options: &Options,
        kit: &mut Kit,
        profile: &Profile,
        context: &mut PluginContext,
    ) -> Result<Session, String> {
        let (run, part) = self.worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(match part {
            Part::Backdrop => Session::new(run, kit, context),
            Part::Play(log) => {
                let is_told = matches!(log.purpose, Purpose::Kept(_)) && options.bot.is_none();
                let mut session = Session::play(run, *log, options, kit, context);
                session.is_novice = is_told && profile.is_new();
                session.narrator = is_told.then(|| Narrator::new(profile.past()));
                session
            }
            Part::Teach(log, tutorial) => {
                let mut session = Session::new(run, kit, context);
                (session.log, session.tutorial) = (Some(*log), Some(tutorial));
                session
            }
            Part::Watch(viewer) => Session::watch(run, *viewer, kit, context),
        })
    }

    fn new(screen: ScreenName, work: impl FnOnce() -> Result<(Run, Part), String> + Send + 'static) -> Self {
        Self { screen, worker: std::thread::spawn(work) }
    }
}

/// Of what has been typed as a seed.
pub(super) fn origin_of(text: &str) -> Origin {
    match Seed::normalize(text).as_str() {
        "" => Origin::Random,
        text if Origin::today().text().as_deref() == Some(text) => Origin::today(),
        text => Origin::Typed(text.to_owned()),
    }
}

/// The size of the stress scene, if that is asked for.
pub(super) fn storm_of(options: &Options) -> Option<u32> {
    if let Some(Subject::Storm(size)) = options.tryout.subject { Some(size) } else { None }
}

fn tryout_of(options: &Options) -> Tryout {
    let mut tryout = options.tryout.clone();
    if let Start::Room(room) = &options.start {
        tryout.room = Some(room.clone());
    }
    tryout
}

/// Short enough to read out.
fn random_seed() -> Seed {
    use rand::{TryRng, rngs::SysRng};
    Seed(SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000)
}
