//! Collects records, from one experiment or from several of the same study.

use crate::record::{BotOrder, Case, Entry, FORMAT_VERSION, Playthrough, Record, SingleFight, Study};
use ashroot_core::text::{Decoded, NOT_TEXT, decode};
use std::collections::{BTreeMap, btree_map};

/// Each case counts once, however often it is added, and the order of adding makes no difference.
#[derive(Clone, Debug, Default)]
pub struct Results {
    pub(crate) study: Option<Study>,
    runs: BTreeMap<CaseKey, Playthrough>,
    fights: BTreeMap<CaseKey, SingleFight>,
}

/// Identifies a case. Results are sorted by these fields, in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct CaseKey {
    pool: usize,
    bot: BotOrder,
    seed: u64,
}

/// Why a record cannot be added. Each message follows the file name and line of the record.
#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("is not a line of `ashroot balance --json`: {0}")]
    Unreadable(String),
    #[error("{NOT_TEXT}")]
    NotText,
    #[error("is from a newer Ashroot: its format is version {0}")]
    NewerFormat(u64),
    #[error("was measured with {0} than the results before it, so they cannot be merged")]
    OtherStudy(&'static str),
    #[error("is of the same seed and bot as an earlier result, but has a different outcome")]
    Contradiction,
    #[error("comes before the line that says what was studied")]
    NoStudy,
}

/// An error in a results file.
#[derive(Debug)]
pub struct LineError {
    /// The number of the line, counted from 1.
    pub line: usize,
    pub error: MergeError,
}

impl Results {
    pub fn add(&mut self, Record(entry): Record) -> Result<(), MergeError> {
        if !entry.has_valid_amounts() {
            return Err(MergeError::Unreadable("it has a figure below 0".to_owned()));
        }
        match entry {
            Entry::Study(study) => self.add_study(study),
            Entry::Run(run) => self.add_run(run),
            Entry::Fight(fight) => self.add_fight(fight),
            Entry::Findings {} => Ok(()),
        }
    }

    /// Adds a record for each line of a results file. If the last line was cut short, it is left out, and its number
    /// is returned.
    pub fn add_file(&mut self, bytes: &[u8]) -> Result<Option<usize>, LineError> {
        let Decoded { text, bad_line } = decode(bytes);
        let mut has_study = false;
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            // Files that have been joined end to end each bring their byte-order mark.
            let json = line.trim_start_matches('\u{feff}').trim();
            if json.is_empty() {
                continue;
            }
            let on_this_line = |error| LineError { line: number, error };
            let parsed = if bad_line == Some(number) { Err(MergeError::NotText) } else { parse_record(json) };
            if parsed.is_err() && has_study && !line.ends_with('\n') {
                return Ok(Some(number));
            }
            let record = parsed.map_err(on_this_line)?;
            // Without a study of its own, nothing would show that a file belongs with the others.
            has_study |= matches!(record.0, Entry::Study(_));
            if !has_study {
                return Err(on_this_line(MergeError::NoStudy));
            }
            self.add(record).map_err(on_this_line)?;
        }
        if !has_study {
            return Err(LineError { line: 1, error: MergeError::Unreadable("it is empty".to_owned()) });
        }
        Ok(None)
    }

    /// The runs with one pool, sorted by bot and then by seed.
    pub(crate) fn runs(&self, pool: usize) -> Vec<&Playthrough> {
        self.runs.values().filter(|run| run.case.pool == pool).collect()
    }

    /// The single fights with one pool, sorted by bot and then by seed.
    pub(crate) fn fights(&self, pool: usize) -> Vec<&SingleFight> {
        self.fights.values().filter(|fight| fight.case.pool == pool).collect()
    }

    /// The runs that were played with both pools.
    pub(crate) fn paired_runs(&self) -> Vec<[&Playthrough; 2]> {
        pair_by_pool(&self.runs)
    }

    /// The single fights that were played with both pools.
    pub(crate) fn paired_fights(&self) -> Vec<[&SingleFight; 2]> {
        pair_by_pool(&self.fights)
    }

    fn add_study(&mut self, study: Study) -> Result<(), MergeError> {
        if !(1..=2).contains(&study.pools.len()) {
            return Err(MergeError::Unreadable("a study has one pool or two".to_owned()));
        }
        let known = self.study.get_or_insert_with(|| study.clone());
        match describe_difference(known, &study) {
            Some(difference) => Err(MergeError::OtherStudy(difference)),
            None => Ok(()),
        }
    }

    fn add_run(&mut self, run: Playthrough) -> Result<(), MergeError> {
        let key = self.key(&run.case)?;
        let outcome = run.outcome;
        let ticks = run.ticks;
        let known = self.runs.entry(key).or_insert(run);
        if known.outcome != outcome || known.ticks != ticks {
            return Err(MergeError::Contradiction);
        }
        Ok(())
    }

    /// A fight that is known already gains the trials of the new record.
    fn add_fight(&mut self, fight: SingleFight) -> Result<(), MergeError> {
        match self.fights.entry(self.key(&fight.case)?) {
            btree_map::Entry::Vacant(slot) => {
                slot.insert(fight);
            }
            btree_map::Entry::Occupied(mut known) => {
                if known.get().bare != fight.bare {
                    return Err(MergeError::Contradiction);
                }
                let known = known.get_mut();
                known.trials.extend(fight.trials);
                if known.repeats.len() < fight.repeats.len() {
                    known.repeats = fight.repeats;
                }
            }
        }
        Ok(())
    }

    fn key(&self, case: &Case) -> Result<CaseKey, MergeError> {
        let study = self.study.as_ref().ok_or(MergeError::NoStudy)?;
        if case.pool >= study.pools.len() {
            return Err(MergeError::Unreadable(format!("its study has no pool {}", case.pool)));
        }
        Ok(CaseKey { pool: case.pool, bot: case.player.order(), seed: case.seed.0 })
    }
}

/// What keeps the results of two studies from being merged, if anything does.
fn describe_difference(known: &Study, new: &Study) -> Option<&'static str> {
    let pool_pairs = || known.pools.iter().zip(&new.pools);
    if known.game_version != new.game_version
        || known.rules != new.rules
        || known.format_version != new.format_version
    {
        Some("another version of the game")
    } else if known.mode != new.mode {
        Some("another mode")
    } else if known.pools.len() != new.pools.len() || pool_pairs().any(|(a, b)| a.pool != b.pool) {
        Some("other pools")
    } else if pool_pairs().any(|(a, b)| a.content != b.content) {
        Some("other content")
    } else {
        None
    }
}

/// The version is checked first, because a newer record may have any shape.
fn parse_record(line: &str) -> Result<Record, MergeError> {
    // The parser sees one line at a time, so its line number would mislead.
    let unreadable =
        |error: serde_json::Error| MergeError::Unreadable(error.to_string().replace(" line 1 ", " "));
    let value: serde_json::Value = serde_json::from_str(line).map_err(unreadable)?;
    match value["format_version"].as_u64() {
        Some(version) if version > FORMAT_VERSION.into() => Err(MergeError::NewerFormat(version)),
        _ => serde_json::from_value(value).map_err(unreadable),
    }
}

/// Pairs each result of the first pool with the second pool's result for the same bot and seed.
fn pair_by_pool<T>(results: &BTreeMap<CaseKey, T>) -> Vec<[&T; 2]> {
    let mut pairs = Vec::new();
    for (key, first) in results.iter().filter(|(key, _)| key.pool == 0) {
        if let Some(second) = results.get(&CaseKey { pool: 1, ..key.clone() }) {
            pairs.push([first, second]);
        }
    }
    pairs
}
