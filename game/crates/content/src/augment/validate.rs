//! The checks of an augment pool. A pool that passes them gives an augment for every seed.

use super::{
    pool::{Pool, Rarity},
    roller::AugmentRoller,
};
use crate::validator::{Definition, Validator};

/// The smallest amount that an augment's card can show, in a stat's own unit.
const MIN_EFFECT: f32 = 0.1;

impl Definition for Pool {
    const FOLDER: &'static str = "augments";

    fn validate(&self, validator: &mut Validator) {
        validate_stats(self, validator);
        validate_weights(self, validator);
        // The roller relies on the checks above.
        if validator.is_clean() {
            validate_rarities(self, validator);
        }
    }
}

fn validate_stats(pool: &Pool, validator: &mut Validator) {
    for (index, entry) in pool.stats.iter().enumerate() {
        let is_unique = pool.stats[..index].iter().all(|earlier| earlier.stat != entry.stat);
        validator.require(
            is_unique,
            format!("stats[{index}].stat"),
            "this stat is listed twice; remove one entry",
        );
        for (side, pricing) in [("boon", &entry.boon), ("bane", &entry.bane)] {
            let smallest_effect = pricing.points.min as f32 / pricing.price;
            let message = format!(
                "at this price the smallest {side} is less than {MIN_EFFECT}, which nobody would notice; \
                 lower the price or raise points.min"
            );
            let is_noticeable = pricing.weight == 0.0 || smallest_effect >= MIN_EFFECT;
            validator.require(is_noticeable, format!("stats[{index}].{side}.price"), message);
        }
    }
}

fn validate_weights(pool: &Pool, validator: &mut Validator) {
    let has_rarity = pool.rarities.iter().any(|rarity| rarity.weight > 0.0);
    validator.require(has_rarity, "rarities", "the pool needs a rarity with a weight above 0");
    let has_boon = pool.stats.iter().any(|entry| entry.boon.weight > 0.0);
    let has_bane = pool.stats.iter().any(|entry| entry.bane.weight > 0.0);
    validator.require(
        has_boon && has_bane,
        "stats",
        "the pool needs a boon and a bane with a weight above 0",
    );
}

fn validate_rarities(pool: &Pool, validator: &mut Validator) {
    let mut roller = AugmentRoller::new(pool);
    for (index, rarity) in pool.rarities.iter().enumerate() {
        let Rarity { name, baseline, affords, boons, banes, .. } = rarity;
        let is_unique = pool.rarities[..index].iter().all(|earlier| earlier.name != *name);
        validator.require(
            !name.is_empty() && is_unique,
            format!("rarities[{index}].name"),
            "this name is empty or used twice; give each rarity a name of its own",
        );
        let message = format!(
            "no augment of this rarity can be rolled: {} to {} boons of at most {affords} points each have to \
             total more than {baseline}, and {} to {} banes then have to bring it back exactly to {baseline}; \
             change the baseline, or allow other counts or points",
            boons.min, boons.max, banes.min, banes.max
        );
        validator.require(roller.can_roll(index), format!("rarities[{index}].baseline"), message);
    }
}
