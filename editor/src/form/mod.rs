//! A form edits any reflected value: the fields of a RON file, or the settings of a panel.
//!
//! The stock Inspector would need every type registered, shows a range as three rows, does not pass a field's
//! bounds or folder down to what is inside it, and silently clamps a wrong number.

#[cfg(test)]
mod data_reference;
mod edit;
mod outline;
mod pattern_edits;
#[cfg(test)]
mod pattern_tests;
mod row_builder;
mod row_contents;
mod row_layout;
mod row_location;
mod row_widgets;
mod rows;
mod settings_form;
#[cfg(test)]
mod tests;
mod type_registry;

pub use edit::{Change, Edit};
pub use rows::{diagnostic_path, single_line};
pub use settings_form::SettingsForm;

use crate::{
    store::FieldDiagnostic,
    widgets::{self, Slot, Widget},
};
use ashroot_content::KnownIds;
use fyrox::{
    core::reflect::Reflect,
    gui::{UserInterface, message::UiMessage, widget::WidgetMessage},
};
use outline::Outline;
use row_builder::build_rows;
use row_layout::Layout;
use row_widgets::RowWidgets;
use rows::{Row, is_path_within};

pub struct Form {
    /// The names of the form's widgets begin with this.
    name: &'static str,
    layout: Layout,
    slot: Slot,
    rows: Vec<RowWidgets>,
    /// None until a value is shown.
    outline: Option<Outline>,
    /// Why the last edit was rejected, if it was.
    rejection: Option<FieldDiagnostic>,
    /// Whether a field with an error only changes color. A message under it would move the fields below.
    pub only_marks_errors: bool,
}

/// What the user did to a form. After either, the owner must show the value again.
pub enum FormEvent {
    Edited(Edit),
    FoldToggled,
}

impl Form {
    /// Makes a form with one field to a line. The names of its widgets begin with `name`.
    pub fn vertical(ui: &mut UserInterface, name: &'static str, label_width: f32) -> Self {
        Self::new(ui, name, Layout::Vertical { label_width })
    }

    /// Makes a form with its fields side by side. The names of its widgets begin with `name`.
    pub fn horizontal(ui: &mut UserInterface, name: &'static str) -> Self {
        Self::new(ui, name, Layout::Horizontal)
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    /// Forgets the value that is shown, before another takes its place.
    pub fn clear(&mut self, ui: &UserInterface) {
        self.slot.clear(ui);
        self.rows.clear();
        self.outline = None;
        self.rejection = None;
    }

    /// Shows the parts of `value` at the reflection `paths`; an empty path stands for all of it. Returns the
    /// diagnostics that belong to no row.
    pub fn show<'a>(
        &mut self,
        ui: &mut UserInterface,
        value: &dyn Reflect,
        paths: &[&str],
        known_ids: &KnownIds,
        diagnostics: &'a [FieldDiagnostic],
    ) -> Vec<&'a FieldDiagnostic> {
        let rows_in = |outline: &Outline| build_rows(value, paths, known_ids, outline);
        let rows = rows_in(self.outline.get_or_insert_with(|| Outline::initial(value, rows_in)));
        let can_keep_widgets = rows.len() == self.rows.len()
            && self.rows.iter().zip(&rows).all(|(row_widgets, row)| row_widgets.can_show(row));
        if can_keep_widgets {
            for (row_widgets, row) in self.rows.iter_mut().zip(rows) {
                row_widgets.show(ui, row);
            }
        } else {
            self.rebuild(ui, rows);
        }
        self.show_diagnostics(ui, diagnostics)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<FormEvent> {
        let outline = self.outline.as_mut()?;
        if let Some(clicked) = self.rows.iter().find(|row| row.is_fold_click(message)) {
            outline.toggle_fold(&clicked.row.path);
            return Some(FormEvent::FoldToggled);
        }
        if let Some(group) = self.rows.iter().find_map(|row| row.group_of_more_fields_click(message)) {
            outline.toggle_full_group(group);
            return Some(FormEvent::FoldToggled);
        }
        let edit = self.rows.iter_mut().find_map(|row| row.on_message(message, ui))?;
        outline.note_edit(&edit.path);
        self.rejection = None;
        Some(FormEvent::Edited(edit))
    }

    /// Marks a field with the reason that an edit of it was rejected, until the next edit.
    pub fn reject(&mut self, edit: &Edit, reason: String) {
        self.rejection =
            Some(FieldDiagnostic { field: diagnostic_path(&edit.path), message: reason, is_error: true });
    }

    /// Gives the keyboard focus to the text box of the field at `path`.
    pub fn focus(&self, ui: &UserInterface, path: &str) {
        for text_box in self.rows.iter().filter_map(|row| row.text_box_for(path)) {
            ui.send(text_box, WidgetMessage::Focus);
        }
    }

    fn new(ui: &mut UserInterface, name: &'static str, layout: Layout) -> Self {
        let slot = Slot::new(&mut ui.build_ctx());
        Self {
            name,
            layout,
            slot,
            rows: Vec::new(),
            outline: None,
            rejection: None,
            only_marks_errors: false,
        }
    }

    fn rebuild(&mut self, ui: &mut UserInterface, rows: Vec<Row>) {
        let focused_path = self.rows.iter().find_map(|row| row.focused_path().map(str::to_owned));
        let ctx = &mut ui.build_ctx();
        self.rows = rows.into_iter().map(|row| RowWidgets::new(ctx, row, self.name, self.layout)).collect();
        let roots = self.rows.iter().map(|row| row.root);
        let content = match self.layout {
            Layout::Vertical { .. } => widgets::column(ctx, roots),
            Layout::Horizontal => widgets::wrapping_row(ctx, roots),
        };
        self.slot.set_content(ui, content);
        // A user who was typing in a field goes on typing there.
        if let Some(path) = focused_path {
            self.focus(ui, &path);
        }
    }

    /// Puts each diagnostic under the innermost row that contains its field. Returns those that have no row.
    fn show_diagnostics<'a>(
        &mut self,
        ui: &UserInterface,
        diagnostics: &'a [FieldDiagnostic],
    ) -> Vec<&'a FieldDiagnostic> {
        let row_fields: Vec<String> =
            self.rows.iter().map(|shown| diagnostic_path(&shown.row.path)).collect();
        let mut by_row = vec![Vec::new(); self.rows.len()];
        for diagnostic in self.rejection.iter().chain(diagnostics) {
            if let Some(index) = innermost_row(&row_fields, &diagnostic.field) {
                by_row[index].push(diagnostic);
            }
        }
        for (row, row_diagnostics) in self.rows.iter_mut().zip(&by_row) {
            row.show_diagnostics(ui, row_diagnostics, !self.only_marks_errors);
        }
        diagnostics
            .iter()
            .filter(|diagnostic| innermost_row(&row_fields, &diagnostic.field).is_none())
            .collect()
    }
}

fn innermost_row(row_fields: &[String], field: &str) -> Option<usize> {
    (0..row_fields.len())
        .filter(|&index| row_fields[index].is_empty() || is_path_within(field, &row_fields[index]))
        .max_by_key(|&index| row_fields[index].len())
}
