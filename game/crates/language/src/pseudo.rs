//! The pseudo-language: English with accents, made longer. It shows what is not translated, and what does not fit.

use std::borrow::Cow;

pub const PSEUDO: &str = "pseudo";

/// Accents the letters, and repeats two of every five characters. Controls in braces are left as they are.
pub(crate) fn pseudo_text(text: &str) -> Cow<'_, str> {
    let mut result = String::new();
    let mut is_in_braces = false;
    // In fifths of a character. Starting at 4 rounds up, so that a short text grows too.
    let mut owed = 4;
    for character in text.chars() {
        is_in_braces |= character == '{';
        if is_in_braces {
            result.push(character);
            is_in_braces = character != '}';
            continue;
        }
        result.push(accented(character));
        owed += 2;
        while owed >= 5 && character.is_alphabetic() {
            result.push(accented(character.to_ascii_lowercase()));
            owed -= 5;
        }
    }
    result.into()
}

fn accented(letter: char) -> char {
    let mut pairs = "aceinosuyzACEINOSUYZ".chars().zip("áčéíñǫšúýžÁČÉÍÑǪŠÚÝŽ".chars());
    pairs.find(|(plain, _)| *plain == letter).map_or(letter, |(_, accented)| accented)
}
