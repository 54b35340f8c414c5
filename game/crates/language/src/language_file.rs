//! One `.ftl` file, parsed and checked.

use crate::argument::MAX_DIGITS;
use ashroot_content::Diagnostic;
use fluent_bundle::FluentResource;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

const FOLDER: &str = "languages/";
const MAX_MESSAGE_BYTES: usize = 8000;
/// The parser recurses for each open brace or bracket.
const MAX_BRACKETS: usize = 100;
/// A language's other files are read after these, so that a mod's file can reword any of their messages.
const FIRST_FILES: [&str; 3] = ["game.ftl", "cards.ftl", "content.ftl"];

#[derive(Clone)]
pub struct LanguageFile {
    /// The name of its language's folder, such as `ru` or `pt-BR`.
    pub code: String,
    name: String,
    pub(crate) resource: Arc<FluentResource>,
}

impl LanguageFile {
    /// `file` is a path inside the content folder, such as `languages/ru/game.ftl`.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        let on_line = |line, message| Diagnostic { line: Some(line), ..Diagnostic::of_file(file, message) };
        let (code, name) = file
            .strip_prefix(FOLDER)
            .and_then(|path| path.split_once('/'))
            .filter(|(code, _)| code.parse::<LanguageIdentifier>().is_ok())
            .ok_or_else(|| {
                Diagnostic::of_file(
                    file,
                    "belongs in a folder that is named by a language code, such as languages/de/",
                )
            })?;
        let text = text.replace("\r\n", "\n");
        check_limits(&text).map_err(|(line, message)| on_line(line, message))?;
        match FluentResource::try_new(text) {
            Ok(resource) => {
                Ok(Self { code: code.to_owned(), name: name.to_owned(), resource: resource.into() })
            }
            Err((resource, errors)) => {
                let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
                let line = resource.source().bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
                Err(on_line(line, format!("this is not a Fluent message: {}", errors[0])))
            }
        }
    }

    /// Where two files have the same message, that with the greater key wins.
    pub(crate) fn order(&self) -> (bool, &str) {
        (!FIRST_FILES.contains(&self.name.as_str()), &self.name)
    }
}

/// Refuses what would overflow the stack, fill the memory or panic in Fluent. The error has the line.
fn check_limits(text: &str) -> Result<(), (usize, String)> {
    let mut bytes = 0;
    let mut brackets = 0;
    for (index, line) in text.lines().enumerate() {
        if begins_message(line) {
            (bytes, brackets) = (0, 0);
        } else if line.starts_with('#') {
            continue;
        }
        bytes += line.len();
        brackets += line.matches(['{', '(']).count();
        let longest_number = line.split(|letter: char| !letter.is_ascii_digit()).map(str::len).max();
        let problem = if bytes > MAX_MESSAGE_BYTES {
            format!("a message may have {MAX_MESSAGE_BYTES} bytes at most")
        } else if brackets > MAX_BRACKETS {
            format!("a message may have {MAX_BRACKETS} braces and brackets at most")
        } else if longest_number > Some(MAX_DIGITS) {
            format!("a number may have {MAX_DIGITS} digits at most")
        } else {
            continue;
        };
        return Err((index + 1, problem));
    }
    Ok(())
}

fn begins_message(line: &str) -> bool {
    let is_id = |id: &str| id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    line.split_once('=').is_some_and(|(id, _)| !line.starts_with([' ', '=']) && is_id(id.trim_end()))
}
