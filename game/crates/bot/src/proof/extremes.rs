//! Pins the rank, and each range of a pattern, to one of its ends, so that a proof meets the hardest cases.

use ashroot_content::{FormulaText, Pattern};
use ashroot_core::rng::Rng;

/// Which end of a range makes a pattern denser.
#[derive(Clone, Copy, PartialEq)]
enum DenseEnd {
    Max,
    Min,
    /// This is for speed: slow bullets are close together, and fast ones leave little time.
    Either,
}

/// A rank from `lowest` to 1. Rolls 0 and 2 have the highest, and 1 and 3 the lowest. After those, an odd roll picks
/// an end at random and an even one any rank between.
pub(super) fn pick_rank(lowest: f32, roll: u32, rng: &mut Rng) -> f32 {
    match roll {
        0 | 2 => 1.0,
        1 | 3 => lowest,
        // The rank is rounded so that a message can give it exactly.
        _ if roll.is_multiple_of(2) => ((rng.between(lowest, 1.0) * 100.0).round() / 100.0).max(lowest),
        _ if rng.chance(0.5) => 1.0,
        _ => lowest,
    }
}

/// Roll 0 is the densest and fastest, 1 the densest and slowest, 2 has every maximum and 3 every minimum.
/// After those, an odd roll picks ends at random and an even one is the pattern as it is.
pub(super) fn pin_ranges(pattern: &Pattern, roll: u32, rng: &mut Rng) -> Pattern {
    let mut pinned = pattern.clone();
    if roll > 3 && roll.is_multiple_of(2) {
        return pinned;
    }
    let mut uses_max = |dense_end: DenseEnd| match roll {
        0 => dense_end != DenseEnd::Min,
        1 => dense_end == DenseEnd::Max,
        2 => true,
        3 => false,
        _ => rng.chance(0.5),
    };
    let mut pin = |min: &mut FormulaText, max: &mut FormulaText, dense_end: DenseEnd| {
        if uses_max(dense_end) { min.clone_from(max) } else { max.clone_from(min) }
    };
    pinned.for_each_group_mut(&mut |group| {
        for range in [&mut group.volleys, &mut group.bullets] {
            pin(&mut range.min, &mut range.max, DenseEnd::Max);
        }
        for (range, dense_end) in [
            (&mut group.delay, DenseEnd::Min),
            (&mut group.interval, DenseEnd::Min),
            (&mut group.spread, DenseEnd::Min),
            (&mut group.gap, DenseEnd::Min),
            (&mut group.speed, DenseEnd::Either),
            (&mut group.rotation, DenseEnd::Max),
            (&mut group.curve, DenseEnd::Max),
            (&mut group.size, DenseEnd::Min),
        ] {
            pin(&mut range.min, &mut range.max, dense_end);
        }
    });
    pinned
}
