//! Starts the game from the editor, with the editor's selected build profile.

use crate::{files::Workshop, widgets::Widget};
use fyrox::{core::log::Log, graph::SceneGraph, gui::widget::WidgetMessage};
use fyroxed_base::{Editor, Mode, utils::window_content};
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

/// Logged when a panel starts the game, which takes a while if it has to be built.
pub const STARTING: &str = "Building and starting the game\u{2026}";

#[derive(Default)]
pub struct Launcher {
    /// Options for every game: the difficulty and the loadout.
    pub loadout: Vec<String>,
    /// Further ones for the editor's own Play button.
    pub room_options: Vec<String>,
    /// A game that a panel has started.
    game: Option<Child>,
}

impl Launcher {
    /// Writes the options into the command that the editor's own Play button is about to run.
    pub fn prepare_play_button(&self, editor: &mut Editor) {
        let is_screen = editor
            .scenes
            .current_scene_entry_ref()
            .path
            .as_ref()
            .is_some_and(|it| it.extension().is_some_and(|it| it == "ui"));
        let build = &mut editor.settings.build;
        let Some(profile) = build.profiles.get_mut(build.selected_profile) else { return };
        let command = &mut profile.run_command;
        command.args.truncate(own_arguments(&command.args).len());
        command.args.push("--".to_owned());
        command
            .args
            .extend(self.loadout.iter().chain(self.room_options.iter().filter(|_| !is_screen)).cloned());
        command.skip_passthrough_marker = true;
    }

    /// Starts the game, in the place of one that was started this way before.
    pub fn start(&mut self, editor: &Editor, shop: &Workshop, options: &[String]) {
        self.stop();
        let build = &editor.settings.build;
        let Some(mut run) =
            build.profiles.get(build.selected_profile).map(|profile| profile.run_command.clone())
        else {
            return shop.complain("no build profile is selected");
        };
        run.args = [own_arguments(&run.args), &["--".to_owned()], options].concat();
        Log::info(format!("Running {run}"));
        match run.make_command().stdout(Stdio::null()).stderr(Stdio::piped()).spawn() {
            Ok(mut game) => {
                let said = game.stderr.take().map(BufReader::new);
                std::thread::spawn(|| {
                    said.into_iter().flat_map(BufRead::lines).map_while(Result::ok).for_each(Log::info)
                });
                Log::info(STARTING);
                self.game = Some(game);
            }
            Err(error) => shop.complain(format!("{} cannot be run: {error}", run.command)),
        }
    }

    pub fn stop(&mut self) {
        if let Some(mut game) = self.game.take() {
            // It may have ended by itself.
            let _ = game.kill().and_then(|()| game.wait());
        }
    }

    pub fn update(&mut self, editor: &Editor) {
        if matches!(editor.mode, Mode::Play { .. }) {
            keep_files_editable(editor);
        }
        self.game.take_if(|game| !matches!(game.try_wait(), Ok(None)));
    }
}

/// The arguments of `cargo` itself.
fn own_arguments(arguments: &[String]) -> &[String] {
    arguments.split(|argument| argument == "--").next().unwrap_or_default()
}

/// The editor locks its panels while the game runs; but the game picks up what is saved, so these stay open.
fn keep_files_editable(editor: &Editor) {
    let ui = editor.engine.user_interfaces.first();
    let inspector = ui.find_handle_by_name_from_root("Inspector").to_variant();
    let windows = [inspector, editor.asset_browser.window, editor.world_viewer.window];
    let contents: [Widget; 3] = windows.map(|window| window_content(window, ui));
    for content in
        contents.into_iter().filter(|&content| ui.try_get_node(content).is_ok_and(|it| !it.enabled()))
    {
        ui.send(content, WidgetMessage::Enabled(true));
    }
}
