//! Menu input, from keys and gamepads alike. It cannot be rebound, so that no binding can lock a menu.

use crate::settings::PadButton;
use fyrox::{core::algebra::Vector2, keyboard::KeyCode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MenuInput {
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

impl MenuInput {
    pub fn from_key(key: KeyCode) -> Option<Self> {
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

    /// The D-pad is left out: [`Gamepads`](super::Gamepads) sends its directions, and repeats them while they are held.
    pub fn from_pad_button(button: PadButton) -> Option<Self> {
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

    /// The direction on the screen, with Y down, if this input is one.
    pub fn direction(self) -> Option<Vector2<f32>> {
        Some(match self {
            Self::Up => -Vector2::y(),
            Self::Down => Vector2::y(),
            Self::Left => -Vector2::x(),
            Self::Right => Vector2::x(),
            _ => return None,
        })
    }
}
