//! A pool whose prices follow what was measured.

use crate::{
    Findings, Results,
    findings::{Side, StatWorth},
};
use ashroot_sim::{
    augment::{Terms, factory},
    content::{Count, AnyDefinition, splice},
};

/// No price is changed by more than this factor at once: worth is not linear, and far off it is a guess.
const STEP: f64 = 4.0;

impl Results {
    /// The text of the first pool with each suggested price in it, and its comments and layout as they were.
    /// None without a study.
    pub fn suggested_pool(&self) -> Option<String> {
        let (sample, findings) = (self.study.as_ref()?.pools.first()?, Findings::of(self)?);
        let mut pool = sample.pool.clone();
        for worth in &findings.pools[0].worth.stats {
            let entry = pool.stats.iter_mut().find(|entry| entry.stat == worth.stat)?;
            let terms = if worth.side == Side::Boon { &mut entry.boon } else { &mut entry.bane };
            worth.suggested_price.into_iter().for_each(|price| reprice(terms, &worth.stat, price));
        }
        splice(&sample.text, &sample.pool.compact(), &pool.compact())
    }
}

/// The price at which a point would be worth the median.
pub(crate) fn price_for(worth: &StatWorth, terms: &Terms, median: f64) -> Option<f32> {
    let per_point = worth.per_point?;
    let price = f64::from(worth.price) * (per_point.value / median).clamp(1.0 / STEP, STEP);
    let price = if is_whole(&worth.stat) {
        price.round().clamp(1.0, 60.0)
    } else {
        // Two digits, within what a pool may say: its least effect has to be 0.1.
        let rounded: f64 = format!("{price:.1e}").parse().ok()?;
        rounded.min(f64::from(terms.points.min) * 10.0).max(0.001)
    };
    Some(price as f32).filter(|&price| price != worth.price)
}

/// A stat that is counted keeps its amounts, which have to stay whole. Any other keeps its points.
fn reprice(terms: &mut Terms, stat: &str, price: f32) {
    if is_whole(stat) {
        let scaled = |points: u32| ((points as f32 * price / terms.price).round() as u32).clamp(1, 60);
        terms.points = Count::new(scaled(terms.points.min), scaled(terms.points.max));
    }
    terms.price = price;
}

fn is_whole(stat: &str) -> bool {
    factory(stat).is_some_and(|stat| stat.is_whole())
}
