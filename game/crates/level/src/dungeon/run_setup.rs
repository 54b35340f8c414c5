//! What is chosen before a run.

use super::error::{FloorError, look_up};
use ashroot_content::Content;
use ashroot_core::seed::Seed;
use serde::{Deserialize, Serialize};

/// How many conditions of Heat the daily run draws.
const DAILY_CONDITIONS: usize = 2;

/// The seed, the mode and the difficulty decide every floor. The hero and the Heat change only what happens on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunSetup {
    pub seed: Seed,
    pub mode: String,
    pub difficulty: String,
    /// The id of a hero who takes the place of the mode's own.
    pub hero: Option<String>,
    /// The ids of the conditions of Heat, each as often as its rank.
    pub heat: Vec<String>,
}

impl RunSetup {
    pub fn new(seed: Seed, mode: &str, difficulty: &str) -> Self {
        Self { seed, mode: mode.to_owned(), difficulty: difficulty.to_owned(), hero: None, heat: Vec::new() }
    }

    /// The same with the first `steps` of the mode's ladder of Heat.
    pub fn with_heat_steps(self, steps: usize, content: &Content) -> Result<Self, FloorError> {
        let ladder = &look_up(&content.modes, "modes", &self.mode)?.heat_ladder;
        let heat = ladder
            .get(..steps)
            .ok_or_else(|| FloorError::TooHot { mode: self.mode.clone(), steps: ladder.len() })?;
        Ok(Self { heat: heat.to_vec(), ..self })
    }

    /// The same with the hero and the conditions that its seed draws, as far as the mode has a choice of those.
    pub fn with_daily_draw(self, content: &Content) -> Self {
        let Some(mode) = content.modes.get(&self.mode) else { return self };
        let mut rng = self.seed.derive("daily", 0).rng();
        let hero =
            rng.pick(&Vec::from_iter(content.heroes.keys())).map(|&id| id.clone()).filter(|_| mode.any_hero);
        let mut heat =
            Vec::from_iter(content.heat.keys().filter(|id| mode.heat_ladder.contains(id)).cloned());
        rng.shuffle(&mut heat);
        heat.truncate(DAILY_CONDITIONS);
        Self { hero, heat, ..self }
    }

    /// The id of the run's hero. It fails if the content lacks that hero, or the mode.
    pub fn hero_id<'a>(&'a self, content: &'a Content) -> Result<&'a str, FloorError> {
        let id = self.hero.as_ref().unwrap_or(&look_up(&content.modes, "modes", &self.mode)?.hero);
        look_up(&content.heroes, "heroes", id).map(|_| id.as_str())
    }
}
