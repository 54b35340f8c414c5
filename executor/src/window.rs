//! Starts the engine and runs the game in a window, for `play`, `screenshot` and `replay watch`.

use crate::{
    cli::{GlobalArgs, PlayArgs},
    error::CommandError,
    load,
    output::print_json,
};
use ashroot::{Game, Options, StartMode, assets::AssetLibrary, terminal::print_stderr};
use ashroot_bot::sandbox::Sandbox;
use ashroot_core::ids::Depth;
use ashroot_language::{ENGLISH, PSEUDO};
use ashroot_level::dungeon::{FloorError, FloorPlan};
use fyrox::{
    core::log::LogMessage,
    engine::{Engine, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
};
use std::{cell::RefCell, collections::BTreeSet, panic, path::Path, rc::Rc, sync::mpsc::Receiver, thread};

/// How many times a second the engine updates the screens and sound nodes. It is enough for any display.
const ENGINE_UPDATE_RATE: f32 = 120.0;
/// Engine messages that begin like this are not printed. Missing `.meta` and `.options` files do no harm.
const IGNORED_ENGINE_MESSAGES: [&str; 2] = ["Unable to load metadata", "Unable to load options file"];

/// Turns the command line into the game's options.
pub fn game_options(global: &GlobalArgs, args: &PlayArgs) -> Options {
    let start = if args.bot.is_some() || args.subject.is_some() || args.realm.is_some() || args.measure {
        StartMode::Run
    } else if args.tutorial {
        StartMode::Tutorial
    } else {
        StartMode::Title
    };
    let sandbox = Sandbox {
        subject: args.subject.clone(),
        realm: args.realm.clone(),
        weapon: args.weapon.clone(),
        augments: args.wear.clone(),
        ..Sandbox::default()
    };
    Options {
        start,
        seed: global.seed.clone(),
        mode: global.mode.clone(),
        difficulty: global.difficulty.clone(),
        window_size: args.window.size,
        bot: args.bot,
        camera: args.window.camera,
        language: args.window.language.clone(),
        sandbox,
        quality: args.window.quality.unwrap_or_default(),
        uses_stored_quality: args.window.quality.is_none(),
        ..Options::new(global.home())
    }
}

/// Has the game print the report of each frame as JSON, unless it is the same as the last.
pub fn print_changed_frames(options: &mut Options) {
    let mut last_report = None;
    options.on_frame = Box::new(move |report| {
        if last_report.as_ref() != Some(&report) {
            // The game goes on even if nobody reads its output.
            let _ = print_json(&report);
            last_report = Some(report);
        }
    });
}

/// Loads the content, opens the window, and returns when it closes.
pub fn run_game(
    global: &GlobalArgs,
    args: &PlayArgs,
    mut options: Options,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    let mut data = load::data_without_mods(global)?;
    if args.wear.len() > Sandbox::MAX_AUGMENTS {
        return Err(CommandError::Failed(format!("at most {} augments can be worn", Sandbox::MAX_AUGMENTS)));
    }
    // The editor's Play button passes whatever file is open: a screen too, and a prefab with something to try.
    let is_room = |file: &&Path| {
        let is_prefab = file.parent().is_some_and(|folder| folder.ends_with("prefabs"));
        file.extension().is_none_or(|extension| extension != "ui") && !(is_prefab && args.subject.is_some())
    };
    let scene = args.override_scene.as_deref().filter(is_room);
    let room = scene.map(|file| data.add_room(file)).transpose()?;
    let window_attributes = options.window_attributes();
    let mut library = AssetLibrary::empty(ashroot::manifest());
    options.mods = load::mod_choice(global);
    let data = options.mods.load(&data, &mut library)?;
    load::print_mods(&options.mods, &data);
    let engine = data.create_engine(GraphicsContextParams { window_attributes, ..Default::default() });

    // Every error that can be found without a window is reported before one opens.
    if let Some(code) = &options.language {
        check_language(code, &library)?;
    }
    let setup = global.setup(global.first_seed(), &library.content)?;
    options.hero.clone_from(&global.hero);
    options.heat = global.heat.map(|_| setup.heat.clone());
    let plan = FloorPlan::new(&library.content, &setup, Depth(0))?;
    if let Some(room) = room {
        if let Err(FloorError::Room { cause: reason, .. }) = plan.single_room(&room) {
            let file = data.display_path(&format!("rooms/{room}.rgs"));
            return Err(CommandError::Failed(format!("{file}: cannot be played as a room: it {reason}")));
        }
        options.sandbox.room = Some(room.clone());
        options.start = StartMode::Room(room);
    }
    if options.sandbox != Sandbox::default() {
        options.sandbox.start(&library.content, library.yard(), setup)?;
    }

    options.hot_reload_data = options.screenshot.is_none().then_some(data);
    run_event_loop(engine, library, options, engine_log)
}

fn check_language(code: &str, library: &AssetLibrary) -> Result<(), CommandError> {
    let files = library.language_files();
    let codes: BTreeSet<&str> =
        files.iter().map(|file| file.code.as_str()).chain([ENGLISH, PSEUDO]).collect();
    if codes.contains(code) {
        return Ok(());
    }
    Err(CommandError::Failed(format!(
        "there is no language `{code}`; there are {}",
        Vec::from_iter(codes).join(", ")
    )))
}

fn run_event_loop(
    engine: Engine,
    library: AssetLibrary,
    mut options: Options,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    let error = Rc::new(RefCell::new(None));
    let error_slot = error.clone();
    options.on_failure = Box::new(move |message| *error_slot.borrow_mut() = Some(message));
    install_graphics_panic_hook();
    let event_loop = EventLoop::new()
        .map_err(|_| CommandError::Failed("cannot open a window: there is no display".into()))?;
    thread::spawn(move || print_engine_log(engine_log));

    let mut executor = Executor::new(Some(event_loop));
    *executor = engine;
    executor.set_resource_hot_reloading_enabled(false);
    executor.set_desired_update_rate(ENGINE_UPDATE_RATE);
    executor.set_throttle_frame_interval(0);
    executor.add_plugin(Game::playing(library, options));
    executor.run();
    match error.take() {
        Some(message) => Err(CommandError::Failed(message)),
        None => Ok(()),
    }
}

/// Prints each message once, because the engine repeats some on every frame.
fn print_engine_log(engine_log: Receiver<LogMessage>) {
    let mut printed = BTreeSet::new();
    for message in engine_log {
        let is_ignored = IGNORED_ENGINE_MESSAGES.iter().any(|prefix| message.content.starts_with(prefix));
        if !is_ignored && printed.insert(message.content.clone()) {
            print_stderr(format!("engine: {}", message.content.trim_end()));
        }
    }
}

/// The engine panics when OpenGL does not start, and its windowing panics when a library is missing. This turns
/// those panics into an error message.
fn install_graphics_panic_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let is_in_windowing = panic.location().is_some_and(|location| {
            ["glutin", "xkbcommon"].iter().any(|name| location.file().contains(name))
        });
        if is_in_windowing || message.starts_with("Unable to initialize graphics context") {
            print_stderr(format!(
                "error: cannot open a window with OpenGL 3.3; scripts/play installs what it needs ({message})"
            ));
            std::process::exit(1);
        }
        previous_hook(panic);
    }));
}
