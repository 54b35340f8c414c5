//! Text in several colors.
//!
//! The engine's BBCode has no escape for `[`, and would swallow part of a name that has one. So colors are marked
//! with two of the characters that Unicode sets aside for a program's own use, and all else is shown as it is.

use crate::{input::ButtonPrompts, mesh::DrawColor};
use ashroot_language::tr;
use fyrox::{
    core::color::Color,
    gui::{
        brush::Brush,
        formatted_text::{Run, RunSet},
    },
};

/// Begins a colored span. The color follows it as six hexadecimal digits.
const BEGIN_COLOR: char = '\u{fdd0}';
const END_COLOR: char = '\u{fdd1}';
pub(in crate::ui) const ACCENT_GOLD: DrawColor = DrawColor::new(244, 208, 124);
const LABEL_GREY: DrawColor = DrawColor::new(160, 174, 178);

/// Rich text of one color.
pub(in crate::ui) fn colored(color: DrawColor, text: &str) -> String {
    let [r, g, b, _] = color.to_bytes();
    format!("{BEGIN_COLOR}{r:02x}{g:02x}{b:02x}{text}{END_COLOR}")
}

/// Rich text in the grey of labels.
pub(in crate::ui) fn dimmed(text: &str) -> String {
    colored(LABEL_GREY, text)
}

/// Rich text in which each `{control}` is replaced by the player's key for it, in gold.
pub(in crate::ui) fn with_keys(prompts: ButtonPrompts, text: &str) -> String {
    // A line does not break between a key and what it does.
    prompts.fill_styled(&text.replace("}  ", "}\u{a0}\u{a0}"), |key| colored(ACCENT_GOLD, key))
}

/// Rich text: the messages with these ids in one line, each of which says what a key does.
pub(in crate::ui) fn key_hints(prompts: ButtonPrompts, ids: &[&str]) -> String {
    with_keys(prompts, &spaced(ids.iter().map(|id| tr!(prompts.language, id))))
}

/// Rich text with its keys in gold, from phrases that each have a key, two spaces, and what the key does.
pub(in crate::ui) fn with_leading_keys(text: &str) -> String {
    let phrases = text.split("   ").map(str::trim).map(|phrase| match phrase.split_once("  ") {
        Some((key, action)) => format!("{}\u{a0}{action}", colored(ACCENT_GOLD, key)),
        None => phrase.to_owned(),
    });
    spaced(phrases)
}

/// Separate phrases in one line, with wide gaps. Empty ones are left out.
pub(in crate::ui) fn spaced(phrases: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(phrases.into_iter().filter(|phrase| !phrase.is_empty())).join("      ")
}

/// Splits rich text into the plain text and its colored spans.
pub(super) fn parse(rich_text: &str) -> (String, RunSet) {
    let mut characters = rich_text.chars();
    let mut plain_text = String::new();
    let mut length = 0;
    let mut spans = RunSet::default();
    let mut open_span = None;
    while let Some(character) = characters.next() {
        match character {
            BEGIN_COLOR => {
                let digits: String = characters.by_ref().take(6).collect();
                open_span = u32::from_str_radix(&digits, 16).ok().map(|color| (length, color.to_be_bytes()));
            }
            END_COLOR => {
                if let Some((start, [_, r, g, b])) = open_span.take() {
                    spans.push(Run::new(start..length).with_brush(Brush::Solid(Color::opaque(r, g, b))));
                }
            }
            _ => {
                plain_text.push(character);
                length += 1;
            }
        }
    }
    (plain_text, spans)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_a_name_are_shown_and_are_not_markup() {
        let name = "Týr's [size=900]Axe [of";
        let (text, spans) = parse(&format!("Ö {} [b]", colored(DrawColor::new(255, 0, 0), name)));
        assert_eq!(text, format!("Ö {name} [b]"));
        assert_eq!(Vec::from_iter(spans.iter().map(|span| (span.range.start, span.range.end))), [(2, 25)]);
    }
}
