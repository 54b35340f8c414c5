//! Finds out whether a roll that has been begun can still end exactly on its baseline.
//!
//! The search goes depth first through the unused stats, with all the totals that it could have as one bit set, and
//! stops at the first way that it finds. Two things keep it off hopeless branches: the totals that could finish if
//! stats might be used twice, and a memory of dead ends.

use super::pool::{Pool, Pricing};
use std::collections::BTreeMap;

/// A set of totals. Bit `n` stands for a total of `n` points. A pool's bounds keep totals under 128.
type Totals = u128;
/// A set of stats. Bit `n` stands for the stat at index `n` of the pool.
type StatSet = u64;

pub(super) const MAX_STATS: usize = StatSet::BITS as usize;
/// One more than the most boons, or banes, that an augment can have.
const COUNTS: usize = 5;
/// A search that meets this many new dead ends answers no, so that no web of exclusions can hang the game.
const MAX_DEAD_ENDS: u32 = 50_000;

pub(super) struct RollSearch<'a> {
    pool: &'a Pool,
    /// For each stat, the stats that can no longer be drawn once it has been: itself, and those that it excludes.
    rules_out: Vec<StatSet>,
    /// By rarity, and then by the counts of boons and banes: all totals that might still finish.
    hopeful_totals: BTreeMap<usize, [[Totals; COUNTS]; COUNTS]>,
    dead_ends: BTreeMap<Stage, Totals>,
    dead_ends_left: u32,
}

/// How far a roll has come, apart from its total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stage {
    /// The index of the rarity in the pool.
    rarity: usize,
    ruled_out: StatSet,
    /// How many boons have been drawn.
    boons: u32,
    /// How many banes have been drawn.
    pub banes: u32,
    /// An effect that the roll has to have, and does not have yet.
    lacking: Option<(usize, EffectKind)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EffectKind {
    Boon,
    Bane,
}

/// One stat that could be drawn next.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    /// The index of the stat in the pool.
    pub stat: usize,
    pub pricing: &'a Pricing,
    pub next_stage: Stage,
    kind: EffectKind,
    max_points: u32,
}

