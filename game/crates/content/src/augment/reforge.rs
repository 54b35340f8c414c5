//! What a shop's forge does to an augment. The augment's costs still add up to its baseline afterwards.

use super::{
    StatTable,
    effect::{Augment, Effect, Points},
    naming::generate_name,
    pool::{Pool, StatEntry},
};
use ashroot_core::rng::Rng;

impl Augment {
    /// This augment with its greatest bane moved to another stat, at the same cost. `None` if no other stat of the
    /// pool fits.
    pub fn with_rerolled_bane(&self, pool: &Pool, stats: &StatTable, rng: &mut Rng) -> Option<Self> {
        let (index, old_bane) = self
            .effects
            .iter()
            .enumerate()
            .min_by_key(|(_, effect)| effect.cost)
            .filter(|(_, effect)| !effect.is_boon())?;
        let weight = |entry: &StatEntry| {
            let rules_it_out = |effect: &Effect| {
                effect.stat == entry.stat || (effect != old_bane && pool.excludes(&entry.stat, &effect.stat))
            };
            let allowed_points = entry.bane.points.min..=entry.bane.points.max;
            let fits_cost = allowed_points.contains(&old_bane.cost.0.unsigned_abs());
            if fits_cost && !self.effects.iter().any(rules_it_out) { entry.bane.weight } else { 0.0 }
        };
        let entry = rng.weighted(&pool.stats, weight)?;
        let mut effects = self.effects.clone();
        effects[index] = Effect::for_cost(&entry.stat, old_bane.cost, entry.bane.price);
        Some(Self { name: generate_name(&effects, None, stats, rng), effects, ..self.clone() })
    }

    /// This augment at the pool's next rarity, with the extra points shared among its boons. `None` if the pool
    /// has no higher rarity.
    pub fn with_raised_rarity(&self, pool: &Pool) -> Option<Self> {
        // The augment may come from another pool, where a rarity of the same name has a lower baseline.
        let higher_rarities = pool
            .rarities
            .iter()
            .filter(|rarity| rarity.baseline as i32 > self.baseline.0 && rarity.name != self.rarity);
        let rarity = higher_rarities.min_by_key(|rarity| rarity.baseline)?;
        let baseline = Points(rarity.baseline as i32);
        let mut effects = self.effects.clone();
        let mut points_left = baseline.0 - self.baseline.0;
        let mut boons_left = effects.iter().filter(|effect| effect.is_boon()).count() as i32;
        for boon in effects.iter_mut().filter(|effect| effect.is_boon()) {
            let extra_points = points_left / boons_left;
            let new_cost = boon.cost.0 + extra_points;
            boon.amount = boon.amount * new_cost as f32 / boon.cost.0 as f32;
            boon.cost = Points(new_cost);
            points_left -= extra_points;
            boons_left -= 1;
        }
        Some(Self { rarity: rarity.name.clone(), color: rarity.color, baseline, effects, ..self.clone() })
    }
}
