//! The analysis of results. The report, the command's output and the editor's panel all show these findings.
//!
//! The field names are those of `ashroot balance --json`, so they must not change.

mod contrast;
mod damage;
mod gear;
mod price;
mod runs;
mod strength;
#[cfg(test)]
mod tests;
mod text;
mod verdict;
mod worth;

pub use crate::trial::BoonOrBane;
pub use contrast::Contrast;
pub use damage::{DamageBreakdown, DamageShare};
pub use gear::GearRating;
pub use runs::{BotOutcomes, ProblemRun, RealmDeaths};
pub use strength::Measurement;
pub use verdict::Verdict;
pub use worth::{RarityWorth, Rating, StatWorth, UniqueWorth, Worth};

use crate::{record::Study, results::Results};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename = "findings")]
pub struct Findings {
    pub mode: String,
    /// The titles of the mode's realms, from the first floor down.
    pub realms: Vec<String>,
    /// One pool, or two that are compared.
    pub pools: Vec<PoolFindings>,
    /// How the two pools differ. It is empty for one pool.
    pub contrasts: Vec<Contrast>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PoolFindings {
    pub name: String,
    /// The outcomes of whole runs, for each skill and difficulty.
    pub players: Vec<BotOutcomes>,
    /// The runs that were stuck, panicked or had an unwarned hit.
    pub faults: Vec<ProblemRun>,
    pub worth: Worth,
    pub damage: DamageBreakdown,
    pub weapons: Vec<GearRating>,
    pub relics: Vec<GearRating>,
}

impl Findings {
    /// Returns `None` until a study has been added to the results.
    pub fn from_results(results: &Results) -> Option<Self> {
        let study = results.study.as_ref()?;
        // A realm may have several floors, but is listed once.
        let mut realms: Vec<&String> = Vec::new();
        for realm in &study.realms {
            if !realms.contains(&realm) {
                realms.push(realm);
            }
        }
        Some(Self {
            mode: study.mode.clone(),
            pools: (0..study.pools.len())
                .map(|pool| PoolFindings::new(results, study, pool, &realms))
                .collect(),
            realms: realms.iter().map(|realm| study.title("realms", realm)).collect(),
            contrasts: contrast::compare_pools(results),
        })
    }

    /// Says how far an experiment has come that is to play so many whole runs.
    pub fn describe_progress(&self, run_count: u64) -> String {
        let runs: usize = self.pools.iter().flat_map(|pool| &pool.players).map(|bot| bot.runs).sum();
        let verdicts = self.pools[0].worth.describe_progress();
        if run_count == 0 {
            verdicts
        } else {
            format!("{verdicts}, and {runs} of {run_count} runs are played")
        }
    }

    /// Says in a sentence whether the two pools differ by more than the noise. Returns `None` for one pool.
    pub fn comparison_summary(&self) -> Option<String> {
        if self.pools.len() < 2 {
            return None;
        }
        let significant = self.contrasts.iter().filter(|contrast| contrast.exceeds_noise);
        let measures: Vec<String> = significant.map(|contrast| contrast.measure.to_lowercase()).collect();
        Some(if measures.is_empty() {
            "No difference between the pools exceeds the noise. Four times the seeds would halve the noise."
                .to_owned()
        } else {
            format!("The pools differ by more than the noise in: {}.", measures.join("; "))
        })
    }
}

impl PoolFindings {
    fn new(results: &Results, study: &Study, pool_index: usize, realms: &[&String]) -> Self {
        let studied = &study.pools[pool_index];
        let runs = results.runs(pool_index);
        let runs_by_bot = runs.chunk_by(|a, b| a.case.player == b.case.player);
        let ratings = gear::rate(study, &runs);
        Self {
            name: studied.name.clone(),
            players: runs_by_bot.map(|runs| BotOutcomes::new(runs, realms)).collect(),
            faults: runs.iter().filter_map(|run| ProblemRun::detect(run)).collect(),
            worth: Worth::new(&studied.pool, &study.card_content(), &results.fights(pool_index)),
            damage: DamageBreakdown::new(study, &runs),
            weapons: ratings.weapons,
            relics: ratings.relics,
        }
    }
}
