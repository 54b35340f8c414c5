//! Widgets that edit any reflected value: the fields of a RON file, or the dials of a panel.
//!
//! The stock Inspector would need every type registered, shows a span as three rows, does not
//! pass a field's range or folder down into it, and silently clamps a wrong number.

mod cells;
mod edit;
mod parts;
#[cfg(test)]
mod reference;
mod rows;
#[cfg(test)]
mod tests;
mod walk;

pub use edit::{Change, Edit, conform};
pub use rows::{Rule, as_field};

use crate::widgets::{self, Slot, Widget};
use ashroot_sim::content::KnownIds;
use cells::{Layout, Line};
use fyrox::{
    core::reflect::Reflect,
    gui::{UserInterface, message::UiMessage, widget::WidgetMessage},
};
use rows::Row;
use std::{borrow::Borrow, collections::BTreeSet};
use walk::Walker;

pub struct Form {
    slot: Slot,
    layout: Layout,
    lines: Vec<Line>,
    folded: BTreeSet<String>,
    /// The path of an edit that was turned down, and why.
    refusal: Option<(String, String)>,
}

/// What the user did to a form. After either, show the value again.
pub enum Deed {
    Edit(Edit),
    Fold,
}

/// A word beside a field.
pub struct Note {
    /// As faults write it.
    pub field: String,
    pub text: String,
    /// Otherwise it is only a warning.
    pub is_fault: bool,
}

/// A panel's settings, which are in no file, and their form.
pub struct Dials<T> {
    pub value: T,
    form: Form,
}

impl Form {
    /// One field to a row. `name` begins the names of its widgets.
    pub fn column(ui: &mut UserInterface, name: &'static str, label_width: f32) -> Self {
        Self::new(ui, Layout { name, label_width: Some(label_width) })
    }

    /// Fields side by side.
    pub fn strip(ui: &mut UserInterface, name: &'static str) -> Self {
        Self::new(ui, Layout { name, label_width: None })
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    /// Forgets the value on show, before another takes its place.
    pub fn clear(&mut self, ui: &UserInterface) {
        self.slot.clear(ui);
        (self.lines, self.folded, self.refusal) = Default::default();
    }

    /// Shows the `parts` of a value, by their paths; an empty path is all of it. Returns the notes that have no row.
    pub fn show<'a>(
        &mut self,
        ui: &mut UserInterface,
        value: &dyn Reflect,
        parts: &[&str],
        names: &KnownIds,
        notes: &'a [Note],
    ) -> Vec<&'a Note> {
        let mut walker = Walker { names, folded: &self.folded, rows: Vec::new() };
        parts.iter().for_each(|part| walker.part(value, part));
        let rows = walker.rows;
        if rows.len() == self.lines.len()
            && self.lines.iter().zip(&rows).all(|(line, row)| line.can_show(row))
        {
            self.lines.iter_mut().zip(rows).for_each(|(line, row)| line.show(ui, row));
        } else {
            self.build(ui, rows);
        }
        self.annotate(ui, notes)
    }

    pub fn on_message(&mut self, message: &mut UiMessage, ui: &UserInterface) -> Option<Deed> {
        if let Some(line) = self.lines.iter().find(|line| line.is_folded_by(message)) {
            if !self.folded.remove(&line.row.path) {
                self.folded.insert(line.row.path.clone());
            }
            return Some(Deed::Fold);
        }
        let edit = self.lines.iter_mut().find_map(|line| line.edit(message, ui))?;
        self.refusal = None;
        Some(Deed::Edit(edit))
    }

    /// Marks a field with why an edit of it was turned down, until the next edit.
    pub fn refuse(&mut self, edit: &Edit, reason: String) {
        self.refusal = Some((as_field(&edit.path), reason));
    }

    fn new(ui: &mut UserInterface, layout: Layout) -> Self {
        Self {
            slot: Slot::new(&mut ui.build_ctx()),
            layout,
            lines: Vec::new(),
            folded: BTreeSet::new(),
            refusal: None,
        }
    }

    fn build(&mut self, ui: &mut UserInterface, rows: Vec<Row>) {
        // Whoever was typing in a field goes on typing there.
        let focus = self.lines.iter().find_map(|line| line.focused_cell().map(str::to_owned));
        let ctx = &mut ui.build_ctx();
        self.lines = rows.into_iter().map(|row| Line::new(ctx, row, self.layout)).collect();
        let lines = self.lines.iter().map(|line| line.root);
        let all = if self.layout.label_width.is_some() {
            widgets::column(ctx, lines)
        } else {
            widgets::flow(ctx, lines)
        };
        self.slot.fill(ui, all);
        focus.iter().for_each(|path| self.focus(ui, path));
    }

    fn focus(&self, ui: &UserInterface, path: &str) {
        self.lines
            .iter()
            .filter_map(|line| line.widget_of(path))
            .for_each(|widget| ui.send(widget, WidgetMessage::Focus));
    }

    /// Puts each note under the innermost row that it is about.
    fn annotate<'a>(&mut self, ui: &UserInterface, notes: &'a [Note]) -> Vec<&'a Note> {
        let fields: Vec<String> = self.lines.iter().map(|line| as_field(&line.row.path)).collect();
        let home = |note: &Note| {
            let holds = |field: &str| {
                let rest = note.field.strip_prefix(field);
                rest.is_some_and(|rest| field.is_empty() || rest.is_empty() || rest.starts_with(['.', '[']))
            };
            (0..fields.len()).filter(|&index| holds(&fields[index])).max_by_key(|&index| fields[index].len())
        };
        let refusal = self.refusal.clone().map(|(field, text)| Note { field, text, is_fault: true });
        let homes: Vec<_> = refusal.iter().chain(notes).map(|note| (home(note), note)).collect();
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.annotate(
                ui,
                homes.iter().filter(|(home, _)| *home == Some(index)).map(|(_, note)| *note).collect(),
            );
        }
        notes.iter().filter(|note| home(note).is_none()).collect()
    }
}

impl<T: Reflect> Dials<T> {
    pub fn new(value: T, form: Form) -> Self {
        Self { value, form }
    }

    pub fn root(&self) -> Widget {
        self.form.root()
    }

    /// A dial that names a file which has gone moves to another.
    pub fn show(&mut self, ui: &mut UserInterface, names: &KnownIds) {
        conform(&mut self.value, &Rule::default(), names);
        self.form.show(ui, &self.value, &[""], names, &[]);
    }

    pub fn focus(&self, ui: &UserInterface, path: &str) {
        self.form.focus(ui, path);
    }

    /// Says whether a dial was turned. `names` is called only then.
    pub fn on_message<N: Borrow<KnownIds>>(
        &mut self,
        message: &mut UiMessage,
        ui: &mut UserInterface,
        names: impl FnOnce() -> N,
    ) -> bool {
        let Some(deed) = self.form.on_message(message, ui) else { return false };
        let names = names();
        let names = names.borrow();
        let turned = matches!(deed, Deed::Edit(edit) if edit.apply(&mut self.value, names).is_ok());
        self.show(ui, names);
        turned
    }
}
