//! An augment, and the effects on stats that it is made of.

use super::StatTable;
use crate::{effects::StatDef, values::Rgb};
use ashroot_core::hash::{cosmetic, cosmetic_wording};
use serde::{Deserialize, Serialize};

/// The cost of an effect. A boon costs more than zero, and a bane less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i32);

/// A set of stat changes that the player wears, or that a weapon has as its affixes.
/// The costs of its effects add up to its baseline.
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
    /// The rune of a unique. It is empty for a rolled augment, whose icon is made of the runes of its stats.
    #[serde(serialize_with = "cosmetic_wording")]
    pub icon: String,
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

/// A boon and a bane of an augment, which the player keeps for the rest of the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engraving {
    pub boon: Effect,
    pub bane: Effect,
}

impl Effect {
    /// The effect on a stat that `cost` buys, at `price` points for each unit of the stat.
    pub fn for_cost(stat: &str, cost: Points, price: f32) -> Self {
        Self { stat: stat.to_owned(), amount: cost.0 as f32 / price, cost }
    }

    pub fn is_boon(&self) -> bool {
        self.cost.0 > 0
    }
}

impl Augment {
    /// An augment with these effects and no rarity, which no pool would roll.
    pub fn of_effects(name: &str, effects: Vec<Effect>) -> Self {
        Self {
            name: name.to_owned(),
            rarity: String::new(),
            color: Rgb::new(200, 206, 204),
            icon: String::new(),
            baseline: Points(effects.iter().map(|effect| effect.cost.0).sum::<i32>().max(0)),
            effects,
        }
    }

    /// An augment with so many points of one stat, at the stat's own `per_point`. Points below 0 make a bane.
    pub fn of_stat(id: &str, stat: &StatDef, points: Points) -> Self {
        Self::of_effects(&stat.title, vec![Effect::for_cost(id, points, stat.per_point.recip())])
    }

    /// The augment that shows off a stat: a middling boon, or a middling bane of a stat that is no boon.
    pub fn sample_of_stat(id: &str, stat: &StatDef) -> Self {
        Self::of_stat(id, stat, Points(if stat.can_rise() { 12 } else { -6 }))
    }

    pub fn is_unique(&self) -> bool {
        !self.icon.is_empty()
    }

    /// Each of its boons with each of its banes.
    pub fn engravings(&self) -> impl Iterator<Item = Engraving> {
        self.effects.iter().filter(|effect| effect.is_boon()).flat_map(|boon| {
            let banes = self.effects.iter().filter(|effect| !effect.is_boon());
            banes.map(|bane| Engraving { boon: boon.clone(), bane: bane.clone() })
        })
    }
}

impl Engraving {
    pub fn effects(&self) -> [&Effect; 2] {
        [&self.boon, &self.bane]
    }

    /// Such as "Engraved Damage", after its boon.
    pub fn name(&self, stats: &StatTable) -> String {
        format!("Engraved {}", stats.get(&self.boon.stat).map_or(&self.boon.stat, |stat| &stat.title))
    }

    /// The engraving as an augment, to show it as one.
    pub fn to_augment(&self, stats: &StatTable) -> Augment {
        Augment {
            color: Rgb::new(244, 208, 124),
            ..Augment::of_effects(&self.name(stats), self.effects().map(Effect::clone).into())
        }
    }
}
