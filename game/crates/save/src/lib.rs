//! Saves, replays and the profile: their formats, their migrations, and how they are written safely.
//!
//! `docs/formats.md` describes the files.

mod chunk;
pub mod disk;
mod envelope;
mod error;
mod index;
mod migration;
mod player_folder;
mod profile;
pub mod recording;
mod replay_file;
mod run_meta;
mod run_recap;
mod run_summary;
mod save_store;
mod save_worker;

pub use envelope::Format;
pub use error::{FileError, FileErrorKind};
pub use index::Totals;
pub use player_folder::PlayerFolder;
pub use profile::{HintProgress, Profile};
pub use replay_file::{ReplayFile, ReplayInfo};
pub use run_meta::{RunId, RunMeta, SeedOrigin};
pub use run_recap::{FloorRecap, RunRecap};
pub use run_summary::{Ending, RunSummary, format_time};
pub use save_store::{SaveListing, SaveResult, SaveStore, SavedRun};
pub use save_worker::SaveWorker;
