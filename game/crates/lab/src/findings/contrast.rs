//! Two pools on the same seeds.

use crate::{
    Estimate, Results,
    bout::Trial,
    record::{Bouts, End, Playthrough, Toll},
};
use serde::Serialize;
use std::collections::BTreeMap;

/// One measure, with each pool.
#[derive(Clone, Debug, Serialize)]
pub struct Contrast {
    pub measure: String,
    pub seeds: usize,
    pub means: [f64; 2],
    /// The second less the first. Its interval is widened for the number of measures, so that with equal pools
    /// all of them together admit 0 in 19 studies of 20.
    pub difference: Option<Estimate>,
    pub exceeds_noise: bool,
}

const WINS: &str = "Runs won";

/// A measure's name, and its two values for each seed.
type Series = (String, Vec<[f64; 2]>);

pub(super) fn all(results: &Results) -> Vec<Contrast> {
    let (runs, fights) = (results.paired_runs(), results.paired_fights());
    let wins = |run: &Playthrough| 100.0 * f64::from(run.outcome == End::Won);
    let of_runs = |name: String, runs: &[[&Playthrough; 2]], measure: &dyn Fn(&Playthrough) -> f64| {
        by_seed(name, runs.iter().map(|pair| (pair[0].case.seed.0, pair.map(measure))))
    };
    let of_fights = |name: &str, measure: fn(&Toll) -> f64| {
        let roll = |fight: &Bouts| fight.trials.get(&Trial::Roll.name()).map(measure);
        by_seed(
            name.to_owned(),
            fights.iter().filter_map(|[a, b]| Some((a.case.seed.0, [roll(a)?, roll(b)?]))),
        )
    };
    let mut series = vec![
        of_runs(format!("{WINS}, %"), &runs, &wins),
        of_runs("Floors cleared".to_owned(), &runs, &|run| run.floors_cleared.into()),
        of_runs("Minutes in a run".to_owned(), &runs, &Playthrough::minutes),
        of_fights("Seconds of a fight with a rolled augment", |toll| toll.ticks.seconds().into()),
        of_fights("Health lost in a fight with a rolled augment, %", |toll| 100.0 * f64::from(toll.lost)),
    ];
    let players: Vec<_> = runs.chunk_by(|a, b| a[0].case.player == b[0].case.player).collect();
    for runs in players.iter().filter(|_| players.len() > 1) {
        series.push(of_runs(format!("{WINS} by the {}, %", runs[0][0].case.player), runs, &wins));
    }
    series.retain(|(_, pairs)| !pairs.is_empty());
    let measures = series.len();
    series.into_iter().map(|series| Contrast::of(series, measures)).collect()
}

impl Contrast {
    fn of((measure, pairs): Series, measures: usize) -> Self {
        let difference =
            Estimate::difference(&pairs.iter().map(|[a, b]| b - a).collect::<Vec<_>>(), measures);
        let most = if measure.starts_with(WINS) { 100.0 } else { f64::INFINITY };
        let difference = difference.map(|it| it.map(|gap| gap.clamp(-most, most)));
        let exceeds_noise = difference.is_some_and(|difference| !difference.admits(0.0));
        Self { measure, seeds: pairs.len(), means: means(&pairs), difference, exceeds_noise }
    }
}

/// The players of one seed meet the same floors and treasure, so together they are one observation.
fn by_seed(name: String, values: impl Iterator<Item = (u64, [f64; 2])>) -> Series {
    let mut seeds = BTreeMap::<u64, Vec<[f64; 2]>>::new();
    values.for_each(|(seed, pair)| seeds.entry(seed).or_default().push(pair));
    (name, seeds.values().map(|pairs| means(pairs)).collect())
}

fn means(pairs: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64)
}
