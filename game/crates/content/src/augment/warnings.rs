//! Finds the entries of a valid pool that do not do what their designer is likely to mean.

use super::{
    StatTable,
    pool::Pool,
    roll_search::{EffectKind, RollSearch},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoolWarning {
    /// The path of the field that is the cause, such as `stats[2].boon.points`.
    pub field: String,
    pub message: String,
}

impl Pool {
    /// Every boon and bane that no seed gives, though its weight is above 0. The pool has to be one that `check`
    /// accepts.
    pub fn unreachable_entries(&self) -> Vec<PoolWarning> {
        let mut search = RollSearch::new(self);
        let rarities: Vec<usize> =
            (0..self.rarities.len()).filter(|&index| self.rarities[index].weight > 0.0).collect();
        let mut unreachable = Vec::new();
        for (index, entry) in self.stats.iter().enumerate() {
            for (kind, side, pricing) in
                [(EffectKind::Boon, "boon", &entry.boon), (EffectKind::Bane, "bane", &entry.bane)]
            {
                if pricing.weight > 0.0
                    && !rarities.iter().any(|&rarity| search.can_roll(rarity, Some((index, kind))))
                {
                    unreachable.push(PoolWarning {
                        field: format!("stats[{index}].{side}.points"),
                        message: format!(
                            "{} is never drawn as a {side}: no rarity can reach its baseline with it",
                            entry.stat
                        ),
                    });
                }
            }
        }
        unreachable
    }

    /// Every boon and bane whose most points buy more of a stat than its bounds allow.
    pub fn entries_out_of_bounds(&self, stats: &StatTable) -> Vec<PoolWarning> {
        let mut warnings = Vec::new();
        for (index, entry) in self.stats.iter().enumerate() {
            let Some(stat) = stats.get(&entry.stat) else { continue };
            for (side, pricing, bound) in
                [("boon", &entry.boon, stat.bounds.max), ("bane", &entry.bane, -stat.bounds.min)]
            {
                if pricing.weight > 0.0 && pricing.points.max as f32 / pricing.price > bound * 1.001 {
                    warnings.push(PoolWarning {
                        field: format!("stats[{index}].{side}.points"),
                        message: format!(
                            "the bounds of {} end at {bound}, so the last of these points change nothing",
                            entry.stat
                        ),
                    });
                }
            }
        }
        warnings
    }
}
