//! A run in a few words, for the history and for lists of saves.

use crate::{Label, Origin, RunId};
use ashroot_content::title_of;
use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_sim::{event::Outcome, run::Run};
use serde::{Deserialize, Serialize};

/// Things are named by the titles that they had, so that it reads the same whatever becomes of their files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: RunId,
    /// The release that played its last tick.
    pub game_version: String,
    pub seed: u64,
    pub origin: Origin,
    pub mode: String,
    pub difficulty: String,
    pub unranked: bool,
    pub outcome: Ending,
    /// What dealt the last blow.
    pub killer: Option<String>,
    pub ticks: u32,
    /// Counted from 1.
    pub floor: u32,
    pub realm: String,
    pub kills: u32,
    pub hits: u32,
    pub weapon: String,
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
    /// In the history, the player has given it up.
    Unfinished,
}

impl Summary {
    pub fn of(run: &Run, label: &Label) -> Self {
        let (state, setup, content, gear) =
            (run.world(), run.setup(), run.content(), &run.world().players[0].gear);
        let relic = |name: &String| content.relics.get(name).map_or(name, |relic| &relic.title).clone();
        let boost = |(name, count): (&String, &u32)| {
            format!("{count} \u{d7} {}", content.items.get(name).map_or(name, |item| &item.title))
        };
        Self {
            id: label.id,
            game_version: env!("CARGO_PKG_VERSION").to_owned(),
            seed: setup.seed.0,
            origin: label.origin.clone(),
            mode: setup.mode.clone(),
            difficulty: setup.difficulty.clone(),
            unranked: state.unranked,
            outcome: match state.outcome {
                Some(Outcome::Won) => Ending::Won,
                Some(Outcome::Died) => Ending::Died,
                None => Ending::Unfinished,
            },
            killer: state.players[0].killer.as_ref().map(|killer| killer.describe(content)),
            ticks: state.now.0,
            floor: state.level.depth.0 + 1,
            realm: run.realm().title.clone(),
            kills: state.players[0].run_stats.kills,
            hits: state.players[0].run_stats.hits,
            weapon: run.first_view().weapon().title.clone(),
            augments: state.players[0].augments.iter().map(|augment| augment.name.clone()).collect(),
            relics: gear.relics.iter().map(relic).collect(),
            boosts: gear.boosts.iter().map(boost).collect(),
        }
    }

    /// Such as "Saga on normal".
    pub fn kind(&self) -> String {
        format!(
            "{} on {}{}",
            title_of(&self.mode),
            self.difficulty,
            if self.unranked { ", unranked" } else { "" }
        )
    }

    /// Such as "Killed in Midgard: Fenrir's rush".
    pub fn fate(&self) -> String {
        match (self.outcome, &self.killer) {
            (Ending::Won, _) => "Won".to_owned(),
            (Ending::Died, Some(killer)) => format!("Killed in {}: {killer}", self.realm),
            (Ending::Died, None) => format!("Killed in {}", self.realm),
            (Ending::Unfinished, _) => format!("Left in {}", self.realm),
        }
    }

    /// What to type for its seed.
    pub fn seed_text(&self) -> String {
        let is_same =
            |text: &String| text.parse().is_ok_and(|seed: ashroot_core::seed::Seed| seed.0 == self.seed);
        self.origin.text().filter(is_same).unwrap_or_else(|| self.seed.to_string())
    }

    /// All that the player held, in a line.
    pub fn build(&self) -> String {
        let all = [&self.weapon].into_iter().chain(&self.augments).chain(&self.relics).chain(&self.boosts);
        all.map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

/// Minutes and seconds, such as `12:05`.
pub fn clock(time: Ticks) -> String {
    format!("{}:{:02}", time.0 / TICK_RATE / 60, time.0 / TICK_RATE % 60)
}
