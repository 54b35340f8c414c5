//! Augments: stat modifiers that are rolled from a pool and always cost what their rarity says.

mod census;
mod factory;
mod forge;
mod name;
mod pool;
mod registry;
mod smith;
mod stats;
mod waste;

pub use census::{Census, Sizes};
pub use factory::{StatFactory, Stroke, factory};
pub use forge::AugmentRoller;
pub use pool::{Exclusion, Pool, Rarity, StatEntry, Terms};
pub use registry::REGISTRY;
pub use stats::{Bonus, Stats};
pub use waste::Waste;

use crate::Rgb;
use ashroot_core::hash::cosmetic;
use serde::{Deserialize, Serialize};

/// The currency of a roll: above zero buys a boon, below zero pays for one with a bane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i32);

/// Something to wear. The costs of its effects add up to its baseline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Augment {
    #[serde(serialize_with = "cosmetic")]
    pub name: String,
    #[serde(serialize_with = "cosmetic")]
    pub rarity: String,
    /// The colour of its rarity.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    pub baseline: Points,
    /// Boons first.
    pub effects: Vec<Effect>,
}

/// A change to one stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub stat: String,
    /// In the stat's own unit: per cent, or points of health.
    pub amount: f32,
    pub cost: Points,
}

/// For players, such as "+12.5% Damage".
impl std::fmt::Display for Effect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&describe(&self.stat, self.amount))
    }
}

/// An augment of that effect alone, such as no pool rolls.
impl From<Effect> for Augment {
    fn from(effect: Effect) -> Self {
        let (name, rarity, color) = (effect.to_string(), String::new(), Rgb::default());
        Self { name, rarity, color, baseline: effect.cost, effects: vec![effect] }
    }
}

impl Effect {
    pub fn is_boon(&self) -> bool {
        self.cost.0 > 0
    }
}

fn describe(stat: &str, amount: f32) -> String {
    let (label, unit) = factory(stat).map_or((stat, ""), |stat| (stat.label, stat.unit));
    format!("{:+}{unit} {label}", (amount * 10.0).round() / 10.0)
}
