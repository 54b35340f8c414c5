//! `ashroot replay`: verifies, describes or shows a replay or a save.

use crate::{
    cli::{GlobalArgs, PlayArgs, ReplayCommand, WindowArgs},
    error::CommandError,
    output::{print_json, print_record, print_record_lines},
    window,
};
use ashroot::{StartMode, terminal::warn};
use ashroot_core::time::Ticks;
use ashroot_save::{ReplayFile, ReplayInfo, RunSummary, format_time, recording::Playback};
use ashroot_sim::run::RULES_VERSION;
use fyrox::core::log::LogMessage;
use serde::Serialize;
use std::{fmt, path::Path, sync::mpsc::Receiver};

#[derive(Serialize)]
struct VerifyRecord {
    ticks: u32,
    /// The hash of the final world, or `None` if playback differed before that.
    hash: Option<String>,
    first_difference: Option<u32>,
    rules_differ: bool,
}

#[derive(Serialize)]
struct InfoRecord {
    #[serde(flatten)]
    summary: RunSummary,
    /// The hash of the final world, as it was recorded.
    hash: String,
    format_version: u32,
    rules: u32,
    rules_differ: bool,
    first_tick: u32,
    snapshots: usize,
    by_bot: bool,
}

pub fn run(
    global: &GlobalArgs,
    command: ReplayCommand,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    match command {
        ReplayCommand::Verify { file } => verify(global, &file),
        ReplayCommand::Info { file } => {
            print_record_lines(global.json, &InfoRecord::read(&file)?, InfoRecord::lines)
        }
        ReplayCommand::Watch { file, tick, window } => watch(global, &file, Ticks(tick), window, engine_log),
    }
}

/// Reads a replay or a save, and warns if it was made under other rules.
pub fn open(file: &Path) -> Result<ReplayFile, CommandError> {
    let replay = ReplayFile::read(file)?;
    warn_of_other_rules(file, replay.recording.rules_version());
    Ok(replay)
}

fn warn_of_other_rules(file: &Path, rules: u32) {
    if rules != RULES_VERSION {
        let file = file.display();
        warn(format!(
            "{file}: the rules differ: it was recorded under version {rules} of the rules, and this game has version {RULES_VERSION}"
        ));
    }
}

fn verify(global: &GlobalArgs, file: &Path) -> Result<(), CommandError> {
    let recording = open(file)?.recording;
    let ticks = recording.end().0;
    let rules_differ = recording.rules_differ();
    match Playback::verify(recording) {
        Ok(run) => {
            let hash = Some(format!("{:016x}", run.hash()));
            print_record(global.json, &VerifyRecord { ticks, hash, first_difference: None, rules_differ })
        }
        Err(tick) => {
            if global.json {
                print_json(&VerifyRecord {
                    ticks,
                    hash: None,
                    first_difference: Some(tick.0),
                    rules_differ,
                })?;
            }
            let verdict = if rules_differ { "is seen to differ" } else { "differs" };
            let message = format!("tick {}, at {}, is the first that {verdict}", tick.0, format_time(tick));
            Err(CommandError::in_file(file, message))
        }
    }
}

fn watch(
    global: &GlobalArgs,
    file: &Path,
    first_tick: Ticks,
    window_args: WindowArgs,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    let replay = open(file)?;
    let args = PlayArgs { window: window_args, ..PlayArgs::default() };
    let mut options = window::game_options(global, &args);
    options.start = StartMode::Replay(replay.into(), first_tick);
    if global.json {
        window::print_changed_frames(&mut options);
    }
    window::run_game(global, &args, options, engine_log)
}

impl InfoRecord {
    fn read(file: &Path) -> Result<Self, CommandError> {
        let ReplayInfo { format_version, rules, summary, totals, is_by_bot } = ReplayInfo::read(file)?;
        warn_of_other_rules(file, rules);
        Ok(Self {
            summary,
            hash: format!("{:016x}", totals.hash),
            format_version,
            rules,
            rules_differ: rules != RULES_VERSION,
            first_tick: totals.first_tick.0,
            snapshots: totals.keyframes,
            by_bot: is_by_bot,
        })
    }

    fn lines(&self) -> Vec<String> {
        let Self { summary, snapshots, format_version, rules, .. } = self;
        let RunSummary { ticks, kills, hits, game_version, .. } = summary;
        let player = if self.by_bot { " by the bot" } else { "" };
        let time = format_time(Ticks(*ticks));
        vec![
            format!(
                "{}, seed {}, begun {}{player}",
                summary.mode_text(),
                summary.seed_text(),
                summary.id.local_start_time()
            ),
            format!("{} after {time}, with {kills} kills and {hits} hits taken", summary.outcome_text()),
            summary.build_text(),
            format!(
                "{ticks} ticks, {snapshots} snapshots; Ashroot {game_version}, format {format_version}, rules {rules}"
            ),
        ]
    }
}

impl fmt::Display for VerifyRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hash = self.hash.as_deref().unwrap_or_default();
        write!(f, "All {} ticks play as they were recorded, to the hash {hash}.", self.ticks)
    }
}
