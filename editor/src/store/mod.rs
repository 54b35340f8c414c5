//! The content folder, as the editor reads and changes it. The disk is the only copy: every edit is saved at once.

mod constraints;
mod file_edit;
mod paths;
mod resource;
mod selection;

pub use constraints::Constraints;
pub use paths::{
    DATA_FOLDER, ROOMS_FOLDER, content_file, creatable_folders, disk_path, first_unused_file, id_in_folder,
};
pub use resource::register_ron_loader;
pub use selection::FileSelection;

use ashroot::assets::{AssetLibrary, ContentFiles, FileWatcher};
use ashroot_content::{
    AnyDefinition, Diagnostic, FileKind, KnownIds,
    ron_text::{decode, splice_without_defaults, tidy},
};
use file_edit::{FileEdit, StoreEvents};
use fyrox::engine::Engine;
use fyroxed_base::command::Command;
use std::{rc::Rc, time::Instant};

/// Reads and writes content files, which are named by their paths inside `data/`.
pub struct ContentStore {
    /// The last good version of every file.
    pub library: AssetLibrary,
    /// The ids in each content folder.
    pub known_ids: KnownIds,
    /// Goes up whenever a room or a prefab changes.
    pub scenes_version: u32,
    data: ContentFiles,
    watcher: FileWatcher,
    events: Rc<StoreEvents>,
}

/// An error or a warning about one field of a file.
pub struct FieldDiagnostic {
    /// The field's path as `ashroot check` prints it, such as `groups[0].speed`.
    pub field: String,
    pub message: String,
    /// False for a warning.
    pub is_error: bool,
}

impl ContentStore {
    pub fn open(data: ContentFiles, engine: &Engine) -> Self {
        let mut library = AssetLibrary::empty(ashroot::manifest());
        library.update(&data);
        Self {
            known_ids: library.known_ids(),
            library,
            scenes_version: 0,
            watcher: data.watch(),
            data,
            events: Rc::default(),
        }
    }

    /// Reloads what the editor or another program has saved. If a file has changed, returns when it was saved.
    pub fn reload_changes(&mut self) -> Option<Instant> {
        let saved_by_editor = self.events.saved_at.take();
        // The watcher is asked in any case, so that it does not report the same save again.
        let seen_by_watcher = self.watcher.take_changed().then(Instant::now);
        let saved_at = saved_by_editor.or(seen_by_watcher)?;
        if let Err(error) = self.data.reload() {
            self.report_error(error);
            return None;
        }
        let changes = self.library.update(&self.data);
        self.known_ids = self.library.known_ids();
        if changes.scenes {
            self.scenes_version += 1;
        }
        changes.any_file.then_some(saved_at)
    }

    /// Whether the editor has saved a file since the last reload.
    pub fn needs_reload(&self) -> bool {
        self.events.saved_at.get().is_some()
    }

    /// Tells the user, in the error banner, why something that they asked for was not done.
    pub fn report_error(&self, error: impl ToString) {
        self.events.report_error(error);
    }

    pub fn take_error(&self) -> Option<String> {
        self.events.error.take()
    }

    /// Parses a file without validating it.
    pub fn read(&self, file: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
        let bytes = self.data.bytes(file).ok_or(Diagnostic::of_file(file, "does not exist"))?;
        file_kind(file)?.parse(file, &decode(file, bytes)?)
    }

    /// Like [`read`](Self::read), for a file of a known type.
    pub fn read_as<T: 'static>(&self, file: &str) -> Option<T> {
        let definition = self.read(file).ok()?.into_any().downcast::<T>().ok()?;
        Some(*definition)
    }

    /// The errors in a file, followed by its warnings. Only augment pools have warnings.
    pub fn diagnostics(&self, file: &str) -> Vec<FieldDiagnostic> {
        let mut diagnostics = Vec::new();
        for error in self.library.diagnostics().iter().filter(|error| error.file == file) {
            let field = error.field.clone();
            diagnostics.push(FieldDiagnostic { field, message: error.message.clone(), is_error: true });
        }
        if let Some(id) = id_in_folder(file, "augments")
            && self.library.is_current(file)
            && let Some(pool) = self.library.content.pools.get(id)
        {
            for warning in pool.unreachable_entries() {
                diagnostics.push(FieldDiagnostic {
                    field: warning.field,
                    message: warning.message,
                    is_error: false,
                });
            }
        }
        diagnostics
    }

    /// Changes a file's definition and saves it. Returns the step for the undo history, unless nothing changed.
    pub fn edit(
        &self,
        file: &str,
        change: impl FnOnce(&mut dyn AnyDefinition, &KnownIds) -> Result<(), String>,
    ) -> Result<Option<Command>, String> {
        let kind = file_kind(file).map_err(|error| error.message)?;
        let path = disk_path(file);
        let old_bytes = std::fs::read(&path).map_err(|error| format!("{file} cannot be read: {error}"))?;
        let old_text = decode(file, &old_bytes).map_err(|error| error.to_string())?;
        let mut definition = kind.parse(file, &old_text).map_err(|error| error.to_string())?;

        let old_value = definition.compact();
        change(&mut *definition, &self.known_ids)?;
        let new_value = definition.compact();
        if new_value == old_value {
            return Ok(None);
        }

        let new_text = edited_text(file, &old_text, &old_value, &new_value)?;
        let edit = FileEdit::save(path, old_bytes, new_text, self.events.clone())?;
        Ok(Some(Command::new(edit)))
    }

    /// The text that a new file starts with: that of the file `template`, or a blank definition if there is none.
    pub fn initial_text(&self, kind: &FileKind, template: &str) -> String {
        match self.data.bytes(template) {
            Some(bytes) => ashroot_core::text::decode(bytes).text.into_owned(),
            None => blank_text(kind, &self.known_ids),
        }
    }

    /// Writes a new file. Fails if it exists already.
    pub fn create(&self, file: &str, bytes: &[u8]) -> Result<(), String> {
        file_edit::create_file(&disk_path(file), bytes)?;
        self.events.saved_at.set(Some(Instant::now()));
        Ok(())
    }
}

/// The text of a file after its value has changed. Both values are compact RON.
pub fn edited_text(file: &str, old_text: &str, old_value: &str, new_value: &str) -> Result<String, String> {
    let kind = file_kind(file).map_err(|error| error.message)?;
    let reread = |text: &str| kind.parse(file, text).map(|definition| definition.compact());
    let new_text = splice_without_defaults(old_text, old_value, new_value, &|text| reread(text).ok())
        .ok_or(format!("{file} is nested too deeply to be saved"))?;
    if reread(&new_text).map_err(|error| error.message)? != new_value {
        return Err(format!("This change does not fit the layout of {file}. Make it in a text editor."));
    }
    Ok(new_text)
}

/// The text of a definition with nothing filled in but what its constraints demand.
fn blank_text(kind: &FileKind, known_ids: &KnownIds) -> String {
    let mut definition = kind.blank();
    Constraints::default().enforce(&mut *definition, known_ids);
    tidy(&definition.compact()).unwrap_or_default()
}

fn file_kind(file: &str) -> Result<&'static FileKind, Diagnostic> {
    FileKind::of(file).ok_or(Diagnostic::of_file(file, "is not in a content folder"))
}
