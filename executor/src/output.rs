//! What commands print, and how they fail.

use ashroot_keep::FileError;
use ashroot_sim::{
    content::{Fault, Faults},
    dungeon::FloorError,
    seed::Seed,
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
    /// Bad data, a bad file or a failed check. One cause a line.
    Bad(String),
    Usage(String),
    /// Whoever read our output has stopped, as `head` does.
    Unread,
}

impl Failure {
    pub fn of_file(file: &Path, cause: impl Display) -> Self {
        Self::Bad(format!("{}: {cause}", file.display()))
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Bad(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Unread => (String::new(), 0),
        };
        message.lines().for_each(|line| eprintln!("error: {line}"));
        ExitCode::from(status)
    }
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Self::Bad(faults.to_string())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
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
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Unread,
        _ => Failure::Bad(format!("standard output: {error}")),
    })
}

/// Prints a record as JSON, or for people.
pub fn print(json: bool, record: &(impl Serialize + Display)) -> Result<(), Failure> {
    if json { say_json(record) } else { say(record) }
}

pub fn say_json(record: &impl Serialize) -> Result<(), Failure> {
    say(serde_json::to_string(record).map_err(|error| Failure::Bad(error.to_string()))?)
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
