//! Prints to standard output, as text or as JSON.
//!
//! Everything goes out a line at a time, with control characters spelled out. So no name from content, a seed or a
//! stored file can command the terminal, or pass for a line of its own.

use crate::error::CommandError;
use ashroot_core::text::{escape_controls, is_control};
use serde::Serialize;
use std::{
    fmt::Display,
    io::{self, Write},
};

pub fn print_line(line: impl Display) -> Result<(), CommandError> {
    writeln!(io::stdout(), "{}", escape_controls(&line.to_string())).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => CommandError::BrokenPipe,
        _ => CommandError::Failed(format!("standard output: {error}")),
    })
}

/// Prints a record as JSON, or as one line of text.
pub fn print_record(as_json: bool, record: &(impl Serialize + Display)) -> Result<(), CommandError> {
    if as_json { print_json(record) } else { print_line(record) }
}

/// Prints a record as JSON, or as several lines of text.
pub fn print_record_lines<T: Serialize>(
    as_json: bool,
    record: &T,
    to_lines: impl FnOnce(&T) -> Vec<String>,
) -> Result<(), CommandError> {
    if as_json { print_json(record) } else { to_lines(record).iter().try_for_each(print_line) }
}

pub fn print_json(record: &impl Serialize) -> Result<(), CommandError> {
    let json = serde_json::to_string(record).map_err(|error| CommandError::Failed(error.to_string()))?;
    // JSON escapes only the first 32 control characters. The others get an escape too, which reads back the same.
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        if is_control(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    print_line(line)
}
