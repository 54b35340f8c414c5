//! Button prompts: the names of keys and buttons, as the player has bound them.

use super::keyboard_layout::KeyboardLayout;
use crate::settings::{Control, InputSource, PadButton, PadFamily, Settings};
use ashroot_language::{Language, tr};
use fyrox::{event::MouseButton, keyboard::KeyCode};

/// Names controls for the device that the player is using.
#[derive(Clone, Copy)]
pub(crate) struct ButtonPrompts<'a> {
    pub settings: &'a Settings,
    pub language: &'a Language,
    pub pad_family: PadFamily,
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
            language: Language::english(),
            pad_family: PadFamily::default(),
            layout: &KeyboardLayout::default(),
            is_using_gamepad: false,
        };
        let mut words = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        words.find(|word| prompts.expand(word).is_none())
    }

    /// The name of a control's first key, or of its first button while a gamepad is in use.
    pub fn control_name(self, control: Control) -> String {
        let sources = self.settings.bindings.sources(control);
        let source = self.source_in_use(control).or(sources.first().copied());
        source.map_or_else(|| tr!(self.language, "key-none"), |source| self.source_name(source))
    }

    /// The few letters for a keycap on the HUD. There are none if the device in use lacks the control.
    pub fn keycap(self, control: Control) -> String {
        match self.source_in_use(control) {
            Some(InputSource::Pad(button)) => self.pad_family.label(button).to_owned(),
            Some(InputSource::Mouse(
                button @ (MouseButton::Left | MouseButton::Right | MouseButton::Middle),
            )) => {
                tr!(self.language, format!("mouse-{button:?}.short"))
            }
            source => source.map(|source| self.source_name(source)).unwrap_or_default(),
        }
    }

    pub fn key_name(self, key: KeyCode) -> String {
        match key {
            KeyCode::Space
            | KeyCode::ShiftRight
            | KeyCode::ControlRight
            | KeyCode::AltRight
            | KeyCode::ArrowUp
            | KeyCode::ArrowDown
            | KeyCode::ArrowLeft
            | KeyCode::ArrowRight => tr!(self.language, format!("key-{key:?}")),
            _ => self.layout.key_name(key),
        }
    }

    pub fn source_name(self, source: InputSource) -> String {
        let language = self.language;
        match source {
            InputSource::Key(key) => self.key_name(key),
            InputSource::Mouse(MouseButton::Other(number)) => {
                tr!(language, "mouse-other", number = u32::from(number))
            }
            InputSource::Mouse(button) => tr!(language, format!("mouse-{button:?}")),
            InputSource::WheelUp => tr!(language, "wheel-up"),
            InputSource::WheelDown => tr!(language, "wheel-down"),
            InputSource::Pad(button) => self.pad_button_name(button),
        }
    }

    pub fn pad_button_name(self, button: PadButton) -> String {
        match button {
            PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right => {
                tr!(self.language, format!("pad-{button:?}"))
            }
            _ => self.pad_family.label(button).to_owned(),
        }
    }

    fn source_in_use(self, control: Control) -> Option<InputSource> {
        let sources = self.settings.bindings.sources(control);
        sources.iter().copied().find(|source| source.is_gamepad() == self.is_using_gamepad)
    }

    /// What a word in braces stands for: a control, or an input that cannot be rebound.
    fn expand(self, word: &str) -> Option<String> {
        let fixed =
            if self.is_using_gamepad { self.expand_for_pad(word) } else { self.expand_for_keyboard(word) };
        fixed.or_else(|| word.parse().ok().map(|control| self.control_name(control)))
    }

    fn expand_for_pad(self, word: &str) -> Option<String> {
        let name = |button| self.pad_button_name(button);
        Some(match word {
            "move" | "look" => {
                let is_left = (word == "move") != self.settings.swap_sticks;
                tr!(self.language, if is_left { "pad-left-stick" } else { "pad-right-stick" })
            }
            // Unless the player binds some, a gamepad has no button for each shot type, and steps through them.
            "shot1" | "shot2" | "shot3" | "shot4" if self.source_in_use(word.parse().ok()?).is_none() => {
                self.control_name(Control::NextShot)
            }
            "tabs" => format!("{} {}", name(PadButton::LeftBumper), name(PadButton::RightBumper)),
            "pause" => name(PadButton::Start),
            "accept" => name(PadButton::South),
            "cancel" => name(PadButton::East),
            "clear" => name(PadButton::West),
            _ => return None,
        })
    }

    fn expand_for_keyboard(self, word: &str) -> Option<String> {
        Some(match word {
            "move" => {
                let controls = [Control::Forward, Control::Left, Control::Back, Control::Right];
                controls.map(|control| self.control_name(control)).join(" ")
            }
            "look" => tr!(self.language, "mouse"),
            "tabs" => format!("{} {}", self.key_name(KeyCode::KeyQ), self.key_name(KeyCode::KeyE)),
            "pause" | "cancel" => "Esc".to_owned(),
            "accept" => "Enter".to_owned(),
            "clear" => "Delete".to_owned(),
            _ => return None,
        })
    }
}
