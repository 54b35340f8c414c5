//! The keyboard, mouse and gamepads: turning presses into the rules' input and into menu input, and naming keys.

mod aim_assist;
pub(crate) mod beat_taps;
mod collector;
mod combat_assist;
mod gamepads;
mod keyboard_layout;
mod menu_input;
mod pad_names;
mod prompts;
mod rumble;

pub(crate) use collector::InputCollector;
pub(crate) use gamepads::{GamepadEvent, Gamepads, Sticks};
pub(crate) use keyboard_layout::KeyboardLayout;
pub(crate) use menu_input::MenuInput;
pub(crate) use prompts::ButtonPrompts;

pub(crate) use rumble::Rumble;

use crate::settings::Settings;
use ashroot_language::Language;

/// The keyboard and the gamepads, and which of them the player is using.
pub(crate) struct InputDevices {
    pub layout: KeyboardLayout,
    pub gamepads: Gamepads,
    /// Whether a gamepad was touched last, and not the keyboard or the mouse.
    pub is_using_gamepad: bool,
}

impl InputDevices {
    pub fn new() -> Self {
        Self { layout: KeyboardLayout::detect(), gamepads: Gamepads::new(), is_using_gamepad: false }
    }

    pub fn prompts<'a>(&'a self, settings: &'a Settings, language: &'a Language) -> ButtonPrompts<'a> {
        ButtonPrompts {
            settings,
            language,
            pad_family: settings.pad_prompts.unwrap_or(self.gamepads.family()),
            layout: &self.layout,
            is_using_gamepad: self.is_using_gamepad,
        }
    }
}
