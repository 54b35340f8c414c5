//! Statistics: means, proportions, ratios and differences, each with a confidence interval.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The chance that an interval misses the truth.
const SIGNIFICANCE: f64 = 0.05;

/// A measured figure, and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

// Each constructor returns `None` if there is too little data for a finite result.
impl Estimate {
    /// `count` out of `total`, with Wilson's interval, which holds near 0 and 1 too.
    pub(crate) fn proportion(count: usize, total: usize) -> Option<Self> {
        let z = z_score(SIGNIFICANCE);
        let n = total as f64;
        let value = count as f64 / n;
        let correction = z * z / n;
        let margin = z * (value * (1.0 - value) / n + correction / (4.0 * n)).sqrt();
        let bound = |offset: f64| ((value + correction / 2.0 + offset) / (1.0 + correction)).clamp(0.0, 1.0);
        Self { value, low: bound(-margin), high: bound(margin) }.if_finite()
    }

    /// A mean, with Student's interval. It needs at least two values.
    pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let values: Vec<f64> = values.into_iter().collect();
        let n = values.len() as f64;
        let mean = values.iter().sum::<f64>() / n;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (n - 1.0);
        let t = StudentsT::new(0.0, 1.0, n - 1.0).ok()?.inverse_cdf(1.0 - SIGNIFICANCE / 2.0);
        Self::with_margin(mean, t * (variance / n).sqrt()).if_finite()
    }

    /// The sum of the first of each pair, divided by the sum of the second. Neither sum may be 0.
    ///
    /// The interval comes from the delta method on the logarithm, so what the two of a pair have in common cancels.
    pub(crate) fn ratio(pairs: impl IntoIterator<Item = [f64; 2]>) -> Option<Self> {
        let pairs: Vec<[f64; 2]> = pairs.into_iter().collect();
        let mean_of = |side: usize| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64;
        let numerator = mean_of(0);
        let denominator = mean_of(1);
        let log_error = Self::mean(pairs.iter().map(|pair| pair[0] / numerator - pair[1] / denominator))?;
        log_error.map(|log| numerator / denominator * log.exp()).if_finite()
    }

    /// As [`Self::ratio`], but the intervals of so many `comparisons` hold all together, however few the pairs are.
    ///
    /// A few pairs can agree by chance, and amounts that are mostly 0 say less than their number suggests. So the
    /// spread gets one made-up pair that disagrees, and only amounts above 0 count as degrees of freedom.
    pub(crate) fn cautious_ratio(pairs: &[[f64; 2]], comparisons: usize) -> Option<Self> {
        let sums = [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>());
        let counts = [0, 1].map(|side| pairs.iter().filter(|pair| pair[side] > 0.0).count() as f64);
        let count = counts[0].min(counts[1]);
        let squares: f64 = pairs.iter().map(|pair| (pair[0] / sums[0] - pair[1] / sums[1]).powi(2)).sum();
        let log_error = (squares + count.powi(-2)).sqrt();
        let chance = SIGNIFICANCE / comparisons.max(1) as f64;
        let t = StudentsT::new(0.0, 1.0, count - 1.0).ok()?.inverse_cdf(1.0 - chance / 2.0);
        Self::with_margin(0.0, t * log_error).map(|log| sums[0] / sums[1] * log.exp()).if_finite()
    }

    /// The sum of some amounts, most of which may be 0. The intervals of so many `comparisons` hold all together.
    ///
    /// The amounts are taken for a count of events of one typical size, which has Poisson's score interval.
    pub(crate) fn sum_of_events(amounts: &[f64], comparisons: usize) -> Self {
        let sum: f64 = amounts.iter().sum();
        if sum == 0.0 {
            return Self::with_margin(0.0, 0.0);
        }
        let size = amounts.iter().map(|amount| amount * amount).sum::<f64>() / sum;
        let z = z_score(SIGNIFICANCE / comparisons.max(1) as f64);
        let margin = size * z * (sum / size + z * z / 4.0).sqrt();
        Self { value: sum, ..Self::with_margin(sum + size * z * z / 2.0, margin) }
    }

    /// The median of some estimates. Its interval is a typical one's, narrowed as that of a median of so many is.
    pub(crate) fn median_of(estimates: &[Self]) -> Option<Self> {
        let typical_margin = median(estimates.iter().map(|estimate| estimate.width() / 2.0))?;
        let margin = 1.25 * typical_margin / (estimates.len() as f64).sqrt();
        Some(Self::with_margin(median(estimates.iter().map(|estimate| estimate.value))?, margin))
    }

    pub(crate) fn width(self) -> f64 {
        self.high - self.low
    }

    /// The mean of paired differences. The interval covers what chance alone could produce in any of so many
    /// `comparisons`.
    ///
    /// The spread is measured from 0, as in McNemar's test, so that a few seeds never seem to agree.
    pub(crate) fn difference(differences: &[f64], comparisons: usize) -> Option<Self> {
        let n = differences.len() as f64;
        let spread = differences.iter().map(|difference| difference * difference).sum::<f64>().sqrt();
        let margin = z_score(SIGNIFICANCE / comparisons.max(1) as f64) * spread / n;
        Self::with_margin(differences.iter().sum::<f64>() / n, margin).if_finite()
    }

    /// Applies a function to the value and the interval. The function must only rise, or only fall.
    pub(crate) fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let [value, low, high] = [self.value, self.low, self.high].map(function);
        Self { value, low: low.min(high), high: low.max(high) }
    }

    /// Whether `value` lies in the interval.
    pub(crate) fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    fn with_margin(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    pub(crate) fn if_finite(self) -> Option<Self> {
        (self.value.is_finite() && self.low.is_finite() && self.high.is_finite()).then_some(self)
    }
}

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

