//! Keeps the window, the renderer and the file in step with the settings.

use super::{App, Options};
use crate::{
    platform::set_vsync,
    settings::{Camera, Quality, Settings},
};
use fyrox::{plugin::PluginContext, window::Fullscreen};
use std::time::{Duration, Instant};

/// How long a frame lasts while nobody can see it.
const IDLE_FRAME: Duration = Duration::from_millis(200);

pub(super) struct Display {
    /// As they were last put to use; none before the first frame.
    applied: Option<Settings>,
    /// What the command line has set for this start, each with the stored value that it hides.
    camera: Option<(Camera, Camera)>,
    quality: Option<(Quality, Quality)>,
    pub is_occluded: bool,
    /// Whether the window is minimised or covered.
    pub is_idle: bool,
    next_frame: Instant,
    /// Whether a frame has been drawn since the last wait.
    has_drawn: bool,
    /// When the window's size last changed, until that size is in the settings.
    pub resized: Option<Instant>,
}

impl Display {
    /// Puts the command line's choices into `settings`.
    pub fn new(settings: &mut Settings, options: &Options) -> Self {
        let camera = options.camera.map(|asked| (asked, std::mem::replace(&mut settings.camera, asked)));
        let quality = (!options.has_stored_quality)
            .then(|| (options.quality, std::mem::replace(&mut settings.quality, options.quality)));
        Self {
            applied: None,
            camera,
            quality,
            is_occluded: false,
            is_idle: false,
            next_frame: Instant::now(),
            has_drawn: false,
            resized: None,
        }
    }

    /// Waits out the frame cap, or a frame that nobody sees. It is called before input is read, so that a frame
    /// shows what was done during the wait.
    pub fn wait_for_next_frame(&mut self) {
        if std::mem::take(&mut self.has_drawn) {
            std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        }
    }

    /// Those of the command line's choices that the player has left alone are not for keeping.
    fn for_keeping(&mut self, mut settings: Settings) -> Settings {
        fn restore<T: Copy + PartialEq>(value: &mut T, hidden: &mut Option<(T, T)>) {
            hidden.take_if(|(asked, _)| asked != value);
            *value = hidden.map_or(*value, |(_, stored)| stored);
        }
        restore(&mut settings.camera, &mut self.camera);
        restore(&mut settings.quality, &mut self.quality);
        settings
    }
}

impl App {
    /// Sets when the frame after this one is due.
    pub(super) fn schedule_next_frame(&mut self, context: &mut PluginContext) {
        if self.options.screenshot.is_some() || self.options.measure.is_some() {
            return;
        }
        let (window, display) = (&context.graphics_context.as_initialized_ref().window, &mut self.display);
        // Asking takes a round trip to the window system, and a window with the focus is not minimised.
        display.is_idle = display.is_occluded || (!self.focused && window.is_minimized() == Some(true));
        let length = match self.kit.settings.frame_cap {
            _ if display.is_idle => IDLE_FRAME,
            0 => Duration::ZERO,
            cap => Duration::from_secs(1) / cap,
        };
        display.next_frame = (display.next_frame + length).max(Instant::now());
        display.has_drawn = true;
        if display.is_idle {
            self.pause(context);
        }
    }

    /// Puts the window's size into the settings, once it has not changed for a `pause`.
    pub(super) fn remember_window_size(&mut self, pause: Duration, context: &PluginContext) {
        if self.display.resized.take_if(|resized| resized.elapsed() >= pause).is_none() {
            return;
        }
        let (window, settings) =
            (&context.graphics_context.as_initialized_ref().window, &mut self.kit.settings);
        // What the command line asks for holds for one start.
        let is_asked_for =
            self.options.size == Some(window.inner_size().into()) || self.options.measure.is_some();
        if is_asked_for || settings.fullscreen || window.is_minimized() == Some(true) {
            return;
        }
        let size: [u32; 2] = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
        settings.maximized = window.is_maximized();
        if !settings.maximized && size.iter().all(|side| Settings::WINDOW_SIDE.contains(side)) {
            settings.window_size = size.into();
        }
    }

    pub(super) fn apply_settings(&mut self, context: &mut PluginContext) {
        let (settings, graphics) = (&self.kit.settings, context.graphics_context.as_initialized_mut());
        if self.display.applied.as_ref() == Some(settings) {
            return;
        }
        let before = self.display.applied.replace(settings.clone());
        if before.as_ref().is_none_or(|before| before.quality != settings.quality) {
            let failure = graphics.renderer.set_quality_settings(&settings.quality.settings()).err();
            self.keeping
                .complain(failure.map(|error| format!("The graphics driver refused that quality: {error}")));
        }
        if before.as_ref().is_some_and(|before| before.fullscreen) != settings.fullscreen
            && self.options.screenshot.is_none()
        {
            graphics.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        // The window opens with vsync on.
        if before.as_ref().is_none_or(|before| before.vsync) != settings.vsync && !set_vsync(settings.vsync) {
            self.keeping
                .news
                .push((false, "The graphics driver does not let the game change vsync.".to_owned()));
        }
        if before.is_some() {
            self.keeping.store(&self.display.for_keeping(settings.clone()), &self.options.home);
        }
    }
}
