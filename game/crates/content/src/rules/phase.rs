//! The phases of a fight with an enemy, and the weak points that it has in each.

use super::scene_point::ScenePoint;
use crate::prelude::*;

const MAX_WEAK_POINTS: usize = 8;

/// One phase of a fight with an enemy. A change of phase removes all bullets from the air.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4fda85db-41e4-40fc-842f-a920a3c41290")]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The share of full health at which this phase begins. It is 1 for the first phase, and lower for each
    /// later one.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub from_health: f32,
    /// The behaviour tree that controls the enemy in this phase.
    #[reflect(tag = "behaviors")]
    pub behavior: String,
    /// The places where a shot does more damage in this phase; 8 at most.
    #[serde(default)]
    pub weak_points: Vec<WeakPoint>,
    /// Whether the enemy has this phase only under a condition of Heat that adds phases. Those come last.
    #[serde(default)]
    pub extra: bool,
}

/// A glowing ball on an enemy, or in its arena. A shot that hits it does more damage to the enemy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "481da05b-aebe-44c4-9d88-90e78cb36c63")]
#[serde(deny_unknown_fields, default)]
pub struct WeakPoint {
    /// Its middle, in the enemy's prefab. One that is inside the enemy's `radius` is hit only from its own side.
    pub at: ScenePoint,
    /// Whether `at` is a point in the boss's room, and not in the prefab. In any other room there is then no
    /// weak point.
    pub in_arena: bool,
    /// Its radius, in metres.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    pub radius: f32,
    /// Multiplies the damage of a shot that hits it.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub damage: f32,
    /// Whether it is open only while the enemy winds up or attacks.
    pub while_attacking: bool,
    /// The share of the enemy's full health that it takes to break it. At 0 it never breaks.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub health: f32,
    /// The seconds for which the enemy can do nothing once it has broken.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub stagger: f32,
}

impl Default for WeakPoint {
    fn default() -> Self {
        Self {
            at: ScenePoint { y: 1.5, ..ScenePoint::default() },
            in_arena: false,
            radius: 0.7,
            damage: 1.6,
            while_attacking: false,
            health: 0.0,
            stagger: 2.0,
        }
    }
}

impl Phase {
    pub fn first(behavior: &str) -> Self {
        Self { from_health: 1.0, behavior: behavior.to_owned(), ..Self::default() }
    }
}

pub(super) fn validate_phases(phases: &[Phase], validator: &mut Validator) {
    let starts_at_full_health = phases.first().is_some_and(|phase| phase.from_health == 1.0 && !phase.extra);
    validator.require(starts_at_full_health, "phases", "an enemy needs a first phase with from_health: 1");
    for (index, phase) in phases.iter().enumerate() {
        validator.require_at_most(
            MAX_WEAK_POINTS,
            &phase.weak_points,
            &format!("phases[{index}].weak_points"),
        );
        let Some(before) = phases[..index].last() else { continue };
        validator.require(
            phase.from_health < before.from_health,
            format!("phases[{index}].from_health"),
            "this must be less than the from_health of the phase before",
        );
        validator.require(
            phase.extra || !before.extra,
            format!("phases[{index}].extra"),
            "a phase that follows an extra one has to be extra too",
        );
    }
}
