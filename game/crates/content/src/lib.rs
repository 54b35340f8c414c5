//! Everything in `data/` as plain values, loaded and validated once.
//!
//! A field's `#[reflect]` attribute is its rule: `min_value` and `max_value` bound the numbers
//! in it, and `tag` names the folder that the names in it refer to.

pub mod augment;
mod diagnostic;
mod file_kind;
mod load;
mod prelude;
mod presentation;
pub mod ron_text;
mod rules;
mod set_field;
mod spelling;
mod tables;
mod validator;
mod values;

pub use diagnostic::{Diagnostic, Diagnostics};
pub use file_kind::{AnyDefinition, FileKind};
pub use load::{ExtraChecks, Sources};
pub use presentation::*;
pub use rules::*;
pub use spelling::{composed, suggestion, title_of};
pub use tables::{Content, KINDS, Table};
pub use validator::{KnownIds, STATS, Validator};
pub use values::{Choice, Rgb};
