//! An augment, and the effects on stats that it is made of.

use super::{registry::find_stat, stat_def::StatDef};
use crate::{rules::Bonus, values::Rgb};
use ashroot_core::hash::cosmetic;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The cost of an effect. A boon costs more than zero, and a bane less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i32);

/// A set of stat changes that the player can wear. The costs of its effects add up to its baseline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Augment {
    #[serde(serialize_with = "cosmetic")]
    pub name: String,
    /// The name of the augment's rarity.
    #[serde(serialize_with = "cosmetic")]
    pub rarity: String,
    /// The color of the augment's rarity.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// The points that the augment is worth, which its rarity decides. Prices and salvage follow from it.
    pub baseline: Points,
    /// The boons, and then the banes.
    pub effects: Vec<Effect>,
}

/// An augment's change to one stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub stat: String,
    /// The size of the change in the stat's own unit, such as per cent or points of health.
    pub amount: f32,
    pub cost: Points,
}

impl Effect {
    pub fn is_boon(&self) -> bool {
        self.cost.0 > 0
    }
}

impl StatDef {
    /// The effect on this stat that `cost` buys, at `price` points for each unit of the stat.
    pub fn effect_for_cost(&self, cost: Points, price: f32) -> Effect {
        Effect { stat: self.id.to_owned(), amount: cost.0 as f32 / price, cost }
    }
}

/// Makes an augment with one effect only, which no pool would roll.
impl From<Effect> for Augment {
    fn from(effect: Effect) -> Self {
        Self {
            name: effect.to_string(),
            rarity: String::new(),
            color: Rgb::default(),
            baseline: effect.cost,
            effects: vec![effect],
        }
    }
}

/// The effect as players read it, such as "+12.5% Damage".
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&describe_change(&self.stat, self.amount))
    }
}

/// The bonus as players read it, such as "+12.5% Damage".
impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&describe_change(&self.stat, self.amount))
    }
}

fn describe_change(stat_id: &str, amount: f32) -> String {
    let (label, unit) = find_stat(stat_id).map_or((stat_id, ""), |stat| (stat.label, stat.unit));
    format!("{:+}{unit} {label}", (amount * 10.0).round() / 10.0)
}
