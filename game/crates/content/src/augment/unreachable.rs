//! Finds the entries of a valid pool that no roll can ever use.

use super::{
    pool::{Pool, Pricing},
    registry::find_stat,
    roller::{AugmentRoller, DrawableStats},
};

/// An entry of a pool that is never drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreachableEntry {
    /// The path of the field that is the cause, such as `stats[2].boon.weight`.
    pub field: String,
    pub message: String,
}

impl Pool {
    /// Every rarity, boon and bane that no seed gives. The banes of stats that cannot fall are left out.
    /// The pool has to be one that `check` accepts.
    pub fn unreachable_entries(&self) -> Vec<UnreachableEntry> {
        let mut roller = AugmentRoller::new(self);
        let mut unreachable = Vec::new();
        let mut drawable = DrawableStats::default();
        for (index, rarity) in self.rarities.iter().enumerate() {
            if rarity.weight > 0.0 {
                let of_rarity = roller.drawable_stats(index);
                drawable.boons |= of_rarity.boons;
                drawable.banes |= of_rarity.banes;
            } else {
                let message = format!("{} is never drawn: its weight is 0", rarity.name);
                unreachable.push(UnreachableEntry { field: format!("rarities[{index}].weight"), message });
            }
        }
        for (index, entry) in self.stats.iter().enumerate() {
            let stat_bit = 1 << index;
            if drawable.boons & stat_bit == 0 {
                unreachable.push(unreachable_stat(index, &entry.stat, "boon", &entry.boon));
            }
            if drawable.banes & stat_bit == 0 && find_stat(&entry.stat).is_some_and(|stat| stat.can_fall()) {
                unreachable.push(unreachable_stat(index, &entry.stat, "bane", &entry.bane));
            }
        }
        unreachable
    }
}

fn unreachable_stat(index: usize, stat_id: &str, side: &str, pricing: &Pricing) -> UnreachableEntry {
    let (field, cause) = if pricing.weight > 0.0 {
        ("points", "no rarity can reach its baseline with it")
    } else {
        ("weight", "its weight is 0")
    };
    UnreachableEntry {
        field: format!("stats[{index}].{side}.{field}"),
        message: format!("{stat_id} is never drawn as a {side}: {cause}"),
    }
}
