//! Augments: amounts of stats that are rolled from a pool, and always cost what their rarity says.
//!
//! An augment has *boons*, which raise stats and cost points, and *banes*, which lower stats and give points
//! back. The total always comes to the *baseline* of the augment's rarity.

mod attribute_totals;
mod attributes;
mod effect;
mod naming;
mod pool;
mod reforge;
mod roll_search;
mod roll_stats;
mod roller;
mod unique;
mod validate;
mod warnings;

pub use attributes::Attributes;
pub use effect::{Augment, Effect, Engraving, Points};
pub use pool::{Exclusion, Pool, Pricing, Rarity, StatEntry};
pub use roll_stats::{RollStats, SizeHistogram};
pub use roller::AugmentRoller;
pub use unique::{UNIQUE_RARITY, Unique, UniqueEffect};
pub use validate::MIN_AMOUNT;
pub use warnings::PoolWarning;

/// The stats, by id.
pub type StatTable = std::collections::BTreeMap<String, crate::effects::StatDef>;
