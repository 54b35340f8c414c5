//! Entries of a sound pool that no roll can ever use.

use crate::augment::{AugmentRoller, Pool, factory};

/// An entry that is never drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waste {
    /// Its path in the pool, such as `stats[2].boon`.
    pub field: String,
    pub message: String,
}

impl Pool {
    /// Every rarity, boon and bane that no seed gives, but for the banes of stats that cannot fall.
    /// The pool must be one that `check` passes.
    pub fn waste(&self) -> Vec<Waste> {
        let (mut forge, mut waste) = (AugmentRoller::new(self), Vec::new());
        let mut drawn = [0_u64; 2];
        for (index, rarity) in self.rarities.iter().enumerate() {
            if rarity.weight > 0.0 {
                let [boons, banes] = forge.drawable(index);
                drawn = [drawn[0] | boons, drawn[1] | banes];
            } else {
                let message = format!("{} is never drawn: its weight is 0", rarity.name);
                waste.push(Waste { field: format!("rarities[{index}].weight"), message });
            }
        }
        for (index, entry) in self.stats.iter().enumerate() {
            for ((side, terms), drawn) in
                [("boon", &entry.boon), ("bane", &entry.bane)].into_iter().zip(drawn)
            {
                let (field, cause) = match terms.weight > 0.0 {
                    true => ("points", "no rarity can reach its baseline with it"),
                    false => ("weight", "its weight is 0"),
                };
                let is_wanted = side == "boon" || factory(&entry.stat).is_some_and(|it| it.can_fall());
                if drawn >> index & 1 == 0 && is_wanted {
                    let message = format!("{} is never drawn as a {side}: {cause}", entry.stat);
                    waste.push(Waste { field: format!("stats[{index}].{side}.{field}"), message });
                }
            }
        }
        waste
    }
}
