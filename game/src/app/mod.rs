//! The running game: which screen is up, and what each frame does there.

mod actions;
mod clock;
mod console;
mod cursor;
mod display;
mod events;
mod gazing;
mod keeping;
mod log;
mod narrator;
mod opening;
mod options;
mod present;
mod presses;
mod reload;
mod report;
mod rig;
mod session;
mod start;
mod viewer;
mod watching;

pub use options::{Measure, Options, Screenshot, Start};
pub use report::{Carried, Report, Watching};

use crate::{
    assets::{Library, png_of},
    audio::{Cue, Soundtrack},
    input::{Controls, Devices},
    render::{Passes, capture},
    settings::Settings,
    timing::{Lap, Stopwatch},
    ui::{Backcloth, Board, Deck, Hud, Journal, Layers, Menus, Notice, ScreenName, Sheets},
};
use ashroot_sim::{
    run::{Outcome, Run},
    time::Ticks,
};
use fyrox::plugin::PluginContext;
use keeping::Keeping;
use reload::Reloader;
use session::Session;
use start::Coming;
use std::{
    sync::{Arc, atomic::AtomicBool},
    thread::JoinHandle,
    time::{Duration, Instant},
};
use viewer::Viewer;

/// Seconds from the end of a run to its screen, so that the last moment is seen.
const EPILOGUE: f32 = 1.4;
/// Frames that the engine needs to lay out and draw a change, before a screenshot.
const SETTLING_FRAMES: u32 = 5;
/// A window that has kept its size this long is no longer being dragged.
const RESIZE_PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct App {
    kit: Kit,
    options: Options,
    layers: Layers,
    backcloth: Backcloth,
    display: display::Display,
    hand: events::Hand,
    cursor: cursor::Cursor,
    menus: Menus,
    board: Board,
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
    focused: bool,
    last_frame: Instant,
    stopwatch: Stopwatch,
    shows_graph: bool,
    /// Frames since the screenshot's tick was reached.
    settled: u32,
    /// Sound plays for as long as it is kept.
    _speakers: Option<tinyaudio::OutputDevice>,
}

/// What every session works with.
struct Kit {
    library: Library,
    soundtrack: Soundtrack,
    /// Whether there is a sound device.
    is_audible: bool,
    passes: Passes,
    settings: Settings,
    devices: Devices,
    controls: Controls,
    sheets: Sheets,
    hud: Hud,
}

impl App {
    pub fn frame(&mut self, context: &mut PluginContext) {
        self.schedule_next_frame(context);
        let (lap, was_loading) = (Lap::start(), self.session.is_loading());
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let renderer = &context.graphics_context.as_initialized_ref().renderer;
        self.stopwatch.close(elapsed, self.kit.passes.motes.borrow().spent, renderer.get_statistics());
        self.kit.sheets.fit(renderer.get_frame_bounds(), self.kit.settings.ui_scale);
        let rate = self.options.measure.as_ref().and_then(|measure| measure.frame_rate);
        let elapsed = rate.map_or(elapsed, |rate| 1.0 / rate as f32);
        self.poll_pads(elapsed, context);
        self.remember_window_size(RESIZE_PAUSE, context);
        self.apply_settings(context);
        self.reload(context);
        self.take_new_session(context);
        self.advance(elapsed, context);
        self.settle_accounts(context);
        self.present(context);
        let is_play = self.layers.open == ScreenName::Playing && !was_loading && !self.session.is_loading();
        self.stopwatch.open(lap.elapsed(), &self.session.run, is_play);
        self.take_screenshot(context);
        self.end_measuring(context);
    }

    /// Lets the session's time pass, if it may.
    fn advance(&mut self, seconds: f32, context: &mut PluginContext) {
        let is_open = (self.layers.is_in_run() || self.session.is_backdrop()) && !self.display.is_idle;
        match &self.options.screenshot {
            Some(shot) => self.session.catch_up(shot.tick.unwrap_or_default(), &mut self.kit, context),
            None => self.session.frame(seconds * f32::from(is_open), &mut self.kit, context),
        }
        let mut hearing = self.session.hearing(is_open, &self.kit);
        hearing.is_muted = self.display.is_idle;
        self.kit.soundtrack.frame(&self.session.run, hearing, &self.kit.settings);
    }

    /// Keeps what the frame has brought, and ends the run once its last moment has been seen.
    fn settle_accounts(&mut self, context: &mut PluginContext) {
        let outcome = self.session.run.world().outcome;
        if outcome.is_some() || self.session.log.as_ref().is_some_and(|log| log.is_due()) {
            self.keeping.keep(&mut self.session, &self.kit.settings, false);
        }
        for key in self.session.narrator.iter_mut().flat_map(|narrator| narrator.heard.drain(..)) {
            self.keeping.note(move |profile| profile.hear(key.clone()));
        }
        let is_taught = self.session.tutorial.as_ref().is_some_and(|tutorial| tutorial.lesson().is_none());
        if is_taught && !std::mem::replace(&mut self.session.has_graduated, true) {
            self.keeping.note(|profile| profile.is_taught = true);
            self.kit.soundtrack.cue(Cue::Lesson);
        }
        self.keeping.poll();
        let is_over =
            outcome.is_some() && self.session.since_end > EPILOGUE && !self.session.is_in_epilogue();
        if self.layers.open == ScreenName::Playing && is_over {
            self.show(
                if outcome == Some(Outcome::Won) { ScreenName::Victory } else { ScreenName::Death },
                context,
            );
        }
    }

    fn take_new_session(&mut self, context: &mut PluginContext) {
        let Some(coming) = self.coming.take_if(|coming| coming.is_ready()) else { return };
        let screen = coming.screen;
        match coming.into_session(&self.options, &mut self.kit, &self.keeping.survey.profile, context) {
            Ok(session) => {
                self.kit.soundtrack.say(None);
                std::mem::replace(&mut self.session, session).close(context);
                self.keeping.feats.clear();
                self.adopt_setup();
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
        let closed_by = self.hand.last_press.filter(|_| self.layers.open != screen);
        if self.layers.open != screen {
            self.enter(screen);
            self.layers.open(screen);
        }
        self.kit.controls.release_all();
        let window = &context.graphics_context.as_initialized_ref().window;
        if screen == ScreenName::Playing && self.options.bot.is_none() {
            self.kit.controls.resume(&self.hand.held, closed_by, &self.kit.settings);
            self.cursor.capture(window);
        } else {
            self.cursor.release(window);
        }
    }

    fn take_screenshot(&mut self, context: &mut PluginContext) {
        let Some(Screenshot { tick, file }) = &self.options.screenshot else { return };
        self.settled +=
            u32::from(self.session.has_reached(tick.unwrap_or_default()) && self.kit.hud.is_charted());
        if self.settled == SETTLING_FRAMES {
            let picture =
                capture(context, self.session.scene()).ok_or("the frame cannot be read back".to_owned());
            if let Err(cause) = picture
                .and_then(|picture| std::fs::write(file, png_of(&picture)).map_err(|it| it.to_string()))
            {
                (self.options.on_failure)(format!("{}: {cause}", file.display()));
            }
            context.loop_controller.exit();
        }
    }
}
