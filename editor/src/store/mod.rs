//! The content folder, as the editor reads and changes it. The disk is the only copy: every edit is saved at once.

mod constraints;
mod file_edit;
mod new_enemy;
mod paths;
mod references;
mod renaming;
mod resource;
mod ron_file;
mod scene_bytes;
mod selection;

pub use constraints::Constraints;
pub use file_edit::Rename;
pub use new_enemy::new_enemy_text;
pub use paths::{
    PREFABS_FOLDER, ROOMS_FOLDER, check_file_name, content_file, creatable_folders, disk_path,
    first_unused_file, id_in_folder, is_model,
};
pub use resource::register_ron_loader;
#[cfg(test)]
pub use ron_file::edited_text;
pub use scene_bytes::scene_bytes;
pub use selection::{FileSelection, show_file};

use crate::workspace::{OpenMod, Workspace};
use ashroot::assets::{AssetLibrary, ContentFiles, FileWatcher, REGISTRY_FILE};
use ashroot_content::{AnyDefinition, Diagnostic, FileKind, KnownIds, title_of};
use ashroot_level::space::Cylinder;
use file_edit::{FileChange, FileEdit, StoreEvents};
use fyroxed_base::command::Command;
use references::ReferenceIndex;
use renaming::FileOperations;
use ron_file::{blank_text, change_definition, parse_file};
use std::rc::Rc;

/// A pool with nothing in it would be an error.
const SMALLEST_POOL: &str = include_str!("smallest_pool.ron");

/// Reads and writes content files, which are named by their paths inside `data/`.
pub struct ContentStore {
    /// The last good version of every file.
    pub library: AssetLibrary,
    /// The ids in each content folder.
    pub known_ids: KnownIds,
    /// Goes up whenever a room or a prefab changes.
    pub scenes_version: u32,
    pub references: ReferenceIndex,
    pub workspace: Workspace,
    pub open_mod: Option<OpenMod>,
    /// Every file as it was last read.
    pub data: ContentFiles,
    watcher: FileWatcher,
    events: Rc<StoreEvents>,
}

/// What a reload has found.
#[derive(Clone, Copy)]
pub struct Reload {
    /// Whether a file has come or gone, or one that the engine loads has changed.
    pub concerns_engine: bool,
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
    pub fn open(data: ContentFiles, workspace: Workspace, open_mod: Option<OpenMod>) -> Self {
        let mut library = AssetLibrary::empty(ashroot::manifest());
        library.update(&data);
        let mut references = ReferenceIndex::default();
        references.update(&data, &library);
        Self {
            known_ids: library.known_ids(),
            library,
            scenes_version: 0,
            references,
            workspace,
            open_mod,
            watcher: data.watch(),
            data,
            events: Rc::default(),
        }
    }

    /// Reloads what the editor or another program has saved. It returns `None` if no file has changed.
    pub fn reload_changes(&mut self) -> Option<Reload> {
        let is_saved_by_editor = self.events.has_saved.take();
        // The watchers are asked in any case, so that they do not report the same save again.
        let is_seen = self.watcher.take_changed() | self.open_mod.as_ref().is_some_and(OpenMod::take_changed);
        if !is_saved_by_editor && !is_seen {
            return None;
        }
        let old_data = self.data.clone();
        if let Err(error) = self.read_files() {
            self.report_error(error);
        }
        let changes = self.library.update(&self.data);
        self.known_ids = self.library.known_ids();
        if changes.scenes {
            self.scenes_version += 1;
        }
        let concerns_engine = !engine_view(&old_data).eq(engine_view(&self.data));
        if !changes.any_file && !concerns_engine {
            return None;
        }
        self.references.update(&self.data, &self.library);
        Some(Reload { concerns_engine })
    }

    fn read_files(&mut self) -> Result<(), String> {
        self.data.reload().map_err(|error| error.to_string())?;
        let Some(open_mod) = &mut self.open_mod else { return Ok(()) };
        let stored = open_mod
            .store_changes(&self.data.iter().map(|(file, bytes)| (file.to_owned(), bytes.clone())).collect());
        if open_mod.fetch_changes()? {
            self.data.reload().map_err(|error| error.to_string())?;
        }
        stored
    }

