//! The running game: which screen is up, and what each frame does there.

mod actions;
mod clock;
mod console;
mod controls;
mod events;
mod keeping;
mod log;
mod options;
mod present;
mod reload;
mod report;
mod rig;
mod session;
mod start;
mod timing;
mod viewer;
mod watching;

pub use options::{Measure, Options, Screenshot, Start};
pub use report::{Carried, Report, ScreenName, Watching};
pub use timing::Timings;
pub(crate) use timing::{Frame, Lap};

use crate::{
    Camera,
    audio::Sounds,
    files::{Library, Settings},
    render::{Passes, capture},
    ui::{Deck, Hud, Journal, Menus, Notice},
};
use ashroot_keep::Tape;
use ashroot_sim::{
    run::{Outcome, Run},
    time::Ticks,
};
use controls::Controls;
use fyrox::{plugin::PluginContext, window::CursorGrabMode};
use keeping::Keeping;
use reload::Reloader;
use session::Session;
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};
use start::{Coming, origin_of};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
    time::Instant,
};
use timing::Stopwatch;
use viewer::Viewer;

/// Seconds from the end of a run to its screen, so that the last moment is seen.
const EPILOGUE: f32 = 1.4;
/// Frames that the engine needs to lay out and draw a change, before a screenshot.
const SETTLING_FRAMES: u32 = 5;

pub(crate) struct App {
    kit: Kit,
    options: Options,
    menus: Menus,
    journal: Journal,
    deck: Deck,
    keeping: Keeping,
    /// Tells of feats and of files during play, with what it told last.
    notice: (Notice, Option<String>),
    /// Whether the player has been told that leaving will lose something.
    is_warned: bool,
    /// The review of the death on show, made off the frame.
    review: Option<JoinHandle<Option<(Run, Viewer)>>>,
    /// Set when the process is asked to end.
    is_ending: Arc<AtomicBool>,
    console: console::Console,
    session: Session,
    /// What will take the session's place.
    coming: Option<Coming>,
    reloader: Option<Reloader>,
    screen: ScreenName,
    focused: bool,
    last_frame: Instant,
    stopwatch: Stopwatch,
    shows_graph: bool,
    /// Frames since the screenshot's tick was reached.
    settled: u32,
}

/// What every session works with.
struct Kit {
    library: Library,
    sounds: Sounds,
    passes: Passes,
    settings: Settings,
    camera: Camera,
    controls: Controls,
    hud: Hud,
}

impl App {
    /// On failure, reports the cause and closes the window.
    pub fn open(library: Library, mut options: Options, context: &mut PluginContext) -> Option<Self> {
        let settings = Settings::load(&options.home);
        let keeping = Keeping::new(&options.home, settings.clone().err());
        match Self::prepare(library, settings.unwrap_or_default(), &keeping, &options, context) {
            Ok((kit, screen, session)) => {
                let (uis, seed) =
                    (&mut *context.user_interfaces, options.seed.as_deref().unwrap_or_default());
                let focused = context.graphics_context.as_initialized_ref().window.has_focus();
                let mut app = Self {
                    menus: Menus::new(&kit.library, uis, &options.mode, &options.difficulty, seed),
                    journal: Journal::new(&kit.library, uis),
                    deck: Deck::new(&kit.library, uis),
                    notice: (Notice::new(uis, 0.13), None),
                    keeping,
                    is_warned: false,
                    review: None,
                    is_ending: ending_signal(),
                    kit,
                    reloader: options.watched.take().map(|data| Reloader::new(data, context)),
                    stopwatch: Stopwatch::new(options.measure.is_some()),
                    shows_graph: false,
                    coming: None,
                    console: console::Console::default(),
                    options,
                    session,
                    screen,
                    focused,
                    last_frame: Instant::now(),
                    settled: 0,
                };
                app.show(screen, context);
                Some(app)
            }
            Err(cause) => {
                (options.on_failure)(cause);
                context.loop_controller.exit();
                None
            }
        }
    }

    pub fn frame(&mut self, context: &mut PluginContext) {
        let (lap, was_loading) = (Lap::start(), self.session.is_loading());
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let drawn = context.graphics_context.as_initialized_ref().renderer.get_statistics();
        self.stopwatch.close(elapsed, self.kit.passes.motes.borrow().spent, drawn);
        let rate = self.options.measure.as_ref().and_then(|measure| measure.frame_rate);
        let elapsed = rate.map_or(elapsed, |rate| 1.0 / rate as f32);
        self.reload(context);
        self.take_new_session(context);
        match (&self.options.screenshot, self.screen) {
            (Some(shot), _) => self.session.catch_up(shot.tick.unwrap_or_default(), &mut self.kit, context),
            (None, ScreenName::Paused | ScreenName::Map | ScreenName::Console) => {
                self.session.frame(0.0, &mut self.kit, context)
            }
            (None, _) => self.session.frame(elapsed, &mut self.kit, context),
        }
        let outcome = self.session.run.state().outcome;
        if outcome.is_some() || self.session.log.as_ref().is_some_and(|log| log.is_due) {
            self.keeping.keep(&mut self.session, &self.kit.settings, false);
        }
        self.keeping.poll();
        if self.screen == ScreenName::Playing && outcome.is_some() && self.session.since_end > EPILOGUE {
            self.show(
                if outcome == Some(Outcome::Won) { ScreenName::Victory } else { ScreenName::Death },
                context,
            );
        }
        self.present(context);
        let playing = self.screen == ScreenName::Playing;
        self.stopwatch.open(
            lap.elapsed(),
            &self.session.run,
            playing && !was_loading && !self.session.is_loading(),
        );
        self.take_screenshot(context);
        self.end_measuring(context);
        if self.is_ending.load(Ordering::Relaxed) {
            context.loop_controller.exit();
        }
    }

