//! An augment pool: everything that a designer tunes about the augments from one source of rewards.

use super::unique::Unique;
use crate::{effects::StatDef, prelude::*};
use ashroot_core::ids::Depth;

/// The rarities and stats that augments are rolled from. An augment has boons, which raise stats and cost
/// points, and banes, which lower stats and give points back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "55e9a71f-891f-4dd3-bae4-5eda9ee6ed3b")]
#[serde(deny_unknown_fields)]
pub struct Pool {
    /// The rarities in this pool. One is drawn for each augment.
    pub rarities: Vec<Rarity>,
    /// The stats that can appear on an augment; 64 at most.
    pub stats: Vec<StatEntry>,
    /// Pairs of stats that never appear on one augment.
    #[serde(default)]
    #[reflect(tag = "stats")]
    pub excluded: Vec<Exclusion>,
    /// Hand-written augments, each of which has a chance to take the place of a roll.
    #[serde(default)]
    pub uniques: Vec<Unique>,
}

/// A grade of augment, such as Common or Rare.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a0f85a2b-8f3f-4a12-9785-a6e98a2ffe40")]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    /// The rarity's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub name: String,
    /// The color of the name, rim and light of an augment with this rarity.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often this rarity is drawn on the first floor, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Multiplies the rarity's weight once for each floor below the first.
    #[reflect(min_value = 0.01, max_value = 100.0)]
    pub per_depth: f32,
    /// The points that an augment of this rarity is worth: what its boons cost, less what its banes give
    /// back.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub baseline: u32,
    /// The most points that an augment of this rarity can spend on one boon.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub affords: u32,
    /// How many boons an augment of this rarity has.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub boons: Count,
    /// How many banes an augment of this rarity has.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub banes: Count,
}

/// A stat that can appear on an augment, and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f76d7e63-20d8-4e70-93b9-75f790c3759b")]
#[serde(deny_unknown_fields)]
pub struct StatEntry {
    /// The id of the stat, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// How the stat is drawn and priced as a gain.
    pub boon: Pricing,
    /// How the stat is drawn and priced as a loss.
    pub bane: Pricing,
}

/// How a stat is drawn and priced, either as a boon or as a bane.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "225ccbb2-5582-46dc-ba40-6fff8b108bdb")]
#[serde(rename = "Terms", deny_unknown_fields)]
pub struct Pricing {
    /// How often the stat is drawn, relative to the others. 0 turns it off.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// The points for each unit of the stat, such as one per cent or one point of health.
    #[reflect(min_value = 0.001, max_value = 1000.0)]
    pub price: f32,
    /// The whole number of points that the effect can cost as a boon, or give back as a bane.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub points: Count,
}

/// Two stats that never appear on the same augment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "cf914f1c-50a3-4153-a96d-d75d2fefc98e")]
#[serde(deny_unknown_fields)]
pub struct Exclusion {
    /// The id of the first stat of the pair.
    pub a: String,
    /// The id of the second stat of the pair.
    pub b: String,
}

impl StatEntry {
    /// An entry to start from, with the stat's own `per_point` and with each side on that the stat has.
    pub fn for_stat(id: &str, stat: &StatDef) -> Self {
        // Three digits are easier to read, and to change.
        let price = format!("{:.2e}", stat.per_point.recip()).parse().unwrap_or(1.0);
        let pricing = |is_possible, points| Pricing {
            weight: if is_possible { 1.0 } else { 0.0 },
            price,
            points: if stat.is_whole() {
                Count::new(price.ceil() as u32, price.ceil() as u32)
            } else {
                points
            },
        };
        Self {
            stat: id.to_owned(),
            boon: pricing(stat.can_rise(), Count::new(4, 18)),
            bane: pricing(stat.can_fall(), Count::new(3, 9)),
        }
    }
}

impl Pool {
    /// Whether two stats are listed as a pair that never appears on one augment.
    pub(super) fn excludes(&self, stat: &str, other: &str) -> bool {
        self.excluded
            .iter()
            .any(|pair| (pair.a == stat && pair.b == other) || (pair.a == other && pair.b == stat))
    }

    /// A rarity's `weight` times its `per_depth` to the power of the depth.
    ///
    /// All of a pool's weights are divided by the growth of the rarity that grows fastest, so that no depth takes
    /// a weight out of the range of `f32`.
    pub(super) fn rarity_weight(&self, rarity: &Rarity, depth: Depth) -> f32 {
        let drawable = self.rarities.iter().filter(|other| other.weight > 0.0);
        let fastest = drawable.map(|other| other.per_depth).fold(rarity.per_depth, f32::max);
        let growth = f64::from(rarity.per_depth) / f64::from(fastest);
        (f64::from(rarity.weight) * libm::pow(growth, depth.0.into())) as f32
    }
}
