//! Records put together, from one experiment or from several of the same study.

use crate::record::{Bouts, Case, Entry, FORMAT, Playthrough, Record, Study};
use ashroot_sim::text::{Decoded, NOT_TEXT, decode};
use std::collections::{BTreeMap, btree_map};

/// The pool, the player's rank, and the seed.
type Key = (usize, (Option<usize>, String, u8), u64);

/// A case counts once, however often it is added, and the order of adding changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Results {
    pub(crate) study: Option<Study>,
    runs: BTreeMap<Key, Playthrough>,
    fights: BTreeMap<Key, Bouts>,
}

/// Why a record cannot be added.
#[derive(Debug, thiserror::Error)]
pub enum Misfit {
    #[error("is not a line of `ashroot balance --json`: {0}")]
    Unreadable(String),
    #[error("{NOT_TEXT}")]
    NotText,
    #[error("is from a newer Ashroot: its format is version {0}")]
    Newer(u64),
    #[error("was measured with {0} than the results before it, so they do not add up")]
    OtherStudy(&'static str),
    #[error("is of the same seed and bot as an earlier result, but went otherwise")]
    Contradicts,
    #[error("comes before the line that says what was studied")]
    NoStudy,
}

impl Results {
    pub fn add(&mut self, Record(entry): Record) -> Result<(), Misfit> {
        if !entry.is_possible() {
            return Err(Misfit::Unreadable("it has a figure below 0".to_owned()));
        }
        match entry {
            Entry::Study(study) => self.begin(study)?,
            Entry::Run(run) => {
                let (key, end) = (self.key(&run.case)?, (run.outcome, run.ticks));
                let known = self.runs.entry(key).or_insert(run);
                if (known.outcome, known.ticks) != end {
                    return Err(Misfit::Contradicts);
                }
            }
            Entry::Fight(fight) => match self.fights.entry(self.key(&fight.case)?) {
                btree_map::Entry::Occupied(known) if known.get().bare != fight.bare => {
                    return Err(Misfit::Contradicts);
                }
                btree_map::Entry::Occupied(mut known) => known.get_mut().trials.extend(fight.trials),
                btree_map::Entry::Vacant(place) => drop(place.insert(fight)),
            },
            Entry::Findings {} => {}
        }
        Ok(())
    }

    /// Adds a record for each line. A failure has the number of its line. A last line that was cut short
    /// is left out, and its number is returned.
    pub fn read(&mut self, file: &[u8]) -> Result<Option<usize>, (usize, Misfit)> {
        let (Decoded { text, bad_line }, mut has_study) = (decode(file), false);
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            // Files that have been joined end to end each bring their byte-order mark.
            let json = line.trim_start_matches('\u{feff}').trim();
            if json.is_empty() {
                continue;
            }
            let record = match if bad_line == Some(number) { Err(Misfit::NotText) } else { parse(json) } {
                Err(_) if has_study && !line.ends_with('\n') => return Ok(Some(number)),
                record => record.map_err(|misfit| (number, misfit))?,
            };
            // Without a study of its own, nothing would show that a file belongs with the others.
            has_study |= matches!(record.0, Entry::Study(_));
            let added = if has_study { self.add(record) } else { Err(Misfit::NoStudy) };
            added.map_err(|misfit| (number, misfit))?;
        }
        if has_study { Ok(None) } else { Err((1, Misfit::Unreadable("it is empty".to_owned()))) }
    }

    /// By player, and then by seed.
    pub(crate) fn runs(&self, pool: usize) -> Vec<&Playthrough> {
        self.runs.values().filter(|run| run.case.pool == pool).collect()
    }

    pub(crate) fn fights(&self, pool: usize) -> Vec<&Bouts> {
        self.fights.values().filter(|fight| fight.case.pool == pool).collect()
    }

    /// What was played with both pools.
    pub(crate) fn paired_runs(&self) -> Vec<[&Playthrough; 2]> {
        paired(&self.runs)
    }

    pub(crate) fn paired_fights(&self) -> Vec<[&Bouts; 2]> {
        paired(&self.fights)
    }

    fn begin(&mut self, study: Study) -> Result<(), Misfit> {
        if !(1..=2).contains(&study.pools.len()) {
            return Err(Misfit::Unreadable("a study has one pool or two".to_owned()));
        }
        let known = self.study.get_or_insert_with(|| study.clone());
        let pools = || known.pools.iter().zip(&study.pools);
        let differences = [
            (
                "another version of the game",
                (&known.game_version, known.rules) != (&study.game_version, study.rules),
            ),
            ("another mode", known.mode != study.mode),
            ("other pools", known.pools.len() != study.pools.len() || pools().any(|(a, b)| a.pool != b.pool)),
            ("other content", pools().any(|(a, b)| a.content != b.content)),
        ];
        differences
            .into_iter()
            .find(|(_, differs)| *differs)
            .map_or(Ok(()), |(what, _)| Err(Misfit::OtherStudy(what)))
    }

    fn key(&self, case: &Case) -> Result<Key, Misfit> {
        if case.pool >= self.study.as_ref().ok_or(Misfit::NoStudy)?.pools.len() {
            return Err(Misfit::Unreadable(format!("its study has no pool {}", case.pool)));
        }
        Ok((case.pool, case.player.rank(), case.seed.0))
    }
}

/// The version is looked at first, since a newer record may have any shape.
fn parse(line: &str) -> Result<Record, Misfit> {
    let unreadable =
        |error: serde_json::Error| Misfit::Unreadable(error.to_string().replace(" line 1 ", " "));
    let value: serde_json::Value = serde_json::from_str(line).map_err(unreadable)?;
    match value["format_version"].as_u64().filter(|&version| version > FORMAT.into()) {
        Some(version) => Err(Misfit::Newer(version)),
        None => serde_json::from_value(value).map_err(unreadable),
    }
}

fn paired<T>(all: &BTreeMap<Key, T>) -> Vec<[&T; 2]> {
    let firsts = all.iter().filter(|((pool, ..), _)| *pool == 0);
    firsts
        .filter_map(|((_, player, seed), first)| Some([first, all.get(&(1, player.clone(), *seed))?]))
        .collect()
}
