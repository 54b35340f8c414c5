//! Statistics of many rolls from one pool.

use super::{effect::Augment, pool::Pool};

/// Counts of the rarities and stats in many rolls. Its lists are in the same order as the pool's.
#[derive(Clone, Debug)]
pub struct RollStats<'a> {
    pub pool: &'a Pool,
    pub rolls: u64,
    pub rarities: Vec<u64>,
    pub uniques: Vec<u64>,
    pub boons: Vec<SizeHistogram>,
    pub banes: Vec<SizeHistogram>,
}

/// A histogram of how often a stat came up at each cost.
#[derive(Clone, Debug, Default)]
pub struct SizeHistogram {
    /// The number of effects with each cost. The index is the cost without its sign.
    counts: Vec<u64>,
    /// The points that each unit of the stat costs.
    price: f32,
}

impl<'a> RollStats<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let histogram = |price| SizeHistogram { counts: Vec::new(), price };
        Self {
            pool,
            rolls: 0,
            rarities: vec![0; pool.rarities.len()],
            uniques: vec![0; pool.uniques.len()],
            boons: pool.stats.iter().map(|entry| histogram(entry.boon.price)).collect(),
            banes: pool.stats.iter().map(|entry| histogram(entry.bane.price)).collect(),
        }
    }

    /// Counts an augment that was rolled from this pool.
    pub fn add(&mut self, augment: &Augment) {
        self.rolls += 1;
        if augment.is_unique() {
            if let Some(index) = self.pool.uniques.iter().position(|unique| unique.name == augment.name) {
                self.uniques[index] += 1;
            }
            return;
        }
        if let Some(index) = self.pool.rarities.iter().position(|rarity| rarity.name == augment.rarity) {
            self.rarities[index] += 1;
        }
        for effect in &augment.effects {
            let Some(index) = self.pool.stats.iter().position(|entry| entry.stat == effect.stat) else {
                continue;
            };
            let histograms = if effect.is_boon() { &mut self.boons } else { &mut self.banes };
            let counts = &mut histograms[index].counts;
            let points = effect.cost.0.unsigned_abs() as usize;
            counts.resize(counts.len().max(points + 1), 0);
            counts[points] += 1;
        }
    }

    /// The share of all rolls that `count` is.
    pub fn share(&self, count: u64) -> f32 {
        count as f32 / self.rolls.max(1) as f32
    }
}

impl SizeHistogram {
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The size, in the stat's own unit, that `share` of the counted effects do not exceed.
    pub fn quantile(&self, share: f32) -> Option<f32> {
        let rank = (share * self.total() as f32).ceil().max(1.0) as u64;
        let mut seen = 0;
        let points = self.counts.iter().position(|count| {
            seen += count;
            seen >= rank
        });
        points.map(|points| points as f32 / self.price)
    }
}
