//! The parts of the editor that a panel may use, and the actions that several panels share.

use crate::{
    form::{Form, FormEvent},
    launcher::Launcher,
    new_file_dialog::NewFileDialog,
    node_placer::NodePlacer,
    store::ContentStore,
    viewport::Viewport,
    widgets::{Label, colors, editor_ui},
};
use ashroot_content::{AnyDefinition, KnownIds};
use fyrox::gui::message::UiMessage;
use fyroxed_base::Editor;

pub struct PanelContext<'a> {
    pub editor: &'a mut Editor,
    pub store: &'a ContentStore,
    pub viewport: &'a mut Viewport,
    pub new_file_dialog: &'a mut NewFileDialog,
    pub node_placer: &'a mut NodePlacer,
    pub launcher: &'a mut Launcher,
    /// Whether the panel that is being called may show its preview in the viewport.
    pub has_viewport: bool,
    /// Whether a file has been reloaded in this frame.
    pub has_reloaded: bool,
}

impl PanelContext<'_> {
    /// Shows the parts of a file at the reflection `paths` in a form.
    pub fn show_file_form(&mut self, file: &str, form: &mut Form, paths: &[&str]) {
        let ui = editor_ui(self.editor);
        match self.store.read(file) {
            Ok(definition) => {
                form.show(ui, &*definition, paths, &self.store.known_ids, &self.store.diagnostics(file));
            }
            Err(_) => form.clear(ui),
        }
    }

    /// Passes a message to a file's form, and saves the edit that it makes. Returns whether to show the form again.
    pub fn apply_form_edits(&mut self, file: &str, form: &mut Form, message: &UiMessage) -> bool {
        let Some(event) = form.on_message(message, editor_ui(self.editor)) else { return false };
        if let FormEvent::Edited(edit) = event {
            match self.store.edit(file, |definition, names| edit.apply(definition, names)) {
                Ok(Some(undo_step)) => self.editor.message_sender.send_command(undo_step),
                Ok(None) => {}
                Err(reason) if form.only_marks_errors => self.store.report_error(reason),
                Err(reason) => form.reject(&edit, reason),
            }
        }
        true
    }

    /// Changes a file as one step of the undo history. A change that fails is reported in the banner.
    pub fn edit_file(
        &mut self,
        file: &str,
        change: impl FnOnce(&mut dyn AnyDefinition, &KnownIds) -> Result<(), String>,
    ) {
        match self.store.edit(file, change) {
            Ok(Some(undo_step)) => self.editor.message_sender.send_command(undo_step),
            Ok(None) => {}
            Err(reason) => self.store.report_error(reason),
        }
    }

    pub fn open_copy_dialog(&mut self, file: &str) {
        let (folder, id) = file.trim_end_matches(".ron").split_once('/').unwrap_or_default();
        self.new_file_dialog.open(editor_ui(self.editor), self.store, folder, id);
    }

    pub fn start_game(&mut self, options: &[String]) {
        self.launcher.start_game(self.editor, self.store, options);
    }

    /// Starts the game in a sandbox with one file, and with the Room panel's loadout.
    pub fn start_sandbox(&mut self, file: &str, seed: &str) {
        let mut options = vec![format!("--try={file}"), format!("--seed={seed}")];
        options.extend_from_slice(&self.launcher.player_options);
        self.start_game(&options);
    }

    /// Writes a panel's status line, and closes its preview if that has failed. `preview` is a summary of the
    /// preview or the reason that there is none. An error in `file` is shown in its place.
    pub fn show_status(&mut self, label: &mut Label, file: &str, mut preview: Result<String, String>) {
        let library = &self.store.library;
        if preview.is_ok() && !library.has_valid_version(file) {
            preview = Err(format!("{file} no longer exists."));
        }
        if preview.is_err() && self.has_viewport {
            self.viewport.close(self.editor);
        }
        let file_error = library.diagnostics().iter().find(|error| error.file == file);
        let status = match (file_error, preview) {
            (Some(error), Ok(_)) => Err(format!("This is the last good version. {error}")),
            (Some(error), Err(_)) => Err(error.to_string()),
            (None, Err(_)) if library.content.modes.is_empty() => {
                Err("There are no previews until the game can start.".to_owned())
            }
            (None, preview) => preview,
        };
        let ui = editor_ui(self.editor);
        match status {
            Ok(summary) => label.set(ui, &summary, None),
            Err(error) => label.set(ui, &error, Some(colors::ERROR)),
        }
    }
}
