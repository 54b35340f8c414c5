//! `ashroot patterns`: proves that each bullet pattern can be dodged, and that it has to be.

use crate::{
    cli::{GlobalArgs, PatternsArgs},
    error::CommandError,
    load,
    output::{print_line, print_record},
};
use ashroot_bot::proof::{Proof, ProofResult};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct PatternRecord<'a> {
    name: &'a str,
    rolls: u32,
    dodged: u32,
    hit_standing: u32,
    hit_circling: u32,
    #[serde(skip)]
    result: &'a ProofResult,
}

pub fn run(global: &GlobalArgs, args: &PatternsArgs) -> Result<(), CommandError> {
    let data = load::data(global)?;
    let library = load::library(&data)?;
    let content = &library.content;
    let arena = library.yard();
    let setup = global.setup(global.first_seed());
    let checks_all = args.names.is_empty();
    let names: Vec<&String> =
        if checks_all { content.patterns.keys().collect() } else { args.names.iter().collect() };
    let proofs = names.iter().map(|name| Proof::new(content, arena, &setup, name));
    let proofs = proofs.collect::<Result<Vec<_>, _>>()?;
    let progress = ProgressBar::new(names.len() as u64 * u64::from(args.rolls));
    let mut errors = Vec::new();
    let mut hitting_circlers = 0;
    for (name, proof) in names.iter().zip(proofs) {
        let rolls = (0..args.rolls).into_par_iter().map(|roll| proof.roll(roll));
        let result: ProofResult = rolls.inspect(|_| progress.inc(1)).sum();
        let ProofResult { rolls, dodged, hit_standing, hit_circling, .. } = result;
        let record = PatternRecord { name, rolls, dodged, hit_standing, hit_circling, result: &result };
        progress.suspend(|| print_record(global.json, &record))?;
        if result.punishes_circling() {
            hitting_circlers += 1;
        }
        if !result.has_passed() {
            errors.push(format!("{}: {result}", data.display_path(&format!("patterns/{name}.ron"))));
        }
    }
    progress.finish_and_clear();
    let summary = format!("{hitting_circlers} of {} patterns hit a player who runs in circles", names.len());
    if checks_all && hitting_circlers * 2 < names.len() {
        errors.push(format!("{}: only {summary}; at least half must", data.display_path("patterns")));
    } else if checks_all && !global.json {
        print_line(format!("{summary}."))?;
    }
    if errors.is_empty() { Ok(()) } else { Err(CommandError::Several(errors)) }
}

impl fmt::Display for PatternRecord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:<16} {}", self.name, self.result)
    }
}
