//! Modes and difficulties: which floors a run has, and how hard they are.

use super::{
    loot_and_prices::{EconomyTuning, LootTuning},
    pacing::{Director, Ramp},
};
use crate::prelude::*;
use ashroot_core::ids::Depth;

const MAX_FLOORS: usize = 100;
const MAX_EXTRA_WAVES: u32 = 4;

/// A way to play: the floors of a run, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7809c226-5082-4ed9-a299-e5babc64e104")]
#[serde(deny_unknown_fields)]
pub struct Mode {
    /// The hero that the player controls, unless they choose another.
    #[reflect(tag = "heroes")]
    pub hero: String,
    /// Whether the title screen offers every hero, and the daily run draws one.
    #[serde(default)]
    pub any_hero: bool,
    /// The conditions of Heat, in the order in which `--heat N` takes them. Each time that one is named stands for its
    /// next rank. Without a ladder, the mode offers no Heat.
    #[reflect(tag = "heat")]
    #[serde(default)]
    pub heat_ladder: Vec<String>,
    /// The conditions of Heat that every run of the mode has, named in the same way.
    #[reflect(tag = "heat")]
    #[serde(default)]
    pub heat: Vec<String>,
    /// The realm of each floor, from the first floor down. A mode has 1 to 100 floors.
    #[reflect(tag = "realms")]
    pub floors: Vec<String>,
    /// Whether the floors begin again after the last, for ever.
    #[serde(default)]
    pub endless: bool,
    /// The waves that are added to every fight each time the floors begin again. The sum is rounded down, and
    /// is 4 at most.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[serde(default)]
    pub waves_per_loop: f32,
    /// How many rooms are added for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub rooms_per_depth: u32,
    /// The share by which enemies' health rises for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub enemy_health_per_depth: f32,
    /// The share by which the damage of enemies and hazards rises for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[serde(default)]
    pub damage_per_depth: f32,
    /// How much the `rank` in patterns' formulas rises for each floor below the first. The rank is 1 at most.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default = "default_rank_per_depth")]
    pub rank_per_depth: f32,
    /// The share of full health that the player regains on going down a floor.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub descent_heal: f32,
    /// The share by which a shot's damage rises when it is fired from high ground, which is 1.6 m or more above
    /// the enemy's feet.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[serde(default)]
    pub high_ground_damage: f32,
    /// The seconds for which an enemy hesitates before it takes a turn to attack a player who is on high ground
    /// above it. The turn also lasts that much longer afterwards.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[serde(default)]
    pub high_ground_delay: f32,
    /// Whether a run on a random seed starts with the boosts kept from the last death.
    #[serde(default)]
    pub keeps_boosts: bool,
    /// Whether feats decide which relics a run on a random seed offers, and which weapons it can start with.
    #[serde(default)]
    pub uses_feats: bool,
    /// The items that enemies drop, and the crates on each floor.
    #[serde(default)]
    pub spoils: LootTuning,
    /// The settings for relics, amber, shops, forges, elites and challenges.
    #[serde(default)]
    pub builds: EconomyTuning,
    /// How a run eases the player in, and how its fights grow.
    #[serde(default)]
    pub ramp: Ramp,
}

/// How hard a run is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5d083a1c-ac13-414c-b91f-24ceb2ae31f4")]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    /// How many rooms are added to every floor. A negative number takes some away.
    #[reflect(min_value = -20.0, max_value = 20.0)]
    pub extra_rooms: i32,
    /// How many enemies each wave has, as far as the budget of the mode's `ramp` allows.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    pub enemies: Count,
    /// Multiplies the health of enemies.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub enemy_health: f32,
    /// Multiplies the damage of enemy bullets and of hazards.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub enemy_damage: f32,
    /// Multiplies the speed of enemy bullets.
    #[reflect(min_value = 0.5, max_value = 2.0)]
    pub bullet_speed: f32,
    /// The `rank` in patterns' formulas, on the first floor.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default = "default_rank")]
    pub rank: f32,
    /// How many enemies may attack from behind the player at once. No other begins an attack from there
    /// meanwhile.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    #[serde(default = "default_attackers_behind")]
    pub attackers_behind: u32,
    /// How the enemies of a fight take turns to attack.
    #[serde(default)]
    pub director: Director,
    /// Multiplies the budget of each wave, in a mode with a `ramp`.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    #[serde(default = "default_budget")]
    pub budget: f32,
}

fn default_budget() -> f32 {
    1.0
}

fn default_rank_per_depth() -> f32 {
    0.125
}

fn default_rank() -> f32 {
    0.25
}

fn default_attackers_behind() -> u32 {
    1
}

impl Mode {
    /// The id of the realm at a depth. `None` below the last floor.
    pub fn realm_at(&self, depth: Depth) -> Option<&str> {
        let index = if self.endless { depth.0 as usize % self.floors.len().max(1) } else { depth.0 as usize };
        self.floors.get(index).map(String::as_str)
    }

    /// How many waves are added to every fight at a depth.
    pub fn extra_waves_at(&self, depth: Depth) -> u32 {
        let loops = depth.0 / self.floors.len().max(1) as u32;
        ((loops as f32 * self.waves_per_loop) as u32).min(MAX_EXTRA_WAVES)
    }
}

impl Definition for Mode {
    const FOLDER: &'static str = "modes";

    fn validate(&self, validator: &mut Validator) {
        let message = format!("a mode needs 1 to {MAX_FLOORS} floors");
        validator.require((1..=MAX_FLOORS).contains(&self.floors.len()), "floors", message);
    }
}

impl Definition for Difficulty {
    const FOLDER: &'static str = "difficulties";
}
