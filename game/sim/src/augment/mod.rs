//! Augments: stat modifiers that are rolled from a pool and always cost what their rarity says.

mod census;
mod factory;
mod forge;
mod name;
mod pool;
mod stats;
mod waste;

pub use census::{Census, Sizes};
pub use factory::{REGISTRY, StatFactory, Stroke, factory};
pub use forge::Forge;
pub use pool::{Exclusion, Pool, Rarity, StatEntry, Terms};
pub use stats::Stats;
pub use waste::Waste;

use crate::content::Rgb;
use serde::{Deserialize, Serialize};

/// The currency of a roll: above zero buys a boon, below zero pays for one with a bane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i32);

/// Something to wear. The costs of its effects add up to its baseline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Augment {
    pub name: String,
    pub rarity: String,
    /// The colour of its rarity.
    pub color: Rgb,
    pub baseline: Points,
    /// Boons first.
    pub effects: Vec<Effect>,
}

/// A change to one stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effect {
    pub stat: String,
    /// In the stat's own unit: per cent, or points of health.
    pub amount: f32,
    pub cost: Points,
}

/// For players, such as "+12.5% Damage".
impl std::fmt::Display for Effect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (label, unit) =
            factory(&self.stat).map_or((self.stat.as_str(), ""), |stat| (stat.label, stat.unit));
        write!(f, "{:+}{unit} {label}", (self.amount * 10.0).round() / 10.0)
    }
}

impl Effect {
    pub fn is_boon(&self) -> bool {
        self.cost.0 > 0
    }
}
