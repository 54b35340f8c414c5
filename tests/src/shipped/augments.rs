//! The shipped pools of augments.

use crate::support::content;
use ashroot_content::{StatDef, augment::AugmentRoller, built_in_stats};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_language::CardWriter;
use ashroot_rules_tests::support::{cases, checks::assert_augment_follows_pool};
use proptest::prelude::*;

fn mean_baseline(pool: &str, depth: u32) -> i32 {
    let mut roller = AugmentRoller::new(&content().pools[pool], &content().stats);
    (0..2000).map(|seed| roller.roll(Seed(seed), Depth(depth)).unwrap().baseline.0).sum::<i32>() / 2000
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_augment_follows_the_rules_of_its_pool(seed: u64, depth in 0..6_u32) {
        for pool in content().pools.values() {
            let augment = AugmentRoller::new(pool, &content().stats).roll(Seed(seed), Depth(depth)).unwrap();
            if !augment.is_unique() {
                assert_augment_follows_pool(&augment, pool);
            }
        }
    }
}

#[test]
fn every_entry_of_every_pool_can_be_drawn_and_no_bane_is_free() {
    for (id, pool) in &content().pools {
        assert_eq!(pool.unreachable_entries(), [], "{id}");
        assert_eq!(pool.entries_out_of_bounds(&content().stats), [], "{id}");
        for entry in pool.stats.iter().filter(|entry| entry.bane.weight > 0.0) {
            assert!(content().stats[&entry.stat].can_fall(), "{} in {id}", entry.stat);
        }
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
fn the_default_pool_has_thirty_stats_and_half_of_them_are_more_than_a_number() {
    let stats: Vec<&StatDef> =
        content().pools["default"].stats.iter().map(|entry| &content().stats[&entry.stat]).collect();
    let is_a_number = |stat: &StatDef| {
        stat.reactions.is_empty() && stat.modifiers.iter().all(|modifier| modifier.is_constant())
    };
    assert!(stats.len() >= 30 && 2 * stats.iter().filter(|stat| !is_a_number(stat)).count() >= stats.len());
}

#[test]
fn each_stat_has_a_rune_of_its_own_and_its_card_calls_more_of_it_a_gain() {
    let runes: std::collections::BTreeSet<&String> =
        content().stats.values().map(|stat| &stat.rune).collect();
    assert_eq!(runes.len(), content().stats.len());
    for (id, stat) in &content().stats {
        let amount = if stat.can_rise() { 1.0 } else { -1.0 };
        let lines = CardWriter::new(content()).stat(id, amount);
        assert!(
            !lines.is_empty() && lines.iter().all(|line| line.is_gain == stat.can_rise()),
            "{id}: {lines:?}"
        );
    }
}

#[test]
fn content_without_stat_files_plays_as_if_it_had_the_shipped_ones() {
    for (id, built_in) in built_in_stats() {
        let shipped = &content().stats[&id];
        // Some files have bounds, which only repeat the limits of their attribute for the sake of cards.
        assert_eq!(StatDef { per_point: shipped.per_point, bounds: shipped.bounds, ..built_in }, *shipped);
    }
}
