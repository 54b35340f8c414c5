//! The Fyrox editor with Ashroot's nodes, files and panels.

mod banner;
mod browser;
mod files;
mod form;
mod keys;
mod launcher;
mod new_file;
mod page;
mod panels;
mod report;
mod screens;
mod setup;
mod studio;
mod viewport;
mod widgets;

use ashroot::{Game, assets::Data, settings::Quality, terminal::print_stderr};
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

const FIRST_SCENE: &str = "data/rooms/colonnade.rgs";

/// The Fyrox editor with Ashroot's panels. Start it inside a checkout.
#[derive(Parser)]
#[command(name = "editor", version)]
struct Cli {
    /// Scenes and screens to open, and a RON file to show in the Inspector
    files: Vec<PathBuf>,
    /// Set how much the picture may cost, as in the game; the editor remembers it
    #[arg(long, value_parser = PossibleValuesParser::new(Quality::VARIANTS).try_map(|name| name.parse::<Quality>()))]
    quality: Option<Quality>,
    /// Print the words on screen and their places as a JSON line whenever they change
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    match open(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            print_stderr(format!("error: {cause}"));
            ExitCode::FAILURE
        }
    }
}

fn open(cli: Cli) -> Result<(), String> {
    let data = Data::checkout_folder().ok_or("the editor must be started inside a checkout of Ashroot")?;
    // The standard library would spell it `\\?\C:\…` on Windows, which Cargo refuses as a working folder.
    let root =
        dunce::canonicalize(data.join("..")).map_err(|error| format!("{}: {error}", data.display()))?;
    let given: Vec<PathBuf> = cli.files.iter().map(|file| inside(&root, file)).collect::<Result<_, _>>()?;
    let (texts, mut scenes): (Vec<_>, Vec<_>) =
        given.into_iter().partition(|file| file.extension().is_some_and(|it| it == "ron"));
    if scenes.is_empty() {
        scenes.extend(inside(&root, &root.join(FIRST_SCENE)));
    }
    // The engine reads its settings and finds every resource relative to the working directory.
    std::env::set_current_dir(&root).map_err(|error| format!("{}: {error}", root.display()))?;
    let data = Data::read(files::DATA.as_ref()).map_err(|fault| fault.to_string())?;
    let event_loop = EventLoop::new().map_err(|_| "cannot open a window: there is no display")?;
    Log::enable_writing_to_stdout(!cli.json);
    let mut editor = Editor::new(Some(StartupData { working_directory: root, scenes, named_objects: false }));
    editor.add_game_plugin(Game::default());
    setup::prepare(&mut editor, cli.quality);
    let first_file = texts.first().and_then(|file| files::inside_data(file));
    editor.add_editor_plugin(studio::Plugin::new(data, first_file));
    if cli.json {
        editor.add_editor_plugin(report::Reporter::default());
    }
    editor.run(event_loop);
    Ok(())
}

/// A file's path from the checkout's root. The engine panics on one outside it.
fn inside(root: &Path, file: &Path) -> Result<PathBuf, String> {
    let whole = dunce::canonicalize(file).map_err(|error| format!("{}: {error}", file.display()))?;
    whole
        .strip_prefix(root)
        .map(Path::to_owned)
        .map_err(|_| format!("{}: is outside the checkout", file.display()))
}
