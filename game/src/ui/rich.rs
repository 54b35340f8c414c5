//! Text in several colours.
//!
//! The engine's BBCode has no escape for `[`, and would swallow part of a name that has one. So colours are marked
//! with two of the characters that Unicode sets aside for a program's own use, and all else is shown as it is.

use crate::mesh::Tint;
use fyrox::{
    core::color::Color,
    gui::{
        brush::Brush,
        formatted_text::{Run, RunSet},
    },
};

/// The first is followed by a colour, as six hexadecimal digits.
const BEGIN: char = '\u{fdd0}';
const END: char = '\u{fdd1}';

/// Rich text of one colour.
pub(super) fn colored(tint: Tint, text: &str) -> String {
    let [r, g, b, _] = tint.bytes();
    format!("{BEGIN}{r:02x}{g:02x}{b:02x}{text}{END}")
}

/// The letters of rich text, and their colours.
pub(super) fn split(rich: &str) -> (String, RunSet) {
    let (mut letters, mut text, mut count) = (rich.chars(), String::new(), 0);
    let (mut runs, mut open) = (RunSet::default(), None);
    while let Some(letter) = letters.next() {
        match letter {
            BEGIN => {
                let digits: String = letters.by_ref().take(6).collect();
                open = u32::from_str_radix(&digits, 16).ok().map(|color| (count, color.to_be_bytes()));
            }
            END => {
                if let Some((start, [_, r, g, b])) = open.take() {
                    runs.push(Run::new(start..count).with_brush(Brush::Solid(Color::opaque(r, g, b))));
                }
            }
            _ => {
                text.push(letter);
                count += 1;
            }
        }
    }
    (text, runs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_a_name_are_shown_and_are_not_markup() {
        let name = "Týr's [size=900]Axe [of";
        let (text, runs) = split(&format!("Ö {} [b]", colored(Tint::new(255, 0, 0), name)));
        assert_eq!(text, format!("Ö {name} [b]"));
        assert_eq!(Vec::from_iter(runs.iter().map(|run| (run.range.start, run.range.end))), [(2, 25)]);
    }
}
