//! `ashroot play`, `screenshot` and `replay watch`: the commands with a window.

use crate::{
    cli::{self, Play, Shared, Window},
    destination::{Destinations, Kind},
    output::{Failure, print_lines, say_json},
    source,
};
use ashroot::{Game, Measure, Options, Screenshot, Start, Timings, assets::Library, terminal::print_stderr};
use ashroot_keep::Tape;
use ashroot_sim::{
    bot::Skill,
    dungeon::{Depth, FloorError, Plan},
    time::Ticks,
    tryout::Tryout,
};
use fyrox::{
    core::log::LogMessage,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
};
use std::{cell::RefCell, collections::BTreeSet, panic, rc::Rc, sync::mpsc::Receiver};

pub fn play(shared: &Shared, play: Play, log: Receiver<LogMessage>) -> Result<(), Failure> {
    let mut options = options(shared, &play);
    let timings = Rc::new(RefCell::new(None));
    if play.measure {
        let (until, timings) = (play.until.map(Ticks), timings.clone());
        let on_end = Box::new(move |measured| *timings.borrow_mut() = Some(measured));
        options.measure = Some(Measure { until, frame_rate: play.frame_rate, on_end });
    } else if shared.json {
        report_frames(&mut options);
    }
    open(shared, &play, options, log)?;
    let lines = |timings: &Timings| timings.to_string().lines().map(str::to_owned).collect();
    timings.take().map_or(Ok(()), |timings| print_lines(shared.json, &timings, lines))
}

pub fn watch(
    shared: &Shared,
    tape: Tape,
    from: Ticks,
    window: Window,
    log: Receiver<LogMessage>,
) -> Result<(), Failure> {
    let play = Play { window, ..Play::default() };
    let mut options = options(shared, &play);
    options.start = Start::Replay(tape.into(), from);
    if shared.json {
        report_frames(&mut options);
    }
    open(shared, &play, options, log)
}

pub fn screenshot(
    shared: &Shared,
    cli::Screenshot { tick, out, mut play }: cli::Screenshot,
    log: Receiver<LogMessage>,
) -> Result<(), Failure> {
    if play.measure || play.tutorial {
        return Err(Failure::Usage("--measure and --tutorial are options of `play` only".into()));
    }
    Destinations::new(shared, &play.override_scene).check(&out, Kind::Picture)?;
    let tick = tick.or((play.bot.is_some()
        || play.override_scene.is_some()
        || play.subject.is_some()
        || play.realm.is_some())
    .then_some(60));
    play.bot = tick.and(play.bot.or(Some(Skill::Expert)));
    let mut options = options(shared, &play);
    options.seed = options.seed.or(tick.map(|_| shared.first_seed().to_string()));
    options.screenshot = Some(Screenshot { tick: tick.map(Ticks), file: out.clone() });
    let last = Rc::new(RefCell::new(None));
    let seen = last.clone();
    options.on_frame = Box::new(move |report| *seen.borrow_mut() = Some(report));
    open(shared, &play, options, log)?;
    last.take().filter(|_| shared.json).map_or(Ok(()), |report| say_json(&report))
}

/// Prints each frame that differs from the last.
fn report_frames(options: &mut Options) {
    let mut last = None;
    options.on_frame = Box::new(move |report| {
        if last.as_ref() != Some(&report) {
            // The game goes on when nobody reads.
            let _ = say_json(last.insert(report));
        }
    });
}

fn options(shared: &Shared, play: &Play) -> Options {
    let mut options = Options::new(shared.home());
    options.start = if play.bot.is_some() || play.subject.is_some() || play.realm.is_some() || play.measure {
        Start::Run
    } else if play.tutorial {
        Start::Tutorial
    } else {
        Start::Title
    };
    options.seed = shared.seed.clone();
    options.mode.clone_from(&shared.mode);
    options.difficulty.clone_from(&shared.difficulty);
    options.size = play.window.size;
    options.bot = play.bot;
    options.camera = play.window.camera;
    options.tryout.subject.clone_from(&play.subject);
    options.tryout.realm.clone_from(&play.realm);
    options.tryout.weapon.clone_from(&play.weapon);
    options.tryout.worn.clone_from(&play.wear);
    options.quality = play.window.quality.unwrap_or_default();
    options.has_stored_quality = play.window.quality.is_none();
    options
}

