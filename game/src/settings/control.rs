//! The controls that the player can bind, and their default keys and buttons.

use super::source::{InputSource, PadButton};
use ashroot_language::{Language, tr};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};

/// An action that a key or button can be bound to. In a prompt, its name in braces stands for that key.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::VariantArray,
    strum_macros::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Control {
    Forward,
    Back,
    Left,
    Right,
    Jump,
    Dash,
    Fire,
    Aim,
    Sword,
    Shield,
    Take,
    Salvage,
    Use,
    NextItem,
    NextShot,
    PreviousShot,
    Shot1,
    Shot2,
    Shot3,
    Shot4,
    Camera,
    Map,
    Journal,
    Skip,
    Pause,
    Console,
    Graph,
    Fullscreen,
}

impl Control {
    /// The control's name on the settings screen.
    pub(crate) fn label(self, language: &Language) -> String {
        tr!(language, format!("control-{self:?}"))
    }

    /// On a gamepad, jump and dash are on the bumpers, so that no thumb leaves its stick in a fight.
    pub(super) fn default_sources(self) -> &'static [InputSource] {
        use InputSource::{Key, Mouse, Pad, WheelDown, WheelUp};
        match self {
            Self::Forward => &[Key(KeyCode::KeyW), Key(KeyCode::ArrowUp)],
            Self::Back => &[Key(KeyCode::KeyS), Key(KeyCode::ArrowDown)],
            Self::Left => &[Key(KeyCode::KeyA), Key(KeyCode::ArrowLeft)],
            Self::Right => &[Key(KeyCode::KeyD), Key(KeyCode::ArrowRight)],
            Self::Jump => &[Key(KeyCode::Space), Pad(PadButton::RightBumper), Pad(PadButton::South)],
            Self::Dash => &[Key(KeyCode::ShiftLeft), Key(KeyCode::ShiftRight), Pad(PadButton::LeftBumper)],
            Self::Fire => &[Mouse(MouseButton::Left), Pad(PadButton::RightTrigger)],
            Self::Aim => &[Mouse(MouseButton::Right), Pad(PadButton::LeftTrigger)],
            Self::Sword => &[Key(KeyCode::KeyR), Mouse(MouseButton::Middle), Pad(PadButton::RightStick)],
            Self::Shield => &[Key(KeyCode::KeyC), Pad(PadButton::East)],
            Self::Take => &[Key(KeyCode::KeyE), Pad(PadButton::West)],
            Self::Salvage => &[Key(KeyCode::KeyX), Pad(PadButton::LeftStick)],
            Self::Use => &[Key(KeyCode::KeyF), Pad(PadButton::North)],
            Self::NextItem => &[Key(KeyCode::KeyQ), Pad(PadButton::Up)],
            Self::NextShot => &[WheelDown, Pad(PadButton::Right)],
            Self::PreviousShot => &[WheelUp, Pad(PadButton::Left)],
            Self::Shot1 => &[Key(KeyCode::Digit1)],
            Self::Shot2 => &[Key(KeyCode::Digit2)],
            Self::Shot3 => &[Key(KeyCode::Digit3)],
            Self::Shot4 => &[Key(KeyCode::Digit4)],
            Self::Camera => &[Key(KeyCode::KeyV)],
            Self::Map => &[Key(KeyCode::KeyM), Pad(PadButton::Select)],
            Self::Journal => &[Key(KeyCode::Tab), Key(KeyCode::KeyJ)],
            Self::Skip => &[Key(KeyCode::Enter), Pad(PadButton::Down)],
            Self::Pause => &[Key(KeyCode::KeyP)],
            Self::Console => &[Key(KeyCode::F1), Key(KeyCode::Backquote)],
            Self::Graph => &[Key(KeyCode::F3)],
            Self::Fullscreen => &[Key(KeyCode::F11)],
        }
    }
}
