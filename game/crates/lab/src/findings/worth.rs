//! Measures what stats and rarities are worth in a fight, and judges the price of each stat.
//!
//! Strength is how many fights a full bar of health lasts: the health that the bare hero loses, divided by what is
//! lost in the same fights with the augment on. Killing twice as fast, taking half the hits and having twice the
//! health each double it.

use super::price;
use crate::{
    estimate::{Estimate, median},
    record::{BotConfig, FightCost, SingleFight},
    trial::{BoonOrBane, Trial},
};
use ashroot_content::augment::{Pool, Pricing, StatEntry, find_stat};
use serde::Serialize;

/// A stat is mispriced when its points are worth this many times more or less than the median.
const TOLERANCE: f64 = 2.0;
/// Fewer stats than this have no median to be judged by.
const MIN_STATS_FOR_MEDIAN: usize = 3;
/// Stats that a person uses better than the bot does, so that a low worth proves nothing. `docs/balance.md` says why.
const BLIND_SPOTS: [&str; 6] = ["movement_speed", "pierce", "ricochet", "mana", "dash_charges", "shot_size"];

#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    pub fights: usize,
    pub fighters: Vec<BotConfig>,
    /// The boons, and then the banes.
    pub stats: Vec<StatWorth>,
    /// The median of the stats' `per_point`.
    pub median: Option<f64>,
    pub rarities: Vec<RarityWorth>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StatWorth {
    pub stat: String,
    /// The name of the stat that players see.
    pub label: String,
    pub side: BoonOrBane,
    pub price: f32,
    /// The effect that the bot was given, in words.
    pub tried: String,
    /// The cost of that effect.
    pub points: i32,
    pub strength: Option<Estimate>,
    /// The fraction of strength that a point of a boon adds, or one of a bane takes away.
    pub per_point: Option<Estimate>,
    /// How long fights take with the effect, where 1 is as long as without.
    pub time: Option<Estimate>,
    pub verdict: Verdict,
    pub suggested_price: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Fair,
    /// A point does over twice what the median one does, and that is more than noise.
    Underpriced,
    /// A point does less than half.
    Overpriced,
    /// More fights are needed to tell.
    Unsure,
    /// The stat does little for the bot, which makes poor use of it.
    Unjudged,
}

#[derive(Clone, Debug, Serialize)]
pub struct RarityWorth {
    pub name: String,
    pub baseline: u32,
    pub strength: Option<Estimate>,
    pub time: Option<Estimate>,
}

/// One fight, and what it cost with the trial that is being measured.
struct TrialResult<'a> {
    fight: &'a SingleFight,
    cost: &'a FightCost,
}

impl Worth {
    pub(super) fn new(pool: &Pool, fights: &[&SingleFight]) -> Self {
        let mut stats = Vec::new();
        let mut rarities = Vec::new();
        for trial in Trial::all(pool) {
            let name = trial.name();
            let results: Vec<_> = fights
                .iter()
                .filter_map(|&fight| Some(TrialResult { fight, cost: fight.trials.get(&name)? }))
                .collect();
            if results.is_empty() {
                continue;
            }
            let strength = bare_to_trial_ratio(&results, |cost| cost.lost.into());
            let speed = bare_to_trial_ratio(&results, |cost| cost.ticks.0.into());
            let time = speed.map(|speed| speed.map(f64::recip));
            match trial {
                Trial::Stat(entry, side) => {
                    if let Some(stat) = StatWorth::new(entry, side, strength, time) {
                        stats.push((stat, side.pricing(entry)));
                    }
                }
                Trial::Rarity(rarity) => rarities.push(RarityWorth {
                    name: rarity.name.clone(),
                    baseline: rarity.baseline,
                    strength,
                    time,
                }),
                Trial::Roll => {}
            }
        }

        let measured: Vec<f64> = stats.iter().filter_map(|(stat, _)| Some(stat.per_point?.value)).collect();
        let has_enough_stats = measured.len() >= MIN_STATS_FOR_MEDIAN;
        let median = median(measured).filter(|&median| median > 0.0 && has_enough_stats);
        if let Some(median) = median {
            for (stat, terms) in &mut stats {
                stat.judge(terms, median);
            }
        }

        let mut fighters: Vec<BotConfig> = fights.iter().map(|fight| fight.case.player.clone()).collect();
        fighters.dedup();
        Self {
            fights: fights.len(),
            fighters,
            stats: stats.into_iter().map(|(stat, _)| stat).collect(),
            median,
            rarities,
        }
    }

