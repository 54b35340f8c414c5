//! What takes the player's health.

use crate::record::{Playthrough, Study};
use serde::Serialize;
use std::collections::BTreeMap;

/// Each list begins with the worst.
#[derive(Clone, Debug, Serialize)]
pub struct Harm {
    pub enemies: Vec<Source>,
    /// With bombs, beams, rushes and quakes.
    pub patterns: Vec<Source>,
    /// With the player's own bombs.
    pub hazards: Vec<Source>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Source {
    /// Such as `enemies/wisp`.
    pub file: String,
    pub title: String,
    /// Health, in the mean run.
    pub damage: f64,
    /// Of all damage.
    pub share: f64,
}

impl Harm {
    pub(super) fn of(study: &Study, runs: &[&Playthrough]) -> Self {
        let mut totals = BTreeMap::<(&str, &str), f64>::new();
        for (path, &damage) in runs.iter().flat_map(|run| &run.damage) {
            *totals.entry(path.split_once('/').unwrap_or_default()).or_default() += f64::from(damage);
        }
        let within =
            |folders: &'static [&str]| totals.iter().filter(|((folder, _), _)| folders.contains(folder));
        let all: f64 = within(&["enemies", "hazards", "items"]).map(|(_, damage)| damage).sum();
        let list = |folders| {
            let sources = within(folders).map(|(&(folder, stem), damage)| Source {
                file: format!("{folder}/{stem}"),
                title: match folder {
                    "menaces" => format!("Any {stem}"),
                    "items" => format!("Own {}", study.title(folder, stem).to_lowercase()),
                    _ => study.title(folder, stem),
                },
                damage: damage / runs.len() as f64,
                share: damage / all,
            });
            let mut sources: Vec<Source> = sources.collect();
            sources.sort_by(|a, b| b.damage.total_cmp(&a.damage));
            sources
        };
        Self {
            enemies: list(&["enemies"]),
            patterns: list(&["patterns", "menaces"]),
            hazards: list(&["hazards", "items"]),
        }
    }
}
