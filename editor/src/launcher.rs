//! Starts the game from the editor, with the editor's selected build profile.

use crate::{open_scene::OpenScene, store::ContentStore};
use fyrox::{core::log::Log, graph::SceneGraph, gui::widget::WidgetMessage};
use fyroxed_base::{Editor, Mode, utils::window_content};
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, ChildStderr, Stdio},
};

#[derive(Default)]
pub struct Launcher {
    /// The command-line options for the loadout's difficulty, weapon and augments.
    pub player_options: Vec<String>,
    /// Further options for the editor's own Play button, while a room is open.
    pub room_options: Vec<String>,
    /// The same, while a prefab is open.
    pub prefab_options: Vec<String>,
    /// The game that a panel has started, while it runs.
    game: Option<Child>,
}

impl Launcher {
    /// Writes the options into the command that the editor's own Play button is about to run.
    pub fn prepare_play_button(&self, editor: &mut Editor, store: &ContentStore) {
        let scene_options = match OpenScene::current(editor) {
            Some(scene) if scene.prefab_id().is_some() => &self.prefab_options[..],
            Some(_) => &self.room_options,
            None => &[],
        };
        let build = &mut editor.settings.build;
        let Some(profile) = build.profiles.get_mut(build.selected_profile) else { return };
        let command = &mut profile.run_command;
        set_game_options(
            &command.command,
            &mut command.args,
            store,
            &[&self.player_options, scene_options].concat(),
        );
        command.skip_passthrough_marker = true;
    }

    /// Starts the game. One that was started this way before is stopped first.
    pub fn start_game(&mut self, editor: &Editor, store: &ContentStore, options: &[String]) {
        self.stop_game();
        let build = &editor.settings.build;
        let Some(profile) = build.profiles.get(build.selected_profile) else {
            store.report_error("The game cannot start, because no build profile is selected.");
            return;
        };
        let mut command = profile.run_command.clone();
        set_game_options(&command.command, &mut command.args, store, options);
        Log::info(format!("Running {command}"));
        match command.make_command().stdout(Stdio::null()).stderr(Stdio::piped()).spawn() {
            Ok(mut game) => {
                if let Some(stderr) = game.stderr.take() {
                    std::thread::spawn(move || forward_to_log(stderr));
                }
                store.report_success("Starting the game\u{2026}");
                self.game = Some(game);
            }
            Err(error) => store.report_error(format!("{} cannot be run: {error}", command.command)),
        }
    }

    pub fn stop_game(&mut self) {
        if let Some(mut game) = self.game.take() {
            // The game may have ended by itself.
            let _ = game.kill().and_then(|()| game.wait());
        }
    }

    pub fn update(&mut self, editor: &Editor) {
        if matches!(editor.mode, Mode::Play { .. }) {
            keep_files_editable(editor);
        }
        let is_running = self.game.as_mut().is_some_and(|game| matches!(game.try_wait(), Ok(None)));
        if !is_running {
            self.game = None;
        }
    }
}

/// Replaces the game's arguments. If another program, such as Cargo, starts the game, they are those after `--`.
fn set_game_options(program: &str, arguments: &mut Vec<String>, store: &ContentStore, options: &[String]) {
    if Path::new(program) == store.workspace.game {
        arguments.clear();
    } else {
        arguments.truncate(arguments.iter().position(|argument| argument == "--").unwrap_or(usize::MAX));
        arguments.push("--".to_owned());
    }
    arguments.extend(store.workspace.game_options());
    arguments.extend_from_slice(options);
}

fn forward_to_log(stderr: ChildStderr) {
    for line in BufReader::new(stderr).lines().map_while(Result::ok) {
        Log::info(line);
    }
}

/// The editor locks its windows while the game runs. The game reloads what is saved, so this unlocks three.
fn keep_files_editable(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let inspector = ui.find_handle_by_name_from_root("Inspector").to_variant();
    for window in [inspector, editor.asset_browser.window, editor.world_viewer.window] {
        let content = window_content(window, ui);
        if ui.try_get_node(content).is_ok_and(|widget| !widget.enabled()) {
            ui.send(content, WidgetMessage::Enabled(true));
        }
    }
}
