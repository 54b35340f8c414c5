//! What menus are told, by keys and gamepad alike. These cannot be rebound, so that no binding locks a menu.

use crate::settings::PadButton;
use fyrox::{core::algebra::Vector2, keyboard::KeyCode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nudge {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Clear,
    PreviousTab,
    NextTab,
    PageUp,
    PageDown,
}

impl Nudge {
    pub fn of_key(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::ArrowUp | KeyCode::KeyW => Self::Up,
            KeyCode::ArrowDown | KeyCode::KeyS => Self::Down,
            KeyCode::ArrowLeft | KeyCode::KeyA => Self::Left,
            KeyCode::ArrowRight | KeyCode::KeyD => Self::Right,
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Self::Accept,
            KeyCode::Escape => Self::Back,
            KeyCode::Delete | KeyCode::Backspace => Self::Clear,
            KeyCode::KeyQ => Self::PreviousTab,
            KeyCode::KeyE => Self::NextTab,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }

    /// Directions come from [`Pads`](super::Pads), which repeats them.
    pub fn of_button(button: PadButton) -> Option<Self> {
        Some(match button {
            PadButton::South => Self::Accept,
            PadButton::East => Self::Back,
            PadButton::West => Self::Clear,
            PadButton::LeftBumper => Self::PreviousTab,
            PadButton::RightBumper => Self::NextTab,
            PadButton::LeftTrigger => Self::PageUp,
            PadButton::RightTrigger => Self::PageDown,
            _ => return None,
        })
    }

    /// On the screen, with Y down.
    pub fn way(self) -> Option<Vector2<f32>> {
        Some(match self {
            Self::Up => -Vector2::y(),
            Self::Down => Vector2::y(),
            Self::Left => -Vector2::x(),
            Self::Right => Vector2::x(),
            _ => return None,
        })
    }
}