fn open(
    shared: &Shared,
    play: &Play,
    mut options: Options,
    log: Receiver<LogMessage>,
) -> Result<(), Failure> {
    let mut data = source::data(shared)?;
    if play.wear.len() > Tryout::MOST_WORN {
        return Err(Failure::Bad(format!("at most {} augments can be worn", Tryout::MOST_WORN)));
    }
    // The editor's Play button passes whatever is open. A screen is seen by playing as usual.
    let scene =
        play.override_scene.as_deref().filter(|file| file.extension().is_none_or(|ending| ending != "ui"));
    let room = scene.map(|file| data.add_room(file)).transpose()?;
    let window_attributes = options.window_attributes();
    let engine = data.engine(GraphicsContextParams { window_attributes, ..Default::default() })?;
    let library = Library::load(&data, &engine)?;
    // What can be refused without a window is refused before one opens.
    let plan = Plan::new(&library.content, &shared.setup(shared.first_seed()), Depth(0))?;
    if let Some(room) = room {
        if let Err(FloorError::Room { flaw, .. }) = plan.trial(&room) {
            let file = data.shown(&format!("rooms/{room}.rgs"));
            return Err(Failure::Bad(format!("{file}: cannot be played as a room: it {flaw}")));
        }
        options.tryout.room = Some(room.clone());
        options.start = Start::Room(room);
    }

    if options.tryout != Tryout::default() {
        options.tryout.begin(&library.content, library.yard(), shared.setup(shared.first_seed()))?;
    }
    options.watched = options.screenshot.is_none().then_some(data);
    let failure = Rc::new(RefCell::new(None));
    let cause = failure.clone();
    options.on_failure = Box::new(move |message| *cause.borrow_mut() = Some(message));
    explain_graphics_failure();
    let event_loop =
        EventLoop::new().map_err(|_| Failure::Bad("cannot open a window: there is no display".into()))?;
    std::thread::spawn(move || {
        // The engine repeats some complaints on every frame. Missing `.meta` and `.options` files do no harm,
        // and the game speaks for itself of sound.
        let mut said = BTreeSet::new();
        log.iter()
            .filter(|message| {
                !["Unable to load metadata", "Unable to load options file", "Unable to initialize audio"]
                    .iter()
                    .any(|it| message.content.starts_with(it))
            })
            .filter(|message| said.insert(message.content.clone()))
            .for_each(|message| print_stderr(format!("engine: {}", message.content.trim_end())));
    });
    let mut executor = Executor::new(Some(event_loop));
    *executor = engine;
    executor.set_resource_hot_reloading_enabled(false);
    // The engine updates the screens and sounds; often enough that they keep up with any display.
    executor.set_desired_update_rate(120.0);
    executor.set_throttle_frame_interval(0);
    executor.add_plugin(Game::playing(library, options));
    executor.run();
    failure.take().map_or(Ok(()), |cause| Err(Failure::Bad(cause)))
}

/// The engine panics when OpenGL does not start, and its windowing when a library is missing.
fn explain_graphics_failure() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let in_start_up = panic
            .location()
            .is_some_and(|place| ["glutin", "xkbcommon"].iter().any(|name| place.file().contains(name)));
        if in_start_up || message.starts_with("Unable to initialize graphics context") {
            print_stderr(format!(
                "error: cannot open a window with OpenGL 3.3; scripts/play installs what it needs ({message})"
            ));
            std::process::exit(1);
        }
        usual(panic);
    }));
}
