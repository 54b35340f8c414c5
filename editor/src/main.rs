//! The Fyrox editor with Ashroot's nodes, files and panels.
//!
//! Imports go one way. Each layer uses only those before it: `widgets`, `workspace`, `store`, `form`, `viewport` and
//! the other tools that panels share, `panels`, and last `plugin`, which ties them together.

mod asset_browser;
mod build_profiles;
mod engine_resources;
mod error_banner;
mod file_commands;
mod file_inspector;
mod form;
mod json_report;
mod launcher;
mod loadout;
mod new_file_dialog;
mod node_placer;
mod open_scene;
mod panels;
mod plugin;
mod prefabs;
mod reference_links;
mod room_kinds;
mod scene_files;
mod screen_preview;
mod setup;
mod shortcuts;
mod store;
mod viewport;
mod widgets;
mod workspace;

use ashroot::{Game, assets::ContentFiles, settings::Quality, terminal::print_stderr};
use clap::{
    Parser,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData};
use std::{path::PathBuf, process::ExitCode};
use strum::VariantNames;
use workspace::{OpenMod, Workspace};

/// The scene that opens when the command line names none, and no open mod has one.
const DEFAULT_SCENE: &str = "data/rooms/colonnade.rgs";

/// The Fyrox editor with Ashroot's panels. In a checkout it edits data/, and anywhere else a mod.
#[derive(Parser)]
#[command(name = "editor", version)]
struct Cli {
    /// Scenes and screens to open, and a RON file to show in the Inspector
    files: Vec<PathBuf>,
    /// Open this mod's folder over the built-in content, and write only to it; a new folder is created
    #[arg(long = "mod", value_name = "FOLDER")]
    mod_folder: Option<PathBuf>,
    /// Set the graphics quality, as in the game; the editor remembers it
    #[arg(long, value_parser = PossibleValuesParser::new(Quality::VARIANTS).try_map(|name| name.parse::<Quality>()))]
    quality: Option<Quality>,
    /// Print the visible widgets, with their text and position, as a JSON line whenever they change
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    match run_editor(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_stderr(format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run_editor(cli: Cli) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|_| "cannot open a window: there is no display")?;
    let (workspace, open_mod) = Workspace::open(cli.mod_folder.as_deref())?;
    let root = workspace.root.clone();
    let mut ron_files = Vec::new();
    let mut scenes = Vec::new();
    for file in &cli.files {
        let path = workspace.path_inside(file)?;
        if path.extension().is_some_and(|extension| extension == "ron") {
            ron_files.push(path);
        } else {
            scenes.push(path);
        }
    }
    if scenes.is_empty() {
        let default_scene = || root.join(DEFAULT_SCENE).exists().then(|| DEFAULT_SCENE.into());
        scenes.extend(open_mod.as_ref().and_then(OpenMod::newest_scene).or_else(default_scene));
    }

    // The engine reads its settings and finds every resource relative to the working directory.
    std::env::set_current_dir(&root).map_err(|error| format!("{}: {error}", root.display()))?;
    let data = ContentFiles::read(workspace::DATA_FOLDER.as_ref()).map_err(|error| error.to_string())?;
    // The engine plays its sound previews through our device.
    let _sound = ashroot::audio::Soundtrack::for_sound_nodes();
    Log::enable_writing_to_stdout(!cli.json);
    build_profiles::store_build_profiles(&workspace);
    let store = store::ContentStore::open(data, workspace, open_mod);

    let mut editor = Editor::new(Some(StartupData { working_directory: root, scenes, named_objects: false }));
    editor.add_game_plugin(Game::default());
    let panel_windows: Vec<String> = panels::PANELS.iter().map(|panel| panel.window_name()).collect();
    setup::configure_editor(&mut editor, cli.quality, &panel_windows);
    let initial_file = ron_files.first().and_then(|path| store::content_file(path));
    editor.add_editor_plugin(plugin::AshrootPlugin::new(store, initial_file));
    if cli.json {
        editor.add_editor_plugin(json_report::JsonReporter::default());
    }
    editor.run(event_loop);
    Ok(())
}
