//! `ashroot replay`

use crate::{
    cli::{Replay, Shared},
    output::{Failure, print, print_lines},
    play,
};
use ashroot::terminal::warn;
use ashroot_keep::{Summary, Tape, TapeInfo, clock, recording::Playback};
use ashroot_sim::{run::RULES_VERSION, time::Ticks};
use fyrox::core::log::LogMessage;
use serde::Serialize;
use std::{fmt, path::Path, sync::mpsc::Receiver};

#[derive(Serialize)]
struct Verdict {
    ticks: u32,
    /// Of the final state; none if it was not reached.
    hash: Option<String>,
    first_difference: Option<u32>,
    rules_differ: bool,
}

#[derive(Serialize)]
struct Info {
    #[serde(flatten)]
    summary: Summary,
    /// Of the final state as it was recorded.
    hash: String,
    format_version: u32,
    rules: u32,
    rules_differ: bool,
    first_tick: u32,
    snapshots: usize,
    by_bot: bool,
}

pub fn run(shared: &Shared, command: Replay, log: Receiver<LogMessage>) -> Result<(), Failure> {
    match command {
        Replay::Verify { file } => verify(shared, &file),
        Replay::Info { file } => print_lines(shared.json, &Info::read(&file)?, Info::lines),
        Replay::Watch { file, tick, window } => play::watch(shared, open(&file)?, Ticks(tick), window, log),
    }
}

/// Reads a replay or a save, and says if it was made under other rules.
pub fn open(file: &Path) -> Result<Tape, Failure> {
    let tape = Tape::read(file)?;
    warn_of_other_rules(file, tape.recording.rules());
    Ok(tape)
}

fn warn_of_other_rules(file: &Path, rules: u32) {
    if rules != RULES_VERSION {
        let file = file.display();
        warn(format!(
            "{file}: the rules differ: it was made under edition {rules}, and these are edition {RULES_VERSION}"
        ));
    }
}

fn verify(shared: &Shared, file: &Path) -> Result<(), Failure> {
    let recording = open(file)?.recording;
    let (ticks, rules_differ) = (recording.end().0, recording.rules_differ());
    let outcome = Playback::verify(recording);
    let (hash, first_difference) =
        (outcome.as_ref().ok().map(|run| format!("{:016x}", run.hash())), outcome.err().map(|tick| tick.0));
    if shared.json || hash.is_some() {
        print(shared.json, &Verdict { ticks, hash, first_difference, rules_differ })?;
    }
    first_difference.map_or(Ok(()), |tick| {
        Err(Failure::of_file(
            file,
            format!("tick {tick}, at {}, is the first that differs", clock(Ticks(tick))),
        ))
    })
}

impl Info {
    fn read(file: &Path) -> Result<Self, Failure> {
        let TapeInfo { format_version, rules, summary, totals, is_by_bot } = TapeInfo::read(file)?;
        warn_of_other_rules(file, rules);
        Ok(Self {
            summary,
            hash: format!("{:016x}", totals.hash),
            format_version,
            rules,
            rules_differ: rules != RULES_VERSION,
            first_tick: totals.first_tick.0,
            snapshots: totals.snapshots,
            by_bot: is_by_bot,
        })
    }

    fn lines(&self) -> Vec<String> {
        let Self { summary, snapshots, format_version, rules, .. } = self;
        let Summary { ticks, kills, hits, game_version, .. } = summary;
        let (player, time) = (if self.by_bot { " by the bot" } else { "" }, clock(Ticks(*ticks)));
        vec![
            format!("{}, seed {}, begun {}{player}", summary.kind(), summary.seed_text(), summary.id.when()),
            format!("{} after {time}, with {kills} kills and {hits} hits taken", summary.fate()),
            summary.build(),
            format!(
                "{ticks} ticks, {snapshots} snapshots; Ashroot {game_version}, format {format_version}, rules {rules}"
            ),
        ]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hash = self.hash.as_deref().unwrap_or_default();
        write!(f, "All {} ticks play as they were recorded, to the hash {hash}.", self.ticks)
    }
}
