//! Augments: stat modifiers that are rolled from a pool, and always cost what their rarity says.
//!
//! An augment has *boons*, which raise stats and cost points, and *banes*, which lower stats and give points
//! back. The total always comes to the *baseline* of the augment's rarity.

mod effect;
mod naming;
mod pool;
mod reforge;
mod registry;
mod roll_stats;
mod roller;
mod stat_def;
mod stat_totals;
mod stats;
mod unreachable;
mod validate;

pub use effect::{Augment, Effect, Points};
pub use pool::{Exclusion, Pool, Pricing, Rarity, StatEntry};
pub use registry::{STAT_REGISTRY, find_stat};
pub use roll_stats::{RollStats, SizeHistogram};
pub use roller::AugmentRoller;
pub use stat_def::{StatDef, Stroke};
pub use stats::Stats;
pub use unreachable::UnreachableEntry;
