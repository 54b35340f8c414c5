//! The Fyrox editor with Ashroot's nodes, files and panels.
//!
//! Imports go one way. Each layer uses only those before it: `widgets`, `store`, `form`, `viewport` and the
//! other tools that panels share, `panels`, and last `plugin`, which ties them together.

mod asset_browser;
mod error_banner;
mod file_inspector;
mod form;
mod json_report;
mod launcher;
mod loadout;
mod new_file_dialog;
mod panels;
mod plugin;
mod room_kinds;
mod scene_files;
mod screen_preview;
mod setup;
mod shortcuts;
mod store;
mod viewport;
mod widgets;

use ashroot::{Game, assets::ContentFiles, settings::Quality, terminal::print_stderr};
use clap::{
    Parser,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use strum::VariantNames;

/// The scene that opens when the command line names none.
const DEFAULT_SCENE: &str = "data/rooms/colonnade.rgs";

/// The Fyrox editor with Ashroot's panels. Start it inside a checkout.
#[derive(Parser)]
#[command(name = "editor", version)]
struct Cli {
    /// Scenes and screens to open, and a RON file to show in the Inspector
    files: Vec<PathBuf>,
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
    let root = find_checkout_root()?;
    let mut ron_files = Vec::new();
    let mut scenes = Vec::new();
    for file in &cli.files {
        let path = path_in_checkout(&root, file)?;
        if path.extension().is_some_and(|extension| extension == "ron") {
            ron_files.push(path);
        } else {
            scenes.push(path);
        }
    }
    if scenes.is_empty()
        && let Ok(scene) = path_in_checkout(&root, &root.join(DEFAULT_SCENE))
    {
        scenes.push(scene);
    }

    // The engine reads its settings and finds every resource relative to the working directory.
    std::env::set_current_dir(&root).map_err(|error| format!("{}: {error}", root.display()))?;
    let data = ContentFiles::read(store::DATA_FOLDER.as_ref()).map_err(|error| error.to_string())?;
    // The engine plays its sound previews through our device.
    let _sound = ashroot::audio::Soundtrack::for_sound_nodes();
    let event_loop = EventLoop::new().map_err(|_| "cannot open a window: there is no display")?;
    Log::enable_writing_to_stdout(!cli.json);

    let mut editor = Editor::new(Some(StartupData { working_directory: root, scenes, named_objects: false }));
    editor.add_game_plugin(Game::default());
    let panel_windows: Vec<String> = panels::PANELS.iter().map(|panel| panel.window_name()).collect();
    setup::configure_editor(&mut editor, cli.quality, &panel_windows);
    let initial_file = ron_files.first().and_then(|path| store::content_file(path));
    editor.add_editor_plugin(plugin::AshrootPlugin::new(data, initial_file));
    if cli.json {
        editor.add_editor_plugin(json_report::JsonReporter::default());
    }
    editor.run(event_loop);
    Ok(())
}

fn find_checkout_root() -> Result<PathBuf, String> {
    let data =
        ContentFiles::checkout_folder().ok_or("the editor must be started inside a checkout of Ashroot")?;
    // The standard library would spell the path `\\?\C:\…` on Windows, which Cargo refuses as a working folder.
    dunce::canonicalize(data.join("..")).map_err(|error| format!("{}: {error}", data.display()))
}

/// Returns a file's path from the checkout's root. Fails for a file outside it, on which the engine would panic.
fn path_in_checkout(root: &Path, file: &Path) -> Result<PathBuf, String> {
    let absolute = dunce::canonicalize(file).map_err(|error| format!("{}: {error}", file.display()))?;
    match absolute.strip_prefix(root) {
        Ok(relative) => Ok(relative.to_owned()),
        Err(_) => Err(format!("{}: is outside the checkout", file.display())),
    }
}
