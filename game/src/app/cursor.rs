//! Holds the mouse cursor during play, and counts each of its motions once.

use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Default)]
pub(super) struct Cursor {
    /// How it is held; none while it is free.
    grab: Option<CursorGrabMode>,
    /// The last motion, while its copy is still to come.
    awaited_copy: Option<(f64, f64)>,
}

impl Cursor {
    /// Hides it and keeps it in the window. Should the system refuse, the game still plays.
    pub fn capture(&mut self, window: &Window) {
        if self.grab.is_none() && window.has_focus() {
            // Windows and macOS lock it where it is, and a click outside the window would go to another.
            let size = window.inner_size();
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
        window.set_cursor_visible(false);
        let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
        self.grab = modes.into_iter().find(|&mode| window.set_cursor_grab(mode).is_ok());
    }

    pub fn release(&mut self, window: &Window) {
        window.set_cursor_visible(true);
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        *self = Self::default();
    }

    /// Whether a motion only repeats the last. X11, which can confine the cursor but not lock it, then sends each
    /// twice (winit's issue 3773).
    pub fn is_copy(&mut self, motion: (f64, f64)) -> bool {
        let is_copy = self.awaited_copy.take() == Some(motion);
        if !is_copy && cfg!(unix) && self.grab == Some(CursorGrabMode::Confined) {
            self.awaited_copy = Some(motion);
        }
        is_copy
    }
}
