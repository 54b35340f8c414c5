//! Rolls augments. It knows stats only as rows of a pool.
//!
//! A roll draws boons until their total passes the baseline, then banes until it is back there
//! exactly. Drawn blindly, most rolls would dead-end. So for each stage of a roll the forge works
//! out the set of totals from which some choice of the unused stats can still finish, and draws
//! each cost only among those that land in the next stage's set. No roll is ever thrown away.

use super::name::name;
use crate::augment::{Augment, Points, Pool, Rarity, factory};
use ashroot_core::{ids::Depth, seed::Seed};
use std::collections::BTreeMap;

/// Bit `n` stands for a total of `n` points. A pool's bounds keep totals under 128.
type Totals = u128;

/// Rolls from one pool. Keep it for many rolls: it remembers what it has worked out.
pub struct AugmentRoller<'a> {
    pool: &'a Pool,
    /// For each stat, a bit for itself and for each stat it excludes.
    rules_out: Vec<u64>,
    finishable: BTreeMap<Stage, Totals>,
}

/// How far a roll has come, its total aside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stage {
    rarity: usize,
    ruled_out: u64,
    boons: u32,
    banes: u32,
}

/// One stat that could be drawn next.
struct Step {
    stat: usize,
    weight: f32,
    price: f32,
    costs: Vec<i32>,
    then: Stage,
}

impl<'a> AugmentRoller<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let clash = |a: &str, b: &str| {
            a == b
                || pool
                    .excluded
                    .iter()
                    .any(|pair| (pair.a == a && pair.b == b) || (pair.a == b && pair.b == a))
        };
        let rules_out = pool.stats.iter().map(|entry| {
            let others = pool.stats.iter().zip(0..u64::BITS);
            others.filter(|(other, _)| clash(&entry.stat, &other.stat)).map(|(_, bit)| 1 << bit).sum()
        });
        Self { pool, rules_out: rules_out.collect(), finishable: BTreeMap::new() }
    }

    /// The augment of a seed. None only from a pool that `check` rejects.
    pub fn roll(&mut self, seed: Seed, depth: Depth) -> Option<Augment> {
        let mut dice = seed.derive("augment", 0).rng();
        let rarities: Vec<_> = self.pool.rarities.iter().enumerate().collect();
        let &(index, rarity) = dice.weighted(&rarities, |(_, rarity)| self.pool.weight_at(rarity, depth))?;
        let baseline = rarity.baseline as i32;
        let (mut stage, mut total, mut effects) = (Stage::first(index), 0, Vec::new());
        while stage.banes == 0 || total != baseline {
            let mut steps = self.steps(stage, total <= baseline);
            for step in &mut steps {
                let totals = self.finishable(step.then);
                step.costs.retain(|cost| total + cost >= 0 && totals >> (total + cost) & 1 == 1);
            }
            let step = dice.weighted(&steps, |step| if step.costs.is_empty() { 0.0 } else { step.weight })?;
            let cost = *dice.pick(&step.costs)?;
            effects.push(factory(&self.pool.stats[step.stat].stat)?.make(Points(cost), step.price));
            (stage, total) = (step.then, total + cost);
        }
        Some(Augment {
            name: name(&effects, &mut dice),
            rarity: rarity.name.clone(),
            color: rarity.color,
            baseline: Points(baseline),
            effects,
        })
    }

    /// Whether any augment of a rarity exists.
    pub(super) fn can_finish(&mut self, rarity: usize) -> bool {
        self.finishable(Stage::first(rarity)) & 1 == 1
    }

    /// The stats that some augment of a rarity has as a boon, and as a bane: a bit for each.
    pub(super) fn drawable(&mut self, rarity: usize) -> [u64; 2] {
        let baseline = self.pool.rarities[rarity].baseline;
        let up_to_baseline: Totals = (2 << baseline) - 1;
        let (mut drawn, mut reached) = ([0; 2], BTreeMap::from([(Stage::first(rarity), 1 as Totals)]));
        // Every step rules a stat out, so a stage sorts after all that lead to it.
        while let Some((stage, totals)) = reached.pop_first() {
            for (boon, from) in [(true, totals & up_to_baseline), (false, totals & !up_to_baseline)] {
                for step in self.steps(stage, boon) {
                    let shifted = |&cost: &i32| if boon { from << cost } else { from >> -cost };
                    let after = step.costs.iter().map(shifted).fold(0, |all, one| all | one)
                        & self.finishable(step.then);
                    if after != 0 {
                        drawn[usize::from(!boon)] |= 1 << step.stat;
                        *reached.entry(step.then).or_default() |= after;
                    }
                }
            }
        }
        drawn
    }

    /// The totals with which a roll at `stage` can still end on its baseline.
    fn finishable(&mut self, stage: Stage) -> Totals {
        if let Some(&known) = self.finishable.get(&stage) {
            return known;
        }
        let Rarity { baseline, banes, .. } = self.pool.rarities[stage.rarity];
        let up_to_baseline: Totals = (2 << baseline) - 1;
        let mut totals = Totals::from(stage.banes >= banes.min) << baseline;
        for step in self.steps(stage, true) {
            let after = self.finishable(step.then);
            totals |= step.costs.iter().fold(0, |all, &cost| all | after >> cost) & up_to_baseline;
        }
        for step in self.steps(stage, false) {
            let after = self.finishable(step.then);
            totals |= step.costs.iter().fold(0, |all, &cost| all | after << -cost) & !up_to_baseline;
        }
        self.finishable.insert(stage, totals);
        totals
    }

    /// The boons or the banes that the rarity's counts and purse allow at `stage`.
    fn steps(&self, stage: Stage, boon: bool) -> Vec<Step> {
        let rarity = &self.pool.rarities[stage.rarity];
        let allowed = if boon {
            stage.banes == 0 && stage.boons < rarity.boons.max
        } else {
            stage.boons >= rarity.boons.min && stage.banes < rarity.banes.max
        };
        let unused = (0..self.pool.stats.len()).filter(|stat| allowed && stage.ruled_out >> stat & 1 == 0);
        let step = |stat: usize| {
            let entry = &self.pool.stats[stat];
            let (terms, sign, most) =
                if boon { (&entry.boon, 1, rarity.affords) } else { (&entry.bane, -1, u32::MAX) };
            Step {
                stat,
                weight: terms.weight,
                price: terms.price,
                costs: (terms.points.min..=terms.points.max.min(most))
                    .map(|points| sign * points as i32)
                    .collect(),
                then: Stage {
                    ruled_out: stage.ruled_out | self.rules_out[stat],
                    boons: stage.boons + u32::from(boon),
                    banes: stage.banes + u32::from(!boon),
                    ..stage
                },
            }
        };
        unused.map(step).filter(|step| step.weight > 0.0).collect()
    }
}

impl Stage {
    fn first(rarity: usize) -> Self {
        Self { rarity, ruled_out: 0, boons: 0, banes: 0 }
    }
}
