//! From the options to a new run.

use super::{Kit, Options, Start};
use ashroot_sim::{
    dungeon::{FloorError, Setup},
    run::Run,
    seed::Seed,
    tryout::Tryout,
};

pub(super) fn new_run(options: &Options, kit: &Kit, seed: Seed, difficulty: &str) -> Result<Run, FloorError> {
    tryout_of(options).begin(
        &kit.library.content,
        kit.library.yard(),
        Setup::new(seed, &options.mode, difficulty),
    )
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
