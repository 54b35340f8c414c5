//! A row of tabs, named `tab_0`, `tab_1` and so on.
//!
//! The engine's `TabControl` builds its own header buttons and owns a page for each. These tabs are ordinary buttons
//! that a designer styles in the file, and all their pages share one list.

use super::{copies::split_numbered_name, handles::declare_widgets, writer::UiWriter};

declare_widgets! {
    pub(in crate::ui) struct TabWidgets {
        required button = "{}",
        optional highlight = "{}_chosen",
        optional text = "{}_text",
    }
}

/// Shows a tab for each title, and hides the tabs that are left over.
pub(in crate::ui) fn update_tabs(
    ui: UiWriter,
    tabs: &[TabWidgets],
    titles: &[impl AsRef<str>],
    selected: usize,
) {
    for (index, tab) in tabs.iter().enumerate() {
        ui.set_visible(tab.button, index < titles.len());
        ui.set_visible(tab.highlight, index == selected);
        ui.set_text(tab.text, titles.get(index).map_or("", AsRef::as_ref));
    }
}

/// The index of the tab that a button belongs to, if it belongs to one.
pub(in crate::ui) fn tab_index(button: &str) -> Option<usize> {
    split_numbered_name(button, "tab").map(|(index, _)| index)
}
