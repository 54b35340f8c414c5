//! Rolls augments. It knows stats only as rows of a pool.
//!
//! A roll draws boons until their total passes the baseline, then banes until it is back there
//! exactly. Drawn blindly, most rolls would dead-end. So for each stage of a roll the roller works
//! out the set of totals from which some choice of the unused stats can still finish, and draws
//! each cost only among those that land in the next stage's set. No roll is ever thrown away.

use super::{
    effect::{Augment, Points},
    naming::generate_name,
    pool::{Pool, Rarity},
    registry::find_stat,
};
use ashroot_core::{ids::Depth, seed::Seed};
use std::collections::BTreeMap;

/// A set of totals. Bit `n` stands for a total of `n` points. A pool's bounds keep totals under 128.
type Totals = u128;
/// A set of stats. Bit `n` stands for the stat at index `n` of the pool.
type StatSet = u64;

/// Rolls augments from one pool. Keep it for many rolls, because it caches what it has worked out.
pub struct AugmentRoller<'a> {
    pool: &'a Pool,
    /// For each stat, the stats that can no longer be drawn once it has been: itself, and those that it excludes.
    rules_out: Vec<StatSet>,
    finishable_cache: BTreeMap<Stage, Totals>,
}

/// The stats that some augment has as a boon, and those that some augment has as a bane.
#[derive(Default)]
pub(super) struct DrawableStats {
    pub boons: StatSet,
    pub banes: StatSet,
}

/// How far a roll has come, apart from its total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stage {
    /// The index of the rarity in the pool.
    rarity: usize,
    ruled_out: StatSet,
    /// How many boons have been drawn.
    boons: u32,
    /// How many banes have been drawn.
    banes: u32,
}

#[derive(Clone, Copy)]
enum EffectKind {
    Boon,
    Bane,
}

/// One stat that could be drawn next.
struct Step {
    /// The index of the stat in the pool.
    stat: usize,
    weight: f32,
    price: f32,
    /// The costs that the effect could have. They are negative for a bane.
    costs: Vec<i32>,
    next_stage: Stage,
}