    /// The stats that are over- or underpriced.
    pub fn mispriced_stats(&self) -> impl Iterator<Item = &StatWorth> {
        self.stats.iter().filter(|stat| stat.verdict.is_mispriced())
    }
}

impl StatWorth {
    /// The verdict is left open until the median is known. Returns `None` for a stat that the game does not have.
    fn new(
        entry: &StatEntry,
        side: BoonOrBane,
        strength: Option<Estimate>,
        time: Option<Estimate>,
    ) -> Option<Self> {
        let stat = find_stat(&entry.stat)?;
        let price = side.pricing(entry).price;
        let effect = stat.effect_for_cost(side.trial_cost(entry), price);
        let points = effect.cost.0;
        Some(Self {
            stat: entry.stat.clone(),
            label: stat.label.to_owned(),
            side,
            price,
            tried: effect.to_string(),
            points,
            strength,
            per_point: strength.map(|strength| strength.map(|factor| (factor - 1.0) / f64::from(points))),
            time,
            verdict: Verdict::Unsure,
            suggested_price: None,
        })
    }

    /// Sets the verdict, and suggests a price if the stat is mispriced.
    fn judge(&mut self, terms: &Pricing, median: f64) {
        let Some(per_point) = self.per_point else { return };
        self.verdict = match Verdict::new(per_point, median) {
            Verdict::Overpriced if BLIND_SPOTS.contains(&self.stat.as_str()) => Verdict::Unjudged,
            verdict => verdict,
        };
        if self.verdict.is_mispriced() {
            self.suggested_price = price::suggest(&self.stat, terms, per_point.value, median);
        }
    }
}

impl Verdict {
    pub fn is_mispriced(self) -> bool {
        matches!(self, Self::Underpriced | Self::Overpriced)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Underpriced => "underpriced",
            Self::Overpriced => "overpriced",
            Self::Unsure => "unsure",
            Self::Unjudged => "unjudged",
        }
    }

    /// A stat that looks fair is called so only once its interval is narrower than the range of fair values.
    fn new(per_point: Estimate, median: f64) -> Self {
        let fair = median / TOLERANCE..=median * TOLERANCE;
        if fair.contains(&per_point.value) {
            let is_precise = per_point.high - per_point.low <= fair.end() - fair.start();
            if is_precise { Self::Fair } else { Self::Unsure }
        } else if per_point.low > median {
            Self::Underpriced
        } else if per_point.high < median {
            Self::Overpriced
        } else {
            Self::Unsure
        }
    }
}

/// A measure of the bare fights, divided by that of the same fights with the trial.
fn bare_to_trial_ratio(results: &[TrialResult], measure: fn(&FightCost) -> f64) -> Option<Estimate> {
    // A stat such as health changes none of the bot's moves. Its fight has exactly the luck of the first bare one,
    // so comparing with that alone is exact.
    let is_same_play = results.iter().all(|result| result.fight.bare.ticks == result.cost.ticks);
    let mut pairs = Vec::new();
    for TrialResult { fight, cost } in results {
        let repeats = if is_same_play { &[][..] } else { &fight.repeats };
        let bare_sum: f64 = repeats.iter().chain([&fight.bare]).map(measure).sum();
        pairs.push([bare_sum / (repeats.len() + 1) as f64, measure(cost)]);
    }
    // A trial so strong that the bot was never hit would have no ratio. It counts as hit once, which understates it.
    if !is_same_play && pairs.iter().all(|pair| pair[1] == 0.0) {
        let bare_losses = results.iter().map(|result| measure(&result.fight.bare));
        let smallest_loss = bare_losses.filter(|&lost| lost > 0.0).reduce(f64::min)?;
        pairs.first_mut()?[1] = smallest_loss;
    }
    Estimate::ratio(pairs)
}