impl<'a> RollSearch<'a> {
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
        Self {
            pool,
            rules_out: rules_out.collect(),
            hopeful_totals: BTreeMap::new(),
            dead_ends: BTreeMap::new(),
            dead_ends_left: 0,
        }
    }

    /// Whether any augment of a rarity exists, or any that has a stat as a boon or as a bane.
    pub fn can_roll(&mut self, rarity: usize, with: Option<(usize, EffectKind)>) -> bool {
        self.can_finish(Stage { lacking: with, ..Stage::first(rarity) }, 1)
    }

    /// Whether a roll with this total can take a step at any of its costs, and still finish.
    pub fn can_take(&mut self, step: Step, total: i32) -> bool {
        self.can_finish(step.next_stage, step.totals_after(1 << total))
    }

    /// The costs at which it can, from the smallest effect up. They are negative for a bane.
    pub fn possible_costs(&mut self, step: Step, total: i32) -> Vec<i32> {
        let sign = if step.kind == EffectKind::Boon { 1 } else { -1 };
        let costs = (step.pricing.points.min..=step.max_points).map(|points| points as i32 * sign);
        costs
            .filter(|cost| total + cost >= 0 && self.can_finish(step.next_stage, 1 << (total + cost)))
            .collect()
    }

    /// The boons or the banes that the rarity's counts and its limit on points allow at `stage`.
    pub fn steps(&self, stage: Stage, kind: EffectKind) -> Vec<Step<'a>> {
        (0..self.stat_count()).filter_map(|stat| self.step(stage, kind, stat)).collect()
    }

    fn stat_count(&self) -> usize {
        self.pool.stats.len().min(MAX_STATS)
    }

    fn step(&self, stage: Stage, kind: EffectKind, stat: usize) -> Option<Step<'a>> {
        let rarity = &self.pool.rarities[stage.rarity];
        let entry = &self.pool.stats[stat];
        let lacking = stage.lacking.filter(|&lacking| lacking != (stat, kind));
        let mut next_stage = Stage { ruled_out: stage.ruled_out | self.rules_out[stat], lacking, ..stage };
        let (pricing, max_points, is_allowed) = match kind {
            EffectKind::Boon => {
                next_stage.boons += 1;
                let max_points = entry.boon.points.max.min(rarity.affords);
                (&entry.boon, max_points, stage.banes == 0 && stage.boons < rarity.boons.max)
            }
            EffectKind::Bane => {
                next_stage.banes += 1;
                (
                    &entry.bane,
                    entry.bane.points.max,
                    stage.boons >= rarity.boons.min && stage.banes < rarity.banes.max,
                )
            }
        };
        let is_drawn = is_allowed && pricing.weight > 0.0 && stage.ruled_out & (1 << stat) == 0;
        is_drawn.then_some(Step { stat, pricing, next_stage, kind, max_points })
    }

    /// Whether a roll at `stage` can end on its baseline from any of these totals.
    fn can_finish(&mut self, stage: Stage, totals: Totals) -> bool {
        if !self.hopeful_totals.contains_key(&stage.rarity) {
            self.hopeful_totals.insert(stage.rarity, self.find_hopeful_totals(stage.rarity));
        }
        self.dead_ends_left = MAX_DEAD_ENDS;
        self.search(stage, totals)
    }

    fn search(&mut self, stage: Stage, totals: Totals) -> bool {
        let totals = totals & self.hopeful_totals[&stage.rarity][stage.boons as usize][stage.banes as usize];
        if totals & self.finished_totals(stage) != 0 {
            return true;
        }
        if totals == 0 || stage.has_missed_its_effect() || self.dead_ends_left == 0 {
            return false;
        }
        let totals = totals & !self.dead_ends.get(&stage).copied().unwrap_or_default();
        if totals == 0 {
            return false;
        }
        for kind in [EffectKind::Bane, EffectKind::Boon] {
            let from = totals & self.totals_that_draw(stage.rarity, kind);
            let lacking_stat = stage.lacking.map(|(stat, _)| stat);
            for stat in lacking_stat.into_iter().chain(0..self.stat_count()).take_while(|_| from != 0) {
                if self
                    .step(stage, kind, stat)
                    .is_some_and(|step| self.search(step.next_stage, step.totals_after(from)))
                {
                    return true;
                }
            }
        }
        if self.dead_ends_left > 0 {
            self.dead_ends_left -= 1;
            *self.dead_ends.entry(stage).or_default() |= totals;
        }
        false
    }

    /// A roll that has enough banes and is on its baseline is finished.
    fn finished_totals(&self, stage: Stage) -> Totals {
        let rarity = &self.pool.rarities[stage.rarity];
        if stage.banes >= rarity.banes.min && stage.lacking.is_none() { 1 << rarity.baseline } else { 0 }
    }

    /// A roll draws boons up to its baseline, and banes above it.
    fn totals_that_draw(&self, rarity: usize, kind: EffectKind) -> Totals {
        let up_to_baseline: Totals = (2 << self.pool.rarities[rarity].baseline) - 1;
        if kind == EffectKind::Boon { up_to_baseline } else { !up_to_baseline }
    }

    fn find_hopeful_totals(&self, rarity: usize) -> [[Totals; COUNTS]; COUNTS] {
        let mut hopeful = [[0; COUNTS]; COUNTS];
        for boons in (0..COUNTS).rev() {
            for banes in (0..COUNTS).rev() {
                let stage = Stage { boons: boons as u32, banes: banes as u32, ..Stage::first(rarity) };
                let mut totals = self.finished_totals(stage);
                for kind in [EffectKind::Boon, EffectKind::Bane] {
                    for step in self.steps(stage, kind) {
                        let after = hopeful[step.next_stage.boons as usize][step.next_stage.banes as usize];
                        totals |= step.totals_before(after) & self.totals_that_draw(rarity, kind);
                    }
                }
                hopeful[boons][banes] = totals;
            }
        }
        hopeful
    }
}

impl Stage {
    pub fn first(rarity: usize) -> Self {
        Self { rarity, ruled_out: 0, boons: 0, banes: 0, lacking: None }
    }

    /// Whether it is too late for the effect that the roll has to have.
    fn has_missed_its_effect(self) -> bool {
        self.lacking.is_some_and(|(stat, kind)| {
            self.ruled_out & (1 << stat) != 0 || (kind == EffectKind::Boon && self.banes > 0)
        })
    }
}

impl Step<'_> {
    /// The totals that this step can lead to from any of `before`.
    fn totals_after(&self, before: Totals) -> Totals {
        self.shifted(before, self.kind == EffectKind::Boon)
    }

    /// The totals from which this step can lead to one of `after`.
    fn totals_before(&self, after: Totals) -> Totals {
        self.shifted(after, self.kind == EffectKind::Bane)
    }

    /// Every total of a set with each of the step's points added or taken away. Those below zero drop out.
    fn shifted(&self, totals: Totals, is_added: bool) -> Totals {
        let points = self.pricing.points.min..=self.max_points;
        points.fold(0, |shifted, points| shifted | if is_added { totals << points } else { totals >> points })
    }
}
