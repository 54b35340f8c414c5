//! Button prompts: the names of keys and buttons, as the player has bound them.

use super::keyboard_layout::KeyboardLayout;
use crate::settings::{Control, InputSource, PadButton, Settings};
use fyrox::{event::MouseButton, keyboard::KeyCode};

/// Names controls for the device that the player is using.
#[derive(Clone, Copy)]
pub(crate) struct ButtonPrompts<'a> {
    pub settings: &'a Settings,
    pub layout: &'a KeyboardLayout,
    pub is_using_gamepad: bool,
}

impl ButtonPrompts<'_> {
    /// Replaces each `{control}` in a text with the name of the player's key for it.
    pub fn fill(self, text: &str) -> String {
        self.fill_styled(text, str::to_owned)
    }

    /// Like [`fill`](Self::fill), but passes each key's name through `style`.
    pub fn fill_styled(self, text: &str, style: impl Fn(&str) -> String) -> String {
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            if let Some((word, rest)) = part.split_once('}')
                && let Some(name) = self.expand(word)
            {
                filled.push_str(&style(&name));
                filled.push_str(rest);
            } else {
                filled.push('{');
                filled.push_str(part);
            }
        }
        filled
    }

    /// Finds the first word in braces that names no control.
    pub fn find_unknown_control(text: &str) -> Option<&str> {
        let prompts = ButtonPrompts {
            settings: &Settings::default(),
            layout: &KeyboardLayout::default(),
            is_using_gamepad: false,
        };
        let mut words = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        words.find(|word| prompts.expand(word).is_none())
    }

    /// The name of a control's first key, or of its first button while a gamepad is in use.
    pub fn control_name(self, control: Control) -> String {
        let sources = self.settings.bindings.sources(control);
        let source =
            sources.iter().find(|source| source.is_gamepad() == self.is_using_gamepad).or(sources.first());
        source.map_or("(no key)".to_owned(), |source| self.source_name(*source))
    }

    pub fn key_name(self, key: KeyCode) -> String {
        self.layout.key_name(key)
    }

    pub fn source_name(self, source: InputSource) -> String {
        match source {
            InputSource::Key(key) => self.key_name(key),
            InputSource::Mouse(MouseButton::Other(number)) => format!("Mouse {number}"),
            InputSource::Mouse(button @ (MouseButton::Back | MouseButton::Forward)) => {
                format!("Mouse {button:?}")
            }
            InputSource::Mouse(button) => format!("{button:?} click"),
            InputSource::WheelUp => "Wheel up".to_owned(),
            InputSource::WheelDown => "Wheel down".to_owned(),
            InputSource::Pad(button) => pad_button_name(button).to_owned(),
        }
    }

    /// What a word in braces stands for: a control, or an input that cannot be rebound.
    fn expand(self, word: &str) -> Option<String> {
        let fixed =
            if self.is_using_gamepad { self.expand_for_pad(word) } else { self.expand_for_keyboard(word) };
        fixed.or_else(|| word.parse().ok().map(|control| self.control_name(control)))
    }

    fn expand_for_pad(self, word: &str) -> Option<String> {
        let is_swapped = self.settings.swap_sticks;
        let name = match word {
            "move" if is_swapped => "the right stick",
            "move" => "the left stick",
            "look" if is_swapped => "the left stick",
            "look" => "the right stick",
            // Unless the player binds some, a gamepad has no button for each shot type, and steps through them.
            "shot1" | "shot2" | "shot3" | "shot4" if !self.has_pad_button(word.parse().ok()?) => {
                return Some(self.control_name(Control::NextShot));
            }
            "tabs" => "LB RB",
            "pause" => "Start",
            "accept" => "A",
            "cancel" => "B",
            "clear" => "X",
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn has_pad_button(self, control: Control) -> bool {
        self.settings.bindings.sources(control).iter().any(|source| source.is_gamepad())
    }

    fn expand_for_keyboard(self, word: &str) -> Option<String> {
        Some(match word {
            "move" => {
                let controls = [Control::Forward, Control::Left, Control::Back, Control::Right];
                controls.map(|control| self.control_name(control)).join(" ")
            }
            "look" => "the mouse".to_owned(),
            "tabs" => format!("{} {}", self.key_name(KeyCode::KeyQ), self.key_name(KeyCode::KeyE)),
            "pause" | "cancel" => "Esc".to_owned(),
            "accept" => "Enter".to_owned(),
            "clear" => "Delete".to_owned(),
            _ => return None,
        })
    }
}

/// The name that prompts show for a button. The face buttons are lettered as on an Xbox controller.
fn pad_button_name(button: PadButton) -> &'static str {
    match button {
        PadButton::South => "A",
        PadButton::East => "B",
        PadButton::West => "X",
        PadButton::North => "Y",
        PadButton::LeftBumper => "LB",
        PadButton::RightBumper => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::LeftStick => "L3",
        PadButton::RightStick => "R3",
        PadButton::Select => "Select",
        PadButton::Start => "Start",
        PadButton::Up => "D-pad Up",
        PadButton::Down => "D-pad Down",
        PadButton::Left => "D-pad Left",
        PadButton::Right => "D-pad Right",
    }
}
