//! Adds up the damage that the player took, by what caused it.

use crate::record::{Playthrough, Study};
use serde::Serialize;
use std::collections::BTreeMap;

/// Each list begins with the source that did the most damage.
#[derive(Clone, Debug, Serialize)]
pub struct DamageBreakdown {
    pub enemies: Vec<DamageShare>,
    /// Bullet patterns and special attacks. Their damage is counted under `enemies` too.
    pub patterns: Vec<DamageShare>,
    /// Hazards, and the player's own bombs.
    pub hazards: Vec<DamageShare>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DamageShare {
    /// The path of the definition, such as `enemies/wisp`.
    pub file: String,
    pub title: String,
    /// Health lost in the mean run.
    pub damage: f64,
    /// The fraction of all damage.
    pub share: f64,
}

impl DamageBreakdown {
    pub(super) fn new(study: &Study, runs: &[&Playthrough]) -> Self {
        // The keys are a folder and an id.
        let mut totals = BTreeMap::<(&str, &str), f64>::new();
        for (path, &damage) in runs.iter().flat_map(|run| &run.damage) {
            *totals.entry(path.split_once('/').unwrap_or_default()).or_default() += f64::from(damage);
        }
        let in_folders =
            |folders: &'static [&str]| totals.iter().filter(|((folder, _), _)| folders.contains(folder));
        let total_damage: f64 = in_folders(&["enemies", "hazards", "items"]).map(|(_, damage)| damage).sum();
        let sources_in = |folders| {
            let sources = in_folders(folders).map(|(&(folder, id), damage)| DamageShare {
                file: format!("{folder}/{id}"),
                title: match folder {
                    "menaces" => format!("Any {id}"),
                    "items" => format!("Own {}", study.title(folder, id).to_lowercase()),
                    _ => study.title(folder, id),
                },
                damage: damage / runs.len() as f64,
                share: damage / total_damage,
            });
            let mut sources: Vec<DamageShare> = sources.collect();
            sources.sort_by(|a, b| b.damage.total_cmp(&a.damage));
            sources
        };
        Self {
            enemies: sources_in(&["enemies"]),
            patterns: sources_in(&["patterns", "menaces"]),
            hazards: sources_in(&["hazards", "items"]),
        }
    }
}
