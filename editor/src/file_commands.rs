//! The commands that ask a question first: renaming and deleting files, opening a mod, and exporting.

use crate::{
    store::{ContentStore, check_file_name},
    widgets::{self, Prompt, Widget, editor_ui},
    workspace::{export_mod, export_project},
};
use ashroot::assets::find_mod_root;
use fyrox::{
    core::{log::Log, uuid::Uuid},
    gui::{UserInterface, menu::MenuItemMessage, message::UiMessage},
};
use fyroxed_base::{Editor, Message, menu::create_menu_item};
use std::{path::Path, process::Command};

#[derive(Clone)]
pub enum FileCommand {
    Rename(String),
    /// A file or a folder.
    Delete(String),
    OpenMod,
    ExportMod,
    ExportProject,
}

pub struct FileCommands {
    prompt: Prompt,
    asked: FileCommand,
    /// Show Folder, Open Mod and Export Mod, for the Ashroot menu.
    pub menu_items: [Widget; 3],
}

impl FileCommands {
    pub fn new(ui: &mut UserInterface) -> Self {
        let menu_items = ["Show Folder", "Open Mod\u{2026}", "Export Mod\u{2026}"]
            .map(|text| create_menu_item(text, Uuid::new_v4(), Vec::new(), &mut ui.build_ctx()).to_base());
        Self { prompt: Prompt::new(ui), asked: FileCommand::OpenMod, menu_items }
    }

    pub fn ask(&mut self, ui: &mut UserInterface, store: &ContentStore, command: FileCommand) {
        let workspace = &store.workspace;
        let mod_name = workspace.mod_name();
        let in_export_folder =
            |name: String| Some(workspace.export_folder().join(name).display().to_string());
        let (title, question, answer, action) = match &command {
            FileCommand::Rename(file) if store.data.bytes(file).is_none() => {
                return store.report_error("A folder cannot be renamed.");
            }
            FileCommand::Rename(file) => {
                let question = format!(
                    "Enter a new name for {file}. Every reference to it is updated, and Ctrl+Z undoes it all."
                );
                (
                    "Rename",
                    question,
                    Path::new(file).file_stem().map(|stem| stem.to_string_lossy().into_owned()),
                    "Rename it",
                )
            }
            FileCommand::Delete(path) => (
                "Delete",
                format!("Delete {path}? {} Ctrl+Z brings it back.", store.describe_deletion(path)),
                None,
                "Delete it",
            ),
            FileCommand::OpenMod => {
                let folder = workspace.home.mods_folder();
                let question = format!(
                    "Enter the name of a new or an installed mod in {}, or the whole path of a mod's folder. The editor starts again.",
                    folder.display()
                );
                ("Open a mod", question, Some(mod_name.unwrap_or_default().into_owned()), "Open it")
            }
            FileCommand::ExportMod => {
                let Some(name) = mod_name else {
                    return store.report_error("No mod is open. Choose Ashroot > Open Mod first.");
                };
                let question =
                    "The zip file has all of the mod's own files. A player puts it in their mods folder.";
                ("Export the mod", question.to_owned(), in_export_folder(format!("{name}.zip")), "Export")
            }
            FileCommand::ExportProject => {
                let question = "The folder gets the game's program and all of the content, and plays by itself on this system.";
                (
                    "Export the project",
                    question.to_owned(),
                    in_export_folder(format!("{}_game", mod_name.unwrap_or("ashroot".into()))),
                    "Export",
                )
            }
        };
        self.prompt.open(ui, title, &question, answer.as_deref(), action);
        self.asked = command;
    }

    pub fn on_message(&mut self, message: &mut UiMessage, editor: &mut Editor, store: &ContentStore) {
        if let Some(MenuItemMessage::Click) = message.data() {
            let [show_folder, open_mod, export_mod] = self.menu_items;
            let item = message.destination();
            if item == show_folder {
                show_in_file_manager(store);
            } else if item == open_mod {
                self.ask(editor_ui(editor), store, FileCommand::OpenMod);
            } else if item == export_mod {
                self.ask(editor_ui(editor), store, FileCommand::ExportMod);
            } else if item == editor.menu.file_menu.export_project {
                // The stock exporter builds with Cargo, and looks for a program of another name.
                widgets::consume_message(message);
                self.ask(editor_ui(editor), store, FileCommand::ExportProject);
            }
        }
        if let Some(answer) = self.prompt.on_message(message, editor_ui(editor)) {
            let result = run_command(&self.asked, &answer, editor, store);
            self.prompt.finish(editor_ui(editor), result);
        }
    }
}

fn run_command(
    command: &FileCommand,
    answer: &str,
    editor: &Editor,
    store: &ContentStore,
) -> Result<(), String> {
    let workspace = &store.workspace;
    let destination = workspace.export_folder().join(answer);
    match command {
        FileCommand::Rename(file) => editor.message_sender.send_command(store.rename(file, answer)?),
        FileCommand::Delete(path) => editor.message_sender.send_command(store.delete(path)?),
        FileCommand::OpenMod => start_editor_on_mod(editor, store, answer)?,
        FileCommand::ExportMod | FileCommand::ExportProject => {
            check_can_export(editor, store)?;
            match command {
                FileCommand::ExportMod => export_mod(&workspace.own_folder(), &destination)?,
                _ => export_project(workspace, &store.data, &destination)?,
            }
            store.report_success(format!("Exported to {}", destination.display()));
        }
    }
    Ok(())
}

fn check_can_export(editor: &Editor, store: &ContentStore) -> Result<(), String> {
    if let Some(scene) = editor.scenes.iter().find(|entry| entry.has_unsaved_changes && entry.path.is_some())
    {
        return Err(format!("Save {} first.", scene.name()));
    }
    match store.library.diagnostics().first().cloned().or_else(|| store.library.flaws().into_iter().next()) {
        Some(error) => Err(format!("Fix this first. {error}")),
        None => Ok(()),
    }
}

fn start_editor_on_mod(editor: &Editor, store: &ContentStore, name_or_path: &str) -> Result<(), String> {
    let workspace = &store.workspace;
    if Path::new(name_or_path).is_relative() {
        check_file_name(&name_or_path.replace(' ', "_"))?;
    }
    let folder = workspace.home.mods_folder().join(name_or_path);
    if workspace
        .mod_folder
        .as_ref()
        .is_some_and(|open| dunce::canonicalize(&folder).is_ok_and(|folder| folder == *open))
    {
        return Err("That mod is open already.".to_owned());
    } else if folder.exists() {
        // The new editor would refuse such a mod too, but nobody would see why.
        let root = find_mod_root(&folder).map_err(|error| error.to_string())?;
        let built_in = store.open_mod.as_ref().map_or(&store.data, |open_mod| &open_mod.built_in);
        built_in.with_mods(&[root]).map_err(|error| error.to_string())?;
    }
    let started = Command::new(&workspace.editor)
        .arg("--mod")
        .arg(folder)
        .current_dir(&workspace.launch_folder)
        .spawn();
    started.map_err(|error| format!("The editor cannot be started: {error}"))?;
    editor.message_sender.send(Message::Exit { force: false });
    Ok(())
}

fn show_in_file_manager(store: &ContentStore) {
    let folder = store.workspace.own_folder();
    store.report_success(format!("Your files are in {}", folder.display()));
    Log::verify(open::that_detached(folder));
}
