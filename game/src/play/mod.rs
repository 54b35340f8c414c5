//! The running game: which screen is up, and what each frame and event does there.

mod clock;
mod controls;
mod options;
mod reload;
mod session;
mod start;

pub use options::{Options, Report, ScreenName, Screenshot, Start};

use crate::{
    audio::Sounds,
    files::{Library, Settings},
    render::{Passes, capture},
    ui::{Action, Hud, Menus},
};
use ashroot_sim::{dungeon::FloorError, run::Outcome, seed::Seed};
use controls::Controls;
use fyrox::{
    core::pool::Handle,
    event::{ElementState, Event, WindowEvent},
    gui::{UserInterface, message::UiMessage},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
    window::{CursorGrabMode, Fullscreen},
};
use reload::Reloader;
use session::Session;
use start::{new_run, seed_of};
use std::time::Instant;

/// Seconds from the end of a run to its screen, so that the last moment is seen.
const EPILOGUE: f32 = 1.4;
/// Frames that the engine needs to lay out and draw a change, before a screenshot.
const SETTLING_FRAMES: u32 = 5;

pub(crate) struct App {
    kit: Kit,
    options: Options,
    menus: Menus,
    session: Session,
    reloader: Option<Reloader>,
    screen: ScreenName,
    focused: bool,
    last_frame: Instant,
    /// Frames since the screenshot's tick was reached.
    settled: u32,
}

/// What every session works with.
struct Kit {
    library: Library,
    sounds: Sounds,
    passes: Passes,
    settings: Settings,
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
        self.reload(context);
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        match (&self.options.screenshot, self.screen) {
            (Some(shot), _) => self.session.catch_up(shot.tick.unwrap_or_default(), &mut self.kit, context),
            (None, ScreenName::Paused) => self.session.frame(0.0, &mut self.kit, context),
            (None, _) => self.session.frame(elapsed, &mut self.kit, context),
        }
        if self.screen == ScreenName::Playing && self.session.since_end() > EPILOGUE {
            let won = self.session.run.state().outcome == Some(Outcome::Won);
            self.show(if won { ScreenName::Victory } else { ScreenName::Death }, context);
        }
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        self.kit.hud.present(context.user_interfaces, self.screen == ScreenName::Playing, size);
        self.menus.present(context.user_interfaces, self.screen, size, &self.session.run, &self.kit.settings);
        let mut report = self.session.report(self.screen);
        if let Some(reloader) = &mut self.reloader {
            reloader.notice.present(context.user_interfaces, size);
            (report.reloads, report.fault) = (reloader.reloads, reloader.fault.clone());
        }
        (self.options.on_frame)(report);
        self.take_screenshot(context);
    }

    pub fn on_os_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        if self.options.screenshot.is_some() {
            return;
        }
        if self.screen == ScreenName::Playing {
            self.kit.controls.on_event(event, &self.kit.settings);
        }
        let Event::WindowEvent { event, .. } = event else { return };
        let key = match event {
            WindowEvent::Focused(focused) => return self.on_focus(*focused, context),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state == ElementState::Pressed && !event.repeat =>
            {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                key
            }
            _ => return,
        };
        match (key, self.screen) {
            (KeyCode::Escape, ScreenName::Playing) => self.show(ScreenName::Paused, context),
            (KeyCode::Escape, ScreenName::Paused) => self.act(Action::Resume, context),
            (KeyCode::Escape, ScreenName::Death | ScreenName::Victory) => self.act(Action::Title, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Title) => self.act(Action::Begin, context),
            (KeyCode::Enter | KeyCode::NumpadEnter, ScreenName::Death | ScreenName::Victory) => {
                self.act(Action::Again, context)
            }
            (KeyCode::F11, _) => {
                let window = &context.graphics_context.as_initialized_ref().window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            _ => {}
        }
    }

    pub fn on_ui_message(
        &mut self,
        message: &UiMessage,
        from: Handle<UserInterface>,
        context: &mut PluginContext,
    ) {
        if let Some(action) = self.menus.on_message(message, from, self.screen, &mut self.kit.settings) {
            self.act(action, context);
        }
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
        let menus = Menus::new(&library, context.user_interfaces, &options.difficulty, seed_text);
        let mut kit = Kit {
            sounds: Sounds::new(&library.content),
            library,
            passes,
            settings,
            controls: Controls::default(),
            hud,
        };
        let session = match options.start {
            Start::Title => Session::backdrop(options, &mut kit, context),
            _ => new_run(options, &kit, seed_of(seed_text), &options.difficulty)
                .map(|run| Session::play(run, options, &mut kit, context)),
        };
        Ok((kit, menus, session.map_err(|error| error.to_string())?))
    }

    fn on_focus(&mut self, focused: bool, context: &mut PluginContext) {
        // A new window is told that it has no focus before it is first given it.
        let lost = std::mem::replace(&mut self.focused, focused) && !focused;
        let pauses = lost && self.screen == ScreenName::Playing && self.options.bot.is_none();
        // Showing the same screen again takes hold of the pointer, which an unfocused window may not.
        self.show(if pauses { ScreenName::Paused } else { self.screen }, context);
    }

    fn act(&mut self, action: Action, context: &mut PluginContext) {
        match action {
            Action::Begin => {
                let seed = seed_of(self.menus.read_seed(context.user_interfaces));
                self.begin(seed, context);
            }
            Action::Again => self.begin(seed_of(""), context),
            Action::Retry => self.begin(self.session.run.setup().seed, context),
            Action::Resume => self.show(ScreenName::Playing, context),
            Action::Title => {
                let backdrop = Session::backdrop(&self.options, &mut self.kit, context);
                self.switch(backdrop, ScreenName::Title, context);
            }
            Action::Quit => context.loop_controller.exit(),
            Action::Store => {
                if let Err(fault) = self.options.home.store(&self.kit.settings) {
                    eprintln!("warning: the settings were not saved: {fault}");
                }
            }
        }
    }

    fn begin(&mut self, seed: Seed, context: &mut PluginContext) {
        let run = new_run(&self.options, &self.kit, seed, &self.menus.difficulty);
        let session = run.map(|run| Session::play(run, &self.options, &mut self.kit, context));
        self.switch(session, ScreenName::Playing, context);
    }

    fn switch(
        &mut self,
        session: Result<Session, FloorError>,
        screen: ScreenName,
        context: &mut PluginContext,
    ) {
        self.menus.notify(
            context.user_interfaces,
            session.as_ref().err().map(FloorError::to_string).unwrap_or_default(),
        );
        let Ok(session) = session else { return self.show(ScreenName::Title, context) };
        std::mem::replace(&mut self.session, session).close(context);
        self.show(screen, context);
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
        self.settled += u32::from(self.session.has_reached(tick.unwrap_or_default()));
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
