//! A fixed amount of a stat.

use crate::prelude::*;

/// An amount of a stat that a weapon, an item, a relic or a hero gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d6902066-d521-4f71-b763-6d80f3837bc2")]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// The id of the stat, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// The amount, in the stat's own unit as an augment shows it, such as per cent or points of health.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub amount: f32,
}