impl<'a> AugmentRoller<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let rules_out = pool.stats.iter().map(|entry| {
            let mut ruled_out = 0;
            for (other, index) in pool.stats.iter().zip(0..StatSet::BITS) {
                if entry.stat == other.stat || pool.excludes(&entry.stat, &other.stat) {
                    ruled_out |= 1 << index;
                }
            }
            ruled_out
        });
        Self { pool, rules_out: rules_out.collect(), finishable_cache: BTreeMap::new() }
    }

    /// The augment of a seed. It is `None` only for a pool that `check` rejects.
    pub fn roll(&mut self, seed: Seed, depth: Depth) -> Option<Augment> {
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
            let mut steps = self.steps(stage, kind);
            for step in &mut steps {
                let finishable = self.finishable_totals(step.next_stage);
                step.costs.retain(|cost| has_total(finishable, total + cost));
            }
            let step = rng.weighted(&steps, |step| if step.costs.is_empty() { 0.0 } else { step.weight })?;
            let cost = *rng.pick(&step.costs)?;
            effects
                .push(find_stat(&self.pool.stats[step.stat].stat)?.effect_for_cost(Points(cost), step.price));
            stage = step.next_stage;
            total += cost;
        }
        Some(Augment {
            name: generate_name(&effects, &mut rng),
            rarity: rarity.name.clone(),
            color: rarity.color,
            baseline: Points(baseline),
            effects,
        })
    }

    /// Whether any augment of a rarity exists.
    pub(super) fn can_roll(&mut self, rarity: usize) -> bool {
        has_total(self.finishable_totals(Stage::first(rarity)), 0)
    }

    /// The stats that the augments of a rarity can have.
    pub(super) fn drawable_stats(&mut self, rarity: usize) -> DrawableStats {
        let up_to_baseline = totals_up_to(self.pool.rarities[rarity].baseline);
        let mut drawable = DrawableStats::default();
        let mut reached = BTreeMap::from([(Stage::first(rarity), totals_up_to(0))]);
        // Every step rules a stat out, so a stage sorts after all the stages that lead to it.
        while let Some((stage, totals)) = reached.pop_first() {
            for (kind, before, stats) in [
                (EffectKind::Boon, totals & up_to_baseline, &mut drawable.boons),
                (EffectKind::Bane, totals & !up_to_baseline, &mut drawable.banes),
            ] {
                for step in self.steps(stage, kind) {
                    let after = step.totals_after(before) & self.finishable_totals(step.next_stage);
                    if after != 0 {
                        *stats |= 1 << step.stat;
                        *reached.entry(step.next_stage).or_default() |= after;
                    }
                }
            }
        }
        drawable
    }

    /// The totals with which a roll at `stage` can still end on its baseline.
    fn finishable_totals(&mut self, stage: Stage) -> Totals {
        if let Some(&cached) = self.finishable_cache.get(&stage) {
            return cached;
        }
        let Rarity { baseline, banes, .. } = self.pool.rarities[stage.rarity];
        let up_to_baseline = totals_up_to(baseline);
        // A roll that has enough banes and is on its baseline is finished already.
        let mut totals: Totals = if stage.banes >= banes.min { 1 << baseline } else { 0 };
        for step in self.steps(stage, EffectKind::Boon) {
            totals |= step.totals_before(self.finishable_totals(step.next_stage)) & up_to_baseline;
        }
        for step in self.steps(stage, EffectKind::Bane) {
            totals |= step.totals_before(self.finishable_totals(step.next_stage)) & !up_to_baseline;
        }
        self.finishable_cache.insert(stage, totals);
        totals
    }

    /// The boons or the banes that the rarity's counts and its limit on points allow at `stage`.
    fn steps(&self, stage: Stage, kind: EffectKind) -> Vec<Step> {
        let rarity = &self.pool.rarities[stage.rarity];
        let is_allowed = match kind {
            EffectKind::Boon => stage.banes == 0 && stage.boons < rarity.boons.max,
            EffectKind::Bane => stage.boons >= rarity.boons.min && stage.banes < rarity.banes.max,
        };
        if !is_allowed {
            return Vec::new();
        }
        let unused_stats = (0..self.pool.stats.len()).filter(|stat| stage.ruled_out & (1 << stat) == 0);
        unused_stats.map(|stat| self.step(stage, kind, stat)).filter(|step| step.weight > 0.0).collect()
    }

    fn step(&self, stage: Stage, kind: EffectKind, stat: usize) -> Step {
        let entry = &self.pool.stats[stat];
        let ruled_out = stage.ruled_out | self.rules_out[stat];
        match kind {
            EffectKind::Boon => {
                let max_points = entry.boon.points.max.min(self.pool.rarities[stage.rarity].affords);
                Step {
                    stat,
                    weight: entry.boon.weight,
                    price: entry.boon.price,
                    costs: (entry.boon.points.min..=max_points).map(|points| points as i32).collect(),
                    next_stage: Stage { ruled_out, boons: stage.boons + 1, ..stage },
                }
            }
            EffectKind::Bane => Step {
                stat,
                weight: entry.bane.weight,
                price: entry.bane.price,
                costs: (entry.bane.points.min..=entry.bane.points.max)
                    .map(|points| -(points as i32))
                    .collect(),
                next_stage: Stage { ruled_out, banes: stage.banes + 1, ..stage },
            },
        }
    }
}

impl Stage {
    fn first(rarity: usize) -> Self {
        Self { rarity, ruled_out: 0, boons: 0, banes: 0 }
    }
}

impl Step {
    /// The totals that this step can lead to from any of `before`.
    fn totals_after(&self, before: Totals) -> Totals {
        self.costs.iter().fold(0, |totals, &cost| totals | add_points(before, cost))
    }

    /// The totals from which this step can lead to one of `after`.
    fn totals_before(&self, after: Totals) -> Totals {
        self.costs.iter().fold(0, |totals, &cost| totals | add_points(after, -cost))
    }
}

/// The totals from 0 to `max`, both included.
fn totals_up_to(max: u32) -> Totals {
    (2 << max) - 1
}

fn has_total(totals: Totals, total: i32) -> bool {
    total >= 0 && (totals >> total) & 1 == 1
}

/// Adds `points` to every total in a set. Totals that would be negative drop out.
fn add_points(totals: Totals, points: i32) -> Totals {
    if points >= 0 { totals << points } else { totals >> -points }
}
