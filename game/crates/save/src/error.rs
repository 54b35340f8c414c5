//! Why a file cannot be read or written.

use std::{
    io,
    path::{Path, PathBuf},
};

/// An error, with the file that it concerns.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub kind: FileErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub enum FileErrorKind {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error(
        "was written by a newer Ashroot: its format is version {found}, and this one reads up to {known}"
    )]
    Newer { found: u32, known: u32 },
    #[error("{what} more than the {} MiB that are allowed", limit >> 20)]
    TooLarge { what: &'static str, limit: usize },
    #[error("is {found}, not {wanted}")]
    WrongFormat { found: &'static str, wanted: &'static str },
    #[error("is open in another copy of the game")]
    InUse,
}

impl FileErrorKind {
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), kind: self }
    }

    pub(crate) fn damaged(what: impl ToString) -> Self {
        Self::Damaged(what.to_string())
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }

    /// Whether no release could read the file.
    pub(crate) fn is_unusable(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::TooLarge { .. } | Self::WrongFormat { .. })
    }
}
