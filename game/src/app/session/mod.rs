//! A session is one run on screen: the title's backdrop, a run that is being played, a replay or a death review.
//!
//! Only this folder can change the run. Play ticks it in `live_run.rs`, commands and reloads reach it through
//! `run_log.rs`, and replays step it in `replay_viewer.rs`.

mod camera;
mod clock;
mod live_run;
mod mode;
mod mode_changes;
mod narrator;
mod pending;
mod replay_camera;
mod replay_viewer;
mod run_recording;
mod state;
mod update;
mod view;

pub(super) use pending::{PendingSession, RunChoice, parse_seed_text};
pub(super) use replay_viewer::ReplayViewer;
pub(super) use run_recording::SavePolicy;
pub(super) use state::Session;
