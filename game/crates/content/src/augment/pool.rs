//! A pool: everything a designer tunes about the augments of one reward source.

use crate::{Content, augment::AugmentRoller, prelude::*};
use ashroot_core::ids::Depth;

/// In a stat's own unit. It is the least that a card can show.
const SMALLEST_EFFECT: f32 = 0.1;

/// The rarities and stats that augments are rolled from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "55e9a71f-891f-4dd3-bae4-5eda9ee6ed3b")]
#[serde(deny_unknown_fields)]
pub struct Pool {
    /// One is drawn for each augment.
    pub rarities: Vec<Rarity>,
    /// The stats that can appear.
    pub stats: Vec<StatEntry>,
    /// Pairs of stats that never appear on one augment.
    #[serde(default)]
    #[reflect(tag = "stats")]
    pub excluded: Vec<Exclusion>,
}

/// A grade of augment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a0f85a2b-8f3f-4a12-9785-a6e98a2ffe40")]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub name: String,
    /// The colour of its name, rim and light.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often it is drawn on the first floor, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Multiplies the weight for each floor below the first.
    #[reflect(min_value = 0.01, max_value = 100.0)]
    pub per_depth: f32,
    /// The points that boons less banes come to.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub baseline: u32,
    /// The most points it can spend on one boon.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub affords: u32,
    /// How many boons it has.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub boons: Count,
    /// How many banes it has.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub banes: Count,
}

/// A stat, and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f76d7e63-20d8-4e70-93b9-75f790c3759b")]
#[serde(deny_unknown_fields)]
pub struct StatEntry {
    /// The id of its factory, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// As a gain.
    pub boon: Terms,
    /// As a loss.
    pub bane: Terms,
}

/// How a stat is drawn and priced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "225ccbb2-5582-46dc-ba40-6fff8b108bdb")]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// How often it is drawn, relative to the others. 0 turns it off.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Points for each unit: one per cent, or one point of health.
    #[reflect(min_value = 0.001, max_value = 1000.0)]
    pub price: f32,
    /// The whole points it can cost or give back.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub points: Count,
}

/// Two stats that never appear together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "cf914f1c-50a3-4153-a96d-d75d2fefc98e")]
#[serde(deny_unknown_fields)]
pub struct Exclusion {
    /// One stat.
    pub a: String,
    /// The other.
    pub b: String,
}

impl Pool {
    /// A rarity's `weight` times its `per_depth` to the power of the depth, scaled alike for all of the pool's.
    ///
    /// The scale is that of the rarity that grows fastest, so no depth takes a weight out of the range of `f32`.
    pub(super) fn weight_at(&self, rarity: &Rarity, depth: Depth) -> f32 {
        let drawn = self.rarities.iter().filter(|other| other.weight > 0.0);
        let fastest = drawn.map(|other| other.per_depth).fold(rarity.per_depth, f32::max);
        let growth = f64::from(rarity.per_depth) / f64::from(fastest);
        (f64::from(rarity.weight) * libm::pow(growth, depth.0.into())) as f32
    }
}

impl Definition for Pool {
    const FOLDER: &'static str = "augments";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        for (index, entry) in self.stats.iter().enumerate() {
            let first = self.stats[..index].iter().all(|other| other.stat != entry.stat);
            audit.require(first, format!("stats[{index}].stat"), "is listed twice");
            for (side, terms) in [("boon", &entry.boon), ("bane", &entry.bane)] {
                let felt = terms.weight == 0.0 || terms.points.min as f32 / terms.price >= SMALLEST_EFFECT;
                audit.require(
                    felt,
                    format!("stats[{index}].{side}.price"),
                    format!(
                        "makes the least {side} smaller than {SMALLEST_EFFECT}, which nobody would notice"
                    ),
                );
            }
        }
        let drawable = self.rarities.iter().any(|rarity| rarity.weight > 0.0);
        audit.require(drawable, "rarities", "needs a rarity with a weight above 0");
        let has = |weight: fn(&StatEntry) -> f32| self.stats.iter().any(|entry| weight(entry) > 0.0);
        let is_stocked = has(|entry| entry.boon.weight) && has(|entry| entry.bane.weight);
        audit.require(is_stocked, "stats", "needs a boon and a bane with a weight above 0");
        if !audit.is_clean() {
            return;
        }
        let mut forge = AugmentRoller::new(self);
        for (index, rarity) in self.rarities.iter().enumerate() {
            let named = !rarity.name.is_empty()
                && self.rarities[..index].iter().all(|other| other.name != rarity.name);
            audit.require(named, format!("rarities[{index}].name"), "is empty or used twice");
            let Rarity { baseline, affords, boons, banes, .. } = rarity;
            let message = format!(
                "no {} to {} boons of at most {affords} points pass {baseline} so that \
                 {} to {} banes bring it back exactly",
                boons.min, boons.max, banes.min, banes.max
            );
            audit.require(forge.can_finish(index), format!("rarities[{index}].baseline"), message);
        }
    }
}
