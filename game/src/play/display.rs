//! Keeps the window, the renderer and the file in step with the settings.

use super::{App, Options};
use crate::{Camera, Quality, files::Settings};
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
    /// Waits out the frame cap, or a frame that nobody sees.
    pub(super) fn pace(&mut self, context: &mut PluginContext) {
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
        std::thread::sleep(display.next_frame.saturating_duration_since(Instant::now()));
        display.next_frame = (display.next_frame + length).max(Instant::now());
        if display.is_idle {
            self.pause(context);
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
        if before.is_some() {
            self.keeping.store(&self.display.for_keeping(settings.clone()), &self.options.home);
        }
    }
}
