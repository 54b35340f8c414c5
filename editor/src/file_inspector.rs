//! Shows the selected RON file as a form in the editor's Inspector.

use crate::{
    form::{Form, single_line},
    panels::PanelContext,
    store::{ContentStore, FileSelection, disk_path, id_in_folder},
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot_content::FileKind;
use fyrox::{
    graph::SceneGraph,
    gui::{
        UserInterface,
        grid::Column,
        message::UiMessage,
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin, utils::window_content};

pub struct FileInspector {
    root: Widget,
    description: Label,
    /// Shows the errors that belong to no row of the form.
    errors: Label,
    whole_file_button: Widget,
    copy_button: Widget,
    form: Form,
    shown: Option<FileSelection>,
    needs_refresh: bool,
}

impl FileInspector {
    pub fn new(editor: &mut Editor) -> Self {
        let inspector_head = editor.plugins.get::<InspectorPlugin>().head;
        let ui = editor_ui(editor);
        let form = Form::vertical(ui, "field", 122.0);
        let ctx = &mut ui.build_ctx();
        let description = Label::wrapping(ctx);
        let errors = Label::wrapping(ctx);
        let whole_file_button = widgets::button(ctx, "Whole file", "Show more than the selected node");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new file that starts as this one");
        let header = widgets::row(
            ctx,
            [
                (Column::stretch(), description.root()),
                (Column::auto(), whole_file_button),
                (Column::auto(), copy_button),
            ],
        );
        let root = widgets::column(ctx, [header, errors.root(), form.root()]);
        ctx[root].set_visibility(false);
        ui.send(root, WidgetMessage::link_with(inspector_head));
        Self {
            root,
            description,
            errors,
            whole_file_button,
            copy_button,
            form,
            shown: None,
            needs_refresh: false,
        }
    }

    pub fn request_refresh(&mut self) {
        self.needs_refresh = true;
    }

    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) {
        let Some(FileSelection { file, .. }) = &self.shown else { return };
        if widgets::is_click(message, self.whole_file_button) {
            FileSelection::whole_file(file).select(context.editor);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(file);
        }
        self.needs_refresh |= context.apply_form_edits(file, &mut self.form, message);
    }

    pub fn update(&mut self, context: &mut PanelContext, selection: Option<&FileSelection>) {
        if !self.needs_refresh {
            return;
        }
        self.needs_refresh = false;
        set_inspector_title(context.editor, selection.map(|selection| selection.file.as_str()));
        let ui = editor_ui(context.editor);
        if self.shown.as_ref() != selection {
            self.shown = selection.cloned();
            self.form.clear(ui);
            widgets::set_visible(ui, self.root, selection.is_some());
        }
        if let Some(selection) = selection {
            self.show_file(ui, context.store, selection);
        }
    }

    fn show_file(&mut self, ui: &mut UserInterface, store: &ContentStore, selection: &FileSelection) {
        let FileSelection { file, path } = selection;
        widgets::set_visible(ui, self.whole_file_button, !path.is_empty());
        widgets::set_visible(ui, self.copy_button, FileKind::of(file).is_some());
        // The panel of a pool or a stat has a place of its own for the messages.
        self.form.only_marks_errors =
            ["augments", "stats"].iter().any(|folder| id_in_folder(file, folder).is_some());
        match store.read(file) {
            Ok(definition) => {
                let diagnostics = store.diagnostics(file);
                let without_row = self.form.show(ui, &*definition, &[path], &store.known_ids, &diagnostics);
                let lines: Vec<String> = without_row
                    .iter()
                    .filter(|_| !self.form.only_marks_errors)
                    .map(|diagnostic| format!("{} {}", diagnostic.field, diagnostic.message))
                    .collect();
                self.errors.set(ui, &lines.join("\n"), Some(colors::ERROR));
                self.description.set(ui, &single_line(definition.doc()), Some(colors::DIM));
            }
            Err(error) => {
                self.form.clear(ui);
                let advice = if disk_path(file).exists() {
                    "Double-click the file to fix it as text."
                } else {
                    "The file has been renamed or deleted."
                };
                self.description.set(ui, advice, Some(colors::DIM));
                self.errors.set(ui, &error.to_string(), Some(colors::ERROR));
            }
        }
    }
}

/// Puts a file's name where the Inspector names the type of its selection. With None, removes the name again.
fn set_inspector_title(editor: &Editor, file: Option<&str>) {
    let ui = editor.engine.user_interfaces.first();
    // The title stands beside the documentation button, in the second row of the window's grid.
    let grid = window_content(ui.find_handle_by_name_from_root("Inspector").to_variant(), ui);
    let child = |parent: Widget, index: usize| ui.try_get_node(parent).ok()?.children().get(index).copied();
    let title = child(grid, 1).and_then(|row| child(row, 0)).unwrap_or_default();
    let Ok(title_text) = ui.try_get_of_type::<Text>(title) else { return };
    if file.is_some() || title_text.text().ends_with(".ron") {
        ui.send_sync(title, TextMessage::Text(file.unwrap_or_default().to_owned()));
    }
}
