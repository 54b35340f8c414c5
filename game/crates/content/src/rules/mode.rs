//! Modes and difficulties: which floors a run has, and how hard they are.

use crate::{Builds, Content, Spoils, prelude::*};
use ashroot_core::ids::Depth;

/// A way to play: the floors of a run, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7809c226-5082-4ed9-a299-e5babc64e104")]
#[serde(deny_unknown_fields)]
pub struct Mode {
    /// Who the player is.
    #[reflect(tag = "heroes")]
    pub hero: String,
    /// The realm of each floor, from the first down; 1 to 100 of them.
    #[reflect(tag = "realms")]
    pub floors: Vec<String>,
    /// Whether the floors begin again after the last, for ever.
    #[serde(default)]
    pub endless: bool,
    /// Waves added to every fight each time they do; the sum is rounded down, and is 4 at most.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    #[serde(default)]
    pub waves_per_loop: f32,
    /// Rooms added for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub rooms_per_depth: u32,
    /// Share of their health that enemies gain for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub enemy_health_per_depth: f32,
    /// Share of their damage that enemies and hazards gain for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    #[serde(default)]
    pub damage_per_depth: f32,
    /// Share of full health given back on going down a floor.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub descent_heal: f32,
    /// Whether a run on a random seed starts with the boosts kept from the last death.
    #[serde(default)]
    pub keeps_boosts: bool,
    /// Whether feats decide which relics a run on a random seed offers, and which weapons it can start with.
    #[serde(default)]
    pub uses_feats: bool,
    /// Items and crates.
    #[serde(default)]
    pub spoils: Spoils,
    /// Relics, amber, shops, forges, elites and challenges.
    #[serde(default)]
    pub builds: Builds,
}

/// How hard a run is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5d083a1c-ac13-414c-b91f-24ceb2ae31f4")]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    /// Rooms added to every floor; negative takes some away.
    #[reflect(min_value = -20.0, max_value = 20.0)]
    pub extra_rooms: i32,
    /// Enemies in a combat room.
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
    /// No enemy begins an attack behind the player while this many attack from there.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    #[serde(default = "one")]
    pub attackers_behind: u32,
}

fn one() -> u32 {
    1
}

impl Content {
    /// The first mode that has a realm, `preferred` before the others, and the realm's depth in it.
    pub fn home_of(&self, realm: &str, preferred: &str) -> Option<(&str, Depth)> {
        let modes = self.modes.get_key_value(preferred).into_iter().chain(&self.modes);
        let mut depths =
            modes.map(|(name, mode)| (name, mode.floors.iter().position(|floor| floor == realm)));
        depths.find_map(|(name, depth)| Some((name.as_str(), Depth(depth? as u32))))
    }
}

impl Mode {
    /// None below the last floor.
    pub fn realm_at(&self, depth: Depth) -> Option<&str> {
        let index = if self.endless { depth.0 as usize % self.floors.len().max(1) } else { depth.0 as usize };
        self.floors.get(index).map(String::as_str)
    }

    pub fn extra_waves_at(&self, depth: Depth) -> u32 {
        let loops = depth.0 / self.floors.len().max(1) as u32;
        ((loops as f32 * self.waves_per_loop) as u32).min(4)
    }
}

impl Definition for Mode {
    const FOLDER: &'static str = "modes";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        audit.require((1..=100).contains(&self.floors.len()), "floors", "needs 1 to 100 floors");
    }
}

impl Definition for Difficulty {
    const FOLDER: &'static str = "difficulties";
}
