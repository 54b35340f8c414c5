//! Names keys and buttons as the player has them.

use super::Layout;
use crate::settings::{Control, PadButton, Settings, Source};
use fyrox::{event::MouseButton, keyboard::KeyCode};

#[derive(Clone, Copy)]
pub(crate) struct Prompts<'a> {
    pub settings: &'a Settings,
    pub layout: &'a Layout,
    pub is_on_pad: bool,
}

impl Prompts<'_> {
    /// Puts the player's own key in the place of each `{control}`.
    pub fn fill(self, text: &str) -> String {
        self.fill_as(text, str::to_owned)
    }

    /// The same, with each key's name passed through `dress`.
    pub fn fill_as(self, text: &str, dress: impl Fn(&str) -> String) -> String {
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |done, part| {
            match part.split_once('}').and_then(|(word, rest)| Some((self.word(word)?, rest))) {
                Some((name, rest)) => done + &dress(&name) + rest,
                None => done + "{" + part,
            }
        })
    }

    /// The first word in braces that names no control.
    pub fn unknown_word(text: &str) -> Option<&str> {
        let prompts =
            Prompts { settings: &Settings::default(), layout: &Layout::default(), is_on_pad: false };
        let mut words = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        words.find(|word| prompts.word(word).is_none())
    }

    /// Its first key, or its first button while a gamepad is in use.
    pub fn control(self, control: Control) -> String {
        let sources = self.settings.bindings.sources(control);
        let source = sources.iter().find(|source| source.is_on_pad() == self.is_on_pad).or(sources.first());
        source.map_or("(no key)".to_owned(), |source| self.source(*source))
    }

    pub fn key(self, key: KeyCode) -> String {
        self.layout.name(key)
    }

    pub fn source(self, source: Source) -> String {
        let name = match source {
            Source::Key(key) => return self.key(key),
            Source::Mouse(MouseButton::Other(number)) => return format!("Mouse {number}"),
            Source::Mouse(button @ (MouseButton::Back | MouseButton::Forward)) => {
                return format!("Mouse {button:?}");
            }
            Source::Mouse(button) => return format!("{button:?} click"),
            Source::WheelUp => "Wheel up",
            Source::WheelDown => "Wheel down",
            Source::Pad(PadButton::South) => "A",
            Source::Pad(PadButton::East) => "B",
            Source::Pad(PadButton::West) => "X",
            Source::Pad(PadButton::North) => "Y",
            Source::Pad(PadButton::LeftBumper) => "LB",
            Source::Pad(PadButton::RightBumper) => "RB",
            Source::Pad(PadButton::LeftTrigger) => "LT",
            Source::Pad(PadButton::RightTrigger) => "RT",
            Source::Pad(PadButton::LeftStick) => "L3",
            Source::Pad(PadButton::RightStick) => "R3",
            Source::Pad(button @ (PadButton::Select | PadButton::Start)) => return format!("{button:?}"),
            Source::Pad(way) => return format!("D-pad {way:?}"),
        };
        name.to_owned()
    }

    fn word(self, word: &str) -> Option<String> {
        let stick = |is_right: bool| {
            if is_right != self.settings.swap_sticks { "the right stick" } else { "the left stick" }
        };
        let name = match (word, self.is_on_pad) {
            ("move", false) => {
                return Some(
                    [Control::Forward, Control::Left, Control::Back, Control::Right]
                        .map(|it| self.control(it))
                        .join(" "),
                );
            }
            ("tabs", false) => {
                return Some(format!("{} {}", self.key(KeyCode::KeyQ), self.key(KeyCode::KeyE)));
            }
            ("pause", true) => "Start",
            ("pause", false) => "Esc",
            ("move", true) => stick(false),
            ("look", true) => stick(true),
            ("look", false) => "the mouse",
            ("tabs", true) => "LB RB",
            ("accept", true) => "A",
            ("accept", false) => "Enter",
            ("cancel", true) => "B",
            ("cancel", false) => "Esc",
            ("clear", true) => "X",
            ("clear", false) => "Delete",
            _ => return word.parse().ok().map(|control| self.control(control)),
        };
        Some(name.to_owned())
    }
}
