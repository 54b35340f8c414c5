//! The modes that a session can be in.

use super::{live_run::LiveRun, replay_viewer::ReplayViewer};
use ashroot_sim::run::Run;

/// What drives a session's run.
#[derive(Default)]
pub(super) enum SessionMode {
    /// The run stands still behind the title screen, while the camera sways.
    #[default]
    Backdrop,
    /// The player or the bot plays the run.
    Live(Box<LiveRun>),
    /// A replay file is played back.
    Replay(Box<ReplayViewer>),
    /// The last seconds of a live run are played back. Leaving the review returns to `live` and `final_run`.
    DeathReview { viewer: Box<ReplayViewer>, live: Box<LiveRun>, final_run: Box<Run> },
}

impl SessionMode {
    /// The live run, whether it is being played or reviewed.
    pub fn live(&self) -> Option<&LiveRun> {
        match self {
            Self::Live(live) | Self::DeathReview { live, .. } => Some(live),
            Self::Backdrop | Self::Replay(_) => None,
        }
    }

    pub fn viewer(&self) -> Option<&ReplayViewer> {
        match self {
            Self::Replay(viewer) | Self::DeathReview { viewer, .. } => Some(viewer),
            Self::Backdrop | Self::Live(_) => None,
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut ReplayViewer> {
        match self {
            Self::Replay(viewer) | Self::DeathReview { viewer, .. } => Some(viewer),
            Self::Backdrop | Self::Live(_) => None,
        }
    }
}
