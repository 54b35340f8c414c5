//! A fixed change to one of the player's stats.

use crate::prelude::*;

/// A change that a weapon, an item or a relic makes to one of the player's stats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d6902066-d521-4f71-b763-6d80f3837bc2")]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// The id of the stat that changes, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// How much the stat changes, in its own unit as an augment shows it, such as per cent or points of health.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub amount: f32,
}
