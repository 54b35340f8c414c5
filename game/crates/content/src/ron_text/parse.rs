//! Decodes and parses RON files, in whatever encoding and with whatever line ends people save them.

use super::{
    messages::{describe_error, describe_typo},
    tokens::{Token, tokenize},
    unpaired::{missing_closing_bracket, missing_opening_bracket, missing_quote},
};
use crate::{diagnostic::Diagnostic, spelling::normalize_unicode};
use ashroot_core::text::{Decoded, NOT_TEXT};
use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;

/// The most bytes that a RON file may have, counted as UTF-8.
pub const MAX_TEXT_SIZE: usize = 256 << 10;
/// The most brackets that may be open at once. Each level of a behaviour tree takes two.
pub const MAX_NESTING: usize = 64;

/// An error from `ron`, with where its parser stopped.
struct ParseError {
    error: SpannedError,
    /// The path of the field that was being read.
    field: String,
    /// The byte offset at which the parser stopped.
    offset: usize,
}

/// Turns the bytes of a RON file into text.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let Decoded { text, bad_line } = ashroot_core::text::decode(bytes);
    check_size(file, &text)?;
    match bad_line {
        Some(line) => Err(Diagnostic::on_line(file, line, NOT_TEXT)),
        None => Ok(text.into_owned()),
    }
}

/// Parses RON. An error names the line and the field of the mistake.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Diagnostic> {
    check_size(file, text)?;
    let text = normalize(text);
    let tokens = tokenize(&text);
    check_depth(file, &tokens)?;
    deserialize(&text).map_err(|error| diagnose(file, &text, &tokens, *error))
}

/// Removes what differs between editors: a byte-order mark, line ends, and how accents are composed.
pub(crate) fn normalize(text: &str) -> String {
    // The parser needs a line end after a last comment.
    normalize_unicode(text.trim_start_matches('\u{feff}')).replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

fn check_size(file: &str, text: &str) -> Result<(), Diagnostic> {
    if text.len() > MAX_TEXT_SIZE {
        let message =
            format!("the file is larger than the {} KiB that a RON file may be", MAX_TEXT_SIZE >> 10);
        return Err(Diagnostic::of_file(file, message));
    }
    Ok(())
}

/// The parsers of `ron` and `ron2` are both recursive, so the depth is checked before either sees the text.
fn check_depth(file: &str, tokens: &[Token]) -> Result<(), Diagnostic> {
    let mut depth = 0_usize;
    for token in tokens {
        depth = depth.saturating_add_signed(token.depth_change());
        if depth > MAX_NESTING {
            let message = format!("this is nested more than {MAX_NESTING} brackets deep; use fewer levels");
            return Err(Diagnostic::on_line(file, token.line, message));
        }
    }
    Ok(())
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, Box<ParseError>> {
    let options =
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).without_recursion_limit();
    let mut parser = ron::Deserializer::from_str_with_options(text, &options)
        .map_err(|error| ParseError { error, field: String::new(), offset: 0 })?;
    let (field, error) = match serde_path_to_error::deserialize(&mut parser) {
        Ok(value) => match parser.end() {
            Ok(()) => return Ok(value),
            Err(error) => (String::new(), error),
        },
        Err(error) => (error.path().to_string(), error.into_inner()),
    };
    let offset = text.len() - parser.remainder().len();
    Err(Box::new(ParseError { error: parser.span_error(error), field, offset }))
}

/// Works out the likeliest cause of an error, and the line that has it.
fn diagnose(file: &str, text: &str, tokens: &[Token], error: ParseError) -> Diagnostic {
    let ParseError { error: SpannedError { code, span }, field, offset } = error;
    let field = field.trim_matches(['.', '?']);
    let error_line = span.end.line;
    let (before, after) = text.split_at(offset);
    if let Some(message) = describe_typo(&code, before, after) {
        return Diagnostic::on_line(file, error_line, message).at(field);
    }
    // The parser never stops before the mistake, so a guess cannot be later than the error.
    let missing = missing_quote(tokens)
        .or_else(|| missing_closing_bracket(tokens))
        .or_else(|| missing_opening_bracket(tokens).filter(|missing| missing.line <= error_line));
    if let Some(missing) = missing {
        return Diagnostic::on_line(file, missing.line.min(error_line), missing.message);
    }
    // The parser asks for a comma at the next entry, which is often on a later line.
    if code == Error::ExpectedComma
        && let Some(previous) = tokens.iter().rfind(|token| token.offset < offset)
    {
        return Diagnostic::on_line(file, previous.end_line, "a comma is missing").at(field);
    }
    Diagnostic::on_line(file, error_line, describe_error(&code)).at(field)
}
