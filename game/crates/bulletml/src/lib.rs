//! Translates BulletML into an ordinary bullet pattern. Where the format leaves something open, it does what the
//! reference library, libbulletml, does.
//!
//! `xml` and `read` turn bytes into a `document`. `translate` turns that into an `outline`, which `write` makes into
//! RON.

mod document;
mod error;
mod expression;
mod expression_parser;
mod header;
mod outline;
mod parts;
mod read;
#[cfg(test)]
mod tests;
mod translate;
mod units;
mod vanish;
mod write;
mod xml;

pub use header::is_unedited_import;
pub use xml::MAX_FILE_SIZE;

use ashroot_content::{Content, Diagnostic, Sources, ron_text::MAX_TEXT_SIZE};
use error::Error;
use outline::Outline;
use std::ops::RangeInclusive;

/// Metres a pixel.
pub const DEFAULT_SCALE: f32 = 0.04;
/// At the largest scale, a pixel a frame is the greatest speed that a bullet can be given.
pub const SCALE_RANGE: RangeInclusive<f32> = 0.0001..=5.0;

/// Returns the text of a valid pattern file that does what the BulletML in `bytes` does. `file_name` is for the
/// error, and `scale` is in metres a pixel.
pub fn import(file_name: &str, bytes: &[u8], scale: f32) -> Result<String, Diagnostic> {
    pattern_text(bytes, scale)
        .map_err(|Error { line, message }| Diagnostic { line, ..Diagnostic::of_file(file_name, message) })
}

fn pattern_text(bytes: &[u8], scale: f32) -> error::Result<String> {
    if !SCALE_RANGE.contains(&scale) {
        let (min, max) = SCALE_RANGE.into_inner();
        return Err(Error::of_file(format!("the scale must be from {min} to {max} metres a pixel")));
    }
    let document = read::read(&xml::XmlText::decode(bytes)?)?;
    let mut outline = translate::translate(&document, scale.into())?;
    vanish::put_off(&mut outline);
    let text = header::with_header(&write::write(&outline), scale);
    if text.len() > MAX_TEXT_SIZE {
        return Err(translate::too_large());
    }
    validate(&text, &outline)?;
    Ok(text)
}

/// Puts the pattern through the checks of all content, which find an action that would never end.
fn validate(text: &str, outline: &Outline) -> error::Result<()> {
    let texts = [("patterns/imported.ron".to_owned(), text.to_owned())].into();
    let loaded = Content::load(&Sources { texts, ..Sources::default() }, &|_, _, _| {});
    let Some(first) = loaded.err().and_then(|errors| errors.0.into_iter().next()) else { return Ok(()) };
    let mut parts = outline.parts.iter().enumerate();
    Err(match parts.find(|(index, _)| first.field == format!("parts[{index}].stages")) {
        Some((_, part)) => {
            let message = "this action leads back to itself with no time in between, and would never end; \
                           add a <wait> before its <actionRef>";
            Error::on_line(part.line, message)
        }
        None => Error::of_file(format!("the pattern would not be valid: {}: {}", first.field, first.message)),
    })
}
