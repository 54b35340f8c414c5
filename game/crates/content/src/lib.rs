//! Everything in `data/` as plain values, loaded and validated once.
//!
//! Each RON file holds one *definition*, whose *id* is the file's name without its extension. A field's
//! `#[reflect]` attribute says what it may hold: `min_value` and `max_value` bound the numbers in it, and `tag`
//! names the folder that the ids in it refer to. The doc comments of definitions are shown to designers, as the
//! editor's tooltips and on the manual's reference page, so each has to make sense alone.
//!
//! Each layer imports only those above it:
//!
//! | Modules | Hold |
//! |---|---|
//! | `diagnostic`, `spelling`, `values`, `room_kind` | Small types that the rest share |
//! | `ron_text`, `validator`, `file_kind`, `references`, `patch`, `prelude` | Parsing, checking and changing one file |
//! | `effects`, `presentation`, `rules`, `augment` | The definitions |
//! | `tables` | [`Content`], which has a table for each kind of definition |
//! | `queries`, `cross_checks`, `load` | Whatever needs more than one definition |

pub mod augment;
mod cross_checks;
mod diagnostic;
mod effects;
mod file_kind;
mod load;
mod patch;
mod prelude;
mod presentation;
mod queries;
mod references;
pub mod ron_text;
mod room_kind;
mod rules;
mod spelling;
mod tables;
mod validator;
mod values;

pub use diagnostic::{Diagnostic, Diagnostics};
pub use effects::*;
pub use file_kind::{AnyDefinition, FileKind};
pub use load::{ExtraChecks, Sources};
pub use patch::{Patch, PatchedFile};
pub use presentation::*;
pub use queries::BossFight;
pub use references::{Reference, references_in, rename_references};
pub use room_kind::RoomKind;
pub use rules::*;
pub use spelling::{normalize_unicode, suggestion, title_of};
pub use tables::{Content, KINDS, Table};
pub use validator::{KnownIds, Validator};
pub use values::{Choice, Rgb};
