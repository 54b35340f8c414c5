//! Makes the id of a designer's text from the text itself.
//!
//! So a text that is reworded, here or by a mod, shows its new English and never an outdated translation.

use ashroot_core::hash::hash_of;

pub(crate) const PREFIX: &str = "text-";
const MAX_WORDS: usize = 4;

/// A few plain words give an id such as `text-new-run`. Any other text also gets four digits of its hash.
pub(crate) fn text_id(english: &str) -> String {
    let words =
        || english.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut parts: Vec<String> = words().take(MAX_WORDS).map(str::to_ascii_lowercase).collect();
    let is_plain = english.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == ' ');
    if !is_plain || words().count() > MAX_WORDS {
        parts.push(format!("{:04x}", hash_of(&english) as u16));
    }
    format!("{PREFIX}{}", parts.join("-"))
}
