//! Works out a better price for a stat or a unique, and changes a pool's entry to it.

use ashroot_content::augment::{MIN_AMOUNT, Pricing};
use ashroot_core::range::Count;

/// No price is changed by more than this factor at once. Worth is not linear, so a larger change would be a guess.
const MAX_PRICE_FACTOR: f64 = 4.0;
/// The most points that one effect may cost, and the fewest that a unique may.
const MAX_POINTS: u32 = 60;
const MIN_UNIQUE_POINTS: u32 = 6;

/// The price at which a point would be worth the median, given how many times that it is worth now. Returns `None`
/// if that is the price already.
pub(super) fn suggest(pricing: &Pricing, is_whole: bool, factor: f64) -> Option<f32> {
    let exact = f64::from(pricing.price) * limited(factor);
    let rounded = if is_whole {
        exact.round().clamp(1.0, MAX_POINTS.into()) as f32
    } else {
        let two_digits: f32 = format!("{exact:.1e}").parse().ok()?;
        // The pool has to stay valid.
        two_digits.min(pricing.points.min as f32 / MIN_AMOUNT).clamp(0.001, 1000.0)
    };
    Some(rounded).filter(|&price| price != pricing.price)
}

/// The same for the points of a unique.
pub(super) fn suggest_points(points: i32, factor: f64) -> Option<u32> {
    let suggested =
        ((f64::from(points) * limited(factor)).round() as u32).clamp(MIN_UNIQUE_POINTS, MAX_POINTS);
    Some(suggested).filter(|&suggested| suggested as i32 != points)
}

/// Sets the price. A stat with whole amounts keeps those amounts, so its points change. Any other keeps its points.
pub(super) fn apply(pricing: &mut Pricing, is_whole: bool, price: f32) {
    if is_whole {
        let scaled =
            |points: u32| ((points as f32 * price / pricing.price).round() as u32).clamp(1, MAX_POINTS);
        pricing.points = Count::new(scaled(pricing.points.min), scaled(pricing.points.max));
    }
    pricing.price = price;
}

fn limited(factor: f64) -> f64 {
    factor.clamp(1.0 / MAX_PRICE_FACTOR, MAX_PRICE_FACTOR)
}
