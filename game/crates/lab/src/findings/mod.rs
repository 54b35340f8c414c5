//! What results come to. The report, the command's output and the editor's panel all show these.

mod contrast;
mod gear;
mod harm;
mod runs;
mod text;
mod worth;

pub use crate::bout::Side;
pub use contrast::Contrast;
pub use gear::Gear;
pub use harm::{Harm, Source};
pub use runs::{Deaths, Fault, Outcomes};
pub use worth::{RarityWorth, StatWorth, Verdict, Worth};

use crate::Results;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename = "findings")]
pub struct Findings {
    pub mode: String,
    /// Titles, from the first floor down.
    pub realms: Vec<String>,
    /// One, or two that are compared.
    pub pools: Vec<PoolFindings>,
    /// Empty for one pool.
    pub contrasts: Vec<Contrast>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PoolFindings {
    pub name: String,
    /// For each skill and difficulty.
    pub players: Vec<Outcomes>,
    /// Runs that were stuck, panicked or had an unwarned hit.
    pub faults: Vec<Fault>,
    pub worth: Worth,
    pub damage: Harm,
    pub weapons: Vec<Gear>,
    pub relics: Vec<Gear>,
}

impl Findings {
    /// None before a study has been added.
    pub fn of(results: &Results) -> Option<Self> {
        let study = results.study.as_ref()?;
        let mut realms: Vec<&String> = Vec::new();
        for realm in &study.realms {
            if !realms.contains(&realm) {
                realms.push(realm);
            }
        }
        let pools = study.pools.iter().enumerate().map(|(index, sample)| {
            let runs = results.runs(index);
            let (weapons, relics) = gear::rate(study, &runs);
            let players = runs.chunk_by(|a, b| a.case.player == b.case.player);
            PoolFindings {
                name: sample.name.clone(),
                players: players.map(|runs| Outcomes::of(runs, &realms)).collect(),
                faults: runs.iter().filter_map(|run| Fault::of(run)).collect(),
                worth: Worth::of(&sample.pool, &results.fights(index)),
                damage: Harm::of(study, &runs),
                weapons,
                relics,
            }
        });
        Some(Self {
            mode: study.mode.clone(),
            pools: pools.collect(),
            realms: realms.iter().map(|realm| study.title("realms", realm)).collect(),
            contrasts: contrast::all(results),
        })
    }

    /// Whether the two pools differ by more than the noise, in words. None for one pool.
    pub fn comparison(&self) -> Option<String> {
        let beyond = self.contrasts.iter().filter(|it| it.exceeds_noise);
        let beyond: Vec<String> = beyond.map(|it| it.measure.to_lowercase()).collect();
        (self.pools.len() > 1).then(|| match &beyond[..] {
            [] => "No difference between the pools exceeds the noise. Four times the seeds would halve the noise.".to_owned(),
            _ => format!("The pools differ by more than the noise in: {}.", beyond.join("; ")),
        })
    }
}
