//! Compares two pools that have played the same seeds.

use crate::{
    estimate::Estimate,
    record::{FightCost, Playthrough, SingleFight},
    results::Results,
    trial::Trial,
};
use serde::Serialize;
use std::collections::BTreeMap;

/// How the names of the measures that are win percentages begin.
const RUNS_WON: &str = "Runs won";

/// How the two pools differ in one measure.
#[derive(Clone, Debug, Serialize)]
pub struct Contrast {
    pub measure: String,
    pub seeds: usize,
    pub means: [f64; 2],
    /// The second mean minus the first. Its interval is widened for the number of measures, so that with equal pools
    /// all the intervals contain 0 in 19 studies out of 20.
    pub difference: Option<Estimate>,
    pub exceeds_noise: bool,
}

/// The values of one measure.
struct Series {
    name: String,
    /// For each seed, the value with each pool.
    pairs: Vec<[f64; 2]>,
}

pub(super) fn compare_pools(results: &Results) -> Vec<Contrast> {
    let runs = results.paired_runs();
    let fights = results.paired_fights();
    let measured_fights: Vec<_> =
        fights.iter().copied().filter(|pair| pair[0].bare.exposure.is_some()).collect();
    let percent_won = |run: &Playthrough| if run.is_won() { 100.0 } else { 0.0 };
    let mut all_series = vec![
        Series::from_runs(&format!("{RUNS_WON}, %"), &runs, percent_won),
        Series::from_runs("Floors cleared", &runs, |run| run.floors_cleared.into()),
        Series::from_runs("Minutes in a run", &runs, Playthrough::minutes),
        Series::from_fights("Seconds of a fight with a rolled augment", &fights, |cost| {
            cost.ticks.seconds().into()
        }),
        Series::from_fights("Health lost in a fight with a rolled augment, %", &fights, |cost| {
            100.0 * f64::from(cost.lost)
        }),
        Series::from_fights("Exposure in a fight with a rolled augment", &measured_fights, |cost| {
            100.0 * f64::from(cost.exposure.unwrap_or_default())
        }),
    ];
    let runs_by_bot: Vec<_> = runs.chunk_by(|a, b| a[0].case.player == b[0].case.player).collect();
    if runs_by_bot.len() > 1 {
        for runs in runs_by_bot {
            let bot = &runs[0][0].case.player;
            all_series.push(Series::from_runs(&format!("{RUNS_WON} by the {bot}, %"), runs, percent_won));
        }
    }
    all_series.retain(|series| !series.pairs.is_empty());
    let measure_count = all_series.len();
    all_series.into_iter().map(|series| Contrast::new(series, measure_count)).collect()
}

impl Contrast {
    fn new(Series { name, pairs }: Series, measure_count: usize) -> Self {
        let differences: Vec<f64> = pairs.iter().map(|[first, second]| second - first).collect();
        let limit = if name.starts_with(RUNS_WON) { 100.0 } else { f64::INFINITY };
        let difference = Estimate::difference(&differences, measure_count)
            .map(|estimate| estimate.map(|value| value.clamp(-limit, limit)));
        let exceeds_noise = difference.is_some_and(|difference| !difference.contains(0.0));
        Self { measure: name, seeds: pairs.len(), means: means(&pairs), difference, exceeds_noise }
    }
}

impl Series {
    fn from_runs(name: &str, runs: &[[&Playthrough; 2]], measure: fn(&Playthrough) -> f64) -> Self {
        Self::averaged_by_seed(name, runs.iter().map(|pair| (pair[0].case.seed.0, pair.map(measure))))
    }

    /// Measures the trial with an ordinary roll, in the fights that have it.
    fn from_fights(name: &str, fights: &[[&SingleFight; 2]], measure: fn(&FightCost) -> f64) -> Self {
        let with_roll = |fight: &SingleFight| fight.trials.get(&Trial::Roll.name()).map(measure);
        let values = fights
            .iter()
            .filter_map(|[first, second]| Some((first.case.seed.0, [with_roll(first)?, with_roll(second)?])));
        Self::averaged_by_seed(name, values)
    }

    /// All bots meet the same floors and treasure on one seed, so together they count as one observation.
    fn averaged_by_seed(name: &str, values: impl Iterator<Item = (u64, [f64; 2])>) -> Self {
        let mut by_seed = BTreeMap::<u64, Vec<[f64; 2]>>::new();
        for (seed, pair) in values {
            by_seed.entry(seed).or_default().push(pair);
        }
        Self { name: name.to_owned(), pairs: by_seed.values().map(|pairs| means(pairs)).collect() }
    }
}

fn means(pairs: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|pool| pairs.iter().map(|pair| pair[pool]).sum::<f64>() / pairs.len() as f64)
}
