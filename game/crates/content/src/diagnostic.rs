//! What is wrong with content, and where.

use ashroot_core::text::escape_controls;
use serde::Serialize;
use std::fmt;

/// One fault in one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
pub struct Diagnostic {
    /// The path inside the content folder, or as the user gave it.
    pub file: String,
    /// Counted from 1. Scenes and missing files have none.
    pub line: Option<usize>,
    /// The path to the field, such as `groups[0].speed`, or a scene node's name.
    pub field: String,
    pub message: String,
}

impl Diagnostic {
    /// A fault of a file as a whole.
    pub fn of_file(file: impl Into<String>, message: impl ToString) -> Self {
        Self { file: file.into(), line: None, field: String::new(), message: message.to_string() }
    }

    /// The same fault, with its file's path written another way.
    pub fn in_file(self, rename: impl FnOnce(&str) -> String) -> Self {
        Self { file: rename(&self.file), ..self }
    }

    /// The same fault, pinned to a field or node.
    pub fn at(self, field: impl Into<String>) -> Self {
        Self { field: field.into(), ..self }
    }
}

/// One line, whatever its parts hold.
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

/// Every fault found, shown a line each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(fault: Diagnostic) -> Self {
        Self(vec![fault])
    }
}
