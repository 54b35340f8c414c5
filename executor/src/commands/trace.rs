//! `ashroot trace`: fires one pattern alone, and counts its bullets.

use crate::{
    cli::{GlobalArgs, TraceArgs},
    error::CommandError,
    load,
    output::print_record,
};
use ashroot_content::{
    Content, Pattern, Sources, Table,
    program::{MAX_BULLETS, Program},
    ron_text::{self, MAX_TEXT_SIZE},
};
use ashroot_sim::bullet::Trace;
use serde::Serialize;
use std::{fmt, path::Path};

/// The id that the traced pattern has among the content's, whatever its file is called.
const TRACED_ID: &str = "(this file)";
/// UTF-16 takes up to twice the bytes of UTF-8, and two more for its byte-order mark.
const MAX_FILE_SIZE: usize = 2 * MAX_TEXT_SIZE + 2;

#[derive(Serialize)]
struct TraceRecord {
    ticks: u32,
    fired: u32,
    alive: usize,
    mean_distance: f32,
}

pub fn run(global: &GlobalArgs, args: &TraceArgs) -> Result<(), CommandError> {
    let program = load_program(global, &args.file)?;
    let mut trace = Trace::new(program, args.rank, args.random, global.first_seed());
    for _ in 0..args.ticks {
        trace.tick();
        if trace.is_over() {
            break;
        }
    }
    let record = TraceRecord {
        ticks: args.ticks,
        fired: trace.bullets().fired(),
        alive: trace.bullets().len(),
        mean_distance: trace.mean_distance(),
    };
    print_record(global.json, &record)
}

/// Validates the file as `check` would. The content is loaded only if the pattern fires one of its patterns.
fn load_program(global: &GlobalArgs, file: &Path) -> Result<Program, CommandError> {
    let name = file.display().to_string();
    let text = ron_text::decode(&name, &load::file_up_to(file, MAX_FILE_SIZE)?)?;
    let pattern: Pattern = ron_text::parse(&name, &text)?;
    let fires_others = pattern.fired_patterns().next().is_some();
    let mut patterns = if fires_others { load::content(global)?.patterns.clone() } else { Table::new() };
    let path_of = |id: &str| format!("patterns/{id}.ron");
    let sources = Sources {
        texts: [(path_of(TRACED_ID), text)].into(),
        unread: patterns.keys().map(|id| path_of(id)).collect(),
        ..Sources::default()
    };
    if let Err(errors) = Content::load(&sources, &|_, _, _| {}) {
        let messages = errors.0.into_iter().map(|error| error.in_file(|_| name.clone()).to_string());
        return Err(CommandError::Several(messages.collect()));
    }
    patterns.insert(TRACED_ID.to_owned(), pattern);
    Ok(Program::new(TRACED_ID, &patterns))
}

impl fmt::Display for TraceRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ticks, fired, alive, mean_distance } = self;
        write!(f, "tick {ticks}: {fired} fired, {alive} alive, at a mean distance of {mean_distance:.2} m")?;
        if *fired >= MAX_BULLETS {
            write!(f, "; an emitter stops at {MAX_BULLETS} bullets, and so do all its bullets together")?;
        }
        Ok(())
    }
}
