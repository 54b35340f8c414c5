//! `ashroot language`: compares a language with English, or prints what it lacks for a translator.

use crate::{
    cli::{GlobalArgs, LanguageArgs},
    error::CommandError,
    load,
    output::{print_json, print_line, print_record_lines},
};
use ashroot_language::{Coverage, content_texts};
use serde::Serialize;

/// More ids than this are only counted, except in JSON.
const MAX_LISTED: usize = 10;

#[derive(Serialize)]
struct CoverageRecord<'a> {
    language: &'a str,
    total: usize,
    missing: Vec<&'a String>,
    unused: &'a [String],
    errors: &'a [String],
}

pub fn run(global: &GlobalArgs, args: &LanguageArgs) -> Result<(), CommandError> {
    let library = load::library(&load::data(global)?)?;
    let mut texts = content_texts(&library.content);
    texts.extend(ashroot::screen_texts(&library));
    let coverage = Coverage::of(&args.code, &library.language_files(), &texts);
    if args.template {
        return coverage.missing.iter().try_for_each(|(id, fluent)| match global.json {
            true => print_json(&serde_json::json!({ "id": id, "fluent": fluent })),
            false => fluent.lines().chain([""]).try_for_each(print_line),
        });
    }
    let record = CoverageRecord {
        language: &args.code,
        total: coverage.total,
        missing: coverage.missing.iter().map(|(id, _)| id).collect(),
        unused: &coverage.unused,
        errors: &coverage.errors,
    };
    print_record_lines(global.json, &record, to_lines)?;
    match coverage.errors.len() {
        0 => Ok(()),
        count => Err(CommandError::Failed(format!(
            "languages/{}: English is shown in place of {count} translations",
            args.code
        ))),
    }
}

fn to_lines(record: &CoverageRecord) -> Vec<String> {
    let CoverageRecord { language, total, missing, unused, errors } = record;
    let mut lines = vec![format!("{language} has {} of {total} messages.", total - missing.len())];
    lines.extend(missing.iter().take(MAX_LISTED).map(|id| format!("Missing: {id}")));
    if missing.len() > MAX_LISTED {
        lines.push(format!("{} more are missing; --template prints them all.", missing.len() - MAX_LISTED));
    }
    lines.extend(unused.iter().map(|id| format!("Not in English: {id}")));
    lines.extend(errors.iter().map(|error| format!("Error: {error}")));
    lines
}
