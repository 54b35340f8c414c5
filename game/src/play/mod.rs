//! The running game: which screen is up, and what each frame does there.

mod clock;
mod console;
mod controls;
mod events;
mod options;
mod reload;
mod session;
mod start;
mod timing;

pub use options::{Carried, Measure, Options, Report, ScreenName, Screenshot, Start};
pub use timing::Timings;
pub(crate) use timing::{Frame, Lap};

use crate::{
    Camera,
    audio::Sounds,
    files::{Library, Settings},
    render::{Passes, capture},
    ui::{Hud, Menus},
};
use ashroot_sim::{dungeon::Setup, run::Outcome, time::Ticks};
use controls::Controls;
use fyrox::{plugin::PluginContext, window::CursorGrabMode};
use reload::Reloader;
use session::Session;
use start::{Coming, seed_of};
use std::time::Instant;
use timing::Stopwatch;

/// Seconds from the end of a run to its screen, so that the last moment is seen.
const EPILOGUE: f32 = 1.4;
/// Frames that the engine needs to lay out and draw a change, before a screenshot.
const SETTLING_FRAMES: u32 = 5;

pub(crate) struct App {
    kit: Kit,
    options: Options,
    menus: Menus,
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
        match Self::prepare(library, &options, context) {
            Ok((kit, menus, session)) => {
                let screen = if session.is_backdrop() { ScreenName::Title } else { ScreenName::Playing };
                let focused = context.graphics_context.as_initialized_ref().window.has_focus();
                let mut app = Self {
                    kit,
                    reloader: options.watched.take().map(|data| Reloader::new(data, context)),
                    stopwatch: Stopwatch::new(options.measure.is_some()),
                    shows_graph: false,
                    coming: None,
                    console: console::Console::default(),
                    options,
                    menus,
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
        if self.screen == ScreenName::Playing && self.session.since_end() > EPILOGUE {
            let won = self.session.run.state().outcome == Some(Outcome::Won);
            self.show(if won { ScreenName::Victory } else { ScreenName::Death }, context);
        }
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let (playing, graph) =
            (self.screen == ScreenName::Playing, self.shows_graph.then_some(&self.stopwatch.frames[..]));
        self.kit.hud.present(
            context.user_interfaces,
            &mut self.kit.passes.overlay.borrow_mut(),
            playing,
            size,
            graph,
        );
        let (run, console) = (&self.session.run, (&self.console.log[..], &*self.console.line));
        self.kit.hud.present_map(
            context.user_interfaces,
            (self.screen == ScreenName::Map).then_some(run),
            size,
        );
        self.kit.hud.present_console(
            context.user_interfaces,
            (self.screen == ScreenName::Console).then_some(console),
            size,
        );
        self.menus.present(context.user_interfaces, self.screen, size, &self.session.run, &self.kit.settings);
        let mut report = self.session.report(self.screen, self.kit.camera);
        if let Some(reloader) = &mut self.reloader {
            reloader.notice.present(context.user_interfaces, size);
            (report.reloads, report.fault) = (reloader.reloads, reloader.fault.clone());
        }
        (self.options.on_frame)(report);
        self.stopwatch.open(
            lap.elapsed(),
            &self.session.run,
            playing && !was_loading && !self.session.is_loading(),
        );
        self.take_screenshot(context);
        self.end_measuring(context);
    }

    fn prepare(
        library: Library,
        options: &Options,
        context: &mut PluginContext,
    ) -> Result<(Kit, Menus, Session), String> {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let passes = renderer
            .set_quality_settings(&options.quality.settings())
            .and_then(|()| Passes::install(renderer))
            .map_err(|error| format!("cannot set up the renderer: {error}"))?;
        let settings =
            options.home.settings().map_err(|fault| format!("{fault} (correct the file, or delete it)"))?;
        let hud = Hud::new(&library, context.user_interfaces);
        let seed_text = options.seed.as_deref().unwrap_or_default();
        let menus =
            Menus::new(&library, context.user_interfaces, &options.mode, &options.difficulty, seed_text);
        let mut kit = Kit {
            sounds: Sounds::new(&library.content),
            library,
            passes,
            camera: options.camera.unwrap_or(settings.camera),
            settings,
            controls: Controls::default(),
            hud,
        };
        let coming = match options.start {
            Start::Title => Coming::backdrop(options, &kit),
            _ => {
                Coming::run(options, &kit, Setup::new(seed_of(seed_text), &options.mode, &options.difficulty))
            }
        };
        let session = coming.into_session(options, &mut kit, context);
        Ok((kit, menus, session.map_err(|error| error.to_string())?))
    }

    fn take_new_session(&mut self, context: &mut PluginContext) {
        let Some(coming) = self.coming.take_if(|coming| coming.is_ready()) else { return };
        let (screen, session) = (coming.screen, coming.into_session(&self.options, &mut self.kit, context));
        self.menus.notify(
            context.user_interfaces,
            session.as_ref().err().map(ToString::to_string).unwrap_or_default(),
        );
        let Ok(session) = session else { return self.show(ScreenName::Title, context) };
        std::mem::replace(&mut self.session, session).close(context);
        self.show(screen, context);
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
        self.screen = screen;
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
