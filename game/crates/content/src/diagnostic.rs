//! Diagnostics: what is wrong with content, and where.

use ashroot_core::text::escape_controls;
use serde::Serialize;
use std::fmt;

/// One error in one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
pub struct Diagnostic {
    /// The file's path inside the content folder, or as the user gave it.
    pub file: String,
    /// The line, counted from 1. Errors in scenes and missing files have none.
    pub line: Option<usize>,
    /// The path to the field, such as `groups[0].speed`, or a scene node's name.
    pub field: String,
    pub message: String,
}

impl Diagnostic {
    /// An error in a file as a whole.
    pub fn of_file(file: impl Into<String>, message: impl ToString) -> Self {
        Self { file: file.into(), line: None, field: String::new(), message: message.to_string() }
    }

    /// An error on one line of a file.
    pub(crate) fn on_line(file: &str, line: usize, message: impl ToString) -> Self {
        Self { line: Some(line), ..Self::of_file(file, message) }
    }

    /// The same error, with its file's path written another way.
    pub fn in_file(self, rename: impl FnOnce(&str) -> String) -> Self {
        Self { file: rename(&self.file), ..self }
    }

    /// The same error, attached to a field or a scene node.
    pub fn at(self, field: impl Into<String>) -> Self {
        Self { field: field.into(), ..self }
    }
}

/// Always prints one line, because control characters are escaped.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", escape_controls(&self.file))?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        if !self.field.is_empty() {
            write!(f, ": {}", escape_controls(&self.field))?;
        }
        write!(f, ": {}", escape_controls(&self.message))
    }
}

/// Every error that was found. Each is printed on its own line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}
