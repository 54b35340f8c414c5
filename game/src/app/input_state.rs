//! What is remembered of the keyboard, the mouse and the gamepad between events.

use super::cursor::Cursor;
use crate::{settings::InputSource, ui::ScreenName};
use fyrox::{core::algebra::Vector2, event::MouseScrollDelta};

/// How far a touchpad scrolls for one notch of a mouse wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;
const MAX_NOTCHES_PER_EVENT: f32 = 20.0;
/// The key that accepts in menus also jumps. On the screen that ends a run, it only counts after it has not been
/// pressed for this long, because until then the player is still jumping.
const ACCEPT_COOLDOWN_SECONDS: f32 = 0.9;

#[derive(Default)]
pub(super) struct InputState {
    pub cursor: Cursor,
    /// The mouse pointer's position in the window, in pixels.
    pub pointer: Vector2<f32>,
    /// What the left mouse button went down on, while it is held.
    pub click_target: Option<ClickTarget>,
    /// The keys and buttons that are down, on whichever screen they were pressed.
    pub held: Vec<InputSource>,
    /// The last key or button that was pressed on the open screen. Only that key repeats.
    pub last_press: Option<InputSource>,
    accept_cooldown_seconds: f32,
    /// The fraction of a notch that the wheel has turned. Touchpads and fine wheels report small fractions.
    wheel_remainder: f32,
}

pub(super) enum ClickTarget {
    /// The button widget with this name.
    Button(String),
    Background,
}

impl InputState {
    pub fn set_held(&mut self, source: InputSource, is_down: bool) {
        self.held.retain(|held| *held != source);
        if is_down {
            self.held.push(source);
        }
    }

    /// Whether the left mouse button went down on the widget `button`, and is still held.
    pub fn is_holding_button(&self, button: &str) -> bool {
        matches!(&self.click_target, Some(ClickTarget::Button(held)) if held == button)
    }

    /// Forgets the presses that belong to the screen that is closing.
    pub fn on_screen_changed(&mut self) {
        self.click_target = None;
        self.last_press = None;
    }

    pub fn update_accept_cooldown(&mut self, dt: f32) {
        self.accept_cooldown_seconds -= dt;
    }

    /// Notes a press of the key that accepts, and returns whether the press counts.
    pub fn register_accept(&mut self, screen: ScreenName) -> bool {
        let is_end_screen = matches!(screen, ScreenName::Death | ScreenName::Victory | ScreenName::Ending);
        let is_too_soon = is_end_screen && self.accept_cooldown_seconds > 0.0;
        let restarts_cooldown = screen == ScreenName::Playing || is_too_soon;
        self.accept_cooldown_seconds = if restarts_cooldown { ACCEPT_COOLDOWN_SECONDS } else { 0.0 };
        !is_too_soon
    }

    /// Adds a turn of the wheel, and returns its direction and the number of whole notches that it completes.
    pub fn turn_wheel(&mut self, delta: MouseScrollDelta) -> (InputSource, u32) {
        let added = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        let notches = self.wheel_remainder + added;
        self.wheel_remainder = notches.fract();
        let direction = if notches > 0.0 { InputSource::WheelUp } else { InputSource::WheelDown };
        (direction, notches.abs().min(MAX_NOTCHES_PER_EVENT) as u32)
    }
}
