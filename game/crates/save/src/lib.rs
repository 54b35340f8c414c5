//! What Ashroot keeps: saves, replays and the profile, and how they reach the disk whole.
//!
//! Nothing here knows of the engine. `docs/formats.md` describes the files.

mod desk;
pub mod disk;
mod envelope;
mod error;
mod guard;
mod home;
mod index;
mod keeper;
mod label;
mod migration;
mod part;
mod profile;
pub mod recording;
mod summary;
mod tape;

pub use desk::{Desk, Kept, SavedRun, Survey};
pub use envelope::Format;
pub use error::{Cause, FileError};
pub use guard::guarded;
pub use home::Home;
pub use index::Totals;
pub use keeper::Keeper;
pub use label::{Label, Origin, RunId};
pub use profile::Profile;
pub use summary::{Ending, Summary, clock};
pub use tape::{Tape, TapeInfo};