/// The number of standard deviations that a normal value exceeds, in either direction, with this chance.
fn z_score(chance: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - chance / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::seed::Seed;

    #[test]
    fn a_proportion_has_wilsons_interval() {
        let Estimate { value, low, high } = Estimate::proportion(0, 10).unwrap();
        assert!(value == 0.0 && low < 1e-9 && (high - 0.2775).abs() < 1e-3, "{high}");
        assert_eq!(Estimate::proportion(0, 0), None);
    }

    #[test]
    fn the_interval_of_a_ratio_holds_the_truth_nineteen_times_in_twenty() {
        let mut rng = Seed(1).rng();
        let mut fight = || {
            let hit_chance = rng.between(0.0, 0.3);
            [hit_chance, hit_chance / 2.0].map(|chance| (0..10).filter(|_| rng.chance(chance)).count() as f64)
        };
        let held = (0..1000).filter(|_| Estimate::ratio((0..100).map(|_| fight())).unwrap().contains(2.0));
        assert!((930..=970).contains(&held.count()));
        assert_eq!(Estimate::ratio([[1.0, 0.0], [2.0, 0.0]]), None);
    }

    #[test]
    fn the_interval_of_a_sum_of_rare_events_holds_the_truth_nineteen_times_in_twenty() {
        let mut rng = Seed(3).rng();
        let mut sum = || Estimate::sum_of_events(&[(); 200].map(|()| 3.0 * f64::from(rng.chance(0.03))), 1);
        assert!((930..=990).contains(&(0..1000).filter(|_| sum().contains(18.0)).count()));
    }

    #[test]
    fn chance_alone_seldom_passes_for_a_difference_and_a_real_one_is_found() {
        let mut rng = Seed(2).rng();
        let mut found = |a: f32, b: f32| {
            let mut gap = || f64::from(rng.chance(a)) - f64::from(rng.chance(b));
            let mut differs = || !Estimate::difference(&[(); 200].map(|()| gap()), 1).unwrap().contains(0.0);
            (0..1000).filter(|_| differs()).count()
        };
        assert!(found(0.4, 0.4) < 70 && found(0.4, 0.6) > 950);
        assert!(Estimate::difference(&[1.0; 3], 1).unwrap().contains(0.0));
    }
}
