//! The checks of an augment pool. A pool that passes them gives an augment for every seed.

use super::{
    pool::{Pool, Rarity},
    roll_search::{MAX_STATS, RollSearch},
};
use crate::validator::{Definition, Validator};

/// The smallest amount that an augment's card can show, in a stat's own unit.
pub const MIN_AMOUNT: f32 = 0.01;
const MAX_UNIQUE_EFFECTS: usize = 6;

impl Definition for Pool {
    const FOLDER: &'static str = "augments";

    fn validate(&self, validator: &mut Validator) {
        validate_stats(self, validator);
        validate_weights(self, validator);
        validate_uniques(self, validator);
        // The roller relies on the checks above.
        if validator.is_clean() {
            validate_rarities(self, validator);
        }
    }
}

fn validate_stats(pool: &Pool, validator: &mut Validator) {
    validator.require_at_most(MAX_STATS, &pool.stats, "stats");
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
                "at this price the smallest {side} is less than {MIN_AMOUNT}, which no card could show; \
                 lower the price or raise points.min"
            );
            let is_noticeable = pricing.weight == 0.0 || smallest_effect >= MIN_AMOUNT;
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

fn validate_uniques(pool: &Pool, validator: &mut Validator) {
    let total_chance: f32 = pool.uniques.iter().map(|unique| unique.chance).sum();
    validator.require(
        total_chance <= 1.0001,
        "uniques",
        "the chances of the uniques add up to more than 1; lower them",
    );
    for (index, unique) in pool.uniques.iter().enumerate() {
        let path = format!("uniques[{index}]");
        let is_first = pool.uniques[..index].iter().all(|earlier| earlier.name != unique.name);
        let message = "this name is empty or used twice; give each unique a name of its own";
        validator.require(is_first && !unique.name.trim().is_empty(), format!("{path}.name"), message);
        validator.require_rune(&unique.icon, format!("{path}.icon"));
        let field = format!("{path}.effects");
        validator.require_at_most(MAX_UNIQUE_EFFECTS, &unique.effects, &field);
        let has_boon = unique.effects.iter().any(|effect| effect.is_boon());
        validator.require(has_boon, &field, "a unique needs a boon; give one effect an amount above 0");
        for (number, effect) in unique.effects.iter().enumerate() {
            let is_first = unique.effects[..number].iter().all(|earlier| earlier.stat != effect.stat);
            validator.require(
                is_first,
                format!("{field}[{number}].stat"),
                "this stat is listed twice; choose another",
            );
            let has_one_sign = effect.amount.min >= MIN_AMOUNT || effect.amount.max <= -MIN_AMOUNT;
            let message = "this amount could be 0; put both ends above 0 for a boon, or below 0 for a bane";
            validator.require(has_one_sign, format!("{field}[{number}].amount"), message);
        }
    }
}

fn validate_rarities(pool: &Pool, validator: &mut Validator) {
    let mut search = RollSearch::new(pool);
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
        validator.require(search.can_roll(index, None), format!("rarities[{index}].baseline"), message);
    }
}
