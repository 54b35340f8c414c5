//! What a button or a key asks the app to do.

use super::journal_tab::JournalTab;
use ashroot_bot::sandbox::Sandbox;
use ashroot_save::RunId;
use std::path::PathBuf;

#[derive(Clone)]
pub(crate) enum MenuAction {
    /// Starts a run with the mode, difficulty and seed of the title screen.
    StartFromTitle,
    StartDaily,
    StartTutorial,
    /// Starts a run with a new seed. In practice, it starts the same practice again.
    RestartWithNewSeed,
    /// Starts a run with the same seed. In practice, it starts the same practice again.
    RestartWithSameSeed,
    /// Continues the given save, or the newest one.
    Continue(Option<PathBuf>),
    Resume,
    /// Ends the run for good.
    Abandon,
    Title,
    Quit,
    Settings,
    /// Opens the screen that measures the sound delay.
    Calibrate,
    Mods,
    Credits,
    /// Leaves the ending or the credits, for the victory screen or the title.
    LeaveCredits,
    /// Moves so many places along the list of languages.
    StepLanguage(isize),
    /// Leaves the settings, the mods or the journal.
    Back,
    ToggleKeepBoosts,
    /// Stores the mode and the difficulty, after one of them has been changed on the title screen.
    SaveModeAndDifficulty,
    NextWeapon,
    ChooseHero(String),
    /// Replaces the conditions of Heat that the next run has.
    SetHeat(Vec<String>),
    /// Dismisses the title screen's errors, and answers its offer to restore a backup.
    AnswerBackupOffer {
        restores: bool,
    },
    /// Opens the journal at the given tab, or where it was last.
    Journal(Option<JournalTab>),
    Practise(Box<Sandbox>),
    Watch(RunId),
    /// Replays the last seconds before a death.
    ReviewDeath,
    ControlReplay(ReplayCommand),
    /// Plays on from the current moment of a replay.
    TakeOver,
    StopWatching,
}

/// A command for the replay that is being watched.
#[derive(Clone, Copy)]
pub(crate) enum ReplayCommand {
    /// Pauses the replay, or resumes it if it is paused.
    TogglePause,
    Slower,
    Faster,
    SeekBack,
    SeekForward,
    PreviousTick,
    NextTick,
    PreviousRoom,
    NextRoom,
    /// Jumps to a fraction of the replay's length.
    Seek(f32),
    NextCamera,
}
