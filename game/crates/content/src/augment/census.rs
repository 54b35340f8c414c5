//! What many rolls of a pool come to.

use crate::augment::{Augment, Pool};

/// Counts of rolls. Its lists are in the order of the pool's.
#[derive(Clone, Debug)]
pub struct Census<'a> {
    pub pool: &'a Pool,
    pub rolls: u64,
    pub rarities: Vec<u64>,
    pub boons: Vec<Sizes>,
    pub banes: Vec<Sizes>,
}

/// How often a stat came up at each cost.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    /// By points, without their sign.
    counts: Vec<u64>,
    /// Points for each unit of the stat.
    price: f32,
}

impl<'a> Census<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let sizes = |price| Sizes { counts: Vec::new(), price };
        Self {
            pool,
            rolls: 0,
            rarities: vec![0; pool.rarities.len()],
            boons: pool.stats.iter().map(|entry| sizes(entry.boon.price)).collect(),
            banes: pool.stats.iter().map(|entry| sizes(entry.bane.price)).collect(),
        }
    }

    /// Counts an augment rolled from its pool.
    pub fn count(&mut self, augment: &Augment) {
        self.rolls += 1;
        if let Some(index) = self.pool.rarities.iter().position(|rarity| rarity.name == augment.rarity) {
            self.rarities[index] += 1;
        }
        for effect in &augment.effects {
            let Some(index) = self.pool.stats.iter().position(|entry| entry.stat == effect.stat) else {
                continue;
            };
            let side = if effect.is_boon() { &mut self.boons } else { &mut self.banes };
            let (counts, points) = (&mut side[index].counts, effect.cost.0.unsigned_abs() as usize);
            counts.resize(counts.len().max(points + 1), 0);
            counts[points] += 1;
        }
    }

    /// The share of all rolls that `count` is.
    pub fn share(&self, count: u64) -> f32 {
        count as f32 / self.rolls.max(1) as f32
    }
}

impl Sizes {
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The size, in the stat's own unit, that `share` of those seen do not exceed.
    pub fn quantile(&self, share: f32) -> Option<f32> {
        let (rank, mut seen) = ((share * self.total() as f32).ceil().max(1.0) as u64, 0);
        let points = self.counts.iter().position(|count| {
            seen += count;
            seen >= rank
        });
        points.map(|points| points as f32 / self.price)
    }
}
