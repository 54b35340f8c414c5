//! The shipped pools of augments.

use crate::support::content;
use ashroot_content::augment::{AugmentRoller, STAT_REGISTRY, find_stat};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_rules_tests::support::{cases, checks::assert_augment_follows_pool};
use proptest::prelude::*;

/// The registry begins with this many core stats, which are all that Classic uses.
const CORE_STATS: usize = 6;

fn mean_baseline(pool: &str, depth: u32) -> i32 {
    let mut roller = AugmentRoller::new(&content().pools[pool]);
    (0..2000).map(|seed| roller.roll(Seed(seed), Depth(depth)).unwrap().baseline.0).sum::<i32>() / 2000
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_augment_follows_the_rules_of_its_pool(seed: u64, depth in 0..6_u32) {
        for pool in content().pools.values() {
            let augment = AugmentRoller::new(pool).roll(Seed(seed), Depth(depth)).unwrap();
            assert_augment_follows_pool(&augment, pool);
        }
    }
}

#[test]
fn a_stat_is_a_bane_exactly_when_it_can_fall() {
    for entry in content().pools.values().flat_map(|pool| &pool.stats) {
        assert_eq!(entry.bane.weight > 0.0, find_stat(&entry.stat).unwrap().can_fall(), "{}", entry.stat);
    }
}

#[test]
fn deeper_floors_and_bosses_give_rarer_augments() {
    for depth in 0..3 {
        let ordinary = mean_baseline("default", depth);
        assert!(ordinary < mean_baseline("default", depth + 1));
        assert!(ordinary < mean_baseline("boss", depth));
    }
}

#[test]
fn the_default_pool_can_draw_all_its_entries_and_has_eight_stats_beyond_the_core_ones() {
    let pool = &content().pools["default"];
    assert_eq!(pool.unreachable_entries(), []);
    let has_boon = |stat: &str| pool.stats.iter().any(|entry| entry.stat == stat && entry.boon.weight > 0.0);
    assert!(STAT_REGISTRY[CORE_STATS..].iter().filter(|factory| has_boon(factory.id)).count() >= 8);
}
