//! From the bytes of a RON file, as people really save them, to a value.

use super::brackets;
use crate::{Diagnostic, composed, suggestion};
use ashroot_core::text::{Decoded, NOT_TEXT};
use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;

/// The most bytes that a RON file may have, counted as UTF-8.
pub const LARGEST_TEXT: usize = 256 << 10;
/// The most brackets that may be open at once. Each level of a behaviour tree takes two.
pub const DEEPEST_TEXT: usize = 64;

/// The text of a RON file.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let Decoded { text, bad_line } = ashroot_core::text::decode(bytes);
    check_size(file, &text)?;
    match bad_line {
        Some(line) => Err(Diagnostic { line: Some(line), ..Diagnostic::of_file(file, NOT_TEXT) }),
        None => Ok(text.into_owned()),
    }
}

fn check_size(file: &str, text: &str) -> Result<(), Diagnostic> {
    if text.len() > LARGEST_TEXT {
        let message = format!("is larger than the {} KiB that a RON file may be", LARGEST_TEXT >> 10);
        return Err(Diagnostic::of_file(file, message));
    }
    Ok(())
}

/// Parses RON, naming the line and field of a mistake.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Diagnostic> {
    check_size(file, text)?;
    let text = plain(text);
    let marks = brackets::marks(&text);
    let on_line =
        |line, message: String| Diagnostic { line: Some(line), ..Diagnostic::of_file(file, message) };
    if let Some(line) = brackets::too_deep(&marks, DEEPEST_TEXT) {
        return Err(on_line(
            line,
            format!("is nested more than the {DEEPEST_TEXT} brackets deep that are allowed"),
        ));
    }
    let fault = |field: String, offset: usize, SpannedError { code, span }| {
        let field = field.trim_matches(['.', '?']);
        let before = brackets::line_before(&marks, offset).filter(|_| code == Error::ExpectedComma);
        let unopened = || brackets::unopened(&marks).filter(|(line, _)| *line <= span.end.line);
        if let Some(message) = mistyped(&code, text.split_at(offset)) {
            return on_line(span.end.line, message).at(field);
        }
        let unpaired = brackets::unquoted(&marks).or_else(|| brackets::unclosed(&marks)).or_else(unopened);
        match (unpaired, before) {
            // RON never notices before the place of the slip.
            (Some((line, message)), _) => on_line(line.min(span.end.line), message),
            (None, Some(line)) => on_line(line, "a comma is missing".to_owned()).at(field),
            (None, None) => on_line(span.end.line, explain(&code)).at(field),
        }
    };
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut reader = ron::Deserializer::from_str_with_options(&text, &options.without_recursion_limit())
        .map_err(|error| fault(String::new(), 0, error))?;
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| (error.path().to_string(), error.into_inner()))
        .and_then(|value| reader.end().map(|()| value).map_err(|error| (String::new(), error)));
    value.map_err(|(field, error)| {
        fault(field, text.len() - reader.remainder().len(), reader.span_error(error))
    })
}

/// Without what differs between editors: a byte-order mark, line ends, and how accents are put together.
pub(crate) fn plain(text: &str) -> String {
    // RON wants a line end after a last comment.
    composed(text.trim_start_matches('\u{feff}')).replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

/// What is wrong with a number or a character, given the text before and after where the reader stopped.
fn mistyped(error: &Error, (before, after): (&str, &str)) -> Option<String> {
    let digits = &before[before.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-').len()..];
    let next = after.chars().next()?;
    Some(match error {
        Error::ExpectedComma if next == '.' && !digits.is_empty() => {
            let name = before[..before.len() - digits.len()].trim_end().strip_suffix(':');
            let name = name.and_then(|it| it.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next());
            format!("{} must be a whole number, without a point", name.unwrap_or("this"))
        }
        Error::ExpectedComma if next == '%' => "a number is written without `%`".to_owned(),
        Error::IntegerOutOfBounds if digits.starts_with('-') => {
            format!("{digits} is not allowed; it must be a whole number, 0 or more")
        }
        // Only the parts of a colour are narrower than that.
        Error::IntegerOutOfBounds if digits.parse::<u32>().is_ok() => {
            format!("{digits} is outside the allowed 0 to 255")
        }
        Error::IntegerOutOfBounds => format!("{digits} is too large"),
        Error::SuggestRawIdentifier(found) if found.parse::<u64>().is_ok() => {
            format!("a field's name belongs here, not {found}; a decimal is written with a point")
        }
        _ if next == '\0' || *error == Error::UnexpectedChar('\0') => NOT_TEXT.to_owned(),
        _ if !next.is_ascii() && !next.is_alphabetic() => {
            format!(
                "`{next}`, U+{:04X}, is not allowed here; use plain quotes, spaces and signs",
                u32::from(next)
            )
        }
        _ => return None,
    })
}

fn explain(error: &Error) -> String {
    let unknown = |what: &str, found: &str, known: &[&str]| {
        let hint = suggestion(found, known.iter().copied());
        format!("there is no {what} \"{found}\"{hint} There are: {}", known.join(", "))
    };
    match error {
        Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => unknown("variant", found, expected),
        _ => error.to_string(),
    }
}
