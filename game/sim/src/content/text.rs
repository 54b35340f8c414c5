//! From the bytes of a RON file, as people really save them, to a value.

use super::{Fault, brackets, composed, suggestion};
use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::de::DeserializeOwned;

/// The most bytes that a RON file may have.
pub const LARGEST_TEXT: usize = 256 << 10;
/// The most brackets that may be open at once. Each level of a behaviour tree takes two.
pub const DEEPEST_TEXT: usize = 64;

/// The text of a file, which must be UTF-8. The fault names the encoding that it has instead.
pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, Fault> {
    if bytes.len() > LARGEST_TEXT {
        let message = format!("is larger than the {} KiB that a RON file may be", LARGEST_TEXT >> 10);
        return Err(Fault::of_file(file, message));
    }
    let refusal = |encoding: &str| Fault::of_file(file, format!("is {encoding}; save it as UTF-8"));
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] | [1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, ..] => {
            Err(refusal("UTF-32 text"))
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Err(refusal("UTF-16 text (little-endian)")),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Err(refusal("UTF-16 text (big-endian)")),
        _ => std::str::from_utf8(bytes).map_err(|error| {
            let (good, bad) = bytes.split_at(error.valid_up_to());
            let encoding =
                format!("Windows-1252 or another legacy encoding, going by the byte {:#04X}", bad[0]);
            Fault { line: Some(good.split(|&byte| byte == b'\n').count()), ..refusal(&encoding) }
        }),
    }
}

/// Parses RON, naming the line and field of a mistake.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    let text = plain(decode(file, text.as_bytes())?);
    let marks = brackets::marks(&text);
    let on_line = |line, message: String| Fault { line: Some(line), ..Fault::of_file(file, message) };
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
        match (brackets::unclosed(&marks).or_else(unopened), before) {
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
pub(super) fn plain(text: &str) -> String {
    // RON wants a line end after a last comment.
    composed(text.trim_start_matches('\u{feff}')).replace("\r\n", "\n").replace('\r', "\n") + "\n"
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
