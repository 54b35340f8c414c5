//! How much a player has to face at once: the director of a fight, and the ramp of a run.

use crate::prelude::*;
use ashroot_core::ids::Depth;

/// How the enemies of a fight take turns to attack. An enemy that has to wait stays in its attack's node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0b6f3c52-91d7-4e38-a4c1-7d25e8f90a63")]
#[serde(deny_unknown_fields, default)]
pub struct Director {
    /// How many enemies may have a turn at once.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub attackers: u32,
    /// The widest angle between two enemies that have a turn, in degrees, as the player sees them.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub arc: f32,
    /// The least seconds between the starts of two enemies' turns.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub stagger: f32,
    /// The seconds for which a turn goes on after its attack, while the bullets are on their way.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub linger: f32,
    /// An enemy that has waited for this many seconds has the next turn.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub patience: f32,
}

/// How a run eases the player in. Each wave has a budget, which its enemies' `cost` uses up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e47a19c8-26b0-4d5f-8c93-b1f04a6d72e5")]
#[serde(deny_unknown_fields, default)]
pub struct Ramp {
    /// Whether the mode has a ramp. With one, the first fight is two enemies of one kind, each new kind is met
    /// nearly alone, the first room offers a choice of relics, and the shop lies far from the start. It is
    /// true in a `ramp` that leaves it out, and false in a mode that has no `ramp`.
    #[serde(default = "is_enabled_when_written")]
    pub enabled: bool,
    /// The budget of a wave next to the start of the first floor.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub budget: f32,
    /// What is added to the budget for each fight between a room and the start of its floor.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub budget_per_fight: f32,
    /// What is added to the budget for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub budget_per_depth: f32,
    /// Multiplies the damage that the player takes in the first fight.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub early_damage: f32,
    /// How many fights from the start of the first floor it takes for damage to rise to its full amount.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub early_fights: u32,
}

fn is_enabled_when_written() -> bool {
    true
}

impl Default for Director {
    fn default() -> Self {
        Self { attackers: 2, arc: 110.0, stagger: 0.5, linger: 0.7, patience: 2.0 }
    }
}

impl Default for Ramp {
    fn default() -> Self {
        Self {
            enabled: false,
            budget: 2.0,
            budget_per_fight: 1.0,
            budget_per_depth: 1.5,
            early_damage: 0.5,
            early_fights: 4,
        }
    }
}

impl Ramp {
    /// The budget of each wave of a room, before the difficulty's factor. Without a ramp there is no limit.
    pub fn wave_budget(&self, depth: Depth, fights_before: u32) -> f32 {
        if !self.enabled {
            return f32::INFINITY;
        }
        self.budget + self.budget_per_fight * fights_before as f32 + self.budget_per_depth * depth.0 as f32
    }

    /// What multiplies the damage that the player takes in a room.
    pub fn damage_factor(&self, depth: Depth, fights_before: u32) -> f32 {
        if !self.enabled || depth.0 > 0 {
            return 1.0;
        }
        let progress = (fights_before as f32 / self.early_fights as f32).min(1.0);
        self.early_damage + (1.0 - self.early_damage) * progress
    }
}