    fn prepare(
        library: Library,
        settings: Settings,
        keeping: &Keeping,
        options: &Options,
        context: &mut PluginContext,
    ) -> Result<(Kit, ScreenName, Session), String> {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let passes = renderer
            .set_quality_settings(&options.quality.settings())
            .and_then(|()| Passes::install(renderer))
            .map_err(|error| format!("cannot set up the renderer: {error}"))?;
        let hud = Hud::new(&library, context.user_interfaces);
        let mut kit = Kit {
            sounds: Sounds::new(&library.content),
            library,
            passes,
            camera: options.camera.unwrap_or(settings.camera),
            settings,
            controls: Controls::default(),
            hud,
        };
        let coming = match &options.start {
            Start::Title => Coming::backdrop(&kit, ScreenName::Title),
            Start::Replay(tape, from) => {
                let tape = Tape::clone(tape);
                Coming::replay(move || Ok(tape), *from)
            }
            _ => {
                let origin = origin_of(options.seed.as_deref().unwrap_or_default());
                Coming::run(
                    options,
                    &kit,
                    &keeping.survey.profile,
                    origin,
                    (&options.mode, &options.difficulty),
                )
            }
        };
        let (screen, session) = (coming.screen, coming.into_session(options, &mut kit, context)?);
        Ok((kit, screen, session))
    }

    fn take_new_session(&mut self, context: &mut PluginContext) {
        let Some(coming) = self.coming.take_if(|coming| coming.is_ready()) else { return };
        let screen = coming.screen;
        match coming.into_session(&self.options, &mut self.kit, context) {
            Ok(session) => {
                std::mem::replace(&mut self.session, session).close(context);
                self.keeping.feats.clear();
                self.show(screen, context);
            }
            Err(cause) => {
                self.keeping.complain([cause]);
                self.show(ScreenName::Title, context);
            }
        }
    }

    fn end_measuring(&mut self, context: &mut PluginContext) {
        let is_over =
            |measure: &mut Measure| self.session.has_reached(measure.until.unwrap_or(Ticks(u32::MAX)));
        if let Some(mut measure) = self.options.measure.take_if(is_over) {
            (measure.on_end)(self.stopwatch.timings(&self.session.run));
            context.loop_controller.exit();
        }
    }

    fn show(&mut self, screen: ScreenName, context: &mut PluginContext) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.enter(screen);
        }
        self.kit.controls.release_all();
        let window = &context.graphics_context.as_initialized_ref().window;
        let captive = screen == ScreenName::Playing && self.options.bot.is_none();
        window.set_cursor_visible(!captive);
        // Each platform has one of the two ways. Without either the game still plays, so errors pass.
        let modes = if captive {
            &[CursorGrabMode::Locked, CursorGrabMode::Confined][..]
        } else {
            &[CursorGrabMode::None]
        };
        let _ = modes.iter().find(|&&mode| window.set_cursor_grab(mode).is_ok());
    }

    fn take_screenshot(&mut self, context: &mut PluginContext) {
        let Some(Screenshot { tick, file }) = &self.options.screenshot else { return };
        self.settled +=
            u32::from(self.session.has_reached(tick.unwrap_or_default()) && self.kit.hud.is_charted());
        if self.settled == SETTLING_FRAMES {
            let picture =
                capture(context, self.session.scene()).ok_or("the frame cannot be read back".to_owned());
            if let Err(cause) =
                picture.and_then(|picture| picture.save(file).map_err(|error| error.to_string()))
            {
                (self.options.on_failure)(format!("{}: {cause}", file.display()));
            }
            context.loop_controller.exit();
        }
    }
}

/// A flag that Ctrl+C or `kill` sets, so that the run is saved first. A second one ends the game at once.
fn ending_signal() -> Arc<AtomicBool> {
    let is_ending = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the game still plays, and has its last save.
        let _ = flag::register_conditional_default(signal, is_ending.clone());
        let _ = flag::register(signal, is_ending.clone());
    }
    is_ending
}
