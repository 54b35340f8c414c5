//! What a button or a key asks for.

use super::Tab;
use ashroot_keep::RunId;
use ashroot_sim::tryout::Tryout;
use std::path::PathBuf;

#[derive(Clone)]
pub(crate) enum Action {
    Begin,
    Daily,
    Tutorial,
    /// A new run with a new seed, and one with the same. In practice, both begin that again.
    Again,
    Retry,
    /// A save, or the newest.
    Continue(Option<PathBuf>),
    Resume,
    /// Ends the run for good.
    Abandon,
    Title,
    Quit,
    Settings,
    /// Out of the settings or the journal.
    Back,
    KeepBoosts,
    /// Another mode or difficulty has been chosen on the title screen.
    RememberChoice,
    NextWeapon,
    /// Answers the offer of a backup, and dismisses what the title screen has to say.
    Backup {
        takes: bool,
    },
    /// At a tab, or where it was last.
    Journal(Option<Tab>),
    Practise(Box<Tryout>),
    Watch(RunId),
    Review,
    Steer(Order),
    TakeOver,
    StopWatching,
}

/// What a replay can be told.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// Or plays again, if it is paused.
    Pause,
    Slower,
    Faster,
    Back,
    Forth,
    TickBack,
    TickForth,
    RoomBack,
    RoomForth,
    /// To a share of its length.
    Seek(f32),
    Camera,
}
