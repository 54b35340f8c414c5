//! A trial is an augment that the bot is made to wear for one fight, to measure what it is worth.

use ashroot_content::augment::{
    Augment, AugmentRoller, Effect, Points, Pool, Pricing, Rarity, StatEntry, StatTable, Unique,
};
use ashroot_core::{ids::Depth, seed::Seed};
use serde::Serialize;

#[derive(Clone, Copy)]
pub(crate) enum Trial<'a> {
    /// The most of one stat that a roll can give or take.
    Stat(&'a StatEntry, BoonOrBane),
    Unique(&'a Unique),
    /// A roll of one rarity.
    Rarity(&'a Rarity),
    /// An ordinary roll on the first floor.
    Roll,
}

/// Whether a stat is gained or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BoonOrBane {
    Boon,
    Bane,
}

impl BoonOrBane {
    pub fn name(self) -> &'static str {
        match self {
            Self::Boon => "boon",
            Self::Bane => "bane",
        }
    }

    pub fn pricing(self, entry: &StatEntry) -> &Pricing {
        match self {
            Self::Boon => &entry.boon,
            Self::Bane => &entry.bane,
        }
    }

    pub(crate) fn pricing_mut(self, entry: &mut StatEntry) -> &mut Pricing {
        match self {
            Self::Boon => &mut entry.boon,
            Self::Bane => &mut entry.bane,
        }
    }

    /// The effect that a stat is tried with.
    pub(crate) fn trial_effect(self, entry: &StatEntry) -> Effect {
        Effect::for_cost(&entry.stat, self.trial_cost(entry), self.pricing(entry).price)
    }

    /// The cost at which a stat is tried. It is the highest, because a small effect is lost in the noise.
    fn trial_cost(self, entry: &StatEntry) -> Points {
        let points = self.pricing(entry).points.max as i32;
        match self {
            Self::Boon => Points(points),
            Self::Bane => Points(points.saturating_neg()),
        }
    }
}

impl<'a> Trial<'a> {
    /// The trials for everything that a pool can give: boons, banes, uniques, rarities, and then an ordinary roll.
    pub fn all(pool: &'a Pool) -> impl Iterator<Item = Self> {
        let stats = [BoonOrBane::Boon, BoonOrBane::Bane].into_iter().flat_map(move |side| {
            let rollable = pool.stats.iter().filter(move |entry| side.pricing(entry).weight > 0.0);
            rollable.map(move |entry| Self::Stat(entry, side))
        });
        let rarities = pool.rarities.iter().filter(|rarity| rarity.weight > 0.0);
        stats
            .chain(pool.uniques.iter().map(Self::Unique))
            .chain(rarities.map(Self::Rarity))
            .chain([Self::Roll])
    }

    /// The name under which the trial is stored in results files.
    pub fn name(self) -> String {
        match self {
            Self::Stat(entry, side) => format!("{}/{}", side.name(), entry.stat),
            Self::Unique(unique) => format!("unique/{}", unique.name),
            Self::Rarity(rarity) => format!("rarity/{}", rarity.name),
            Self::Roll => "roll".to_owned(),
        }
    }

    pub fn make_augment(self, pool: &Pool, stats: &StatTable, seed: Seed) -> Option<Augment> {
        match self {
            Self::Stat(entry, side) => Some(Augment::of_effects("", vec![side.trial_effect(entry)])),
            Self::Unique(unique) => Some(unique.roll(&mut seed.derive("unique", 0).rng())),
            Self::Rarity(rarity) => {
                let one_rarity = Pool { rarities: vec![rarity.clone()], uniques: Vec::new(), ..pool.clone() };
                AugmentRoller::new(&one_rarity, stats).roll(seed, Depth(0))
            }
            Self::Roll => AugmentRoller::new(pool, stats).roll(seed, Depth(0)),
        }
    }
}
