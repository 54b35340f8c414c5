//! The window's focus, visibility and size, and the frame cap.

use super::options::Options;
use crate::settings::Settings;
use fyrox::plugin::PluginContext;
use std::time::{Duration, Instant};

/// How long a frame lasts while nobody can see it.
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(200);

pub(super) struct WindowState {
    pub has_focus: bool,
    /// Whether the system has reported that other windows cover this one.
    pub is_occluded: bool,
    is_hidden: bool,
    next_frame: Instant,
    /// Whether a frame has been drawn since the last wait.
    needs_wait: bool,
    /// When the window's size last changed, until that size is in the settings.
    resized_at: Option<Instant>,
}

impl WindowState {
    pub fn new(context: &PluginContext) -> Self {
        Self {
            has_focus: context.graphics_context.as_initialized_ref().window.has_focus(),
            is_occluded: false,
            is_hidden: false,
            next_frame: Instant::now(),
            needs_wait: false,
            resized_at: None,
        }
    }

    /// Whether the window was minimised or covered at the start of this frame.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Checks whether the window is hidden, and sets when the next frame is due. A `frame_cap` of 0 means no cap.
    pub fn schedule_next_frame(&mut self, frame_cap: u32, context: &PluginContext) {
        let window = &context.graphics_context.as_initialized_ref().window;
        // Asking takes a round trip to the window system, and a window with the focus is not minimised.
        self.is_hidden = self.is_occluded || (!self.has_focus && window.is_minimized() == Some(true));
        let frame_time = if self.is_hidden {
            HIDDEN_FRAME_TIME
        } else if frame_cap == 0 {
            Duration::ZERO
        } else {
            Duration::from_secs(1) / frame_cap
        };
        self.next_frame = (self.next_frame + frame_time).max(Instant::now());
        self.needs_wait = true;
    }

    /// Sleeps until the next frame is due. It is called before input is read, so that the frame shows what the
    /// player did during the wait.
    pub fn wait_for_next_frame(&mut self) {
        if self.needs_wait {
            self.needs_wait = false;
            std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        }
    }

    pub fn on_resized(&mut self) {
        self.resized_at = Some(Instant::now());
    }

    /// Copies the window's size into the settings, once it has not changed for `settle_time`.
    pub fn remember_size(
        &mut self,
        settle_time: Duration,
        settings: &mut Settings,
        options: &Options,
        context: &PluginContext,
    ) {
        let has_settled = self.resized_at.is_some_and(|resized_at| resized_at.elapsed() >= settle_time);
        if !has_settled {
            return;
        }
        self.resized_at = None;
        let window = &context.graphics_context.as_initialized_ref().window;
        // A size from the command line holds for one launch only.
        let is_from_command_line =
            options.window_size == Some(window.inner_size().into()) || options.measure.is_some();
        if is_from_command_line || settings.fullscreen || window.is_minimized() == Some(true) {
            return;
        }
        let size: [u32; 2] = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
        settings.maximized = window.is_maximized();
        if !settings.maximized && size.iter().all(|side| Settings::WINDOW_SIZE_RANGE.contains(side)) {
            settings.window_size = size.into();
        }
    }
}
