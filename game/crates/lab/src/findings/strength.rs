//! Measures the strength of a trial: how many times as many fights a full bar of health lasts with it.
//!
//! Killing twice as fast, taking half the damage and having twice the health each double it. It is worked out from
//! [exposure](crate::exposure), less what the trial heals. Results that have no exposure use the health lost.

use crate::{
    estimate::Estimate,
    record::{FightCost, SingleFight},
};
use serde::Serialize;

/// The lab looks at its results again and again, and stops when they are sure. Each look is another chance of a
/// fluke, and all of them together are as this many that have nothing in common.
const INDEPENDENT_LOOKS: usize = 4;
/// A trial that heals more than is lost would be infinitely strong, and counts as this.
const MAX_STRENGTH: f64 = 20.0;

/// What was measured of one trial.
#[derive(Clone, Debug, Serialize)]
pub struct Measurement {
    /// How many fights it was tried in.
    pub fights: usize,
    pub strength: Option<Estimate>,
    /// The same ratio of the health that was lost, before any healing. It is far noisier, and is there as a check.
    pub strength_by_hits: Option<Estimate>,
    /// How long fights take with it, where 1 is as long as without.
    pub time: Option<Estimate>,
}

/// Measures the trials of one pool.
pub(super) struct StrengthMeter<'a> {
    fights: &'a [&'a SingleFight],
    comparisons: usize,
    /// The health that is lost for each unit of exposure, over every play of every fight.
    loss_per_exposure: Option<Estimate>,
}

/// One fight, and what it cost with the trial that is being measured.
type TrialResult<'a> = (&'a SingleFight, &'a FightCost);

impl<'a> StrengthMeter<'a> {
    /// The intervals of `trial_count` trials hold all together.
    pub fn new(fights: &'a [&'a SingleFight], trial_count: usize) -> Self {
        let totals = fights.iter().map(|fight| {
            let plays = || fight.repeats.iter().chain([&fight.bare]).chain(fight.trials.values());
            [plays().map(lost).sum(), plays().map(exposure).sum()]
        });
        Self {
            fights,
            comparisons: trial_count * INDEPENDENT_LOOKS,
            loss_per_exposure: Estimate::ratio(totals),
        }
    }

    /// None if no fight has the trial of this name.
    pub fn measure(&self, trial: &str) -> Option<Measurement> {
        let results: Vec<TrialResult> =
            self.fights.iter().filter_map(|&fight| Some((fight, fight.trials.get(trial)?))).collect();
        (!results.is_empty()).then(|| Measurement {
            fights: results.len(),
            strength: self.strength(&results),
            strength_by_hits: relative_cost(&results, lost, 1).map(|cost| cost.map(f64::recip)),
            time: relative_cost(&results, |cost| cost.ticks.0.into(), 1),
        })
    }

    fn strength(&self, results: &[TrialResult]) -> Option<Estimate> {
        let gross = relative_cost(results, exposure, self.comparisons)?;
        let healed = self.share_healed(results)?;
        let net = Estimate {
            value: gross.value - healed.value,
            low: gross.low - healed.high,
            high: gross.high - healed.low,
        };
        Some(net.map(|cost| cost.max(MAX_STRENGTH.recip()).recip()))
    }

    /// What the trial heals, as a share of the health that the bare hero is expected to lose.
    fn share_healed(&self, results: &[TrialResult]) -> Option<Estimate> {
        // The bare hero heals too, if their own file or their weapon says so.
        let extra = |(fight, cost): &TrialResult| f64::from(cost.healed - fight.bare.healed).max(0.0);
        let healed =
            Estimate::sum_of_events(&results.iter().map(extra).collect::<Vec<_>>(), self.comparisons);
        if healed.value == 0.0 {
            return Some(healed);
        }
        let bare_exposure: f64 = results.iter().map(|(fight, _)| mean_bare(fight, exposure)).sum();
        let healed = healed.map(|health| health / bare_exposure);
        let rate = self.loss_per_exposure?;
        Some(Estimate {
            value: healed.value / rate.value,
            low: healed.low / rate.high,
            high: healed.high / rate.low,
        })
    }
}

/// A measure of the fights with the trial, divided by that of the same fights bare.
///
/// A trial that changes few of the bot's moves has the luck of the first bare fight, and is best compared with that
/// alone. Any other is best compared with the mean of all the bare fights.
fn relative_cost(
    results: &[TrialResult],
    measure: fn(&FightCost) -> f64,
    comparisons: usize,
) -> Option<Estimate> {
    let against = |bare: &dyn Fn(&SingleFight) -> f64| {
        let pairs: Vec<[f64; 2]> = results.iter().map(|(fight, cost)| [measure(cost), bare(fight)]).collect();
        Estimate::cautious_ratio(&pairs, comparisons)
    };
    let same_plays = results.iter().filter(|(fight, cost)| fight.bare.ticks == cost.ticks).count();
    if 2 * same_plays > results.len() {
        against(&|fight| measure(&fight.bare))
    } else {
        against(&|fight| mean_bare(fight, measure))
    }
}

fn mean_bare(fight: &SingleFight, measure: fn(&FightCost) -> f64) -> f64 {
    fight.repeats.iter().chain([&fight.bare]).map(measure).sum::<f64>() / (fight.repeats.len() + 1) as f64
}

fn exposure(cost: &FightCost) -> f64 {
    cost.exposure.unwrap_or(cost.lost).into()
}

fn lost(cost: &FightCost) -> f64 {
    cost.lost.into()
}
