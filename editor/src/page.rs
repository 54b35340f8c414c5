//! The selected RON file, in the Inspector.

use crate::{
    files::{FileSelection, on_disk},
    form::Form,
    panels::{Desk, ui},
    widgets::{self, Label, Widget, ink},
};
use ashroot_sim::content::FileKind;
use fyrox::{
    graph::SceneGraph,
    gui::{
        grid::Column,
        message::UiMessage,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin, utils::window_content};

pub struct Page {
    root: Widget,
    about: Label,
    /// Faults that belong to no row.
    faults: Label,
    whole: Widget,
    new: Widget,
    form: Form,
    shown: Option<FileSelection>,
    is_stale: bool,
}

impl Page {
    pub fn new(editor: &mut Editor) -> Self {
        let head = editor.plugins.get::<InspectorPlugin>().head;
        let ui = ui(editor);
        let form = Form::column(ui, "field", 122.0);
        let ctx = &mut ui.build_ctx();
        let (about, faults) = (Label::wrapped(ctx), Label::wrapped(ctx));
        let whole = widgets::button(ctx, "Whole file", "Show more than the selected node");
        let new = widgets::button(ctx, "Copy\u{2026}", "Make a new file that starts as this one");
        let top = widgets::across(
            ctx,
            [(Column::stretch(), about.root()), (Column::auto(), whole), (Column::auto(), new)],
        );
        let root = widgets::column(ctx, [top, faults.root(), form.root()]);
        ctx[root].set_visibility(false);
        ui.send(root, WidgetMessage::link_with(head));
        Self { root, about, faults, whole, new, form, shown: None, is_stale: false }
    }

    pub fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) {
        let Some(FileSelection { file, .. }) = &self.shown else { return };
        if widgets::clicked(message, self.whole) {
            FileSelection::whole(file).select(desk.editor);
        } else if widgets::clicked(message, self.new) {
            desk.offer_copy_of(file);
        }
        self.is_stale |= desk.edit(file, &mut self.form, message);
    }

    pub fn update(&mut self, desk: &mut Desk, selection: Option<&FileSelection>, has_news: bool) {
        if !std::mem::take(&mut self.is_stale) && !has_news {
            return;
        }
        set_title(desk.editor, selection.map(|selection| selection.file.as_str()));
        let ui = ui(desk.editor);
        if self.shown.as_ref() != selection {
            self.shown = selection.cloned();
            self.form.clear(ui);
            widgets::set_visible(ui, self.root, selection.is_some());
        }
        let Some(FileSelection { file, part }) = selection else { return };
        widgets::set_visible(ui, self.whole, !part.is_empty());
        widgets::set_visible(ui, self.new, FileKind::of(file).is_some());
        match desk.shop.value(file) {
            Ok(value) => {
                let notes = desk.shop.notes(file);
                let rest = self.form.show(ui, &*value, &[part], &desk.shop.names, &notes);
                let rest: Vec<String> =
                    rest.iter().map(|note| format!("{} {}", note.field, note.text)).collect();
                self.faults.set(ui, &rest.join("\n"), Some(ink::FAULT));
                self.about.set(
                    ui,
                    &value.doc().split_whitespace().collect::<Vec<_>>().join(" "),
                    Some(ink::FAINT),
                );
            }
            Err(fault) => {
                self.form.clear(ui);
                let advice = if on_disk(file).exists() {
                    "Double-click the file to mend it as text."
                } else {
                    "It has been renamed or deleted."
                };
                self.about.set(ui, advice, Some(ink::FAINT));
                self.faults.set(ui, &fault.to_string(), Some(ink::FAULT));
            }
        }
    }
}

/// Puts a file's name where the Inspector names the type of what is selected, or takes it away again.
fn set_title(editor: &Editor, file: Option<&str>) {
    let ui = editor.engine.user_interfaces.first();
    // It stands beside the button for documentation, in the second row of the window's grid.
    let grid = window_content(ui.find_handle_by_name_from_root("Inspector").to_variant(), ui);
    let child = |parent: Widget, index: usize| ui.try_get_node(parent).ok()?.children().get(index).copied();
    let title = child(grid, 1).and_then(|row| child(row, 0)).unwrap_or_default();
    if ui.try_get_of_type::<Text>(title).is_ok_and(|title| file.is_some() || title.text().ends_with(".ron")) {
        ui.send_sync(title, TextMessage::Text(file.unwrap_or_default().to_owned()));
    }
}
