//! What is printed on the player's keys.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, PhysicalKey},
};
use std::collections::HashMap;
use x11rb::protocol::xproto::ConnectionExt;

/// The three rows of letters: X11's code for the first key of each, and its keys.
const ROWS: [(u8, &[KeyCode]); 3] = {
    use KeyCode::*;
    [
        (24, &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight]),
        (38, &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Backquote]),
        (52, &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash]),
    ]
};

/// The window system tells of a key only once it is pressed. An X server, also under Wayland, can be asked beforehand.
#[derive(Default)]
pub(crate) struct Layout {
    letters: HashMap<KeyCode, char>,
    /// Whether a modifier is held, under which a key gives another letter than its own.
    pub is_modified: bool,
}

impl Layout {
    pub fn of_system() -> Self {
        let mut layout = Self::default();
        for (key, letter) in cfg!(target_os = "linux").then(letters_of_x11).flatten().unwrap_or_default() {
            layout.note(key, letter);
        }
        layout
    }

    pub fn learn(&mut self, event: &KeyEvent) {
        if let (PhysicalKey::Code(key), Key::Character(text), false) =
            (event.physical_key, &event.logical_key, self.is_modified)
        {
            text.chars().take(1).for_each(|letter| self.note(key, letter));
        }
    }

    pub fn name(&self, key: KeyCode) -> String {
        let code = format!("{key:?}");
        // Keys of the top row have their digits on them in any layout, and the number pad's are told apart from them.
        let letter =
            self.letters.get(&key).filter(|_| !code.starts_with("Digit") && !code.starts_with("Numpad"));
        if let Some(letter) = letter {
            return if letter.to_uppercase().count() == 1 {
                letter.to_uppercase().collect()
            } else {
                letter.to_string()
            };
        }
        match key {
            KeyCode::ShiftLeft => "Shift".to_owned(),
            KeyCode::ControlLeft => "Ctrl".to_owned(),
            KeyCode::AltLeft => "Alt".to_owned(),
            KeyCode::ShiftRight => "Right Shift".to_owned(),
            KeyCode::ControlRight => "Right Ctrl".to_owned(),
            KeyCode::AltRight => "Right Alt".to_owned(),
            KeyCode::Escape => "Esc".to_owned(),
            _ => ["Key", "Digit", "Arrow"]
                .iter()
                .fold(&*code, |name, prefix| name.trim_start_matches(prefix))
                .replace("Numpad", "Num "),
        }
    }

    /// The font has only the Latin alphabet. Keyboards for others have that printed too, where QWERTY has it.
    fn note(&mut self, key: KeyCode, letter: char) {
        if ('!'..='\u{17f}').contains(&letter) && !letter.is_control() {
            self.letters.insert(key, letter);
        }
    }
}

fn letters_of_x11() -> Option<Vec<(KeyCode, char)>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let mapping = server.get_keyboard_mapping(ROWS[0].0, 40).ok()?.reply().ok()?;
    let keys = ROWS.into_iter().flat_map(|(first, keys)| (first..).zip(keys));
    let letter = |(code, key): (u8, &KeyCode)| {
        let symbol =
            mapping.keysyms.get(usize::from(code - ROWS[0].0) * usize::from(mapping.keysyms_per_keycode))?;
        // The first 256 of X11's symbols are Unicode's.
        Some((*key, char::from(u8::try_from(*symbol).ok()?)))
    };
    Some(keys.filter_map(letter).collect())
}
