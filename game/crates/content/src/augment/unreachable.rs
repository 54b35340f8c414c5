//! Finds the entries of a valid pool that have a weight, and that no roll can ever use.

use super::{
    pool::Pool,
    roll_search::{EffectKind, RollSearch},
};

/// An entry of a pool that is never drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreachableEntry {
    /// The path of the field that is the cause, such as `stats[2].boon.points`.
    pub field: String,
    pub message: String,
}

impl Pool {
    /// Every boon and bane that no seed gives, though its weight is above 0. The pool has to be one that `check`
    /// accepts.
    pub fn unreachable_entries(&self) -> Vec<UnreachableEntry> {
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
                    unreachable.push(UnreachableEntry {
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
}
