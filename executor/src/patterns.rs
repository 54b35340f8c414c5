//! `ashroot patterns`

use crate::{
    cli::{Patterns, Shared},
    output::{Failure, print, say},
    source,
};
use ashroot_sim::proof::{Proof, Verdict};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct Record<'a> {
    name: &'a str,
    rolls: u32,
    dodged: u32,
    hit_standing: u32,
    hit_circling: u32,
    #[serde(skip)]
    verdict: &'a Verdict,
}

pub fn run(shared: &Shared, options: &Patterns) -> Result<(), Failure> {
    let data = source::data(shared)?;
    let library = source::library(&data)?;
    let (content, yard, setup) = (&library.content, library.yard(), shared.setup(shared.first_seed()));
    let whole_set = options.names.is_empty();
    let names: Vec<&String> =
        if whole_set { content.patterns.keys().collect() } else { options.names.iter().collect() };
    let proofs = names.iter().map(|name| Proof::new(content, yard, &setup, name));
    let proofs = proofs.collect::<Result<Vec<_>, _>>()?;
    let progress = ProgressBar::new(names.len() as u64 * u64::from(options.rolls));
    let (mut faults, mut punishing) = (Vec::new(), 0);
    for (name, proof) in names.iter().zip(proofs) {
        let rolls = (0..options.rolls).into_par_iter().map(|roll| proof.roll(roll));
        let verdict: Verdict = rolls.inspect(|_| progress.inc(1)).sum();
        let Verdict { rolls, dodged, hit_standing, hit_circling, .. } = verdict;
        let record = Record { name, rolls, dodged, hit_standing, hit_circling, verdict: &verdict };
        progress.suspend(|| print(shared.json, &record))?;
        punishing += usize::from(verdict.punishes_circling());
        if !verdict.is_sound() {
            faults.push(format!("{}: {verdict}", data.shown(&format!("patterns/{name}.ron"))));
        }
    }
    progress.finish_and_clear();
    let circling = format!("{punishing} of {} patterns hit a player who runs in circles", names.len());
    if whole_set && punishing * 2 < names.len() {
        faults.push(format!("{}: only {circling}; at least half must", data.shown("patterns")));
    } else if whole_set && !shared.json {
        say(format!("{circling}."))?;
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::Several(faults)) }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:<16} {}", self.name, self.verdict)
    }
}
