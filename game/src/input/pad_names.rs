//! What each maker of gamepads prints on its buttons.

use crate::settings::{PadButton, PadFamily};

const SONY_VENDOR_ID: u16 = 0x054c;
const NINTENDO_VENDOR_ID: u16 = 0x057e;

impl PadFamily {
    /// Another maker's copy of a gamepad is known by its name.
    pub(super) fn of(vendor_id: Option<u16>, name: &str) -> Self {
        let name = name.to_lowercase();
        let is_named = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if vendor_id == Some(SONY_VENDOR_ID)
            || is_named(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"])
        {
            Self::PlayStation
        } else if vendor_id == Some(NINTENDO_VENDOR_ID) || is_named(&["nintendo", "switch", "joy-con"]) {
            Self::Switch
        } else {
            Self::Xbox
        }
    }

    /// A direction of the D-pad is an arrow.
    pub(super) fn label(self, button: PadButton) -> &'static str {
        let labels = match button {
            PadButton::South => ["A", "\u{2715}", "B"],
            PadButton::East => ["B", "\u{25ef}", "A"],
            PadButton::West => ["X", "\u{2610}", "Y"],
            PadButton::North => ["Y", "\u{25b3}", "X"],
            PadButton::LeftBumper => ["LB", "L1", "L"],
            PadButton::RightBumper => ["RB", "R1", "R"],
            PadButton::LeftTrigger => ["LT", "L2", "ZL"],
            PadButton::RightTrigger => ["RT", "R2", "ZR"],
            PadButton::LeftStick => ["L3"; 3],
            PadButton::RightStick => ["R3"; 3],
            PadButton::Select => ["Select", "Share", "\u{2212}"],
            PadButton::Start => ["Start", "Options", "+"],
            PadButton::Up => ["\u{2191}"; 3],
            PadButton::Down => ["\u{2193}"; 3],
            PadButton::Left => ["\u{2190}"; 3],
            PadButton::Right => ["\u{2192}"; 3],
        };
        labels[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_face_button_has_its_makers_name() {
        let south = |vendor_id, name| PadFamily::of(vendor_id, name).label(PadButton::South);
        assert_eq!(south(Some(0x054c), "Wireless Controller"), "\u{2715}");
        assert_eq!(south(Some(0x0f0d), "HORIPAD for Nintendo Switch"), "B");
        assert_eq!(south(None, "USB Gamepad"), "A");
    }
}
