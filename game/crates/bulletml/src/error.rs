//! Why a file cannot be imported.

/// An error in the BulletML.
pub struct Error {
    /// Counted from 1. None for an error in the file as a whole.
    pub line: Option<usize>,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn on_line(line: usize, message: impl ToString) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }

    pub fn of_file(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }
}

/// The start of some text from the file, short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
