//! Finds out what is printed on the player's keys.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, PhysicalKey},
};
use std::collections::HashMap;
use x11rb::protocol::xproto::ConnectionExt;

/// The X11 key codes that are asked for. They cover the three rows of letters.
const FIRST_X11_CODE: u8 = 24;
const X11_CODE_COUNT: u8 = 40;
/// For each row of letters: the X11 code of its first key, and its keys.
const LETTER_ROWS: [(u8, &[KeyCode]); 3] = {
    use KeyCode::*;
    [
        (
            FIRST_X11_CODE,
            &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight],
        ),
        (38, &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Backquote]),
        (52, &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash]),
    ]
};

/// The letter on each key, as far as it is known. The window system reports a key's letter only when the key is
/// pressed, but an X server, also under Wayland, can be asked beforehand.
#[derive(Default)]
pub(crate) struct KeyboardLayout {
    letters: HashMap<KeyCode, char>,
    /// Whether a modifier is held, under which a key gives another letter than its own.
    pub is_modifier_held: bool,
}

impl KeyboardLayout {
    /// Asks the system for the layout, where that is possible.
    pub fn detect() -> Self {
        let mut layout = Self::default();
        if cfg!(target_os = "linux") {
            for (key, letter) in query_x11_letters().unwrap_or_default() {
                layout.set_letter(key, letter);
            }
        }
        layout
    }

    /// Remembers the letter that a pressed key gave.
    pub fn learn(&mut self, event: &KeyEvent) {
        if !self.is_modifier_held
            && let PhysicalKey::Code(key) = event.physical_key
            && let Key::Character(text) = &event.logical_key
            && let Some(letter) = text.chars().next()
        {
            self.set_letter(key, letter);
        }
    }

    /// What is printed on a key.
    pub fn key_name(&self, key: KeyCode) -> String {
        let code = format!("{key:?}");
        // The top row has its digits printed on it in every layout, and the number pad must be told apart from it.
        let is_number_key = code.starts_with("Digit") || code.starts_with("Numpad");
        if !is_number_key && let Some(letter) = self.letters.get(&key) {
            // Some letters, such as ß, have no single capital.
            let capital = letter.to_uppercase();
            return if capital.len() == 1 { capital.to_string() } else { letter.to_string() };
        }
        let name = match key {
            KeyCode::ShiftLeft => "Shift",
            KeyCode::ControlLeft => "Ctrl",
            KeyCode::AltLeft => "Alt",
            KeyCode::Escape => "Esc",
            _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
        };
        name.replace("Numpad", "Num ")
    }

    /// Ignores letters outside the Latin alphabet. Keyboards for other alphabets also have
    /// Latin letters printed on them, where QWERTY has them.
    fn set_letter(&mut self, key: KeyCode, letter: char) {
        if ('!'..='\u{17f}').contains(&letter) && !letter.is_control() {
            self.letters.insert(key, letter);
        }
    }
}

fn query_x11_letters() -> Option<Vec<(KeyCode, char)>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let mapping = server.get_keyboard_mapping(FIRST_X11_CODE, X11_CODE_COUNT).ok()?.reply().ok()?;
    let mut letters = Vec::new();
    for (first_code, keys) in LETTER_ROWS {
        for (code, &key) in (first_code..).zip(keys) {
            let index = usize::from(code - FIRST_X11_CODE) * usize::from(mapping.keysyms_per_keycode);
            // The first 256 of X11's symbols have the same numbers in Unicode.
            if let Some(&symbol) = mapping.keysyms.get(index)
                && let Ok(byte) = u8::try_from(symbol)
            {
                letters.push((key, char::from(byte)));
            }
        }
    }
    Some(letters)
}
