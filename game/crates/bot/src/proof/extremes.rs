//! Patterns with each range pinned to one of its ends.

use ashroot_content::Pattern;
use ashroot_core::{range::{Count, Span}, rng::Rng};

/// Which end of a range makes a pattern denser.
#[derive(Clone, Copy, PartialEq)]
enum Denser {
    High,
    Low,
    /// Speed: slow bullets stand close, and fast ones leave little time.
    Either,
}

/// Roll 0 is the densest and fastest, 1 the densest and slowest, 2 all highs and 3 all lows.
/// After those, an odd roll takes ends at random and an even one is the pattern as it is.
pub(super) fn of(pattern: &Pattern, roll: u32, dice: &mut Rng) -> Pattern {
    let mut pinned = pattern.clone();
    if roll > 3 && roll.is_multiple_of(2) {
        return pinned;
    }
    let mut is_high = |denser: Denser| match roll {
        0 => denser != Denser::Low,
        1 => denser == Denser::High,
        2 | 3 => roll == 2,
        _ => dice.chance(0.5),
    };
    for group in &mut pinned.groups {
        for count in [&mut group.volleys, &mut group.bullets] {
            let end = if is_high(Denser::High) { count.max } else { count.min };
            *count = Count::new(end, end);
        }
        for (span, denser) in [
            (&mut group.delay, Denser::Low),
            (&mut group.interval, Denser::Low),
            (&mut group.spread, Denser::Low),
            (&mut group.gap, Denser::Low),
            (&mut group.speed, Denser::Either),
            (&mut group.rotation, Denser::High),
            (&mut group.curve, Denser::High),
        ] {
            let end = if is_high(denser) { span.max } else { span.min };
            *span = Span::new(end, end);
        }
    }
    pinned
}
