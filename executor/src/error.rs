//! The ways in which a command can fail, and the exit status of each.

use ashroot::terminal::print_stderr;
use ashroot_content::{Diagnostic, Diagnostics};
use ashroot_level::dungeon::FloorError;
use ashroot_save::FileError;
use std::{fmt::Display, path::Path, process::ExitCode};

pub enum CommandError {
    /// Bad content, a bad file or a failed check. The exit status is 1.
    Failed(String),
    /// Several such errors, each printed on its own line.
    Several(Vec<String>),
    /// The command line is wrong. The exit status is 2.
    Usage(String),
    /// The program that reads our output has stopped, as `head` does. The exit status is 0.
    BrokenPipe,
}

impl CommandError {
    pub fn in_file(file: &Path, message: impl Display) -> Self {
        Self::Failed(format!("{}: {message}", file.display()))
    }

    /// Prints the error, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let (messages, status) = match self {
            Self::Failed(message) => (vec![message], 1),
            Self::Several(messages) => (messages, 1),
            Self::Usage(message) => (vec![message], 2),
            Self::BrokenPipe => (Vec::new(), 0),
        };
        for message in messages {
            print_stderr(format!("error: {message}"));
        }
        ExitCode::from(status)
    }
}

impl From<Diagnostics> for CommandError {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Several(diagnostics.0.iter().map(Diagnostic::to_string).collect())
    }
}

impl From<Diagnostic> for CommandError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Failed(diagnostic.to_string())
    }
}

impl From<FileError> for CommandError {
    fn from(error: FileError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<FloorError> for CommandError {
    fn from(error: FloorError) -> Self {
        match error {
            FloorError::TooHot { mode, steps: 0 } => Self::Usage(format!("the mode {mode} has no Heat")),
            FloorError::TooHot { mode, steps } => {
                Self::Usage(format!("--heat goes up to {steps} in the mode {mode}"))
            }
            FloorError::Unknown { .. } | FloorError::TooDeep { .. } => Self::Usage(error.to_string()),
            FloorError::Layout { .. }
            | FloorError::Room { .. }
            | FloorError::Cavern { .. }
            | FloorError::NoScene { .. }
            | FloorError::EmptyPool(_) => Self::Failed(error.to_string()),
        }
    }
}
