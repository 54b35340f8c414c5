//! Text that comes from users: how it is read from a file, and how it is shown.

use std::borrow::Cow;

/// The text that a file's bytes decode to.
pub struct Decoded<'a> {
    /// The text, with U+FFFD in place of any bytes that could not be decoded.
    pub text: Cow<'a, str>,
    /// The first line that has such bytes, counted from 1.
    pub bad_line: Option<usize>,
}

/// The error message for a file that has a [`Decoded::bad_line`].
pub const NOT_TEXT: &str = "the file is neither UTF-8 nor UTF-16 text; save it as UTF-8";

/// Reads UTF-8, or UTF-16 if the bytes begin with its byte-order mark.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let first_error = has_errors.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let bad_line = first_error.map(|offset| text[..offset].matches('\n').count() + 1);
    Decoded { text, bad_line }
}

/// Makes text safe to print on one line, by spelling out each [control character](is_control), such as `\n`
/// or `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Whether a character commands a terminal, breaks a line, reorders the text after it, or is forbidden in XML.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Whether a character is drawn as nothing. These are Unicode's default ignorable code points.
pub fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F
            | 0x61C
            | 0x115F..=0x1160
            | 0x17B4..=0x17B5
            | 0x180B..=0x180F
            | 0x200B..=0x200F
            | 0x202A..=0x202E
            | 0x2060..=0x206F
            | 0x3164
            | 0xFE00..=0xFE0F
            | 0xFEFF
            | 0xFFA0
            | 0xFFF0..=0xFFF8
            | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF
    )
}
