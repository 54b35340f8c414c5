//! A list that scrolls its entries through a fixed set of rows, named `row_0`, `row_1` and so on.
//!
//! The engine's `ListView` needs a widget for every entry, and keeps a selection of its own that only the mouse and
//! the arrow keys move. Here a long history costs no more than its visible rows, and a gamepad works too.

use super::{copies::split_numbered_name, handles::declare_widgets, writer::UiWriter};
use crate::input::MenuInput;
use ashroot_language::{Language, tr};
use std::ops::Range;

declare_widgets! {
    pub(in crate::ui) struct ListWidgets {
        required rows: Vec<ListRowWidgets> = "row_",
        /// The text that says which entries are visible.
        optional page,
        optional page_up = "earlier",
        optional page_down = "later",
    }
}

declare_widgets! {
    pub(in crate::ui) struct ListRowWidgets {
        required button = "{}",
        optional highlight = "{}_chosen",
    }
}

#[derive(Default)]
pub(in crate::ui) struct List {
    /// The index of the selected entry.
    pub selected: usize,
    /// The index of the entry in the first row.
    first_visible: usize,
    /// How many rows the screen had in the last frame.
    row_count: usize,
}

impl List {
    /// Scrolls to the selected entry, and shows the rows that have an entry. Returns those entries' indices.
    pub fn update(
        &mut self,
        ui: UiWriter,
        widgets: &ListWidgets,
        entry_count: usize,
        language: &Language,
    ) -> Range<usize> {
        self.row_count = widgets.rows.len();
        self.selected = self.selected.min(entry_count.saturating_sub(1));
        self.first_visible = self
            .first_visible
            .clamp(self.selected.saturating_sub(self.row_count - 1), self.selected)
            .min(entry_count.saturating_sub(self.row_count));
        for (row, entry) in widgets.rows.iter().zip(self.first_visible..) {
            ui.set_visible(row.button, entry < entry_count);
            ui.set_visible(row.highlight, entry == self.selected);
        }
        let end = entry_count.min(self.first_visible + self.row_count);
        let page = if entry_count > self.row_count {
            tr!(language, "list-page", first = self.first_visible + 1, last = end, count = entry_count)
        } else {
            String::new()
        };
        ui.set_text(widgets.page, page);
        ui.set_visible(widgets.page_up, self.first_visible > 0);
        ui.set_visible(widgets.page_down, end < entry_count);
        self.first_visible..end
    }

    /// The index of the row that shows the selected entry. Call [`Self::update`] first.
    pub fn selected_row(&self) -> usize {
        self.selected.saturating_sub(self.first_visible)
    }

    pub fn select_first(&mut self) {
        self.selected = 0;
        self.first_visible = 0;
    }

    pub fn on_menu_input(&mut self, input: MenuInput, entry_count: usize) {
        let last = entry_count.saturating_sub(1);
        match input {
            MenuInput::Up => self.selected = self.selected.checked_sub(1).unwrap_or(last),
            MenuInput::Down => self.selected = if self.selected >= last { 0 } else { self.selected + 1 },
            MenuInput::PageUp => {
                self.selected = self.selected.saturating_sub(self.row_count);
                self.first_visible = self.first_visible.saturating_sub(self.row_count);
            }
            MenuInput::PageDown => {
                self.selected = (self.selected + self.row_count).min(last);
                self.first_visible += self.row_count;
            }
            _ => {}
        }
    }

    /// Turns the page, or selects the row that the button is in. For a row, returns the rest of the button's name,
    /// such as `_less` for `row_3_less`.
    pub fn on_click<'a>(&mut self, button: &'a str, entry_count: usize) -> Option<&'a str> {
        match button {
            "earlier" => self.on_menu_input(MenuInput::PageUp, entry_count),
            "later" => self.on_menu_input(MenuInput::PageDown, entry_count),
            _ => {}
        }
        let (row, suffix) = split_numbered_name(button, "row")?;
        self.selected = (self.first_visible + row).min(entry_count.saturating_sub(1));
        Some(suffix)
    }
}
