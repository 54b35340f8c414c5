//! The keys and buttons that a control can be bound to.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};

/// A key, a button or a notch of the wheel. A key is identified by its position, whatever is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputSource {
    Key(KeyCode),
    Mouse(MouseButton),
    WheelUp,
    WheelDown,
    Pad(PadButton),
}

/// A gamepad button. The four face buttons are named by compass direction, and the last four are the D-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// The makers of gamepads differ in what they call the same buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadFamily {
    #[default]
    Xbox,
    #[serde(rename = "playstation")]
    PlayStation,
    Switch,
}

impl InputSource {
    /// Esc and Start always pause and cannot be bound, so that no binding locks the player out of the menus.
    pub(crate) fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape) | Self::Pad(PadButton::Start))
    }

    pub fn is_gamepad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}
