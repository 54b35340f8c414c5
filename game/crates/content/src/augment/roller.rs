//! Rolls augments. It knows stats only as rows of a pool.
//!
//! A roll draws boons until their total passes the baseline, then banes until it is back there exactly. Drawn
//! blindly, most rolls would dead-end. So the roller draws only among the stats and costs from which a
//! [search](super::roll_search) can still finish. No roll is ever thrown away.

use super::{
    StatTable,
    effect::{Augment, Effect, Points},
    naming::generate_name,
    pool::Pool,
    roll_search::{EffectKind, RollSearch, Stage},
};
use ashroot_core::{ids::Depth, seed::Seed};

/// Rolls augments from one pool. Keep it for many rolls, because it caches what it has worked out.
pub struct AugmentRoller<'a> {
    pool: &'a Pool,
    /// Only names are made from these.
    stats: &'a StatTable,
    search: RollSearch<'a>,
}

impl<'a> AugmentRoller<'a> {
    pub fn new(pool: &'a Pool, stats: &'a StatTable) -> Self {
        Self { pool, stats, search: RollSearch::new(pool) }
    }

    /// The augment of a seed. It is `None` only for a pool that `check` rejects.
    pub fn roll(&mut self, seed: Seed, depth: Depth) -> Option<Augment> {
        self.roll_unique(seed, depth).or_else(|| self.roll_rarity(seed, depth, None))
    }

    /// The same roll as the affixes of a weapon, and so with the weapon's title in its name.
    pub fn roll_affixes(&mut self, seed: Seed, depth: Depth, weapon_title: &str) -> Option<Augment> {
        self.roll_unique(seed, depth).or_else(|| self.roll_rarity(seed, depth, Some(weapon_title)))
    }

    /// Uniques have a random stream of their own, so adding one changes no seed that does not give it.
    fn roll_unique(&self, seed: Seed, depth: Depth) -> Option<Augment> {
        let mut rng = seed.derive("unique", 0).rng();
        let mut remaining = rng.between(0.0, 1.0);
        let mut available =
            self.pool.uniques.iter().filter(|unique| unique.first_floor <= depth.0.saturating_add(1));
        let drawn = available.find(|unique| {
            remaining -= unique.chance;
            remaining < 0.0
        });
        drawn.map(|unique| unique.roll(&mut rng))
    }

    fn roll_rarity(&mut self, seed: Seed, depth: Depth, noun: Option<&str>) -> Option<Augment> {
        let mut rng = seed.derive("augment", 0).rng();
        let rarities: Vec<_> = self.pool.rarities.iter().enumerate().collect();
        let &(index, rarity) =
            rng.weighted(&rarities, |(_, rarity)| self.pool.rarity_weight(rarity, depth))?;
        let baseline = rarity.baseline as i32;
        let mut stage = Stage::first(index);
        let mut total = 0;
        let mut effects = Vec::new();
        while stage.banes == 0 || total != baseline {
            let kind = if total <= baseline { EffectKind::Boon } else { EffectKind::Bane };
            let mut steps = self.search.steps(stage, kind);
            steps.retain(|&step| self.search.can_take(step, total));
            let step = *rng.weighted(&steps, |step| step.pricing.weight)?;
            let cost = *rng.pick(&self.search.possible_costs(step, total))?;
            effects.push(Effect::for_cost(
                &self.pool.stats[step.stat].stat,
                Points(cost),
                step.pricing.price,
            ));
            stage = step.next_stage;
            total += cost;
        }
        Some(Augment {
            name: generate_name(&effects, noun, self.stats, &mut rng),
            rarity: rarity.name.clone(),
            color: rarity.color,
            icon: String::new(),
            baseline: Points(baseline),
            effects,
        })
    }
}
