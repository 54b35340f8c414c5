//! The text that players read, in any language. Translations are [Fluent](https://projectfluent.org) files in
//! `data/languages/`. The rules never see them, so a language changes no hash.
//!
//! There are two kinds of message. The game's own have an id, and are written with [`tr!`]. What designers write, in
//! RON files and screens, is its own English, and [`Language::text`] finds its translation by that English.

mod argument;
mod card_text;
mod content_texts;
mod coverage;
mod language;
mod language_file;
mod number;
mod pseudo;
mod stored_names;
mod text_id;

pub use argument::{Argument, Phrase};
pub use card_text::{CardLine, CardWriter};
pub use content_texts::content_texts;
pub use coverage::{Coverage, SourceText};
pub use language::{ENGLISH, Language};
pub use language_file::LanguageFile;
pub use number::{Decimal, format_number};
pub use pseudo::PSEUDO;
pub use stored_names::StoredNames;

/// Writes a message of a [`Language`]: `tr!(language, "floor-of", number = 2, count = 5)`. `id.attribute` names an
/// attribute of a message.
#[macro_export]
macro_rules! tr {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message(
            ::core::convert::AsRef::<str>::as_ref(&$id),
            [$((stringify!($name), $crate::Argument::from($value))),*],
        )
    };
}
