//! What commands print, and how they fail.
//!
//! All of it goes out a line at a time, with control characters spelled out. So no name from content, a seed or a
//! stored file can command the terminal, or pass for a line of its own.

use ashroot::terminal::print_stderr;
use ashroot_keep::FileError;
use ashroot_sim::{
    content::{Diagnostic, Diagnostics},
    dungeon::FloorError,
    seed::Seed,
    text::{escape_controls, is_control},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

pub enum Failure {
    /// Bad data, a bad file or a failed check.
    Bad(String),
    /// Several such causes.
    Several(Vec<String>),
    Usage(String),
    /// Whoever read our output has stopped, as `head` does.
    Unread,
}

impl Failure {
    pub fn of_file(file: &Path, cause: impl Display) -> Self {
        Self::Bad(format!("{}: {cause}", file.display()))
    }

    pub fn report(self) -> ExitCode {
        let (causes, status) = match self {
            Self::Bad(cause) => (vec![cause], 1),
            Self::Several(causes) => (causes, 1),
            Self::Usage(cause) => (vec![cause], 2),
            Self::Unread => (Vec::new(), 0),
        };
        causes.iter().for_each(|cause| print_stderr(format!("error: {cause}")));
        ExitCode::from(status)
    }
}

impl From<Diagnostics> for Failure {
    fn from(faults: Diagnostics) -> Self {
        Self::Several(faults.0.iter().map(Diagnostic::to_string).collect())
    }
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        Self::Bad(fault.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Bad(error.to_string())
    }
}

impl From<FloorError> for Failure {
    fn from(error: FloorError) -> Self {
        match error {
            FloorError::Unknown { .. } | FloorError::TooDeep { .. } => Self::Usage(error.to_string()),
            _ => Self::Bad(error.to_string()),
        }
    }
}

/// Prints a line for people.
pub fn say(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{}", escape_controls(&line.to_string())).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Unread,
        _ => Failure::Bad(format!("standard output: {error}")),
    })
}

/// Prints a record as JSON, or as a line for people.
pub fn print(json: bool, record: &(impl Serialize + Display)) -> Result<(), Failure> {
    if json { say_json(record) } else { say(record) }
}

/// Prints a record as JSON, or as several lines for people.
pub fn print_lines<T: Serialize>(
    json: bool,
    record: &T,
    lines: impl FnOnce(&T) -> Vec<String>,
) -> Result<(), Failure> {
    if json { say_json(record) } else { lines(record).iter().try_for_each(say) }
}

pub fn say_json(record: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(record).map_err(|error| Failure::Bad(error.to_string()))?;
    // JSON demands an escape for only the first 32 controls. The others get one too, which reads back the same.
    let mut line = String::with_capacity(json.len());
    for letter in json.chars() {
        match is_control(letter) {
            true => line += &format!("\\u{:04x}", u32::from(letter)),
            false => line.push(letter),
        }
    }
    say(line)
}

/// Works on `count` seeds on all cores, and hands the results over in order as they come.
pub fn sweep<T: Send>(
    first: Seed,
    count: u64,
    work: impl Fn(Seed) -> Result<T, FloorError> + Sync,
    mut take: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let progress = progress(count);
    ashroot_lab::sweep(
        count,
        0,
        |step| work(first.offset(step)),
        |result| {
            progress.inc(1);
            progress.suspend(|| take(result?))
        },
    )
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
pub fn progress(count: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("the template is sound");
    if count > 1 { ProgressBar::new(count).with_style(style) } else { ProgressBar::hidden() }
}
