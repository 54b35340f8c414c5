//! Figures with their uncertainty.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The chance that an interval misses the truth.
const DOUBT: f64 = 0.05;

/// A measured figure, and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// How a figure is written.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Plain,
    Signed,
    Times,
    /// As whole per cent, and with one decimal.
    Share,
    FineShare,
}

impl Unit {
    pub fn of(self, value: f64) -> String {
        match self {
            Self::Plain => format!("{value:.1}"),
            Self::Signed => format!("{:+.1}", (value * 10.0).round() / 10.0 + 0.0),
            Self::Times => format!("{value:.2}\u{d7}"),
            Self::Share => format!("{:.0}%", value * 100.0),
            // Adding 0 takes the sign off a zero.
            Self::FineShare => format!("{:.1}%", (value * 1000.0).round() / 10.0 + 0.0),
        }
    }

    /// Such as "12 to 31".
    pub(crate) fn interval(self, estimate: Estimate) -> String {
        format!("{} to {}", self.of(estimate.low).trim_end_matches(['%', '\u{d7}']), self.of(estimate.high))
    }

    /// With its interval in brackets, or a dash if there were too few to measure.
    pub fn whole(self, estimate: Option<Estimate>) -> String {
        estimate.map_or("-".to_owned(), |it| format!("{} ({})", self.of(it.value), self.interval(it)))
    }
}

impl Estimate {
    /// A share, with Wilson's interval, which holds near 0 and 1 too.
    pub(crate) fn share(count: usize, of: usize) -> Option<Self> {
        let (z, n) = (normal(DOUBT), of as f64);
        let (value, pull) = (count as f64 / n, z * z / n);
        let reach = z * (value * (1.0 - value) / n + pull / (4.0 * n)).sqrt();
        let [low, high] =
            [-reach, reach].map(|off| ((value + pull / 2.0 + off) / (1.0 + pull)).clamp(0.0, 1.0));
        Self { value, low, high }.if_finite()
    }

    /// A mean, with Student's interval. It takes two values.
    pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let values: Vec<f64> = values.into_iter().collect();
        let n = values.len() as f64;
        let value = values.iter().sum::<f64>() / n;
        let variance = values.iter().map(|it| (it - value).powi(2)).sum::<f64>() / (n - 1.0);
        let t = StudentsT::new(0.0, 1.0, n - 1.0).ok()?.inverse_cdf(1.0 - DOUBT / 2.0);
        Self::around(value, t * (variance / n).sqrt()).if_finite()
    }

    /// The sum of the first of each pair over that of the second. Its interval is by the delta method on the
    /// logarithm, so what the two of a pair have in common cancels. None if either sum is 0.
    pub(crate) fn ratio(pairs: impl IntoIterator<Item = [f64; 2]>) -> Option<Self> {
        let pairs: Vec<[f64; 2]> = pairs.into_iter().collect();
        let [a, b] = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64);
        Self::mean(pairs.iter().map(|pair| pair[0] / a - pair[1] / b))?
            .map(|log| a / b * log.exp())
            .if_finite()
    }

    /// The mean of paired differences, give or take what chance alone could make of them in any of so many
    /// `comparisons`. The spread is taken about 0, as in McNemar's test, so that a few seeds never seem to agree.
    pub(crate) fn difference(differences: &[f64], comparisons: usize) -> Option<Self> {
        let (n, spread) =
            (differences.len() as f64, differences.iter().map(|it| it * it).sum::<f64>().sqrt());
        let noise = normal(DOUBT / comparisons.max(1) as f64) * spread / n;
        Self::around(differences.iter().sum::<f64>() / n, noise).if_finite()
    }

    /// Through a function that only rises or only falls.
    pub(crate) fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let [value, low, high] = [self.value, self.low, self.high].map(function);
        Self { value, low: low.min(high), high: low.max(high) }
    }

    pub(crate) fn admits(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    fn around(value: f64, reach: f64) -> Self {
        Self { value, low: value - reach, high: value + reach }
    }

    fn if_finite(self) -> Option<Self> {
        [self.value, self.low, self.high].iter().all(|it| it.is_finite()).then_some(self)
    }
}

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

/// The standard deviations that a normal value passes, either way, with this chance.
fn normal(chance: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - chance / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_sim::seed::Seed;

    #[test]
    fn a_share_has_wilsons_interval() {
        let Estimate { value, low, high } = Estimate::share(0, 10).unwrap();
        assert!(value == 0.0 && low < 1e-9 && (high - 0.2775).abs() < 1e-3, "{high}");
        assert_eq!(Estimate::share(0, 0), None);
    }

    #[test]
    fn the_interval_of_a_ratio_holds_the_truth_nineteen_times_in_twenty() {
        let mut dice = Seed(1).rng();
        let mut fight = || {
            let danger = dice.between(0.0, 0.3);
            [danger, danger / 2.0].map(|chance| (0..10).filter(|_| dice.chance(chance)).count() as f64)
        };
        let held = (0..1000).filter(|_| Estimate::ratio((0..100).map(|_| fight())).unwrap().admits(2.0));
        assert!((930..=970).contains(&held.count()));
        assert_eq!(Estimate::ratio([[1.0, 0.0], [2.0, 0.0]]), None);
    }

    #[test]
    fn chance_alone_seldom_passes_for_a_difference_and_a_real_one_is_found() {
        let mut dice = Seed(2).rng();
        let mut found = |a: f32, b: f32| {
            let mut gap = || f64::from(dice.chance(a)) - f64::from(dice.chance(b));
            let mut differs = || !Estimate::difference(&[(); 200].map(|()| gap()), 1).unwrap().admits(0.0);
            (0..1000).filter(|_| differs()).count()
        };
        assert!(found(0.4, 0.4) < 70 && found(0.4, 0.6) > 950);
        assert!(Estimate::difference(&[1.0; 3], 1).unwrap().admits(0.0));
    }
}
