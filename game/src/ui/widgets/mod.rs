//! What all screens are built from: handles to the widgets of a `.ui` file, the writer that changes them, and
//! lists, tabs, focus and rich text.
//!
//! A screen names each widget once, in [`declare_widgets!`]. The names are looked up when the file is loaded, and
//! again when it is reloaded. From then on the screen passes the handles to a [`UiWriter`].

pub(super) mod copies;
pub(super) mod focus;
pub(super) mod handles;
pub(super) mod list;
pub(super) mod loaded_screen;
pub(super) mod rich_text;
pub(super) mod slots;
pub(super) mod tabs;
pub(super) mod text_fit;
pub(super) mod writer;

pub(super) use handles::{Widget, declare_widgets};
pub(super) use writer::BackedText;
pub(crate) use writer::UiWriter;
