//! What a forge does to an augment. Its costs still add up to its baseline afterwards.

use super::name::name;
use crate::augment::{Augment, Effect, Points, Pool, StatEntry, factory};
use ashroot_core::seed::Rng;

impl Augment {
    /// With another stat for its greatest bane, at the same cost; none if the pool has no other.
    pub fn rerolled(&self, pool: &Pool, dice: &mut Rng) -> Option<Self> {
        let (index, old) = self.effects.iter().enumerate().min_by_key(|(_, effect)| effect.cost)?;
        let clashes = |stat: &str, kept: &Effect| {
            pool.excluded.iter().any(|pair| {
                [[&pair.a, &pair.b], [&pair.b, &pair.a]].iter().any(|[a, b]| *a == stat && **b == kept.stat)
            })
        };
        let weight = |entry: &StatEntry| {
            let is_taken = self
                .effects
                .iter()
                .any(|effect| effect.stat == entry.stat || (effect != old && clashes(&entry.stat, effect)));
            let fits = (entry.bane.points.min..=entry.bane.points.max).contains(&old.cost.0.unsigned_abs());
            entry.bane.weight * f32::from(fits && !is_taken)
        };
        let (entry, mut effects) = (dice.weighted(&pool.stats, weight)?, self.effects.clone());
        effects[index] = factory(&entry.stat)?.make(old.cost, entry.bane.price);
        Some(Self { name: name(&effects, dice), effects, ..self.clone() })
    }

    /// Of the next rarity in the pool, with the points that this adds shared among its boons; none at the top.
    pub fn raised(&self, pool: &Pool) -> Option<Self> {
        let higher = pool
            .rarities
            .iter()
            .filter(|rarity| rarity.baseline as i32 > self.baseline.0 && rarity.name != self.rarity);
        let (rarity, mut effects) = (higher.min_by_key(|rarity| rarity.baseline)?, self.effects.clone());
        let (mut points, mut boons) = (
            rarity.baseline as i32 - self.baseline.0,
            effects.iter().filter(|it| it.is_boon()).count() as i32,
        );
        for boon in effects.iter_mut().filter(|effect| effect.is_boon()) {
            let cost = boon.cost.0 + points / boons;
            (points, boons) = (points - points / boons, boons - 1);
            (boon.amount, boon.cost) = (boon.amount * cost as f32 / boon.cost.0 as f32, Points(cost));
        }
        let baseline = Points(rarity.baseline as i32);
        Some(Self {
            name: self.name.clone(),
            rarity: rarity.name.clone(),
            color: rarity.color,
            baseline,
            effects,
        })
    }
}