    /// Has the next update reload, because the stock editor is about to save a scene.
    pub fn expect_save(&self) {
        self.events.has_saved.set(true);
    }

    /// The files that a step has renamed since the last call.
    pub fn take_renames(&self) -> Vec<Rename> {
        self.events.renames.take()
    }

    /// Whether the editor has saved a file since the last reload.
    pub fn needs_reload(&self) -> bool {
        self.events.has_saved.get()
    }

    /// Tells the user, in the error banner, why something that they asked for was not done.
    pub fn report_error(&self, error: impl ToString) {
        self.events.report_error(error);
    }

    /// Tells the user, in the same banner, that something has been done.
    pub fn report_success(&self, text: impl ToString) {
        self.events.success.set(Some(text.to_string()));
    }

    pub fn take_success(&self) -> Option<String> {
        self.events.success.take()
    }

    pub fn take_error(&self) -> Option<String> {
        self.events.error.take()
    }

    /// Parses a file without validating it.
    pub fn read(&self, file: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
        let bytes = self.data.bytes(file).ok_or(Diagnostic::of_file(file, "does not exist"))?;
        parse_file(file, bytes)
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
            let out_of_bounds = pool.entries_out_of_bounds(&self.library.content.stats);
            for warning in pool.unreachable_entries().into_iter().chain(out_of_bounds) {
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
        let before =
            std::fs::read(disk_path(file)).map_err(|error| format!("{file} cannot be read: {error}"))?;
        let Some(text) = change_definition(file, &before, |definition| change(definition, &self.known_ids))?
        else {
            return Ok(None);
        };
        let change =
            FileChange { file: file.to_owned(), before: Some(before), after: Some(text.into_bytes()) };
        self.save(FileEdit::new(format!("Edit {file}"), vec![change], Vec::new())).map(Some)
    }

    /// Renames a file and updates every reference to it. Returns the step for the undo history.
    pub fn rename(&self, file: &str, name: &str) -> Result<Command, String> {
        self.save(self.operations().rename(file, name)?)
    }

    /// Deletes a file, or all in a folder. Returns the step for the undo history.
    pub fn delete(&self, path: &str) -> Result<Command, String> {
        self.save(self.operations().delete(path)?)
    }

    /// Says what [`Self::delete`] would break.
    pub fn describe_deletion(&self, path: &str) -> String {
        self.operations().describe_deletion(path)
    }

    fn operations(&self) -> FileOperations<'_> {
        let built_in = self.open_mod.as_ref().map(|open_mod| &open_mod.built_in);
        FileOperations { files: &self.data, library: &self.library, references: &self.references, built_in }
    }

    fn save(&self, edit: FileEdit) -> Result<Command, String> {
        edit.save(self.events.clone()).map(Command::new)
    }

    /// The text that a new file starts with: that of the file `template`, or a blank definition if there is none.
    pub fn initial_text(&self, kind: &FileKind, template: &str, id: &str) -> String {
        match self.data.bytes(template) {
            Some(bytes) => ashroot_core::text::decode(bytes).text.into_owned(),
            None if kind.folder == "enemies" => {
                new_enemy_text(&self.known_ids, id, "crate", Cylinder { radius: 0.6, height: 1.0 })
            }
            None if kind.folder == "stats" => {
                format!(
                    "(\n    title: {:?},\n    bounds: (min: 0, max: 200),\n    modifiers: [(attribute: Damage, amount: 1)],\n)\n",
                    title_of(id)
                )
            }
            None if kind.folder == "augments" => SMALLEST_POOL.to_owned(),
            None => blank_text(kind, &self.known_ids),
        }
    }

    /// Writes a new file. Fails if it exists already.
    pub fn create(&self, file: &str, bytes: &[u8]) -> Result<(), String> {
        file_edit::create_file(&disk_path(file), bytes)?;
        self.events.has_saved.set(true);
        Ok(())
    }
}

/// The name of every file, and the bytes of those that the engine loads.
fn engine_view(data: &ContentFiles) -> impl Iterator<Item = (&str, Option<&[u8]>)> {
    let files = data.iter().filter(|(file, _)| *file != REGISTRY_FILE);
    files.map(|(file, bytes)| (file, (!file.ends_with(".ron")).then_some(&**bytes)))
}
