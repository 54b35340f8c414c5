//! Captures the mouse cursor during play, and counts each of its motions once.

use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Default)]
pub(super) struct Cursor {
    /// How the cursor is captured, or `None` while it is free.
    grab_mode: Option<CursorGrabMode>,
    /// The last motion, while its duplicate is still to come.
    expected_duplicate: Option<(f64, f64)>,
}

impl Cursor {
    /// Hides the cursor and keeps it in the window. If the system refuses, the game still plays.
    pub fn capture(&mut self, window: &Window) {
        if self.grab_mode.is_none() && window.has_focus() {
            // Windows and macOS lock the cursor where it is, and a click outside the window would go to another.
            let size = window.inner_size();
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
        window.set_cursor_visible(false);
        let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
        self.grab_mode = modes.into_iter().find(|&mode| window.set_cursor_grab(mode).is_ok());
    }

    pub fn release(&mut self, window: &Window) {
        window.set_cursor_visible(true);
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        *self = Self::default();
    }

    /// Whether a motion only repeats the last one. X11 can confine the cursor but not lock it, and it then sends
    /// each motion twice (winit's issue 3773).
    pub fn is_duplicate(&mut self, motion: (f64, f64)) -> bool {
        let is_duplicate = self.expected_duplicate.take() == Some(motion);
        if !is_duplicate && cfg!(unix) && self.grab_mode == Some(CursorGrabMode::Confined) {
            self.expected_duplicate = Some(motion);
        }
        is_duplicate
    }
}
