//! From the options to a new run.

use super::{Kit, Options, ScreenName, Session, Start};
use ashroot_sim::{
    dungeon::{FloorError, Setup},
    run::Run,
    seed::Seed,
    tryout::Tryout,
};
use fyrox::plugin::PluginContext;
use std::thread::JoinHandle;

/// The floor behind the title screen.
const BACKDROP_SEED: Seed = Seed(7);

/// A run whose floors are being made, off the frame.
pub(super) struct Coming {
    /// The title for a backdrop, and otherwise play.
    pub screen: ScreenName,
    worker: JoinHandle<Result<Run, FloorError>>,
}

impl Coming {
    pub fn run(options: &Options, kit: &Kit, setup: Setup) -> Self {
        Self::new(ScreenName::Playing, tryout_of(options), kit, setup)
    }

    pub fn backdrop(options: &Options, kit: &Kit) -> Self {
        Self::new(
            ScreenName::Title,
            Tryout::default(),
            kit,
            Setup::new(BACKDROP_SEED, "classic", &options.difficulty),
        )
    }

    pub fn is_ready(&self) -> bool {
        self.worker.is_finished()
    }

    /// Waits for the run, if it is not ready, and sets it on stage.
    pub fn into_session(
        self,
        options: &Options,
        kit: &mut Kit,
        context: &mut PluginContext,
    ) -> Result<Session, FloorError> {
        let run = self.worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(match self.screen {
            ScreenName::Title => Session::backdrop(run, kit, context),
            _ => Session::play(run, options, kit, context),
        })
    }

    fn new(screen: ScreenName, tryout: Tryout, kit: &Kit, setup: Setup) -> Self {
        let (content, yard) = (kit.library.content.clone(), kit.library.yard().clone());
        Self { screen, worker: std::thread::spawn(move || tryout.begin(&content, &yard, setup)) }
    }
}

pub(super) fn tryout_of(options: &Options) -> Tryout {
    let mut tryout = options.tryout.clone();
    if let Start::Room(room) = &options.start {
        tryout.room = Some(room.clone());
    }
    tryout
}

/// The seed of a text; a random one, short enough to read out, if there is no text.
pub(super) fn seed_of(text: &str) -> Seed {
    use rand::{TryRng, rngs::SysRng};
    let random = || Seed(SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000);
    Some(text.trim())
        .filter(|text| !text.is_empty())
        .and_then(|text| text.parse().ok())
        .unwrap_or_else(random)
}
