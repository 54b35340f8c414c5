//! A run in a few words, for the history and for lists of saves.

use crate::{RunId, RunMeta, SeedOrigin};
use ashroot_content::title_of;
use ashroot_core::{
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_sim::{event::Outcome, run::Run};
use serde::{Deserialize, Serialize};

/// Content is named by the titles that it had, so the summary stays readable if the files change. It describes
/// the first player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSummary {
    pub id: RunId,
    /// The release that played its last tick.
    pub game_version: String,
    pub seed: u64,
    pub origin: SeedOrigin,
    pub mode: String,
    pub difficulty: String,
    /// The id of the hero, or an empty text in a summary from before there was a choice.
    #[serde(default)]
    pub hero: String,
    /// The points of Heat.
    #[serde(default)]
    pub heat: u32,
    pub unranked: bool,
    pub outcome: Ending,
    /// What dealt the last blow.
    pub killer: Option<String>,
    pub ticks: u32,
    /// The floor that was reached, counted from 1.
    pub floor: u32,
    pub realm: String,
    pub kills: u32,
    pub hits: u32,
    pub weapon: String,
    /// The worn augments, and then the engravings.
    pub augments: Vec<String>,
    pub relics: Vec<String>,
    /// Such as "3 × Speed boot".
    pub boosts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Died,
    /// The run is still going on, or, in the history, the player has given it up.
    Unfinished,
}

impl RunSummary {
    pub fn of(run: &Run, meta: &RunMeta) -> Self {
        let world = run.world();
        let setup = run.setup();
        let content = run.content();
        let player = run.first_view().player();
        let relic = |name: &String| content.relics.get(name).map_or(name, |relic| &relic.title).clone();
        let boost = |(name, count): (&String, &u32)| {
            format!("{count} \u{d7} {}", content.items.get(name).map_or(name, |item| &item.title))
        };
        Self {
            id: meta.id,
            game_version: env!("CARGO_PKG_VERSION").to_owned(),
            seed: setup.seed.0,
            origin: meta.origin.clone(),
            mode: setup.mode.clone(),
            difficulty: setup.difficulty.clone(),
            hero: run.hero_id().to_owned(),
            heat: content.heat_points(&setup.heat),
            unranked: world.unranked,
            outcome: match world.outcome {
                Some(Outcome::Won) => Ending::Won,
                Some(Outcome::Died) => Ending::Died,
                None => Ending::Unfinished,
            },
            killer: player.killer.as_ref().map(|killer| killer.describe(content)),
            ticks: world.now.0,
            floor: world.floor_state.depth.0 + 1,
            realm: run.realm().title.clone(),
            kills: player.run_stats.kills,
            hits: player.run_stats.hits_taken,
            weapon: run.first_view().weapon_name().to_owned(),
            augments: (player.augments.iter().map(|augment| augment.name.clone()))
                .chain(player.gear.engravings.iter().map(|engraving| engraving.name(&content.stats)))
                .collect(),
            relics: player.gear.relics.iter().map(relic).collect(),
            boosts: player.gear.boosts.iter().map(boost).collect(),
        }
    }

    /// Such as "Saga on normal".
    pub fn mode_text(&self) -> String {
        format!(
            "{} on {}{}",
            title_of(&self.mode),
            self.difficulty,
            if self.unranked { ", unranked" } else { "" }
        )
    }

    /// Such as "Killed in Midgard: Fenrir's rush".
    pub fn outcome_text(&self) -> String {
        match (self.outcome, &self.killer) {
            (Ending::Won, _) => "Won".to_owned(),
            (Ending::Died, Some(killer)) => format!("Killed in {}: {killer}", self.realm),
            (Ending::Died, None) => format!("Killed in {}", self.realm),
            (Ending::Unfinished, _) => format!("Left in {}", self.realm),
        }
    }

    /// The text that gives the run's seed when it is typed.
    pub fn seed_text(&self) -> String {
        let is_same = |text: &String| text.parse().is_ok_and(|seed: Seed| seed.0 == self.seed);
        self.origin.text().filter(is_same).unwrap_or_else(|| self.seed.to_string())
    }

    /// All that the player held, in a line.
    pub fn build_text(&self) -> String {
        let all = [&self.weapon].into_iter().chain(&self.augments).chain(&self.relics).chain(&self.boosts);
        all.map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

/// Minutes and seconds, such as `12:05`.
pub fn format_time(time: Ticks) -> String {
    format!("{}:{:02}", time.0 / TICK_RATE / 60, time.0 / TICK_RATE % 60)
}
