//! Works out a better price for a stat, and changes a pool's entry to it.

use ashroot_content::augment::{Pricing, find_stat};
use ashroot_core::range::Count;

/// No price is changed by more than this factor at once. Worth is not linear, so a larger change would be a guess.
const MAX_PRICE_FACTOR: f64 = 4.0;
/// The most points that one effect may cost.
const MAX_POINTS: u32 = 60;

/// The price at which a point of `stat` would be worth the median. Returns `None` if that is its price already.
pub(super) fn suggest(stat: &str, terms: &Pricing, worth_per_point: f64, median: f64) -> Option<f32> {
    let factor = (worth_per_point / median).clamp(1.0 / MAX_PRICE_FACTOR, MAX_PRICE_FACTOR);
    let exact = f64::from(terms.price) * factor;
    let rounded = if has_whole_amounts(stat) {
        exact.round().clamp(1.0, MAX_POINTS.into())
    } else {
        let two_digits: f64 = format!("{exact:.1e}").parse().ok()?;
        // A pool is valid only if its smallest effect is at least 0.1.
        two_digits.min(f64::from(terms.points.min) * 10.0).max(0.001)
    };
    Some(rounded as f32).filter(|&price| price != terms.price)
}

/// Sets the price. A stat with whole amounts keeps those amounts, so its points change. Any other keeps its points.
pub(crate) fn apply(terms: &mut Pricing, stat: &str, price: f32) {
    if has_whole_amounts(stat) {
        let scaled =
            |points: u32| ((points as f32 * price / terms.price).round() as u32).clamp(1, MAX_POINTS);
        terms.points = Count::new(scaled(terms.points.min), scaled(terms.points.max));
    }
    terms.price = price;
}

fn has_whole_amounts(stat: &str) -> bool {
    find_stat(stat).is_some_and(|stat| stat.is_integer())
}
