//! Prints messages to standard error.

use ashroot_core::text::escape_controls;
use std::{fmt::Display, io::Write};

/// Prints one line, with its control characters spelled out. Unlike `eprintln!`, it does not panic once the
/// terminal has been closed, which is just when the run has to be saved.
pub fn print_stderr(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", escape_controls(&line.to_string()));
}

pub fn warn(message: impl Display) {
    print_stderr(format_args!("warning: {message}"));
}
